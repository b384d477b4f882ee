import type { Pencilled } from "../../solve/deduce/lesson.ts";
import type { Mark } from "../../solve/deduce/step.ts";
import { categoryOf, indexOf } from "../../puzzle/model.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { rectangle, rounded } from "../../draw/geometry.ts";
import { staircaseOf, staircaseRules } from "../../draw/grid.ts";
import { shape, type Box, type Rect, type TextBox } from "../page/boxes.ts";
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
  const { across, down } = staircaseOf(size);
  const itemsIn = (shown: readonly number[]): string[] => shown.flatMap((index) => categories[index].items.map(tidied));
  const band = layout.types.heading.leading + 3;
  const [left, top] = [down, across].map((shown) => upTo(band + 2 * PAD + widest(layout, "label", itemsIn(shown))));
  const names = categories.map((category) => tidied(category.name));
  const named = (widest(layout, "heading", names) + PAD) / size.positions;
  const smallest = upTo(Math.max(SMALLEST_CELL, layout.types.label.size * 1.15, named));
  const cells = size.positions * size.categories;
  const largest = Math.max(smallest, layout.largePrint ? 30 : cells <= 12 ? 25.5 : 22.5);
  const turn = isChinese(layout.language.code) ? "stack" : "up";

  const outline = (cell: number): Rect[] => {
    const block = cell * size.positions;
    const widthOf = (index: number): number => left + (size.categories - index) * block;
    const bands = down.map((_, index) => ({ x: 0, y: top + index * block, width: widthOf(index), height: block }));
    return [{ x: 0, y: 0, width: widthOf(0), height: top }, ...bands];
  };

  const draw = (cell: number): Box[] => {
    const [side, block] = [cell * cells, cell * size.positions];
    const whole = { x: 0, y: 0, width: left + side, height: top + side };
    const { heavy, light } = staircaseRules(size, cell, left, top, band);
    // All the labels along one side are one text, a line to a cell: the fewer the boxes, the faster the printing.
    const labels = { kind: "text", type: "label", tag: "label", leading: cell } as const;
    const heading = { kind: "text", type: "heading", tag: "label", leading: band, align: "center" } as const;
    const rowLabels = { x: band, y: top, width: left - band - PAD, height: side };
    const columnLabels = { x: left, y: band, width: side, height: top - band - PAD };
    return [
      shape("tint", rectangle(left, 0, side, band) + rectangle(0, top, band, side), whole),
      shape("light", light, whole),
      shape("heavy", heavy, whole),
      ...across.map((category, index): TextBox => {
        return { ...heading, lines: [names[category]], x: left + index * block, y: 0, width: block, height: band };
      }),
      { ...labels, ...columnLabels, lines: itemsIn(across), turn, align: turn === "stack" ? "right" : undefined },
      ...down.map((category, index): TextBox => {
        return { ...heading, lines: [names[category]], turn, x: 0, y: top + index * block, width: band, height: block };
      }),
      { ...labels, ...rowLabels, lines: itemsIn(down), align: "right" },
    ];
  };

  const marks = (cell: number, all: readonly Pencilled[]): Box[] => {
    const fresh = all.filter((mark) => mark.fresh);
    const cornerOf = ({ a, b }: Mark): [number, number] => {
      const [row, column] = categoryOf(a) === 0 ? [a, b] : [b, a];
      const along = (shown: readonly number[], item: number): number =>
        (shown.indexOf(categoryOf(item)) * size.positions + indexOf(item)) * cell;
      return [along(across, column), along(down, row)];
    };
    const stroke = (mark: Mark): string => {
      const [x, y] = cornerOf(mark);
      const at = (dx: number, dy: number): string => `${rounded(x + dx * cell)} ${rounded(y + dy * cell)}`;
      return mark.match
        ? `M${at(0.24, 0.54)}L${at(0.43, 0.74)}L${at(0.77, 0.27)}`
        : `M${at(0.32, 0.32)}L${at(0.68, 0.68)}M${at(0.68, 0.32)}L${at(0.32, 0.68)}`;
    };
    const area = { x: left, y: top, width: cell * cells, height: cell * cells };
    const strokes = (match: boolean): string => all.map((mark) => (mark.match === match ? stroke(mark) : "")).join("");
    return [
      shape("tint", fresh.map((mark) => rectangle(...cornerOf(mark), cell, cell)).join(""), area),
      shape("rule", strokes(false), area),
      shape("mark", strokes(true), area),
    ];
  };

  const cellWithin = (width: number, height: number): number | undefined => {
    const cell = wholePixels(Math.min(largest, (width - left) / cells, (height - top) / cells));
    return cell >= smallest ? cell : undefined;
  };
  return { left, top, smallest, cellWithin, outline, draw, marks };
}
