import type { Item } from "../puzzle/model.ts";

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
  /** Only for a "what if": the mark that is tried. The last of `parts` contradicts what is known. */
  readonly assume?: Mark;
}
