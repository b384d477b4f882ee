import { InputError } from "../base/errors.ts";
import type { Paper, Printer } from "./printers.ts";
import { INCH, MM, type Trim } from "./trims.ts";

/** Who prints a book, and on what. `spine`, in points, stands in for the printer's formula. */
export interface Stock {
  readonly printer: Printer;
  readonly paper: Paper;
  readonly spine?: number;
}

/** A printed book as an object: all that its cover must fit. */
export interface Volume extends Stock {
  readonly trim: Trim;
  readonly pages: number;
}

export function pageLimits(trim: Trim, { printer, paper }: Stock): { min: number; max: number } {
  return { min: printer.fewestPages, max: (printer.mostPagesAt[trim.name] ?? printer.mostPages)[paper] };
}

/** The least inner margin for a book of this many pages. */
export const gutterFor = ({ gutters }: Printer, pages: number): number =>
  gutters.find(({ upTo }) => pages <= upTo)!.width;

export const spineWidth = ({ pages, paper, printer, spine }: Omit<Volume, "trim">): number =>
  spine ?? pages * printer.spinePerPage[paper] + printer.spineExtra;

export const allowsSpineText = ({ pages, printer }: Pick<Volume, "pages" | "printer">): boolean =>
  pages >= printer.spineTextFrom;

/** The one sheet that holds the back, the spine and the front, with its bleed. */
export function coverSize(volume: Volume): { width: number; height: number } {
  const { trim, printer } = volume;
  return { width: 2 * trim.width + spineWidth(volume) + 2 * printer.bleed, height: trim.height + 2 * printer.bleed };
}

/** The spines that a user may give, in inches. */
export const SPINE_RANGE = { min: 0.02, max: 3 } as const;

/** Reads a spine's width, in inches or as `12mm`, and gives points. */
export function parseSpine(text: string): number {
  const match = /^(\d*[.,]?\d+)\s*(mm|in|")?$/i.exec(text.trim());
  const width = Number(match?.[1].replace(",", ".")) * (match?.[2]?.toLowerCase() === "mm" ? MM : INCH);
  const { min, max } = SPINE_RANGE;
  if (width >= min * INCH && width <= max * INCH) return width;
  throw new InputError(
    `A spine cannot be "${text}" wide.`,
    `Give inches from ${min} to ${max}, such as 0.45, or millimetres, such as 12mm.`,
  );
}
