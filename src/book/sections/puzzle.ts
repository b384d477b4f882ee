import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { childWays } from "../children/page.ts";
import { countWithin, heightOf, moved, stacked, type Slab } from "../page/boxes.ts";
import { runOn, type Layout } from "../page/layout.ts";
import { DENSITIES, cardsOf, hasCards, type Density } from "../parts/cards.ts";
import { isRow } from "../parts/table.ts";
import { cluesOf, pointerTo, questionOf, storyOf, wordsOf } from "../parts/words.ts";
import { GAP, GOOD_CELL, Surfaces, notes, type CluesAtWidth, type Work, type Ways } from "../parts/work.ts";
import { BETWEEN_HALVES, halfOf } from "../page/flow.ts";

/** The same type and lines, with less air between the paragraphs. */
const closedUp = (slabs: readonly Slab[]): Slab[] =>
  slabs.map((slab) => ({ ...slab, above: (slab.above ?? 0) > 3 ? 4.5 : 0.75 }));

/** Finds how a grid puzzle can be set. */
export function gridWays(layout: Layout, puzzle: StoredPuzzle, head: readonly Slab[]): Ways {
  const childs = layout.children && !layout.clearPrint && childWays(layout, puzzle, head);
  if (childs) return childs;
  if (!hasCards(puzzle)) return waysWith(layout, puzzle, head);
  // Cards close up for the staircase's sake, but lose their lines of character only if nothing else fits.
  for (const density of DENSITIES.slice(0, 2)) {
    const ways = waysWith({ ...layout, staircase: true }, puzzle, head, density);
    if (ways.page || ways.spread) return ways;
  }
  const close = waysWith(layout, puzzle, head, "close");
  return close.page || close.spread || !layout.compact ? close : waysWith(layout, puzzle, head, "bare");
}

function waysWith(layout: Layout, puzzle: StoredPuzzle, head: readonly Slab[], density?: Density): Ways {
  const surfaces = new Surfaces(layout, puzzle);
  const words = wordsOf(layout, puzzle, density);
  const [open, close] = [words, closedUp(words)].map((slabs) => [...head, ...slabs]);
  const row = isRow(puzzle);

  type Fit = (height: number) => Work | undefined;
  /** The slabs, with what `fit` finds for the rest of the height. */
  const over = (slabs: readonly Slab[], fit: Fit, height = layout.height): Work | undefined => {
    const top = slabs.length > 0 ? heightOf(slabs) + GAP : 0;
    const work = top < height ? fit(height - top) : undefined;
    return work && (() => [...stacked(slabs), ...moved(work(), 0, top)]);
  };
  const both: Fit = (height) => surfaces.both(height);
  const staircase: Fit = (height) => surfaces.staircase(height);
  const table: Fit = (height) => surfaces.table(height);
  const cramped: Fit = (height) => surfaces.table(height, { cramped: true });
  const onPage = (fit: Fit): Work | undefined => over(open, fit) ?? over(close, fit);
  const withNotes = (slabs: readonly Slab[]): Work =>
    over(slabs, (height) => () => notes(layout, height)) ?? (() => stacked(slabs));

  /** Clues on the left, running on to the right if they must. `pointed` ends the left page with a pointer. */
  const facing = (slabs: readonly Slab[], fit: Fit, pointed = false): Ways["spread"] => {
    const [toGrid, continued] = pointed
      ? [[pointerTo(layout, "whodunit.to-grid")], [pointerTo(layout, "whodunit.continued")]]
      : [[], []];
    const reserved = Math.max(0, ...[...toGrid, ...continued].map(({ height, above = 0 }) => height + above));
    let count = countWithin(slabs, layout.height - reserved);
    const from = (start: number): Work | undefined => (start > head.length ? over(slabs.slice(start), fit) : undefined);
    // What belongs together stays together, if the right-hand page has room for it.
    const loose = slabs.slice(0, count).findLastIndex((slab) => !slab.keep) + 1;
    if (loose < count && count < slabs.length && from(loose)) count = loose;
    const right = from(count);
    const left =
      count < slabs.length
        ? () => stacked([...slabs.slice(0, count), ...continued])
        : withNotes([...slabs, ...(fit === both || fit === staircase ? toGrid : continued)]);
    return right && (() => [left(), right()]);
  };
  const onSpread = (fit: Fit): Ways["spread"] =>
    (puzzle.culprit && (facing(open, fit, true) ?? facing(close, fit, true))) ??
    facing(open, fit) ??
    facing(close, fit);
  const apart = (): Ways["spread"] => {
    const slabs = puzzle.culprit ? [...open, pointerTo(layout, "whodunit.to-grid")] : open;
    const [left, right] = [
      over(slabs, (height) => surfaces.table(height, { listed: false })),
      staircase(layout.height),
    ];
    return left && right && (() => [left(), right()]);
  };
  const opening = [...storyOf(layout, puzzle), ...cardsOf(layout, puzzle, density)];
  const story = [...head, ...opening];
  const clues: CluesAtWidth = (width) => [...cluesOf(layout, puzzle, width), ...questionOf(layout, puzzle, width)];
  const cornered: Fit = (height) => surfaces.cornered(height, clues, false) ?? surfaces.cornered(height, clues, true);

  /** The last resort of a compact book. */
  const runningOn = (): Ways["spread"] => {
    const texts = puzzle.clues.map((clue) => clue.text);
    const left = [...head, ...closedUp(opening), ...runOn(layout, "body", texts, 1)];
    let count = texts.length;
    for (; count > 0 && heightOf(left) > layout.height; count--) left.pop();
    const rest = [...runOn(layout, "body", texts.slice(count), count + 1), ...closedUp(questionOf(layout, puzzle))];
    const right = count > 0 ? (over(rest, table) ?? over(rest, cramped)) : undefined;
    return right && (() => [stacked(left), right()]);
  };

  const halfPage = halfOf(layout);
  const halfWithStaircase =
    over(open, (height) => surfaces.both(height, GOOD_CELL), halfPage) ??
    over(story, (height) => surfaces.beside(height, clues), halfPage);
  if (layout.staircase) {
    const page = over(open, both) ?? onPage(staircase) ?? over(story, cornered);
    const spread = apart() ?? onSpread(both) ?? onSpread(staircase);
    return { half: halfWithStaircase, page, spread, wantsSpread: false };
  }
  const half = halfWithStaircase ?? (row ? over(open, table, halfPage) : undefined);
  const suited = over(open, both) ?? (row ? onPage(table) : (onPage(staircase) ?? over(story, cornered)));
  const suitedSpread = (): Ways["spread"] => apart() ?? onSpread(both) ?? onSpread(row ? table : staircase);
  // What suits one page suits two, so that is worked out only if a spread is asked for.
  if (suited) return { half, page: suited, spread: () => suitedSpread()!(), wantsSpread: false };
  const [page, spread] = [onPage(table), suitedSpread()];
  const roomy = spread ?? onSpread(table);
  return {
    half,
    page: page ?? onPage(cramped),
    spread: roomy ?? onSpread(cramped) ?? (layout.compact ? runningOn() : undefined),
    wantsSpread: Boolean(page ? spread : roomy),
  };
}

/** A puzzle that is meant for a staircase does not give it up to fit a share of a page. */
export function gridInShare(share: Layout, puzzle: StoredPuzzle, head: readonly Slab[]): Work | undefined {
  const staircase = share.staircase || puzzle.style !== "row";
  const within = (height: number): Ways => gridWays({ ...share, staircase, height }, puzzle, head);
  // Half of a page twice as deep, since only a half sets the clues beside the grid.
  return within(2 * share.height + BETWEEN_HALVES).half ?? within(share.height).page;
}
