import type { Puzzle } from "../../puzzle/model.ts";
import type { Mark, Step, View } from "./step.ts";
import { Guide } from "./worked/guide.ts";
import { merge } from "./worked/merge.ts";
import { readOnce, runsOf } from "./worked/runs.ts";

/** The solution a placing at a time, for callers that want only its opening. */
export function* stages(puzzle: Puzzle, view: View, from: readonly Mark[] = []): Generator<Step[]> {
  const guide = new Guide(puzzle, view, from);
  for (let next = guide.next(); next.length > 0; next = guide.next()) yield merge(readOnce(runsOf(next, view)), view);
}

/**
 * The worked solution from some true marks on: only the steps that lead to the answer, each soon before it is used.
 * For a puzzle beyond the ladder, it stops where the ladder does.
 */
export function explain(puzzle: Puzzle, view: View, from: readonly Mark[] = []): Step[] {
  const guide = new Guide(puzzle, view, from);
  const runs: Step[][] = [];
  for (let next = guide.next(); next.length > 0; next = guide.next()) runs.push(...runsOf(next, view));
  return merge(readOnce(runs), view);
}

/** The step that a solver with these true marks should take next. */
export function nextStep(puzzle: Puzzle, view: View, marks: readonly Mark[]): Step | undefined {
  const [first] = stages(puzzle, view, marks);
  return first?.[0];
}
