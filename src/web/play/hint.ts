import { nextStep } from "../../solve/deduce/explain.ts";
import { markOf, shows, type Mark, type Step, type View } from "../../solve/deduce/step.ts";
import { CULPRIT, itemAt } from "../../puzzle/model.ts";
import { wordDeduction } from "../../words/steps/deduction.ts";
import { inkOf, knownMarks, unplacedItems, wrongMarks, type Signs } from "./marks.ts";
import type { Subject } from "./subject.ts";

/** A deduction, with the view that has its cells, and its reason in one part or, for a long "what if", several. */
interface Deduction {
  readonly kind: "step";
  readonly marks: readonly Mark[];
  readonly step: Step;
  readonly view: View;
  readonly parts: readonly string[];
}

/** A mark to take back; a deduction; or, where our techniques end, a tick from the answer. */
export type Hint =
  | Deduction
  | { readonly kind: "mistake"; readonly marks: readonly Mark[] }
  | { readonly kind: "gift"; readonly marks: readonly Mark[] };

/** Which clue, which cells, and then each part of the reason. */
export const stagesOf = (hint: Hint): number => 2 + (hint.kind === "step" ? hint.parts.length : 1);

/** What to do next from the player's own marks. Undefined once the puzzle is solved. */
export function hintFor({ puzzle, answer, stored, phrasebook }: Subject, signs: Signs, view: View): Hint | undefined {
  // The oldest mistake is the likeliest cause of the others.
  const [mistake] = wrongMarks(signs, answer);
  if (mistake) return { kind: "mistake", marks: [mistake] };
  const unmasked = puzzle.size.suspects === undefined || inkOf(signs).some(({ b, match }) => match && b === CULPRIT);
  const [unplaced] = [...unplacedItems(signs, puzzle.size), ...(unmasked ? [] : [CULPRIT])];
  if (unplaced === undefined) return undefined;
  const step = nextStep(puzzle, view, knownMarks(signs, puzzle.size, "grid"));
  if (!step) return { kind: "gift", marks: [markOf(itemAt(0, answer[unplaced]), unplaced, true)] };
  const { marks, uses, recalls = [] } = step;
  const shown = (recalls.length > 0 ? marks : [...marks, ...uses]).every((mark) => shows(view, mark));
  const parts = wordDeduction(step, stored, phrasebook);
  return { kind: "step", marks, step, parts, view: shown ? view : "grid" };
}
