// A child's puzzle: a story, the pictures with their words, the clues, a large grid, and a line for the answer.
import { rectangle } from "../../draw/geometry.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { bottomOf, countWithin, heightOf, moved, shape, slabOf, stacked, type Box, type Slab } from "../page/boxes.ts";
import { phrase, text, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { cardsOf, hasCards, setOutIn } from "../parts/cards.ts";
import { listsOf } from "../parts/lists.ts";
import { picturedStairs } from "../parts/pictured.ts";
import { stairsFor } from "../parts/staircase.ts";
import type { Stairs } from "../parts/stairs.ts";
import { cluesOf, questionOf, storyOf, writingLine } from "../parts/words.ts";
import { GAP, type Work, type Ways } from "../parts/work.ts";

/** A smaller space is not worth drawing in. */
const DRAWING = 110;

interface Grid {
  readonly height: number;
  /** Where its empty lower right starts, if it has one. */
  readonly corner?: { readonly x: number; readonly y: number };
  readonly draw: Work;
}

/** A frame to draw in, from `top` to the foot of the page. */
function drawingSpace(layout: Layout, top: number): Box[] {
  const { width } = layout;
  const height = layout.height - top - 1;
  if (height < DRAWING) return [];
  const words = text(layout, "label", phrase(layout, "children.draw"), { x: 9, y: top + 6, width: width - 18 });
  return [shape("light", rectangle(0, 0, width, height), { x: 0, y: top, width, height }), words];
}

/** The traits of such a puzzle can be seen in its pictures. */
const isPlainToSee = (puzzle: StoredPuzzle): boolean =>
  !hasCards(puzzle) &&
  puzzle.categories.every(({ values, traits, pictures }) => !values && (!traits || pictures?.every(Boolean)));

/** Each picture with its word. */
export function picturesOf(layout: Layout, puzzle: StoredPuzzle, side: number): Slab[] {
  if (!isPlainToSee(puzzle)) return cardsOf(layout, puzzle);
  const categories = setOutIn(layout, puzzle);
  if (categories.length === 0) return [];
  // Somewhat smaller pictures are better than one that is left over for a second line.
  const lists = [1, 0.85, 0.7].map((share) =>
    listsOf(layout, categories, { side: wholePixels(side * share), facts: false }),
  );
  const unbroken = lists.find(({ height }, at) => height < categories.length * side * (1 - 0.15 * at) * 1.15);
  return [{ ...(unbroken ?? lists[1]), above: 9 }];
}

/** Seeing a trait is half the fun, so they are given only at the foot, for whoever is in doubt. */
function traitsNote(layout: Layout, puzzle: StoredPuzzle, width: number): Slab[] {
  const traits = puzzle.categories
    .flatMap((category) => Object.entries(category.traits ?? {}))
    .map(([trait, items]) =>
      phrase(layout, "facts.trait", { trait, items: items.join(phrase(layout, "facts.between")) }),
    );
  const words = phrase(layout, "children.traits", { traits: traits.join(phrase(layout, "between-items")) });
  return traits.length > 0 && isPlainToSee(puzzle) ? [slabOf([text(layout, "label", words, { width })], 9)] : [];
}

/** `flush` sets it at the left with its smallest cells, which leaves its corner the most room. */
function whole(layout: Layout, stairs: Stairs | undefined, height: number, flush = false): Grid | undefined {
  const largest = stairs?.cellWithin(layout.width, height);
  const cell = largest && flush ? stairs?.smallest : largest;
  if (!stairs || !cell) return undefined;
  const outline = stairs.outline(cell);
  const [x, last] = [flush ? 0 : (layout.width - outline[0].width) / 2, outline.at(-1)!];
  const corner = outline.length > 2 ? { x: x + last.width + GAP, y: last.y + GAP } : undefined;
  return { height: bottomOf(outline), corner, draw: () => moved(stairs.draw(cell), x, 0) };
}

/** Where a staircase of large cells is wider than the page: a grid for the first category with each of the others. */
function apart(layout: Layout, puzzle: StoredPuzzle, height: number): Grid | undefined {
  const [first, ...others] = puzzle.categories;
  const grids = others.map((other) => {
    const pair = { ...puzzle, categories: [first, other] };
    return picturedStairs(layout, pair, { worded: false }) ?? stairsFor(layout, pair);
  });
  for (const across of [2, 1]) {
    const down = Math.ceil(grids.length / across);
    const [width, tall] = [(layout.width + 6) / across, (height + 9) / down];
    const cell = Math.min(...grids.map((grid) => grid.cellWithin(width - 6, tall - 9) ?? 0));
    if (grids.some((grid) => cell < grid.smallest)) continue;
    const pitch = Math.max(...grids.map((grid) => bottomOf(grid.outline(cell)))) + 9;
    const draw: Work = () =>
      grids.flatMap((grid, at) => moved(grid.draw(cell), (at % across) * width, Math.floor(at / across) * pitch));
    return { height: down * pitch - 9, draw };
  }
  return undefined;
}

/** For the narrowest pages: the first category along the top, and all the others under one another. */
function strip(layout: Layout, puzzle: StoredPuzzle, height: number): Grid | undefined {
  const [first, ...others] = puzzle.categories;
  const gridsWith = (left: number): Stairs[] =>
    others.flatMap(
      (other, at) =>
        picturedStairs(layout, { ...puzzle, categories: [other, first] }, { headed: at === 0, left }) ?? [],
    );
  const grids = gridsWith(Math.max(...gridsWith(0).map(({ left }) => left)));
  if (grids.length < others.length) return undefined;
  const [{ smallest: cell, left }] = grids;
  const { length: positions } = first.items;
  const [width, tall] = [left + positions * cell, (others.length * positions + 1) * cell];
  if (width > layout.width || tall > height) return undefined;
  const x = (layout.width - width) / 2;
  return {
    height: tall,
    draw: () => grids.flatMap((grid, at) => moved(grid.draw(cell), x, at && (at * positions + 1) * cell)),
  };
}

/** Gives nothing if the puzzle is too large for cells of a child's size. */
export function childWays(layout: Layout, puzzle: StoredPuzzle, head: readonly Slab[]): Ways | undefined {
  const { size } = layout.types.label;
  const [story, clues] = [storyOf(layout, puzzle), cluesOf(layout, puzzle)];
  const wordsWith = (side: number, air: number): Slab[] => [
    ...head,
    ...story,
    ...(side > 0 ? picturesOf(layout, puzzle, side) : []),
    ...clues.map((clue, index) => ({ ...clue, above: index === 0 ? 7.5 + air : air })),
  ];
  const [airy, close] = [wordsWith(size * 3.2, 6), wordsWith(size * 2.2, 1.5)];
  const askedIn = (width: number): Slab[] => [
    ...questionOf(layout, puzzle, width),
    ...(puzzle.culprit ? [] : [writingLine(layout, phrase(layout, "children.answer"), width, 15)]),
    ...traitsNote(layout, puzzle, width),
  ];
  const asked = askedIn(layout.width);
  const [worded, bare] = [stairsFor(layout, puzzle), picturedStairs(layout, puzzle, { worded: false })];
  const staircase = (height: number): Grid | undefined => whole(layout, worded, height) ?? whole(layout, bare, height);
  const separate = (height: number): Grid | undefined => apart(layout, puzzle, height);

  /** The slabs, the grid, and the question under it or else in its corner. */
  const set = (slabs: readonly Slab[], gridIn: typeof staircase, drawing = true): Work | undefined => {
    const top = slabs.length > 0 ? heightOf(slabs) + GAP : 0;
    const over = (grid: Grid): Box[] => [...stacked(slabs), ...moved(grid.draw(), 0, top)];
    const grid = gridIn(layout.height - top - GAP - heightOf(asked));
    const foot = top + (grid?.height ?? 0) + GAP;
    if (grid)
      return () => [
        ...over(grid),
        ...stacked(asked, foot),
        ...(drawing ? drawingSpace(layout, foot + heightOf(asked) + GAP) : []),
      ];
    const tall = gridIn(layout.height - top);
    if (!tall?.corner || layout.width - tall.corner.x < size * 13) return undefined;
    const [{ x, y }, narrow] = [tall.corner, askedIn(layout.width - tall.corner.x)];
    return y + heightOf(narrow) <= tall.height ? () => [...over(tall), ...stacked(narrow, top + y, x)] : undefined;
  };
  const facing = (slabs: readonly Slab[], gridIn: typeof staircase): Ways["spread"] => {
    const count = countWithin(slabs, layout.height);
    const left = slabs.slice(0, count);
    const space = drawingSpace(layout, heightOf(left) + GAP * 1.5);
    const right = count > head.length && set(slabs.slice(count), gridIn, space.length === 0);
    return right ? () => [[...stacked(left), ...space], right()] : undefined;
  };
  const flush = (stairs: Stairs | undefined) => (height: number) => whole(layout, stairs, height, true);
  /** The pictures' list goes last, since the grid has them too. */
  const squeezed = (): Work | undefined =>
    set(close, flush(worded)) ??
    set(close, flush(bare)) ??
    (isPlainToSee(puzzle) ? (set(wordsWith(0, 0), staircase) ?? set(wordsWith(0, 0), flush(worded))) : undefined);
  const page = set(airy, staircase) ?? set(close, staircase) ?? (layout.thrifty ? squeezed() : undefined);
  const roomy = heightOf(airy) <= layout.height ? airy : close;
  const spread =
    facing(roomy, staircase) ?? facing(close, staircase) ?? facing(roomy, separate) ?? facing(close, separate);
  /** The strip fills its page, so the question comes before it. */
  const beforeStrip = (): Ways["spread"] => {
    const slabs = [
      ...wordsWith(size * 1.8, 0),
      ...asked.map((slab) => ({ ...slab, above: Math.min(slab.above ?? 0, 6) })),
    ];
    const count = countWithin(slabs, layout.height);
    const rest = slabs.slice(count);
    const top = rest.length > 0 ? heightOf(rest) + 6 : 0;
    const grid = strip(layout, puzzle, layout.height - top);
    return grid && (() => [stacked(slabs.slice(0, count)), [...stacked(rest), ...moved(grid.draw(), 0, top)]]);
  };
  const facingPages = spread ?? beforeStrip();
  return page || facingPages ? { page, spread: facingPages, wantsSpread: false } : undefined;
}
