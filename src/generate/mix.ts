import type { Grade } from "../puzzle/grade.ts";
import type { Style } from "../puzzle/model.ts";
import type { Shape } from "../puzzle/shape.ts";
import type { ClueRequest } from "./request.ts";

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
  row: {
    ...ROW,
    at: 1,
    different: 8,
    neither: 7,
    allDifferent: 6,
    directly: 15,
    between: 5,
    nextTo: 18,
    apart: 11,
    either: 3,
  },
  grid: { ...GRID, at: 1, neither: 4, allDifferent: 6, nextTo: 5, apart: 5, either: 12, pairs: 10 },
};

const MIXES: Record<Exclude<Grade, "beginner">, Record<Style, Mix>> = {
  easy: EASY,
  medium: { row: { ...ROW, at: 3, offset: 1, between: 7, either: 9 }, grid: GRID },
  hard: HARD,
  expert: HARD,
};

/** With no order, the axis is a list of names, and as good to speak of as any other. */
const UNORDERED: Mix = { same: 10, at: 8, different: 14, notAt: 14, neither: 5, allDifferent: 3, either: 16, pairs: 8 };
const UNORDERED_BEGINNER: Mix = { same: 16, at: 14, different: 14, notAt: 22 };
const UNORDERED_HARD: Mix = { ...UNORDERED, same: 4, at: 1, neither: 7, allDifferent: 5, either: 24, pairs: 16 };

/** One fact a sentence, and nothing to count or reckon. */
const EARLY: Mix = { ...BEGINNER, nextTo: 14, before: 12, end: 6, either: 8, has: 24 };
const DEVICES: Mix = { has: 18, rank: 14, extreme: 2, total: 8, multiple: 16, margin: 6, count: 2 };

/** These need a second category besides the axis. */
const ACROSS_GRIDS: readonly Shape[] = ["same", "different", "allDifferent", "pairs", "count"];

const MAGAZINE_HARD: Mix = { notAt: 3, nextTo: 8, apart: 8, different: 12 };

/** A multiple all but places its items, and trying a sum's pairs does the work of a "what if", so the top grades get fewer. */
const MAGAZINE: Partial<Record<Grade, Mix>> = {
  hard: { ...MAGAZINE_HARD, same: 4, either: 20, total: 10, multiple: 5, margin: 4 },
  expert: { ...MAGAZINE_HARD, same: 6, either: 14, pairs: 8, has: 14, rank: 8, total: 1, multiple: 1, margin: 1 },
};

function mixFor({ style, grade, unordered, early, kit }: ClueRequest): Mix {
  if (grade === "beginner") return { ...(unordered ? UNORDERED_BEGINNER : BEGINNER), has: 24 };
  if (early) return EARLY;
  const hard = grade === "hard" || grade === "expert";
  if (unordered) return { ...(hard ? UNORDERED_HARD : UNORDERED), ...DEVICES };
  return { ...MIXES[grade][style], ...DEVICES, ...((kit?.second ?? kit?.summed) && MAGAZINE[grade]) };
}

/** A deck of the shapes that a grade draws and a theme can word, each as often as its weight. */
export function deckFor(request: ClueRequest): Shape[] {
  const { shapes, size, kit } = request;
  const mix = mixFor(request);
  const fits = (shape: Shape): boolean =>
    !(size.categories === 1 && ACROSS_GRIDS.includes(shape)) &&
    !(shape === "count" && size.categories < 3) &&
    !(shape === "has" && !kit?.traits.length);
  const deck: Shape[] = [];
  for (const shape of shapes.filter(fits)) for (let left = mix[shape] ?? 0; left > 0; left--) deck.push(shape);
  return deck;
}
