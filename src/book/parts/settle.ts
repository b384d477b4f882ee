import { InputError } from "../../puzzle/errors.ts";
import { formatSize } from "../../puzzle/size.ts";
import { sizeOf } from "../../puzzle/stored.ts";
import type { Block } from "../page/boxes.ts";
import { layoutFor, type Format, type Layout } from "../page/layout.ts";
import { gutterFor } from "../rules.ts";
import { TRIMS } from "../trims.ts";
import { settingsFor, type Entry, type Settings } from "./puzzle.ts";

class Misfit extends InputError {}

/** The ways to set a puzzle. If there is none, the error names it and the trims that have room for it. */
export function settle(layout: Layout, entry: Entry, above?: (layout: Layout) => Block[]): Settings {
  const settings = settingsFor(layout, entry, above?.(layout));
  if (settings.page || settings.spread) return settings;
  const trimsFor = (largePrint: boolean): string =>
    TRIMS.filter((trim) => {
      // The widest gutter, since the book's length on another trim is not known.
      const other = layoutFor(
        { ...layout, trim, largePrint, compact: true },
        layout.mirrored ? gutterFor(Infinity) : undefined,
      );
      const { page, spread } = settingsFor(other, entry, above?.(other));
      return page ?? spread;
    })
      .map((trim) => trim.name)
      .join(", ");
  const [same, smaller] = [trimsFor(layout.largePrint), layout.largePrint && trimsFor(false)];
  const { puzzle } = entry;
  throw new Misfit(
    `The puzzle "${puzzle.title}" (${puzzle.id}, ${formatSize(sizeOf(puzzle))}, ${puzzle.clues.length} clues) ` +
      `does not fit two facing pages of ${layout.trim.name}${layout.largePrint ? " in large print" : ""}.`,
    same
      ? `These trims have room for it: ${same}.`
      : smaller
        ? `No trim has room for it in large print. In ordinary type these do: ${smaller}.`
        : "No trim has room for it. Shorten its story, clues or names, or leave it out.",
  );
}

/** Plans in the ordinary format, or if a puzzle does not fit that, all over again in the compact one. */
export function compactIfNeeded<T>(format: Format, plan: (format: Format) => T): T {
  try {
    return plan(format);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    return plan({ ...format, compact: true });
  }
}
