// A printer is one profile here. Everything else asks the profile. Lengths are in points.
import { INCH } from "./trims.ts";

export const PAPERS = ["white", "cream"] as const;
export type Paper = (typeof PAPERS)[number];

type ByPaper = Readonly<Record<Paper, number>>;

/** One printer's published rules for a paperback. */
export interface Printer {
  readonly name: string;
  /** When the rules were read. */
  readonly date: string;
  readonly fewestPages: number;
  readonly mostPages: ByPaper;
  /** Trims with a lower limit than `mostPages`. */
  readonly mostPagesAt: Readonly<Record<string, ByPaper | undefined>>;
  /** The least inner margin, by the book's length. */
  readonly gutters: readonly { readonly upTo: number; readonly width: number }[];
  /** The least margin at the top, bottom and outer edge. */
  readonly margin: number;
  readonly smallestType: number;
  readonly thinnestLine: number;
  /** As a share of full black. */
  readonly lightestGrey: number;
  /** The most blank pages in a row. */
  readonly blankRun: number;
  readonly imageDpi: number;
  readonly spinePerPage: ByPaper;
  readonly spineExtra: number;
  readonly spineTextFrom: number;
  /** The cover's, on every side. */
  readonly bleed: number;
  /** How far cover text stays inside the trim, and spine text from each fold. */
  readonly coverSafety: number;
  readonly spineSafety: number;
  /** Kept clear at the lower right of the back, `inset` from the spine and the trim. */
  readonly barcode: { readonly width: number; readonly height: number; readonly inset: number };
}

const kdp: Printer = {
  name: "KDP",
  date: "autumn 2026",
  fewestPages: 24,
  mostPages: { white: 828, cream: 776 },
  mostPagesAt: { "8.5x11": { white: 590, cream: 550 }, a4: { white: 780, cream: 730 } },
  gutters: [
    { upTo: 150, width: 0.375 * INCH },
    { upTo: 300, width: 0.5 * INCH },
    { upTo: 500, width: 0.625 * INCH },
    { upTo: 700, width: 0.75 * INCH },
    { upTo: Infinity, width: 0.875 * INCH },
  ],
  margin: 0.25 * INCH,
  smallestType: 7,
  thinnestLine: 0.75,
  lightestGrey: 0.1,
  blankRun: 2,
  imageDpi: 300,
  spinePerPage: { white: 0.002252 * INCH, cream: 0.0025 * INCH },
  spineExtra: 0,
  spineTextFrom: 80,
  bleed: 0.125 * INCH,
  coverSafety: 0.125 * INCH,
  spineSafety: 0.0625 * INCH,
  barcode: { width: 2 * INCH, height: 1.2 * INCH, inset: 0.25 * INCH },
};

/** Held to KDP's rules where none is given. */
const lulu: Printer = {
  ...kdp,
  name: "Lulu",
  fewestPages: 32,
  mostPages: { white: 800, cream: 800 },
  mostPagesAt: {},
  margin: 0.5 * INCH,
  spinePerPage: { white: INCH / 444, cream: INCH / 444 },
  spineExtra: 0.06 * INCH,
  spineTextFrom: 81,
};

export const PRINTERS = { kdp, lulu } as const;
export type PrinterName = keyof typeof PRINTERS;
export const PRINTER_NAMES = Object.keys(PRINTERS) as [PrinterName, ...PrinterName[]];
