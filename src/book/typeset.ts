import { InputError } from "../base/errors.ts";
import { kept } from "../base/maps.ts";
import { loosePagesOf } from "./assemble.ts";
import { withNumbers } from "./sections/back.ts";
import { bind } from "./bind.ts";
import { setBooklet } from "./booklet.ts";
import { layoutFor } from "./page/layout.ts";
import { puzzlePages } from "./sections/puzzle-pages.ts";
import { compactIfNeeded } from "./sections/settle.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Printer } from "./printers.ts";
import { gutterFor, pageLimits, profileName, type Stock } from "./volume.ts";
import type { LoosePage, BoundPages } from "./page/pages.ts";
import type { BookLayout, BookFormat } from "./part.ts";

/** So many puzzles are set as a sample of a book that has at least five times as many. */
const SAMPLE = 10;
/** The pages besides the puzzles' own: for each puzzle at the back, with and without worked solutions, and at the front. */
const OTHER_PAGES = { key: 0.25, solution: 0.4, front: 12 };

/** Setting a long book twice takes seconds, so its length is first guessed. */
function likelyLength(layout: BookLayout, manuscript: Manuscript): number {
  const pieces = withNumbers(manuscript);
  if (pieces.length < 5 * SAMPLE) return pieces.length / 2;
  // Neighbours, since two of a kind may share a page.
  const pairs = Array.from({ length: SAMPLE / 2 }, (_, i) => Math.floor(((2 * i + 1) * pieces.length) / SAMPLE));
  const sampled = pairs.flatMap((at) => puzzlePages(layout, "", pieces.slice(at, at + 2), 2)).length;
  const back = OTHER_PAGES.key + (manuscript.settings.solutions ? OTHER_PAGES.solution : 0);
  return pieces.length * (sampled / SAMPLE + back) + OTHER_PAGES.front;
}

interface LooseBook {
  layout: BookLayout;
  loose: LoosePage[];
}

/** A wider gutter makes more pages, which may call for a wider gutter again. */
function bound(format: BookFormat, manuscript: Manuscript, printer: Printer): LooseBook {
  const tried = new Map<number, LooseBook>();
  const at = (gutter: number): LooseBook =>
    kept(tried, gutter, () => {
      const layout = layoutFor({ ...format, printer }, gutter);
      return { layout, loose: loosePagesOf(layout, manuscript) };
    });
  const neededAt = (gutter: number): number => gutterFor(printer, at(gutter).loose.length);
  const roomiest = layoutFor({ ...format, printer }, gutterFor(printer, manuscript.pieces.length / 2));
  let gutter = neededAt(gutterFor(printer, likelyLength(roomiest, manuscript)));
  while (neededAt(gutter) > gutter) gutter = neededAt(gutter);
  return at(gutter);
}

/** The fewest puzzles, up to `most`, that make this many pages. Pages grow almost evenly, so each try aims at the goal. */
function countFor(goal: number, most: number, pagesWith: (count: number) => number): number {
  let [low, high] = [
    { count: 0, pages: 0 },
    { count: most, pages: pagesWith(most) },
  ];
  while (high.count - low.count > 1) {
    const aim = low.count + ((goal - 0.5 - low.pages) * (high.count - low.count)) / (high.pages - low.pages);
    const count = Math.min(Math.max(Math.round(aim), low.count + 1), high.count - 1);
    const tried = { count, pages: pagesWith(count) };
    if (tried.pages >= goal) high = tried;
    else low = tried;
  }
  return high.count;
}

function checkLength(format: BookFormat, manuscript: Manuscript, stock: Stock, pages: number): void {
  const { paper, printer } = stock;
  const { min, max } = pageLimits(format.trim, stock);
  if (pages >= min && pages <= max) return;
  const { pieces } = manuscript;
  // The same mix of puzzles, thinned out or repeated.
  const pagesWith = (count: number): number => {
    if (count === pieces.length) return pages;
    const mix = Array.from({ length: count }, (_, index) => pieces[Math.floor((index * pieces.length) / count)]);
    const other = { ...manuscript, pieces: mix };
    return compactIfNeeded(format, withNumbers(other), (tried) => bound(tried, other, printer)).loose.length;
  };
  const book = `"${manuscript.title}" comes to ${pages} pages, but ${profileName(printer)}`;
  if (pages < min) {
    const enough = Math.max(pieces.length + 1, countFor(min, 2 * min, pagesWith));
    throw new InputError(
      `${book} needs at least ${min}.`,
      `It has ${pieces.length}, and ${enough} puzzles like these would be enough. Make more with \`zebrapress puzzles --count\`, or use --edition screen.`,
    );
  }
  const fitting = countFor(max + 1, Math.min(pieces.length, 2 * max), pagesWith) - 1;
  throw new InputError(
    `${book} takes at most ${max} at ${format.trim.name} on ${paper} paper.`,
    `It has ${pieces.length}, and ${fitting} puzzles like these would fit. Make fewer with \`zebrapress puzzles --count\`, or split the collection.`,
  );
}

/** Decides all that is on every page, with no browser: the interior for a printer's stock, or else the screen edition. */
export function typesetBook(format: BookFormat, manuscript: Manuscript, stock?: Stock): BoundPages {
  const { layout, loose } = compactIfNeeded(format, withNumbers(manuscript), (tried) => {
    if (stock?.printer.binding === "booklet")
      return setBooklet(manuscript, format.paperOf, (one, thrifty) => bound({ ...tried, thrifty }, one, stock.printer));
    if (stock) return bound(tried, manuscript, stock.printer);
    const screen = layoutFor(tried);
    return { layout: screen, loose: loosePagesOf(screen, manuscript) };
  });
  if (stock) checkLength(layout, manuscript, stock, loose.length);
  return bind(layout, loose, manuscript.title);
}
