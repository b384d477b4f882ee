// Flags, then the recipe, then what is usual.
import { InputError } from "../base/errors.ts";
import {
  PRINTERS,
  PRINTER_NAMES,
  PROFILES,
  type Binding,
  type Paper,
  type Printer,
  type PrinterName,
} from "./printers.ts";
import type { BookSettings } from "./settings.ts";
import type { StockSettings } from "./stock-settings.ts";
import { INCH, parseTrim, type Trim } from "./trims.ts";
import type { Stock } from "./volume.ts";

export const USUAL = { trim: "8.5x11", printer: "kdp", binding: "paperback", paper: "white" } as const;

export interface StockFlags extends StockSettings {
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

/** A booklet's pages are half a sheet: of Letter, or of A4 where the recipe's trim is metric. */
export function trimOf(flags: { trim?: string; binding?: Binding }, recipe: BookSettings & StockSettings = {}): Trim {
  const own = flags.binding === "booklet" && recipe.binding !== "booklet" ? undefined : recipe.trim;
  const half = /^a\d|m$/.test(recipe.trim ?? "") ? "a5" : "5.5x8.5";
  return parseTrim(flags.trim ?? own ?? (flags.binding === "booklet" ? half : USUAL.trim));
}

function profileOf(name: PrinterName, binding: Binding): Printer {
  if (binding === "booklet") return PRINTERS.booklet;
  const bound = (printer: PrinterName): Printer | undefined => PROFILES[printer].find((own) => own.binding === binding);
  const profile = bound(name);
  if (profile) return profile;
  const offered = PROFILES[name].map((own) => own.binding).join(" or ");
  throw new InputError(
    `There is no ${binding} binding for ${PRINTERS[name].name}.`,
    `Use --binding ${offered}, or --printer ${PRINTER_NAMES.find(bound)}.`,
  );
}

export function stockOf(flags: StockFlags, recipe: BookSettings & StockSettings = {}): Stock {
  const { paper = USUAL.paper, cover = {} } = recipe;
  const own = { name: recipe.printer ?? cover.printer ?? USUAL.printer, binding: recipe.binding ?? USUAL.binding };
  const name = flags.printer ?? own.name;
  // The recipe's binding holds only for its own printer, and its spine only for both.
  const binding = flags.binding ?? (name === own.name ? own.binding : USUAL.binding);
  const spine = name === own.name && binding === own.binding ? cover.spine && cover.spine * INCH : undefined;
  const printer = profileOf(name, binding);
  if (flags.spine !== undefined && !printer.spine)
    throw new InputError(`A ${binding} has no spine to set.`, "Leave --spine out.");
  return { printer, paper: flags.paper ?? paper, ink: flags.ink ?? recipe.ink, spine: flags.spine ?? spine };
}

export const contentOf = (flags: ContentFlags, recipe: BookSettings = {}): ResolvedSettings => ({
  ...recipe,
  largePrint: flags.largePrint ?? recipe.largePrint ?? false,
  hints: flags.hints ?? recipe.hints ?? true,
  ...((flags.hints ?? recipe.hints) && { keep: [...(recipe.keep ?? []), "hints"] }),
  solutions: flags.solutions ?? recipe.solutions ?? false,
});
