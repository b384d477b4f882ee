import { categoryOf, onAxis, type Item } from "../../puzzle/model.ts";

/** A tick or a cross in the cell of two items from different categories. `a` is the lower item. */
export interface Mark {
  readonly a: Item;
  readonly b: Item;
  readonly match: boolean;
}

export const markOf = (a: Item, b: Item, match: boolean): Mark => (a < b ? { a, b, match } : { a: b, b: a, match });

/** What the solver has to write on: a fill-in table holds only marks against the axis. */
export type View = "table" | "grid";

/** Each technique's rung on the ladder. */
export const RUNGS = {
  clue: 1,
  "last-cell": 2,
  carry: 3,
  "through-clue": 4,
  "two-clues": 4,
  "cross-elimination": 5,
  "locked-set": 5,
  "what-if": 6,
} as const;
export type Technique = keyof typeof RUNGS;

/**
 * One deduction. Its marks follow from the clues and marks that it cites alone.
 * A tick stands for the crosses in its row and column too, so no step lists those.
 */
export interface Step {
  readonly technique: Technique;
  /** Indexes into the puzzle's clues, from 0. */
  readonly clues: readonly number[];
  readonly uses: readonly Mark[];
  readonly marks: readonly Mark[];
  /** The single deductions that were merged into this step, or the ones that a "what if" follows. */
  readonly parts?: readonly Step[];
  /** Where the deduction turns on what is left: these items can go only with these options. */
  readonly limit?: Limit;
  /** Only for a "what if": the mark that is tried. It ends in a `clash`, or in a `limit` with no options. */
  readonly assume?: Mark;
  /** The known mark that the last of `parts` contradicts. */
  readonly clash?: Mark;
}

export interface Limit {
  readonly items: readonly Item[];
  readonly category: number;
  readonly options: readonly Item[];
}

export const sameMark = (x: Mark, y: Mark): boolean => x.a === y.a && x.b === y.b && x.match === y.match;

export const distinct = (marks: readonly Mark[]): Mark[] =>
  marks.filter((mark, i) => marks.findIndex((other) => sameMark(mark, other)) === i);

/** Whether a view has a cell for a mark. */
export const shows = (view: View, mark: Mark): boolean => view === "grid" || onAxis(mark.a);

/** Whether a mark is this one, or one of the crosses that this tick stands for. */
export function covers(made: Mark, mark: Mark): boolean {
  if (!made.match || mark.match) return sameMark(made, mark);
  const sameBlock = categoryOf(made.a) === categoryOf(mark.a) && categoryOf(made.b) === categoryOf(mark.b);
  return sameBlock && (made.a === mark.a) !== (made.b === mark.b);
}
