// A cutting is one puzzle, or its answer, at a column's width and no higher than it need be.
import { InputError } from "../base/errors.ts";
import type { Slab } from "./page/boxes.ts";
import type { Format } from "./page/format.ts";
import { layoutFor, type Layout } from "./page/layout.ts";
import { INCH, MM } from "./trims.ts";
import type { BoundPages } from "./page/pages.ts";

export type Column = Omit<Format, "trim" | "largePrint">;

/** Heavy rules reach a little past their boxes. */
export const RIM = 2.25;
const TALL = 100 * INCH;

/** The text of a Letter or A4 page, and the most that a cutting widens by itself to hold its staircase. */
export const USUAL_WIDTH = 6.5 * INCH;
export const WIDEST_UNASKED = 8 * INCH;

export function layoutAt(column: Column, width: number): Layout {
  const layout = layoutFor({
    ...column,
    largePrint: false,
    alone: true,
    trim: { name: "column", width, height: TALL },
  });
  return { ...layout, width: width - 2 * RIM, height: TALL };
}

/** The least width, in whole millimetres from this one up, at which something fits. */
export function widthFor(column: Column, from: number, fits: (layout: Layout) => unknown): number {
  let millimetres = Math.ceil(from / MM);
  while (millimetres * MM < TALL && !fits(layoutAt(column, millimetres * MM))) millimetres++;
  return millimetres;
}

/** How much of a puzzle an export has. */
export type CuttingParts = "all" | "no-table" | "grid";

/** For an export that is to have no table, and so cannot do without its grid. `width` is in points. */
export const needsGridWidth = (title: string, width: number, millimetres: number): InputError =>
  new InputError(
    `At ${Math.round(width / MM)} mm wide, the grid of "${title}" would have cells too small to mark.`,
    `Give --width ${millimetres}mm.`,
  );

export interface Cutting {
  readonly puzzle: BoundPages;
  readonly answer: BoundPages;
  /** If it has no staircase: the millimetres that one needs. */
  readonly needs?: number;
}

/** A cutting's layout, with what stands under its header. */
export interface CuttingBody extends Pick<Cutting, "needs"> {
  readonly layout: Layout;
  readonly words: readonly Slab[];
  /** What is written on. An export of the grid alone has no more. */
  readonly work: readonly Slab[];
}
