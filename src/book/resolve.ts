// Flags, then the recipe, then what is usual. Nothing further in has a default of its own.
import { PRINTERS, type Paper, type PrinterName } from "./printers.ts";
import type { BookSettings } from "./settings.ts";
import { INCH, parseTrim, type Trim } from "./trims.ts";
import type { Stock } from "./volume.ts";

export const USUAL = { trim: "8.5x11", printer: "kdp", paper: "white" } as const;

export interface StockFlags {
  printer?: PrinterName;
  paper?: Paper;
  /** The spine's width in points, in place of the printer's formula. */
  spine?: number;
}

export interface ContentFlags {
  largePrint?: boolean;
  hints?: boolean;
  solutions?: boolean;
}

/** A recipe's `book:` with nothing left open about what is on the pages. */
export type ResolvedSettings = BookSettings & Required<ContentFlags>;

export const trimOf = (flags: { trim?: string }, recipe: BookSettings = {}): Trim =>
  parseTrim(flags.trim ?? recipe.trim ?? USUAL.trim);

export function stockOf(flags: StockFlags, { paper = USUAL.paper, cover = {} }: BookSettings = {}): Stock {
  const { printer: own = USUAL.printer } = cover;
  const printer = flags.printer ?? own;
  // The recipe's spine holds only for its own printer.
  const spine = cover.spine !== undefined && printer === own ? cover.spine * INCH : undefined;
  return { printer: PRINTERS[printer], paper: flags.paper ?? paper, spine: flags.spine ?? spine };
}

export const contentOf = (flags: ContentFlags, recipe: BookSettings = {}): ResolvedSettings => ({
  ...recipe,
  largePrint: flags.largePrint ?? recipe.largePrint ?? false,
  hints: flags.hints ?? recipe.hints ?? true,
  solutions: flags.solutions ?? recipe.solutions ?? false,
});
