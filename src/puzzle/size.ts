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

/** Reads a size that can be generated, such as `5x4`. */
export function parseSize(text: string): Size {
  const largest = formatSize(LIMITS);
  const remedy = `Write positions x categories, from 3x2 to ${largest}, or 3x1 to ${LONGEST_GRID}x1 for one grid. The classic puzzle is 5x5.`;
  const match = /^(\d+)\s*[x×*]\s*(\d+)$/i.exec(text.trim());
  if (!match) throw new InputError(`"${text}" is not a size.`, remedy);
  const [positions, categories] = [Number(match[1]), Number(match[2])];
  if (positions < 3 || categories < (positions > LONGEST_GRID ? 2 : 1))
    throw new InputError(`The size ${text} is too small.`, remedy);
  if (positions > LIMITS.positions || categories > LIMITS.categories)
    throw new InputError(`The size ${text} is too large.`, remedy);
  return { positions, categories };
}
