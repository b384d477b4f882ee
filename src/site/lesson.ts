import { explain } from "../deduce/explain.ts";
import { markOf, type Mark, type Step } from "../deduce/step.ts";
import { categoryOf, itemAt, type Item } from "../puzzle/model.ts";
import { logicOf, type StoredPuzzle } from "../puzzle/stored.ts";

/** An easy puzzle's solution one deduction at a time. An answer section merges them, but a learner needs to see each. */
export const lessonSteps = (puzzle: StoredPuzzle): Step[] =>
  explain(logicOf(puzzle), "grid").flatMap((step) => step.parts ?? [step]);

export interface Cell {
  match: boolean;
  /** Whether the last of the steps made it. */
  fresh: boolean;
}

const keyOf = (a: Item, b: Item): string => `${Math.min(a, b)} ${Math.max(a, b)}`;

/** A mark, and for a tick the crosses in its row and column, which steps leave unsaid. */
function withCrosses(mark: Mark, positions: number): Mark[] {
  const { a, b, match } = mark;
  const others = (item: Item): Item[] =>
    Array.from({ length: positions }, (_, index) => itemAt(categoryOf(item), index)).filter((other) => other !== item);
  if (!match) return [mark];
  return [
    mark,
    ...others(a).map((other) => markOf(other, b, false)),
    ...others(b).map((other) => markOf(a, other, false)),
  ];
}

/** What a grid shows after the marks of each step in turn. */
export function cellsAfter(
  steps: readonly (readonly Mark[])[],
  positions: number,
): (a: Item, b: Item) => Cell | undefined {
  const cells = new Map<string, Cell>();
  steps.forEach((marks, index) => {
    for (const { a, b, match } of marks.flatMap((mark) => withCrosses(mark, positions)))
      if (!cells.has(keyOf(a, b))) cells.set(keyOf(a, b), { match, fresh: index === steps.length - 1 });
  });
  return (a, b) => cells.get(keyOf(a, b));
}
