// A collection that is one mystery, and how its puzzles depend on each other.
import type { CipherName } from "./cipher.ts";
import { literal } from "../../base/text/literal.ts";

/** What a clue of any family may have besides its logic. None of it changes an id. */
export interface ClueExtras {
  /** The id of an earlier puzzle, whose answer is an item that this clue names. */
  from?: string;
  /** With `from`: the `words` of its text that stand for that `item`, such as "the culprit in case 12". */
  gap?: { words: string; item: string };
  /** It is shown in this cipher. Its text stays plain. */
  cipher?: CipherName;
}

export const EXTRA_KEYS = ["from", "gap", "cipher"] as const satisfies readonly (keyof ClueExtras)[];

/** Without the answers that are carried into it, a closing case leaves at least so many suspects. */
export const FEWEST_POSSIBLE = 3;

export interface CastMember {
  name: string;
  fullName?: string;
  picture?: string;
  card?: string;
}

export interface MysteryChapter {
  title: string;
  /** It comes before the chapter's cases, and gives nothing away. */
  opening?: string;
  /** Its puzzles' ids in order. The last is its closing case, which needs all the others. */
  cases: string[];
  /** It names the culprit of the closing case. */
  interlude: string;
}

/** The running story, with every name filled in. A blank line parts the paragraphs of a text. */
export interface Mystery {
  detective: string;
  /** Everyone who is ever a suspect. */
  cast: CastMember[];
  opening: string;
  chapters: MysteryChapter[];
  /** The id of the last puzzle, which is in no chapter and needs every closing case. */
  finale: string;
  /** It names the mastermind. */
  ending: string;
}

type Linked = { readonly id: string; readonly clues: readonly ClueExtras[] };

/** The ids of the earlier puzzles whose answers a puzzle needs, in the order of its clues. */
export const needsOf = ({ clues }: Pick<Linked, "clues">): string[] => [
  ...new Set(clues.flatMap(({ from }) => from ?? [])),
];

/** Whether a puzzle can be solved with no other's answer. */
export const standsAlone = ({ clues }: Pick<Linked, "clues">): boolean => clues.every(({ from }) => from === undefined);

/** The puzzles that it needs, each with its number in the book, lowest first. */
export function casesNeeded<Puzzle extends Linked>(
  puzzle: Pick<Linked, "clues">,
  puzzles: readonly Puzzle[],
): { number: number; puzzle: Puzzle }[] {
  const needs = needsOf(puzzle);
  return puzzles.flatMap((one, index) => (needs.includes(one.id) ? { number: index + 1, puzzle: one } : []));
}

/** A clue's sentence with a name in its gap: the right one, or whichever a solver has found. */
export function filledText({ text, gap }: ClueExtras & { readonly text: string }, name = gap?.item): string {
  const at = gap ? gapAt(text, gap.words) : -1;
  return at < 0 ? text : text.slice(0, at) + name! + text.slice(at + gap!.words.length);
}

/** Where a gap's words begin in its sentence, which may have given them a capital. -1 if they are not there. */
export function gapAt(text: string, words: string): number {
  const pattern = literal(words).replace(/\s/g, "\\s");
  return text.search(new RegExp(`${pattern}(?!\\d)`, "iu"));
}

/** The puzzles of a chapter, in order. */
export const casesOf = <Puzzle extends Pick<Linked, "id">>(
  { cases }: Pick<MysteryChapter, "cases">,
  puzzles: readonly Puzzle[],
): Puzzle[] => puzzles.filter(({ id }) => cases.includes(id));
