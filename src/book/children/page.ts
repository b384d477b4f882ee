// A child's puzzle: a story, the pictures with their words, the clues, a large grid, and a line for the answer.
import { rectangle } from "../../draw/geometry.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { blockOf, bottomOf, heightOf, moved, shape, stacked, type Block, type Box } from "../page/boxes.ts";
import { phrase, text, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { cardsOf, hasCards, setOutIn } from "../parts/cards.ts";
import { listsOf } from "../parts/lists.ts";
import { picturedStairs } from "../parts/pictured.ts";
import type { Ways } from "../parts/puzzle.ts";
import { stairsFor } from "../parts/staircase.ts";
import type { Stairs } from "../parts/stairs.ts";
import { cluesOf, questionOf, storyOf, writingLine } from "../parts/words.ts";
import { GAP, type Work } from "../parts/work.ts";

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

/** The traits are there to be seen in the pictures, so they stand apart from those, for whoever is in doubt. */
export function picturesOf(layout: Layout, puzzle: StoredPuzzle, side: number): Block[] {
  const categories = setOutIn(layout, puzzle);
  if (hasCards(puzzle) || categories.some(({ values }) => values)) return cardsOf(layout, puzzle);
  if (categories.length === 0) return [];
  const between = phrase(layout, "facts.between");
  const traits = categories
    .flatMap((category) => Object.entries(category.traits ?? {}))
    .map(([trait, items]) => phrase(layout, "facts.trait", { trait, items: items.join(between) }));
  const note =
    traits.length > 0 ? [blockOf([text(layout, "label", traits.join(phrase(layout, "between-items")))], 4.5)] : [];
  return [{ ...listsOf(layout, puzzle, categories, { side, facts: false }), above: 9 }, ...note];
}

function whole(layout: Layout, stairs: Stairs | undefined, height: number): Grid | undefined {
  const cell = stairs?.cellWithin(layout.width, height);
  if (!stairs || !cell) return undefined;
  const outline = stairs.outline(cell);
  const [x, last] = [(layout.width - outline[0].width) / 2, outline.at(-1)!];
  const corner = outline.length > 2 ? { x: x + last.width + GAP, y: last.y + GAP } : undefined;
  return { height: bottomOf(outline), corner, draw: () => moved(stairs.draw(cell), x, 0) };
}

/** Where a staircase of large cells is wider than the page: a grid for the first category with each of the others. */
function apart(layout: Layout, puzzle: StoredPuzzle, height: number): Grid | undefined {
  const [first, ...others] = puzzle.categories;
  const grids = others.map((other) => {
    const pair = { ...puzzle, categories: [first, other] };
    return picturedStairs(layout, pair, false) ?? stairsFor(layout, pair);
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

/** Gives nothing if the puzzle is too large for cells of a child's size. */
export function childWays(layout: Layout, puzzle: StoredPuzzle, head: readonly Block[]): Ways | undefined {
  const { size } = layout.types.label;
  const [story, clues] = [storyOf(layout, puzzle), cluesOf(layout, puzzle)];
  const wordsWith = (side: number, air: number): Block[] => [
    ...head,
    ...story,
    ...picturesOf(layout, puzzle, wholePixels(side)),
    ...clues.map((clue, index) => ({ ...clue, above: index === 0 ? 7.5 + air : air })),
  ];
  const [airy, close] = [wordsWith(size * 3.2, 6), wordsWith(size * 2, 1.5)];
  const askedIn = (width: number): Block[] => [
    ...questionOf(layout, puzzle, width),
    ...(puzzle.culprit ? [] : [writingLine(layout, phrase(layout, "children.answer"), width, 15)]),
  ];
  const asked = askedIn(layout.width);
  const [worded, bare] = [stairsFor(layout, puzzle), picturedStairs(layout, puzzle, false)];
  const staircase = (height: number): Grid | undefined => whole(layout, worded, height) ?? whole(layout, bare, height);
  const separate = (height: number): Grid | undefined => apart(layout, puzzle, height);

  /** The blocks, the grid, and the question under it or else in its corner. */
  const set = (blocks: readonly Block[], gridIn: typeof staircase): Work | undefined => {
    const top = blocks.length > 0 ? heightOf(blocks) + GAP : 0;
    const over = (grid: Grid): Box[] => [...stacked(blocks), ...moved(grid.draw(), 0, top)];
    const grid = gridIn(layout.height - top - GAP - heightOf(asked));
    const foot = top + (grid?.height ?? 0) + GAP;
    if (grid)
      return () => [...over(grid), ...stacked(asked, foot), ...drawingSpace(layout, foot + heightOf(asked) + GAP)];
    const tall = gridIn(layout.height - top);
    if (!tall?.corner || layout.width - tall.corner.x < size * 13) return undefined;
    const [{ x, y }, narrow] = [tall.corner, askedIn(layout.width - tall.corner.x)];
    return y + heightOf(narrow) <= tall.height ? () => [...over(tall), ...stacked(narrow, top + y, x)] : undefined;
  };
  const facing = (blocks: readonly Block[], gridIn: typeof staircase): Ways["spread"] => {
    let count = blocks.length;
    while (heightOf(blocks.slice(0, count)) > layout.height) count--;
    const [left, right] = [blocks.slice(0, count), count > head.length && set(blocks.slice(count), gridIn)];
    return right ? () => [[...stacked(left), ...drawingSpace(layout, heightOf(left) + GAP * 1.5)], right()] : undefined;
  };
  const page = set(airy, staircase) ?? set(close, staircase);
  const roomy = heightOf(airy) <= layout.height ? airy : close;
  const spread =
    facing(roomy, staircase) ?? facing(close, staircase) ?? facing(roomy, separate) ?? facing(close, separate);
  return page || spread ? { page, spread, wantsSpread: false } : undefined;
}
