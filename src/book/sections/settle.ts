import { InputError } from "../../base/errors.ts";
import type { Slab } from "../page/boxes.ts";
import { layoutFor } from "../page/layout.ts";
import { recalledIn } from "../page/recalled.ts";
import { gutterFor, offersTrim } from "../volume.ts";
import { TRIMS } from "../trims.ts";
import type { BookPuzzle } from "../parts/book-puzzle.ts";
import { headedBy } from "./header.ts";
import type { Ways } from "../parts/work.ts";
import type { BookLayout, BookFormat } from "../part.ts";

/** A puzzle with whatever goes before it on its page. */
export interface Topped extends BookPuzzle {
  readonly above?: (layout: BookLayout) => Slab[];
}

/** A puzzle takes at most so many pages, its share of the back included, and a book so many others. */
const PAGES = { most: 4, others: 60 };
const NAMED = 20;

class Misfit extends Error {
  readonly layout: BookLayout;

  constructor(layout: BookLayout) {
    super("A puzzle does not fit.");
    this.layout = layout;
  }
}

function tried(layout: BookLayout, each: Topped): Ways | undefined {
  const [{ puzzle }, head] = [each, headedBy(layout, each, each.above?.(layout))];
  const ways = recalledIn(layout, ["ways", puzzle, head], () => layout.paperOf(puzzle).waysFor(layout, puzzle, head));
  const recalling = <T>(name: string, work?: () => T): (() => T) | undefined =>
    work && (() => recalledIn(layout, [name, puzzle, head], work));
  const [half, page, spread] = [
    recalling("half", ways.half),
    recalling("page", ways.page),
    recalling("spread", ways.spread),
  ];
  return page || spread ? { ...ways, half, page, spread } : undefined;
}

/** The ways to set a puzzle. Call it within `compactIfNeeded`. */
export function settle(layout: BookLayout, each: Topped): Ways {
  const ways = tried(layout, each);
  if (!ways) throw new Misfit(layout);
  return ways;
}

/** The trims on which all these puzzles fit. */
function trimsFor(
  layout: BookLayout,
  puzzles: readonly Topped[],
  count: number,
  changes: Partial<BookFormat> = {},
): string {
  const { printer } = layout;
  // The gutter of the longest book that they could make, since its length on another trim is not known.
  const gutter = printer && gutterFor(printer, PAGES.most * count + PAGES.others);
  return TRIMS.filter((trim) => {
    const other = layoutFor({ ...layout, ...changes, trim, compact: true }, gutter);
    return (!printer || offersTrim(printer, trim)) && puzzles.every((each) => tried(other, each));
  })
    .map((trim) => trim.name)
    .join(", ");
}

/** Names the longest puzzle that does not fit, and the trims that take every one. */
function refusal(layout: BookLayout, puzzles: readonly Topped[]): InputError {
  const misfits = puzzles.filter((each) => !tried(layout, each));
  const taking = (changes?: Partial<BookFormat>): string =>
    trimsFor(layout, [...misfits, ...puzzles], puzzles.length, changes);
  const same = taking();
  const smaller =
    !same && layout.largePrint && taking({ largePrint: false, clearPrint: false, upright: layout.children });
  const staired = ({ puzzle }: Topped): boolean => Boolean(layout.staircase) && layout.paperOf(puzzle).hasStaircase;
  const cells = (each: Topped): number => {
    const { outline } = layout.paperOf(each.puzzle);
    return staired(each) ? outline.cells(each.puzzle) + outline.people(each.puzzle) : 0;
  };
  const [worst, ...rest] = misfits.toSorted(
    (a, b) => cells(b) - cells(a) || b.puzzle.clues.length - a.puzzle.clues.length,
  );
  const { puzzle, number } = worst;
  const numbers = rest.flatMap((each) => each.number ?? []).sort((a, b) => a - b);
  const which =
    staired(worst) && numbers.length > 0
      ? ` (${numbers.slice(0, NAMED).join(", ")}${numbers.length > NAMED ? "…" : ""})`
      : "";
  const [others, it] = rest.length > 0 ? [`, like ${rest.length} more${which}`, "them all"] : ["", "it"];
  const facts = `(${puzzle.id}, ${layout.paperOf(puzzle).outline.size(puzzle)}, ${puzzle.clues.length} clues)`;
  const pages = `two facing pages of ${layout.trim.name}${layout.largePrint ? " in large print" : ""}${others}`;
  const mend = staired(worst)
    ? "Leave out what is too large, or turn the staircase setting off, and it has a table."
    : "Shorten its story, clues or names, or leave it out.";
  return new InputError(
    staired(worst)
      ? `Puzzle ${number ?? 1}, "${puzzle.title}" ${facts}, has no room for its staircase on ${pages}.`
      : `The puzzle "${puzzle.title}" ${facts} does not fit ${pages}.`,
    same
      ? `These trims have room for ${it}: ${same}.`
      : smaller
        ? `No trim has room for ${it} in large print. In ordinary type these do: ${smaller}.`
        : `No trim has room for ${it}. ${mend}`,
  );
}

/** Typesets in the ordinary format, or if one of the puzzles does not fit that, all over again in the compact one. */
export function compactIfNeeded<T>(
  format: BookFormat,
  puzzles: readonly Topped[],
  typeset: (format: BookFormat) => T,
): T {
  try {
    return typeset(format);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    if (format.compact) throw refusal(error.layout, puzzles);
    return compactIfNeeded({ ...format, compact: true }, puzzles, typeset);
  }
}
