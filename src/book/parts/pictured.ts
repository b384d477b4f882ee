// A staircase on which nothing is turned, since pictures head its columns.
import { PlacedStaircase, staircaseOf, staircaseSize } from "../../draw/staircase.ts";
import { tidied } from "../../draw/wrap.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { shape, type Box } from "../page/boxes.ts";
import { text, widest, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { marksOn } from "./marks.ts";
import { pictureBox, shownOf, type Shown } from "./picture.ts";
import { PAD, SMALLEST_CELL, inset, upTo, type Stairs } from "./stairs.ts";

/** A word may head a column if it needs no wider cell than this, in ems. */
const WIDEST_HEAD = 3.6;

/**
 * `worded` keeps the words beside the rows' pictures, and without `headed` it continues a grid above.
 * `left` is the least room for the rows. Gives nothing if a column has only a long word.
 */
export function picturedStairs(
  layout: Layout,
  puzzle: StoredPuzzle,
  { worded = true, headed = true, left = 0 } = {},
): Stairs | undefined {
  const size = staircaseSize(puzzle, layout.children);
  const { across, down, cells } = staircaseOf(size);
  const [columns, rows] = [across, down].map((side) =>
    side.flatMap((index) => shownOf(layout, puzzle.categories[index])),
  );
  // The categories have no names here, so a bare number says what it counts.
  const [axis] = puzzle.categories;
  if (worded && !size.axisAcross && axis.items.every((item) => /^\d+$/.test(item)))
    axis.items.forEach((item, index) => (rows[index] = { ...rows[index], word: `${axis.name} ${item}` }));
  const wordsIn = (items: readonly Shown[]): string[] =>
    items.flatMap(({ word, picture }) => (picture ? [] : [tidied(word)]));
  const { label } = layout.types;
  const head = widest(layout, "label", wordsIn(columns)) + 3;
  if (head > label.size * WIDEST_HEAD || ![...columns, ...rows].some(({ picture }) => picture)) return undefined;

  const smallest = upTo(Math.max(layout.leastCell ?? SMALLEST_CELL, label.leading + 3, head));
  const largest = Math.max(smallest, layout.cell ?? 0, layout.children ? (size.categories === 1 ? 63 : 51) : 33);
  const beside = worded
    ? widest(
        layout,
        "label",
        rows.flatMap(({ word, picture }) => (picture ? [word] : [])),
      )
    : 0;
  const alone = widest(layout, "label", wordsIn(rows)) + 2 * PAD;
  const leftOf = (cell: number): number =>
    upTo(Math.max(left, alone, rows.some(({ picture }) => picture) ? cell + (beside && beside + PAD) : cell * 0.6));
  const placedAt = (cell: number): PlacedStaircase =>
    new PlacedStaircase(size, { cell, left: leftOf(cell), top: headed ? cell : 0, strip: 0 });

  const draw = (cell: number): Box[] => {
    const placed = placedAt(cell);
    const [whole, { heavy, light }] = [{ x: 0, y: 0, width: placed.width, height: placed.height }, placed.rules()];
    const middle = wholePixels((cell - label.leading) / 2);
    const tops = placed
      .columns()
      .flatMap(({ labels }) => labels)
      .map((rect, index): Box => {
        const { word, picture } = columns[index];
        if (picture) return pictureBox(layout, picture, inset(rect, cell * 0.1));
        return text(layout, "label", word, { x: rect.x, y: middle, width: cell, align: "centre", tag: "label" });
      });
    const sides = placed
      .rows()
      .flatMap(({ labels }) => labels)
      .flatMap((rect, index): Box[] => {
        const { word, picture } = rows[index];
        const width = rect.width - (picture ? cell : PAD);
        const art = picture ? [pictureBox(layout, picture, inset({ ...rect, x: width, width: cell }, cell * 0.1))] : [];
        if (picture && !(worded && word)) return art;
        return [...art, text(layout, "label", word, { y: rect.y + middle, width, align: "right", tag: "label" })];
      });
    return [shape("light", light, whole), shape("heavy", heavy, whole), ...(headed ? tops : []), ...sides];
  };
  const cellWithin = (width: number, height: number): number | undefined => {
    let cell = wholePixels(Math.min(largest, height / (cells + 1), width / cells));
    while (cell >= smallest && leftOf(cell) + cells * cell > width) cell -= 0.75;
    return cell >= smallest ? cell : undefined;
  };
  return {
    left: leftOf(smallest),
    smallest,
    cellWithin,
    outline: (cell) => placedAt(cell).covered(),
    draw,
    marks: (cell, marks) => marksOn(placedAt(cell), marks),
  };
}
