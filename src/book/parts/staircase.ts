import type { Pencilled } from "../../solve/deduce/lesson.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { pathOf, type Rect } from "../../draw/geometry.ts";
import { PlacedStaircase, markPath, staircaseOf, type Heading } from "../../draw/staircase.ts";
import { shape, type Box, type TextBox } from "../page/boxes.ts";
import { widest, type Layout } from "../page/layout.ts";
import { PIXEL, wholePixels } from "../page/type.ts";
import { tidied } from "../../draw/wrap.ts";
import { MM } from "../trims.ts";
import { isChinese } from "../../draw/typefaces.ts";

/** A smaller cell cannot be marked with a pencil. */
export const SMALLEST_CELL = 5 * MM;
const PAD = 3.75;

/** A puzzle's staircase grid, measured but not yet given its size. */
export interface Stairs {
  /** The room for the labels. */
  readonly left: number;
  readonly top: number;
  readonly smallest: number;
  /** The largest cell at which it fits, if any does. */
  cellWithin(width: number, height: number): number | undefined;
  /** What it covers: the column labels, then each band of rows. */
  outline(cell: number): Rect[];
  draw(cell: number): Box[];
  /** Ticks and crosses, with the `fresh` ones on a tint. */
  marks(cell: number, marks: readonly Pencilled[]): Box[];
}

const upTo = (length: number): number => Math.ceil(length / PIXEL) * PIXEL;

export function stairsFor(layout: Layout, puzzle: StoredPuzzle): Stairs {
  const { categories } = puzzle;
  const size = sizeOf(puzzle);
  const { across, down, cells } = staircaseOf(size);
  const itemsIn = (shown: readonly number[]): string[] => shown.flatMap((index) => categories[index].items.map(tidied));
  const strip = layout.types.heading.leading + 3;
  const [left, top] = [down, across].map((shown) => upTo(strip + 2 * PAD + widest(layout, "label", itemsIn(shown))));
  const names = categories.map((category) => tidied(category.name));
  const named = (widest(layout, "heading", names) + PAD) / size.positions;
  const smallest = upTo(Math.max(SMALLEST_CELL, layout.types.label.size * 1.15, named));
  const largest = Math.max(smallest, layout.largePrint ? 30 : cells <= 12 ? 25.5 : 22.5);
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
    const [[column], [row]] = [columns[0].labels, rows[0].labels];
    const columnLabels = { ...column, width: cells * cell, height: column.height - PAD };
    const rowLabels = { ...row, width: row.width - PAD, height: cells * cell };
    return [
      shape("tint", [...columns, ...rows].map(({ name }) => pathOf(name)).join(""), whole),
      shape("light", light, whole),
      shape("heavy", heavy, whole),
      ...columns.map(nameOf),
      { ...labels, ...columnLabels, lines: itemsIn(across), turn, align: turn === "stack" ? "right" : undefined },
      ...rows.map((heading): TextBox => ({ ...nameOf(heading), turn })),
      { ...labels, ...rowLabels, lines: itemsIn(down), align: "right" },
    ];
  };

  const marks = (cell: number, all: readonly Pencilled[]): Box[] => {
    const placed = placedAt(cell);
    const shaded = all.map(({ a, b, fresh }) => (fresh ? pathOf(placed.cellOf(a, b)) : ""));
    const strokes = (ticks: boolean): string =>
      all.map(({ a, b, match }) => (match === ticks ? markPath(placed.cellOf(a, b), match) : "")).join("");
    const whole = wholeOf(placed);
    return [
      shape("tint", shaded.join(""), whole),
      shape("rule", strokes(false), whole),
      shape("pencil", strokes(true), whole),
    ];
  };

  const cellWithin = (width: number, height: number): number | undefined => {
    const cell = wholePixels(Math.min(largest, (width - left) / cells, (height - top) / cells));
    return cell >= smallest ? cell : undefined;
  };
  return { left, top, smallest, cellWithin, outline: (cell) => placedAt(cell).covered(), draw, marks };
}
