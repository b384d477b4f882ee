// What every kind of staircase has.
import type { Rect } from "../../draw/geometry.ts";
import type { Pencilled } from "../../solve/deduce/lesson.ts";
import type { Box } from "../page/boxes.ts";
import { PIXEL } from "../page/type.ts";
import { MM } from "../trims.ts";

/** A smaller cell cannot be marked with a pencil. */
export const SMALLEST_CELL = 5 * MM;
export const PAD = 3.75;

/** A puzzle's staircase grid, measured but not yet given its size. */
export interface Stairs {
  /** The room for the rows' labels. */
  readonly left: number;
  readonly smallest: number;
  /** The largest cell at which it fits, if any does. */
  cellWithin(width: number, height: number): number | undefined;
  /** What it covers: the column labels, then each band of rows. */
  outline(cell: number): Rect[];
  draw(cell: number): Box[];
  /** Ticks and crosses, with the `fresh` ones on a tint. */
  marks(cell: number, marks: readonly Pencilled[]): Box[];
}

export const upTo = (length: number): number => Math.ceil(length / PIXEL) * PIXEL;

export const inset = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});
