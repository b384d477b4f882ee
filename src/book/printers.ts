import { InputError } from "../base/errors.ts";
import { INCH, MM, type Trim } from "./trims.ts";

export const PAPERS = ["white", "cream"] as const;
export type Paper = (typeof PAPERS)[number];

export const PRINTERS = ["kdp", "lulu"] as const;
export type Printer = (typeof PRINTERS)[number];

type ByPaper = Readonly<Record<Paper, number>>;

interface PrinterRules {
  readonly name: string;
  readonly fewestPages: number;
  readonly mostPages: ByPaper;
  /** Trims with a lower limit than `mostPages`. */
  readonly mostPagesAt: Readonly<Record<string, ByPaper | undefined>>;
  /** The least margin at the top, bottom and outer edge. */
  readonly margin: number;
  readonly spinePerPage: ByPaper;
  readonly spineExtra: number;
  readonly spineTextFrom: number;
}

const printers: Readonly<Record<Printer, PrinterRules>> = {
  kdp: {
    name: "KDP",
    fewestPages: 24,
    mostPages: { white: 828, cream: 776 },
    mostPagesAt: { "8.5x11": { white: 590, cream: 550 }, a4: { white: 780, cream: 730 } },
    margin: 0.25 * INCH,
    spinePerPage: { white: 0.002252 * INCH, cream: 0.0025 * INCH },
    spineExtra: 0,
    spineTextFrom: 80,
  },
  lulu: {
    name: "Lulu",
    fewestPages: 32,
    mostPages: { white: 800, cream: 800 },
    mostPagesAt: {},
    margin: 0.5 * INCH,
    spinePerPage: { white: INCH / 444, cream: INCH / 444 },
    spineExtra: 0.06 * INCH,
    spineTextFrom: 81,
  },
};

/** The printers' published rules for a paperback, in points. Those outside `printers` are KDP's, held for both. */
export const RULES = {
  date: "autumn 2026",
  printers,
  gutters: [
    { upTo: 150, width: 0.375 * INCH },
    { upTo: 300, width: 0.5 * INCH },
    { upTo: 500, width: 0.625 * INCH },
    { upTo: 700, width: 0.75 * INCH },
    { upTo: Infinity, width: 0.875 * INCH },
  ],
  /** The margin that suits every printer, page numbers included. Books are laid out to it. */
  margin: 0.5 * INCH,
  smallestType: 7,
  largePrintType: 16,
  thinnestLine: 0.75,
  /** As a share of full black. */
  lightestGrey: 0.1,
  blankRun: 2,
  bleed: 0.125 * INCH,
  /** How far cover text stays inside the trim, and spine text from each fold. */
  coverSafety: 0.125 * INCH,
  spineSafety: 0.0625 * INCH,
  /** Kept clear at the lower right of the back, `inset` from the spine and the trim. */
  barcode: { width: 2 * INCH, height: 1.2 * INCH, inset: 0.25 * INCH },
  imageDpi: 300,
} as const;

/** What decides a book's thickness. `spine`, in points, stands in for the printer's formula. */
export interface Binding {
  readonly trim: Trim;
  readonly pages: number;
  readonly paper: Paper;
  readonly printer?: Printer;
  readonly spine?: number;
}

export function pageLimits(trim: Trim, paper: Paper, printer: Printer = "kdp"): { min: number; max: number } {
  const { fewestPages, mostPages, mostPagesAt } = printers[printer];
  return { min: fewestPages, max: (mostPagesAt[trim.name] ?? mostPages)[paper] };
}

/** The least inner margin for a book of this many pages. */
export function gutterFor(pages: number): number {
  return RULES.gutters.find(({ upTo }) => pages <= upTo)!.width;
}

export function spineWidth({ pages, paper, printer = "kdp", spine }: Omit<Binding, "trim">): number {
  return spine ?? pages * printers[printer].spinePerPage[paper] + printers[printer].spineExtra;
}

export function allowsSpineText({ pages, printer = "kdp" }: Pick<Binding, "pages" | "printer">): boolean {
  return pages >= printers[printer].spineTextFrom;
}

/** The one sheet that holds the back, the spine and the front, with its bleed. */
export function coverSize(binding: Binding): { width: number; height: number } {
  const { width, height } = binding.trim;
  return { width: 2 * width + spineWidth(binding) + 2 * RULES.bleed, height: height + 2 * RULES.bleed };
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
