import { InputError } from "../../base/errors.ts";
import { formatSize } from "../../puzzle/size.ts";
import { sizeOf } from "../../puzzle/stored.ts";
import type { Block } from "../page/boxes.ts";
import { layoutFor, type Format, type Layout } from "../page/layout.ts";
import { gutterFor } from "../volume.ts";
import { TRIMS } from "../trims.ts";
import { waysFor, type BookPuzzle, type Ways } from "./puzzle.ts";

/** A puzzle with whatever goes before it on its page. */
export interface Topped extends BookPuzzle {
  readonly above?: (layout: Layout) => Block[];
}

class Misfit extends Error {
  readonly layout: Layout;

  constructor(layout: Layout) {
    super("A puzzle does not fit.");
    this.layout = layout;
  }
}

function tried(layout: Layout, each: Topped): Ways | undefined {
  const ways = waysFor(layout, each, each.above?.(layout));
  return ways.page || ways.spread ? ways : undefined;
}

/** The ways to set a puzzle. Call it within `compactIfNeeded`. */
export function settle(layout: Layout, each: Topped): Ways {
  const ways = tried(layout, each);
  if (!ways) throw new Misfit(layout);
  return ways;
}

/** Names the longest puzzle that does not fit, and the trims that take every one. */
function refusal(layout: Layout, puzzles: readonly Topped[]): InputError {
  const misfits = puzzles.filter((each) => !tried(layout, each));
  const trimsFor = (largePrint: boolean): string =>
    TRIMS.filter((trim) => {
      // The widest gutter, since the book's length on another trim is not known.
      const gutter = layout.printer && gutterFor(layout.printer, Infinity);
      const other = layoutFor({ ...layout, trim, largePrint, compact: true }, gutter);
      return [...misfits, ...puzzles].every((each) => tried(other, each));
    })
      .map((trim) => trim.name)
      .join(", ");
  const same = trimsFor(layout.largePrint);
  const smaller = !same && layout.largePrint && trimsFor(false);
  const [{ puzzle }] = misfits.toSorted((a, b) => b.puzzle.clues.length - a.puzzle.clues.length);
  const [others, it] = misfits.length > 1 ? [`, like ${misfits.length - 1} more`, "them all"] : ["", "it"];
  return new InputError(
    `The puzzle "${puzzle.title}" (${puzzle.id}, ${formatSize(sizeOf(puzzle))}, ${puzzle.clues.length} clues) ` +
      `does not fit two facing pages of ${layout.trim.name}${layout.largePrint ? " in large print" : ""}${others}.`,
    same
      ? `These trims have room for ${it}: ${same}.`
      : smaller
        ? `No trim has room for ${it} in large print. In ordinary type these do: ${smaller}.`
        : `No trim has room for ${it}. Shorten its story, clues or names, or leave it out.`,
  );
}

/** Typesets in the ordinary format, or if one of the puzzles does not fit that, all over again in the compact one. */
export function compactIfNeeded<T>(format: Format, puzzles: readonly Topped[], typeset: (format: Format) => T): T {
  try {
    return typeset(format);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    if (format.compact) throw refusal(error.layout, puzzles);
    return compactIfNeeded({ ...format, compact: true }, puzzles, typeset);
  }
}
