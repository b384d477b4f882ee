import { nextStep } from "../../solve/deduce/explain.ts";
import { markOf, type Mark, type Step, type View } from "../../solve/deduce/step.ts";
import { CULPRIT, itemAt } from "../../puzzle/model.ts";
import { inkOf, knownMarks, unplacedItems, wrongMarks, type Signs } from "./marks.ts";
import type { Subject } from "./subject.ts";

/** A mark to take back; a deduction; or, where our techniques end, a tick from the answer. */
export type Hint =
  | { readonly kind: "mistake"; readonly marks: readonly Mark[] }
  | { readonly kind: "step"; readonly marks: readonly Mark[]; readonly step: Step }
  | { readonly kind: "gift"; readonly marks: readonly Mark[] };

/** What to do next from the player's own marks. Undefined once the puzzle is solved. */
export function hintFor({ puzzle, answer }: Subject, signs: Signs, view: View): Hint | undefined {
  // The oldest mistake is the likeliest cause of the others.
  const [mistake] = wrongMarks(signs, answer);
  if (mistake) return { kind: "mistake", marks: [mistake] };
  const unmasked = puzzle.size.suspects === undefined || inkOf(signs).some(({ b, match }) => match && b === CULPRIT);
  const [unplaced] = [...unplacedItems(signs, puzzle.size), ...(unmasked ? [] : [CULPRIT])];
  if (unplaced === undefined) return undefined;
  const step = nextStep(puzzle, view, knownMarks(signs, puzzle.size, view));
  if (step) return { kind: "step", marks: step.marks, step };
  return { kind: "gift", marks: [markOf(itemAt(0, answer[unplaced]), unplaced, true)] };
}
