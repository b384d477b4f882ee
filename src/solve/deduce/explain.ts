import type { Puzzle } from "../../puzzle/model.ts";
import type { Mark, Step, View } from "./step.ts";
import { guide } from "./worked/guide.ts";
import { groupedInSteps, joined } from "./worked/merge.ts";

/** The categories as they come, but suspects first, and otherwise the axis last: a position is a poor name. */
export function namesInOrder({ size: { categories, suspects } }: Puzzle): number[] {
  const others = Array.from({ length: categories }, (_, i) => i + 1);
  return [...new Set([suspects ?? 1, ...others, 0])];
}

/**
 * The worked solution: only the steps that lead to the answer, each soon before it is used. Whoever has several
 * items goes by the one whose category comes first in `names`. For a puzzle beyond the ladder, it stops where that does.
 */
export function solutionSteps(puzzle: Puzzle, view: View, names = namesInOrder(puzzle)): Step[] {
  return groupedInSteps([...guide(puzzle, { view, names, purpose: "solution" }, [])].flat()).map(joined);
}

/**
 * The one deduction that a solver with these true marks should make next. On a table it may be one that only the grid
 * has a cell for, where nothing else leads on.
 */
export function nextStep(puzzle: Puzzle, view: View, marks: readonly Mark[]): Step | undefined {
  for (const [first] of guide(puzzle, { view, names: namesInOrder(puzzle), purpose: "hint" }, marks))
    if (first) return first;
  return undefined;
}
