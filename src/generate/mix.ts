import type { Grade } from "../puzzle/grade.ts";
import type { Style } from "../puzzle/model.ts";
import type { Shape } from "../puzzle/shape.ts";

export type Mix = Partial<Record<Shape, number>>;

/** How often each shape is drawn. Stripping thins the weak ones, so these are set by the mix that is left. */
const ROW: Mix = {
  same: 16,
  at: 5,
  different: 6,
  notAt: 6,
  directly: 18,
  offset: 2,
  nextTo: 16,
  apart: 9,
  before: 11,
  between: 8,
  end: 5,
  parity: 1,
  either: 2,
};
const GRID: Mix = {
  same: 18,
  at: 2,
  different: 30,
  notAt: 8,
  neither: 3,
  allDifferent: 5,
  directly: 11,
  offset: 13,
  before: 12,
  either: 15,
  pairs: 15,
};
const BEGINNER: Mix = { same: 24, at: 16, different: 22, notAt: 12, directly: 26 };

/** Either-or and pairs are most of what makes a published grid feel harder, so an easy one has fewer. */
const EASY: Record<Style, Mix> = {
  row: { ...ROW, at: 10, either: 0, parity: 0, apart: 6 },
  grid: { ...GRID, same: 25, at: 4, either: 14, pairs: 5 },
};

/** The top rungs are needed where few items are placed outright, and clues leave two ways open. */
const HARD: Record<Style, Mix> = {
  row: { ...ROW, at: 2, neither: 7, allDifferent: 5, nextTo: 18, apart: 11 },
  grid: { ...GRID, at: 1, neither: 5, allDifferent: 7, nextTo: 4, apart: 4, either: 12, pairs: 12 },
};

const MIXES: Record<Grade, Record<Style, Mix>> = {
  beginner: { row: BEGINNER, grid: BEGINNER },
  easy: EASY,
  medium: { row: ROW, grid: GRID },
  hard: HARD,
  expert: HARD,
};

/** A deck of the shapes that a grade draws and a theme can word, each as often as its weight. */
export function deckFor(style: Style, grade: Grade, worded: readonly Shape[]): Shape[] {
  const deck: Shape[] = [];
  for (const shape of worded) for (let left = MIXES[grade][style][shape] ?? 0; left > 0; left--) deck.push(shape);
  return deck;
}
