import type { Puzzle } from "../../puzzle/model.ts";
import { shows, type Mark, type Step, type View } from "./step.ts";
import { guide } from "./worked/guide.ts";
import { gathered, joined } from "./worked/merge.ts";

/** The categories as they come, but the axis last: a position is a poor name. */
export const namesInOrder = ({ size }: Puzzle): number[] =>
  Array.from({ length: size.categories + 1 }, (_, i) => (i + 1) % (size.categories + 1));

/**
 * The worked solution: only the steps that lead to the answer, each soon before it is used. Whoever has several
 * items goes by the one whose category comes first in `names`. For a puzzle beyond the ladder, it stops where that does.
 */
export function explain(puzzle: Puzzle, view: View, names = namesInOrder(puzzle)): Step[] {
  return gathered([...guide(puzzle, { view, names }, [])].flat()).map(joined);
}

/** The step that a solver with these true marks should take next. It makes only marks that the view has cells for. */
export function nextStep(puzzle: Puzzle, view: View, marks: readonly Mark[]): Step | undefined {
  const inSight = (mark: Mark): boolean => shows(view, mark);
  const manner = { view, names: namesInOrder(puzzle), spelt: view === "grid" };
  for (const deductions of guide(puzzle, manner, marks.filter(inSight))) {
    const steps = gathered(deductions);
    const count = steps.findIndex((parts) => parts.some((part) => part.marks.some(inSight))) + 1;
    if (count === 0) continue;
    const step = joined(steps.slice(0, count).flat());
    return { ...step, marks: step.marks.filter(inSight) };
  }
  return undefined;
}
