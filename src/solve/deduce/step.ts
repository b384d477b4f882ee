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

/**
 * Each technique's rung on the ladder. Blocks grade nothing: they explain where a puzzle needs that rung anyway.
 * To suppose a liar, or one of a sum's last two pairs, is no guess, since the clues lay out the few cases. It is on
 * rung 4 if two rounds refute it, and otherwise on rung 5, since much of the grid is then filled in pencil.
 */
export const RUNGS = {
  clue: 1,
  "last-cell": 2,
  carry: 3,
  "through-clue": 4,
  "two-clues": 4,
  block: 4,
  suppose: 4,
  "cross-elimination": 5,
  "locked-set": 5,
  "two-blocks": 5,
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
  /** Only for a "what if": the mark that is tried. */
  readonly assume?: Mark;
  /** What a single deduction concludes, in words. It is absent where the deduction goes without saying. */
  readonly point?: Point;
  readonly lead?: Lead;
  /** Earlier marks that are said again, since the reader may not have them in sight. */
  readonly recalls?: readonly Point[];
}

/** The subject goes with one of the others, or with none of them. They are of one category. */
export interface Point {
  readonly subject: Item;
  readonly others: readonly Item[];
  readonly match: boolean;
}

/** A block as a reader is shown it. */
export interface Lineup {
  /** From the first position to the last. */
  readonly members: readonly Item[];
  /** Whether each stands next to the one before. */
  readonly tight: boolean;
  readonly clues: readonly number[];
}

/** The reason that is given before a point, where citing a clue's number would not be enough. */
export type Lead =
  | { readonly form: "choice"; readonly item: Item; readonly options: readonly Item[] }
  | { readonly form: "room"; readonly item: Item; readonly others: readonly Item[] }
  | { readonly form: "together" | "cases" }
  | { readonly form: "blocks"; readonly lineups: readonly Lineup[]; readonly links: readonly number[] }
  | { readonly form: "locked"; readonly items: readonly Item[]; readonly options: readonly Item[] }
  | { readonly form: "unshared"; readonly item: Item; readonly options: readonly Item[]; readonly other: Item }
  | { readonly form: "trial"; readonly supposed: Point; readonly end: DeadEnd }
  | { readonly form: "sum"; readonly items: readonly Item[]; readonly pairs: readonly (readonly Item[])[] }
  | { readonly form: "statement" | "speaker"; readonly speaker: Item; readonly truth: boolean }
  | { readonly form: "quote" };

/** How a "what if" fails: it breaks the clues, or with their help leaves an item no option in a category. */
export interface DeadEnd {
  readonly clues: readonly number[];
  readonly empty?: { readonly item: Item; readonly category: number };
}

export const otherEnd = ({ a, b }: Mark, item: Item): Item => (a === item ? b : a);

export const sameMark = (x: Mark, y: Mark): boolean => x.a === y.a && x.b === y.b && x.match === y.match;

export const distinctMarks = (marks: readonly Mark[]): Mark[] =>
  marks.filter((mark, i) => marks.findIndex((other) => sameMark(mark, other)) === i);

/** Whether a view has a cell for a mark. */
export const shows = (view: View, mark: Mark): boolean => view === "grid" || onAxis(mark.a);

/** Whether a mark is this one, or one of the crosses that this tick stands for. */
export function covers(made: Mark, mark: Mark): boolean {
  if (!made.match || mark.match) return sameMark(made, mark);
  const sameBlock = categoryOf(made.a) === categoryOf(mark.a) && categoryOf(made.b) === categoryOf(mark.b);
  return sameBlock && (made.a === mark.a) !== (made.b === mark.b);
}
