import { pathOf, type Rect } from "../../draw/geometry.ts";
import { PlacedStaircase, staircaseOf, staircaseSize, type Heading } from "../../draw/staircase.ts";
import { isChinese } from "../../draw/typefaces.ts";
import { tidied } from "../../draw/wrap.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { shape, type Box, type TextBox } from "../page/boxes.ts";
import { widest, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { keyedStairs } from "./keyed.ts";
import { marksOn } from "./marks.ts";
import { pictureBox, shownOf, square, type Shown } from "./picture.ts";
import { picturedStairs } from "./pictured.ts";
import { PAD, SMALLEST_CELL, upTo, type Stairs } from "./stairs.ts";

/** Where the layout names a cell, it has that one or does not fit, unless its labels need a larger. */
export function stairsFor(layout: Layout, puzzle: StoredPuzzle): Stairs {
  const stairs = freeStairs(layout, puzzle);
  if (!layout.cell) return stairs;
  const cell = Math.max(layout.cell, stairs.smallest);
  const cellWithin: Stairs["cellWithin"] = (width, height) =>
    (stairs.cellWithin(width, height) ?? 0) >= cell ? cell : undefined;
  return { ...stairs, smallest: cell, cellWithin };
}

function freeStairs(layout: Layout, puzzle: StoredPuzzle): Stairs {
  if (layout.clearPrint) return keyedStairs(layout, puzzle);
  if (layout.upright) return picturedStairs(layout, puzzle) ?? keyedStairs(layout, puzzle);
  const { categories } = puzzle;
  const size = staircaseSize(puzzle);
  const { across, down, cells } = staircaseOf(size);
  const [tops, sides] = [across, down].map((shown) => shown.flatMap((index) => shownOf(layout, categories[index])));
  const wordsIn = (items: readonly Shown[]): string[] => items.map(({ word }) => tidied(word));
  const strip = layout.types.heading.leading + 3;
  // Pictures stand upright, between the words and the cells.
  const icon = upTo(layout.types.label.size * 2);
  const roomFor = (items: readonly Shown[]): number => (items.some(({ picture }) => picture) ? icon : 0);
  const [left, top] = [sides, tops].map((items) =>
    upTo(strip + 2 * PAD + roomFor(items) + widest(layout, "label", wordsIn(items))),
  );
  const names = categories.map((category) => tidied(category.name));
  const named = (widest(layout, "heading", names) + PAD) / size.positions;
  const smallest = upTo(Math.max(layout.leastCell ?? SMALLEST_CELL, layout.types.label.size * 1.15, named));
  const largest = Math.max(smallest, layout.cell ?? 0, layout.largePrint ? 36 : cells <= 12 ? 25.5 : 22.5);
  const turn = isChinese(layout.language.code) ? "stack" : "up";

  const placedAt = (cell: number): PlacedStaircase => new PlacedStaircase(size, { cell, left, top, strip });
  const wholeOf = ({ width, height }: PlacedStaircase): Rect => ({ x: 0, y: 0, width, height });

  const draw = (cell: number): Box[] => {
    const placed = placedAt(cell);
    const [columns, rows, whole, { heavy, light }] = [placed.columns(), placed.rows(), wholeOf(placed), placed.rules()];
    const nameOf = ({ category, name }: Heading): TextBox => {
      const lines = [names[category]];
      return { kind: "text", type: "heading", tag: "label", leading: strip, align: "centre", lines, ...name };
    };
    // All the labels along one side are one text, a line to a cell: the fewer the boxes, the faster the printing.
    const labels = { kind: "text", type: "label", tag: "label", leading: cell } as const;
    const along = (headings: readonly Heading[], items: readonly Shown[], upwards: boolean): Box[] => {
      const { positions } = size;
      const side = Math.min(icon, cell - 2.25);
      // A category with no picture leaves no room for one, so then each has a text of its own.
      const runs = roomFor(items) ? headings.map((_, index) => [index * positions, positions]) : [[0, cells]];
      const rects = headings.flatMap((heading) => heading.labels);
      const words = runs.map(([from, count]): TextBox => {
        const [own, rect] = [items.slice(from, from + count), rects[from]];
        const [lines, less] = [wordsIn(own), PAD + roomFor(own)];
        return upwards
          ? {
              ...labels,
              ...rect,
              width: count * cell,
              height: rect.height - less,
              lines,
              turn,
              align: turn === "stack" ? "right" : undefined,
            }
          : { ...labels, ...rect, width: rect.width - less, height: count * cell, lines, align: "right" };
      });
      const pictures = items.flatMap(({ picture }, index) => {
        const [{ x, y }, middle, back] = [rects[index], (cell - side) / 2, (icon + side) / 2 + 1.5];
        const rect = upwards ? square(x + middle, top - back, side) : square(left - back, y + middle, side);
        return picture ? [pictureBox(layout, picture, rect)] : [];
      });
      return [...words, ...pictures];
    };
    return [
      shape("tint", [...columns, ...rows].map(({ name }) => pathOf(name)).join(""), whole),
      shape("light", light, whole),
      shape("heavy", heavy, whole),
      ...columns.map(nameOf),
      ...along(columns, tops, true),
      ...rows.map((heading): TextBox => ({ ...nameOf(heading), turn })),
      ...along(rows, sides, false),
    ];
  };

  const cellWithin = (width: number, height: number): number | undefined => {
    const cell = wholePixels(Math.min(largest, (width - left) / cells, (height - top) / cells));
    return cell >= smallest ? cell : undefined;
  };
  const marks: Stairs["marks"] = (cell, all) => marksOn(placedAt(cell), all);
  return { left, smallest, cellWithin, outline: (cell) => placedAt(cell).covered(), draw, marks };
}
