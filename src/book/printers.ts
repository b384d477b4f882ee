// Each binding of each printer is one profile here. Everything else asks the profile. Lengths are in points.
import { INCH, MM } from "./trims.ts";

export const PAPERS = ["white", "cream"] as const;
export type Paper = (typeof PAPERS)[number];

export const PRINTER_NAMES = ["kdp", "lulu"] as const;
export type PrinterName = (typeof PRINTER_NAMES)[number];

export const BINDINGS = ["paperback", "hardcover", "coil", "booklet"] as const;
export type Binding = (typeof BINDINGS)[number];

/** What an interior is printed in. */
export const PRINTINGS = ["black", "standard-colour", "premium-colour"] as const;
export type Printing = (typeof PRINTINGS)[number];

/** What a printer offers in one printing, on one paper. */
export interface Offer {
  readonly printing: Printing;
  readonly paper: Paper;
  readonly fewestPages: number;
  /** By the trim's width, narrowest first. */
  readonly mostPages: readonly { readonly upTo: number; readonly pages: number }[];
  readonly spinePerPage: number;
  readonly notAt?: readonly string[];
}

/** One printer's published rules for one binding. */
export interface Printer {
  readonly name: string;
  readonly binding: Binding;
  /** When the rules were read. */
  readonly date: string;
  /** Without a list it takes every trim, custom ones too. */
  readonly trims?: readonly string[];
  readonly offers: readonly Offer[];
  /** The least inner margin, by the book's length. */
  readonly gutters: readonly { readonly upTo: number; readonly width: number }[];
  /** What our pages add to that, since a binding hides some of the page. */
  readonly bindingRoom: number;
  /** The least margin at the top, bottom and outer edge. */
  readonly margin: number;
  /** How far a page with bleed runs past its trim at the cut edges, and the amounts allowed at the bound edge. */
  readonly pageBleed: { readonly cut: number; readonly bound: readonly number[] };
  readonly smallestType: number;
  readonly thinnestLine: number;
  /** As a share of full black. */
  readonly lightestGrey: number;
  /** The most blank pages in a row. */
  readonly blankRun: number;
  readonly imageDpi: number;
  /** A binding with no spine has none of this. `safety` is how far its text stays from each fold. */
  readonly spine?: { readonly extra: number; readonly textFrom: number; readonly safety: number };
  /** The cover's, on every side. On a hardcover it wraps round the board. */
  readonly bleed: number;
  /** How much wider and higher than the pages the front is. */
  readonly overhang: { readonly width: number; readonly height: number };
  /** How far the text of the back and the front stays from the cut edges, and from the spine. */
  readonly coverSafety: number;
  readonly hinge: number;
  /** Kept clear at the lower right of the back, `side` from the spine and `foot` from the edge. */
  readonly barcode: { readonly width: number; readonly height: number; readonly side: number; readonly foot: number };
}

const atAnyWidth = (pages: number): Offer["mostPages"] => [{ upTo: Infinity, pages }];

/** A trim for which KDP names no limit is held to that of the next wider one. */
const byWidth = (narrow: number, a4: number, letter: number): Offer["mostPages"] => [
  { upTo: 8 * INCH, pages: narrow },
  { upTo: 210 * MM, pages: a4 },
  { upTo: Infinity, pages: letter },
];

const inBlack = (fewestPages: number, most: number, spinePerPage: number): Offer[] =>
  PAPERS.map((paper) => ({ printing: "black", paper, fewestPages, mostPages: atAnyWidth(most), spinePerPage }));

const gutters = (...steps: (readonly [upTo: number, inches: number])[]): Printer["gutters"] =>
  steps.map(([upTo, inches]) => ({ upTo, width: inches * INCH }));

const white: Offer = {
  printing: "black",
  paper: "white",
  fewestPages: 24,
  mostPages: byWidth(828, 780, 590),
  spinePerPage: 0.002252 * INCH,
};
const cream: Offer = { ...white, paper: "cream", mostPages: byWidth(776, 730, 550), spinePerPage: 0.0025 * INCH };
const standard: Offer = {
  ...white,
  printing: "standard-colour",
  fewestPages: 72,
  mostPages: atAnyWidth(600),
  notAt: ["a4"],
};
const premium: Offer = {
  ...white,
  printing: "premium-colour",
  mostPages: byWidth(828, 590, 590),
  spinePerPage: 0.002347 * INCH,
};

const kdp: Printer = {
  name: "KDP",
  binding: "paperback",
  date: "autumn 2026",
  offers: [white, cream, standard, premium],
  gutters: gutters([150, 0.375], [300, 0.5], [500, 0.625], [700, 0.75], [Infinity, 0.875]),
  bindingRoom: 0.1875 * INCH,
  margin: 0.25 * INCH,
  pageBleed: { cut: 0.125 * INCH, bound: [0] },
  smallestType: 7,
  thinnestLine: 0.75,
  lightestGrey: 0.1,
  blankRun: 2,
  imageDpi: 300,
  spine: { extra: 0, textFrom: 80, safety: 0.0625 * INCH },
  bleed: 0.125 * INCH,
  overhang: { width: 0, height: 0 },
  coverSafety: 0.125 * INCH,
  hinge: 0.125 * INCH,
  barcode: { width: 2 * INCH, height: 1.2 * INCH, side: 0.25 * INCH, foot: 0.25 * INCH },
};

/** Measured from KDP's templates: it publishes no formula. */
const kdpHardcover: Printer = {
  ...kdp,
  binding: "hardcover",
  trims: ["5.5x8.5", "6x9", "6.14x9.21", "7x10", "8.25x11"],
  offers: [white, cream, premium].map((offer) => ({ ...offer, fewestPages: 76, mostPages: atAnyWidth(550) })),
  spine: { ...kdp.spine!, extra: 4.8 * MM },
  bleed: 15 * MM,
  overhang: { width: 5 * MM, height: 6 * MM },
  hinge: 10 * MM,
  barcode: { ...kdp.barcode, side: 10 * MM + 0.25 * INCH, foot: 0.375 * INCH },
};

/** Held to KDP's rules where it gives none. */
const lulu: Printer = {
  ...kdp,
  name: "Lulu",
  trims: ["5x8", "5.5x8.5", "a5", "6x9", "6.14x9.21", "7x10", "8.5x8.5", "a4", "8.5x11"],
  offers: inBlack(32, 800, INCH / 444),
  gutters: gutters([60, 0.5], [150, 0.625], [400, 1], [600, 1.125], [Infinity, 1.25]),
  // Its gutters allow for the binding already. This is for heavy rules, which reach past their boxes.
  bindingRoom: 3,
  margin: 0.5 * INCH,
  pageBleed: { cut: 0.125 * INCH, bound: [0, 0.125 * INCH] },
  lightestGrey: 0.2,
  spine: { extra: 0.06 * INCH, textFrom: 81, safety: 0.125 * INCH },
  coverSafety: 0.5 * INCH,
  hinge: 0.5 * INCH,
  barcode: { width: 3.622 * INCH, height: 1.26 * INCH, side: 0.5 * INCH, foot: 0.5 * INCH },
};

const luluCoil: Printer = {
  ...lulu,
  binding: "coil",
  offers: inBlack(2, 470, 0),
  gutters: gutters([Infinity, 0.875]),
  spine: undefined,
};

/** The paper that folds to each trim. */
export const BOOKLET_SHEETS: Readonly<Record<string, string>> = {
  "5.5x8.5": "Letter",
  a5: "A4",
  "7x8.5": "Legal",
  "8.5x11": "Tabloid",
  a4: "A3",
};

const booklet: Printer = {
  ...kdp,
  name: "an office printer",
  binding: "booklet",
  trims: Object.keys(BOOKLET_SHEETS),
  offers: PRINTINGS.flatMap((printing) => inBlack(2, 400, 0).map((offer) => ({ ...offer, printing }))),
  gutters: gutters([Infinity, 0.375]),
  spine: undefined,
};

/** Each printer's paperback, and then its other bindings. */
export const PRINTERS = { kdp, lulu, kdpHardcover, luluCoil, booklet } as const;

export const PROFILES: Readonly<Record<PrinterName, readonly Printer[]>> = {
  kdp: [kdp, kdpHardcover],
  lulu: [lulu, luluCoil],
};
