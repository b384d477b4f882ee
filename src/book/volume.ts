import { InputError } from "../base/errors.ts";
import type { Rect } from "../draw/geometry.ts";
import type { Offer, Paper, Printer, Printing } from "./printers.ts";
import { CUSTOM_SIZES, INCH, MM, TRIMS, type Trim } from "./trims.ts";

/** Who prints a book, and on what. `spine`, in points, stands in for the printer's formula. */
export interface Stock {
  readonly printer: Printer;
  readonly paper: Paper;
  /** Black, unless it says otherwise. */
  readonly ink?: Printing;
  readonly spine?: number;
}

/** A printed book as an object: all that its cover must fit. */
export interface Volume extends Stock {
  readonly trim: Trim;
  readonly pages: number;
}

export const inColour = ({ ink = "black" }: Stock): boolean => ink !== "black";

/** Such as "KDP's hardcover". */
export const profileName = ({ name, binding }: Printer): string =>
  binding === "booklet" ? "a folded booklet" : `${name}'s ${binding}`;

function offerOf({ printer, paper, ink = "black" }: Stock): Offer {
  const offer = printer.offers.find((known) => known.printing === ink && known.paper === paper);
  if (offer) return offer;
  const offered = printer.offers.map((known) => `${known.printing} on ${known.paper}`);
  throw new InputError(
    `There is no ${ink} ink on ${paper} paper for ${profileName(printer)}.`,
    `Choose --ink and --paper from: ${offered.join(", ")}.`,
  );
}

export const offersTrim = (printer: Printer, { name }: Trim): boolean => printer.trims?.includes(name) ?? true;

/** Refuses a trim, ink or paper that the printer does not offer in this binding. */
export function checkOffered(trim: Trim, stock: Stock): void {
  const { printer } = stock;
  const { notAt = [], printing } = offerOf(stock);
  if (offersTrim(printer, trim) && !notAt.includes(trim.name)) return;
  const names = (printer.trims ?? TRIMS.map(({ name }) => name)).filter((name) => !notAt.includes(name));
  throw new InputError(
    `The trim ${trim.name} is not offered for ${profileName(printer)}${notAt.includes(trim.name) ? ` in ${printing}` : ""}.`,
    `Give --trim one of ${names.join(", ")}${printer.trims ? "" : `, or ${CUSTOM_SIZES}`}.`,
  );
}

export function pageLimits(trim: Trim, stock: Stock): { min: number; max: number } {
  const { fewestPages, mostPages } = offerOf(stock);
  return { min: fewestPages, max: mostPages.find(({ upTo }) => trim.width <= upTo)!.pages };
}

/** The least inner margin for a book of this many pages. */
export const gutterFor = ({ gutters }: Printer, pages: number): number =>
  gutters.find(({ upTo }) => pages <= upTo)!.width;

export function spineWidth(volume: Omit<Volume, "trim">): number {
  const { pages, printer, spine } = volume;
  return printer.spine ? (spine ?? pages * offerOf(volume).spinePerPage + printer.spine.extra) : 0;
}

export const allowsSpineText = ({ pages, printer }: Pick<Volume, "pages" | "printer">): boolean =>
  pages >= (printer.spine?.textFrom ?? Infinity);

/** The parts of a cover that show, from the top left corner of its sheet. */
export function panelsOf(volume: Volume): Record<"back" | "spine" | "front", Rect> {
  const { trim, printer } = volume;
  const { bleed, overhang } = printer;
  const [width, spine] = [trim.width + overhang.width, spineWidth(volume)];
  const panel = (x: number, across: number): Rect => ({
    x: bleed + x,
    y: bleed,
    width: across,
    height: trim.height + overhang.height,
  });
  return { back: panel(0, width), spine: panel(width, spine), front: panel(width + spine, width) };
}

/** The one sheet that holds the back, the spine and the front, with its bleed. */
export function coverSize(volume: Volume): { width: number; height: number } {
  const [{ x, y, width, height }, { bleed }] = [panelsOf(volume).front, volume.printer];
  return { width: x + width + bleed, height: y + height + bleed };
}

/** The spines that a user may give, in inches. */
export const SPINE_RANGE = { min: 0.02, max: 3 } as const;

const UNITS: Readonly<Record<string, number>> = { mm: MM, cm: 10 * MM, pt: 1, in: INCH, '"': INCH };

/** Reads a length such as `0.45` (inches), `12mm` or `240pt`. It gives points, or NaN. */
function lengthIn(text: string): number {
  const [, amount = "", unit = "in"] = /^(\d*[.,]?\d+)\s*(mm|cm|pt|in|")?$/.exec(text.trim().toLowerCase()) ?? [];
  return parseFloat(amount.replace(",", ".")) * UNITS[unit];
}

export function parseSpine(text: string): number {
  const width = lengthIn(text);
  const { min, max } = SPINE_RANGE;
  if (width >= min * INCH && width <= max * INCH) return width;
  throw new InputError(
    `A spine cannot be "${text}" wide.`,
    `Give inches from ${min} to ${max}, such as 0.45, or millimetres, such as 12mm.`,
  );
}

export function parseWidth(text: string): number {
  const width = lengthIn(text);
  if (width >= 1.5 * INCH && width <= 20 * INCH) return width;
  throw new InputError(
    `--width cannot be "${text}".`,
    "Give 1.5 to 20 inches, with its unit, such as 3.3in, 85mm or 240pt.",
  );
}
