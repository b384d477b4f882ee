import { categoryOf, itemAt, itemsIn, type Item, type Puzzle } from "../../puzzle/model.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { namesInOrder } from "./explain.ts";
import { markOf, type Mark, type Step } from "./step.ts";
import { guide } from "./worked/guide.ts";
import { joined } from "./worked/merge.ts";
import { reminderOf } from "./worked/terms.ts";

/** A learner is read the clue, unless it states just the mark, and is reminded of the marks that it is read with. */
function taught(step: Step, { clues }: Puzzle, names: readonly number[]): Step {
  if (step.technique !== "clue") return step;
  const { kind } = clues[step.clues[0]];
  if (kind === "same" || (kind === "different" && itemsIn(clues[step.clues[0]]).length === 2)) return step;
  return { ...step, lead: { form: "quote" }, recalls: step.uses.map((use) => reminderOf(use, names)) };
}

/** An easy puzzle's solution one deduction at a time, as a learner needs it. Only last cells are filled in together. */
export function lessonSteps(stored: StoredPuzzle): Step[] {
  const puzzle = logicOf(stored);
  const isNamed = (category: number): number => Number(stored.categories[category].speech?.named ?? false);
  const names = namesInOrder(puzzle).sort((x, y) => isNamed(y) - isNamed(x));
  const steps: Step[][] = [];
  for (const step of [...guide(puzzle, { view: "grid", names, purpose: "lesson" }, [])].flat()) {
    const last = steps.at(-1);
    if (last?.length === 1 && [last[0], step].every(({ technique }) => technique === "last-cell")) last.push(step);
    else steps.push([taught(step, puzzle, names)]);
  }
  return steps.map(joined);
}

export interface Pencilled extends Mark {
  /** Whether the last of the steps made it. */
  readonly fresh: boolean;
}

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

/** What a grid shows after some steps. Each cell comes once. */
export function pencilled(steps: readonly Pick<Step, "marks">[], positions: number): Pencilled[] {
  const cells = new Map<string, Pencilled>();
  steps.forEach(({ marks }, index) => {
    for (const mark of marks.flatMap((made) => withCrosses(made, positions))) {
      const key = `${mark.a} ${mark.b}`;
      if (!cells.has(key)) cells.set(key, { ...mark, fresh: index === steps.length - 1 });
    }
  });
  return [...cells.values()];
}

/** The techniques that "How to solve" teaches, from the lowest rung up. Each is a phrase under `site.solve`. */
export const TAUGHT = ["reread", "last", "carry", "through", "patterns", "what-if"] as const;
