import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Mark, Step, View } from "../../solve/deduce/step.ts";
import type { Phrasebook, PhraseIn, Values } from "../../words/language/say.ts";
import type { Game, Move } from "./game.ts";
import type { Signs, Spot } from "./marks.ts";

/** By a picture's name: its address on this site, or else an emoji. */
export type Pictures = Readonly<Record<string, string>>;

/** What the player shows of a step: the clues and marks that it rests on, and the marks that it makes. */
export type ShownStep = Pick<Step, "clues" | "uses" | "marks">;

export interface StepHint {
  readonly kind: "step";
  readonly marks: readonly Mark[];
  readonly step: ShownStep;
  /** Its strengths: where to look, what can be decided, and the reason in one part or, for a long "what if", several. */
  readonly where: string;
  /** Without it, the reason is the second strength, and the last part is what follows from it. */
  readonly which?: string;
  readonly parts: readonly string[];
  /** The view that has its cells. */
  readonly view?: View;
  /** What "Mark it for me" does, if that is more than writing the marks. */
  readonly move?: Move;
  /** A scripted lesson says which pen to use, and how. */
  readonly task?: { readonly pen: string; readonly how: string };
}

/** A mark to take back; a deduction; or, where our techniques end, a tick from the answer. */
export type Hint =
  | StepHint
  | { readonly kind: "mistake"; readonly marks: readonly Mark[] }
  | { readonly kind: "gift"; readonly marks: readonly Mark[] };

/** How many presses it takes to show all of a hint. */
export const stagesOf = (hint: Hint): number =>
  hint.kind === "step" ? hint.parts.length + (hint.which === undefined ? 1 : 2) : 3;

/** The puzzle being played. It is all that sessions, advice and saved games know of a family. */
export interface Subject {
  readonly stored: AnyPuzzle;
  readonly phrasebook: Phrasebook;
  readonly pictures: Pictures;
  /** Such as `5x4`. */
  readonly size: string;
  readonly newGame: Game;
  /** Those who can be accused, and which of them did it. A puzzle with no culprit has none. */
  readonly suspects: readonly number[];
  readonly culprit?: number;
  /** The sentence that closes the story, if the puzzle has one or asks a question. */
  readonly closing: readonly string[];
  /** Its finish offers the worked solution. */
  readonly endsWithSteps?: boolean;
  /** A phrase of the `play` section, unless the family has its own words for it. */
  text(key: PhraseIn<"play">, values?: Values): string;
  nameOf(suspect: number): string;
  spotName(spot: Spot): string;
  hasSpot(a: number, b: number): boolean;
  /** Whether a view has no cell for a mark. */
  isHidden?(mark: Mark, view: View | undefined): boolean;
  /** Oldest first. */
  wrongMarks(signs: Signs): Mark[];
  /** Whether the board says what a mark does, by that mark or by others that stand for it. */
  isMade(signs: Signs, mark: Mark): boolean;
  /** Whether everything has a place, and whether each is the right one. */
  isFull(signs: Signs): boolean;
  isSolved(signs: Signs): boolean;
  /** The suspects whom the player has marked as the culprit. */
  suspected?(signs: Signs): number[];
  /** The answer as the board shows it, with these wrong marks put right. */
  answerSigns(wrong: readonly Mark[]): Signs;
  /** The clues that the marks break. A promise means that what tells is still loading, and is to be asked again. */
  brokenClues(signs: Signs): number[] | Promise<unknown>;
  /** Starts to load what `nextHint` and `steps` need. It gives nothing once that is at hand. */
  fetchHelp?(): Promise<unknown> | undefined;
  /** What follows from marks that are all right. Undefined once the puzzle is solved. */
  nextHint(signs: Signs, view: View | undefined): Hint | undefined;
  steps(view: View | undefined): readonly { step: ShownStep; text: string }[];
}
