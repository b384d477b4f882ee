import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { Size } from "./model.ts";

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** One grid alone is for children. */
const LONGEST_GRID = 5;

/** The sizes that can be generated. */
export const POSITIONS: readonly number[] = range(3, LIMITS.positions);
export const CATEGORIES: readonly number[] = range(1, LIMITS.categories);
export const ALL_SIZES: readonly Size[] = POSITIONS.flatMap((positions) =>
  CATEGORIES.map((categories) => ({ positions, categories })),
).filter(({ positions, categories }) => categories > 1 || positions <= LONGEST_GRID);

export const formatSize = (size: Size): string => `${size.positions}x${size.categories}`;

/** The cells a side of a floor plan. */
export const PLAN_SIDES: readonly number[] = range(4, 12);
export const PLAN_SIZES: readonly Size[] = PLAN_SIDES.map((side) => ({ positions: side, categories: side }));

const GRID_REMEDY = `Write positions x categories, from 3x2 to ${formatSize(LIMITS)}, or 3x1 to ${LONGEST_GRID}x1 for one grid. The classic puzzle is 5x5.`;
const ALSO_PLANS = `A floor plan (--family plan) is from ${PLAN_SIDES[0]}x${PLAN_SIDES[0]} to ${PLAN_SIDES.at(-1)}x${PLAN_SIDES.at(-1)}.`;

function numbersIn(text: string): Size {
  const match = /^(\d+)\s*[x×*]\s*(\d+)$/i.exec(text.trim());
  if (!match) throw new InputError(`"${text}" is not a size.`, `${GRID_REMEDY} ${ALSO_PLANS}`);
  return { positions: Number(match[1]), categories: Number(match[2]) };
}

/** Reads the size of a grid that can be generated, such as `5x4`. */
export function parseSize(text: string): Size {
  const { positions, categories } = numbersIn(text);
  if (positions < 3 || categories < (positions > LONGEST_GRID ? 2 : 1))
    throw new InputError(`The size ${text} is too small.`, `${GRID_REMEDY} ${ALSO_PLANS}`);
  if (positions > LIMITS.positions || categories > LIMITS.categories)
    throw new InputError(`The size ${text} is too large.`, `${GRID_REMEDY} ${ALSO_PLANS}`);
  return { positions, categories };
}

/** Reads a size of any family. A floor plan's two numbers are its columns and its rows. */
export function parseAnySize(text: string): Size {
  const size = numbersIn(text);
  return PLAN_SIDES.includes(size.positions) && PLAN_SIDES.includes(size.categories) ? size : parseSize(text);
}
