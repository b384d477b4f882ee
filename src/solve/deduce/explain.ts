import type { Puzzle } from "../../puzzle/model.ts";
import { shows, type Mark, type Step, type View } from "./step.ts";
import { guide } from "./worked/guide.ts";
import { followsFrom, gathered, joined, runsOf } from "./worked/merge.ts";

/** The categories as they come, but suspects first, and otherwise the axis last: a position is a poor name. */
export function namesInOrder({ size: { categories, suspects } }: Puzzle): number[] {
  const others = Array.from({ length: categories }, (_, i) => i + 1);
  return [...new Set([suspects ?? 1, ...others, 0])];
}

/**
 * The worked solution: only the steps that lead to the answer, each soon before it is used. Whoever has several
 * items goes by the one whose category comes first in `names`. For a puzzle beyond the ladder, it stops where that does.
 */
export function explain(puzzle: Puzzle, view: View, names = namesInOrder(puzzle)): Step[] {
  return gathered([...guide(puzzle, { view, names, purpose: "solution" }, [])].flat()).map(joined);
}

/** The step that a solver with these true marks should take next. It makes only marks that the view has cells for. */
export function nextStep(puzzle: Puzzle, view: View, marks: readonly Mark[]): Step | undefined {
  const inSight = (mark: Mark): boolean => shows(view, mark);
  const manner = { view, names: namesInOrder(puzzle), purpose: "hint" } as const;
  for (const deductions of guide(puzzle, manner, marks.filter(inSight))) {
    const runs = runsOf(deductions);
    const first = runs.findIndex((run) => run.some((part) => part.marks.some(inSight)));
    if (first < 0) continue;
    // What is out of sight is told only where the rest needs it.
    const parts = runs
      .slice(0, first)
      .reduceRight(
        (later, run) => (followsFrom(run, later) ? [...run, ...later] : later),
        gathered(runs.slice(first).flat())[0],
      );
    const step = joined(parts);
    return { ...step, marks: step.marks.filter(inSight) };
  }
  return undefined;
}
