import { bottomOf, moved, type Box } from "../page/boxes.ts";
import { BETWEEN_HALVES, columnWidth, halfOf } from "../page/flow.ts";
import type { LoosePage } from "../page/pages.ts";
import { recalledIn } from "../page/recalled.ts";
import { wholePixels } from "../page/type.ts";
import { paginate } from "../paginate.ts";
import type { BookPuzzle } from "../parts/book-puzzle.ts";
import { rangeLabel } from "./opener.ts";
import { headedBy } from "./header.ts";
import { settle } from "./settle.ts";
import { notes, type Ways, type Work } from "../parts/work.ts";
import type { BookLayout } from "../part.ts";

export const notesPage = (layout: BookLayout, section?: string): LoosePage => ({
  boxes: notes(layout, layout.height),
  section,
  furniture: "head",
});

/** A puzzle's part of a page that has this many. Four stand two by two. */
function shareOf(layout: BookLayout, count: number): BookLayout {
  if (count === 4) return { ...layout, width: wholePixels(columnWidth(layout, 2)), height: halfOf(layout) };
  return { ...layout, height: wholePixels((layout.height + BETWEEN_HALVES) / count - BETWEEN_HALVES) };
}

/** A puzzle in its share of a page.  */
function inShare(layout: BookLayout, count: number, each: BookPuzzle): Work | undefined {
  const share = shareOf(layout, count);
  if (share.width < layout.types.body.size * 18) return undefined;
  const head = headedBy(share, each);
  const boxes = recalledIn(layout, ["share", count, each.puzzle, head], () =>
    layout.paperOf(each.puzzle).inShare(share, each.puzzle, head)?.(),
  );
  return boxes && bottomOf(boxes) <= share.height + 0.5 ? () => boxes : undefined;
}

/** Each puzzle's ways: those that it shares with its kin, or failing that its own. */
function waysInChapter(layout: BookLayout, puzzles: readonly BookPuzzle[]): Ways[] {
  const shared = new Map<BookPuzzle, Ways | undefined>();
  for (const part of new Set(puzzles.map(({ puzzle }) => layout.paperOf(puzzle)))) {
    const its = puzzles.filter(({ puzzle }) => layout.paperOf(puzzle) === part);
    const headed = its.map((each) => ({ puzzle: each.puzzle, head: headedBy(layout, each) }));
    part.waysAlike?.(layout, headed).forEach((ways, index) => shared.set(its[index], ways));
  }
  return puzzles.map((each) => shared.get(each) ?? settle(layout, each));
}

/** A chapter's puzzles, from the page of this number on. `filler` brings a spread to a left-hand page. */
export function puzzlePages(
  layout: BookLayout,
  title: string,
  puzzles: readonly BookPuzzle[],
  first: number,
  filler = notesPage(layout, title),
): LoosePage[] {
  const perPage = layout.children ? 1 : layout.perPage;
  const ways = waysInChapter(layout, puzzles);
  const shares = puzzles.map((each, index) => {
    const works = new Map<number, Work>();
    for (let count = 2; count <= (perPage ?? 2); count++) {
      const work = (count === 2 && ways[index].half) || (perPage && inShare(layout, count, each));
      if (work) works.set(count, work);
    }
    return works;
  });
  const isCramped = ({ kin, spread, wantsSpread }: Ways): boolean => {
    const alike = ways.filter((other) => other.kin === kin);
    return kin === undefined
      ? wantsSpread
      : Boolean(spread) && alike.filter((other) => other.wantsSpread).length * 3 >= alike.length;
  };
  const fits = ways.map(({ page, spread }, index) => {
    const fit = { shares: [...shares[index].keys()], page: Boolean(page), spread: Boolean(spread) };
    return { ...fit, wantsSpread: isCramped(ways[index]) && !layout.thrifty };
  });
  return paginate(fits, first).flatMap(({ choice, index }): LoosePage[] => {
    const { page, spread } = ways[index];
    const numbers = puzzles.slice(index, index + (Number(choice) || 1)).flatMap(({ number }) => number ?? []);
    const loosePage = (boxes: readonly Box[], section = title): LoosePage => ({
      boxes,
      section,
      furniture: "head",
      puzzles: numbers,
    });
    if (choice === "notes") return [filler];
    if (choice === "page") return [loosePage(page!())];
    if (choice === "spread") {
      // The facing page names its puzzle, in case the two are printed as loose sheets.
      const [left, right] = spread!();
      return [loosePage(left), loosePage(right, `${title} · ${rangeLabel(layout, [puzzles[index]])}`)];
    }
    const { width, height } = shareOf(layout, choice);
    const across = width < layout.width ? 2 : 1;
    const boxes = shares.slice(index, index + choice).flatMap((works, at) => {
      const [x, y] = [(at % across) * (layout.width - width), Math.floor(at / across) * (height + BETWEEN_HALVES)];
      return moved(works.get(choice)!(), x, y);
    });
    return [loosePage(boxes)];
  });
}
