import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { edgesOf, rectangle, tableRules } from "../../draw/geometry.ts";
import { blockOf, bottomOf, shape, stacked, type Block, type Box, type TextBox } from "../page/boxes.ts";
import { markerWidth, phrase, text, widest, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { piecesOf } from "../../draw/breaks.ts";
import { tidied } from "../../draw/wrap.ts";

const PAD = 4.5;

/** The least room for handwriting in a cell. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

/** A fill-in table at one width. */
export interface Table {
  readonly width: number;
  /** Its height with the least room in each row. */
  readonly least: number;
  /** Draws it with rows as tall as are useful within this height. */
  draw(height: number, filled?: boolean): Block;
}

/** Houses stand in a row along the top; a magazine grid's times or prices run down the side. */
function tableOneWay(layout: Layout, puzzle: StoredPuzzle, width: number, room: Room, row: boolean): Table | undefined {
  const [axis, ...others] = puzzle.categories;
  const names = others.map((category) => category.name);
  const [along, side] = row ? [axis.items, [axis.name, ...names]] : [names, [axis.name, ...axis.items]];
  const longestWord = (texts: readonly string[]): number =>
    widest(
      layout,
      "heading",
      texts.flatMap((words) => piecesOf(tidied(words))),
    ) + PAD;
  const natural = widest(layout, "heading", side) + 2 * PAD + 3;
  const first = Math.min(natural, Math.max(width * 0.28, Math.min(longestWord(side) + PAD, width * 0.4)));
  const column = (width - first) / along.length;
  // Only a table with the very least room may break a heading within a word.
  if (column < room.width || (room.width > 0 && column < longestWord(along))) return undefined;

  const label = { tag: "label", even: true } as const;
  const tops = along.map((words) => text(layout, "heading", words, { ...label, width: column - PAD, align: "centre" }));
  const sides = side.map((words) => text(layout, "heading", words, { ...label, width: first - 2 * PAD }));
  const head = bottomOf([...tops, sides[0]]) + 6;
  const heightsAt = (least: number): number[] => sides.slice(1).map((box) => Math.max(least, box.height + 3));
  const total = (least: number): number => heightsAt(least).reduce((sum, height) => sum + height, head);

  const draw = (height: number, filled = false): Block => {
    let tall = Math.max(room.height, layout.largePrint || row ? 33 : 24);
    while (tall > room.height && total(tall) > height) tall -= 0.75;
    const [widths, heights] = [
      [first, ...along.map(() => column)],
      [head, ...heightsAt(tall)],
    ];
    const [xs, ys] = [edgesOf(widths), edgesOf(heights)];
    const inCell = (box: TextBox, across: number, down: number): TextBox => ({
      ...box,
      x: xs[across] + (widths[across] - box.width) / 2,
      y: ys[down] + wholePixels((heights[down] - box.height) / 2),
    });
    const answers = (filled ? puzzle.solution : []).flatMap((cells, position) =>
      cells.slice(1).map((item, category) => {
        const box = text(layout, "label", item, { tag: "label", width: column - 2, align: "centre" });
        return row ? inCell(box, position + 1, category + 1) : inCell(box, category + 1, position + 1);
      }),
    );
    const whole = { x: 0, y: 0, width, height: total(tall) };
    const { heavy, light } = tableRules(widths, heights);
    return blockOf([
      shape("tint", rectangle(0, 0, width, head), whole),
      shape("light", light, whole),
      shape("heavy", heavy, whole),
      inCell(sides[0], 0, 0),
      ...tops.map((box, index) => inCell(box, index + 1, 0)),
      ...sides.slice(1).map((box, index) => inCell(box, 0, index + 1)),
      ...answers,
    ]);
  };
  return { width, least: total(room.height), draw };
}

/** The table that fits this space with that much room in a cell: the way round that suits its style, or the other. */
export function tableWithin(layout: Layout, puzzle: StoredPuzzle, space: Room, room: Room): Table | undefined {
  const { length: positions } = puzzle.categories[0].items;
  for (const row of puzzle.style === "row" ? [true, false] : [false, true]) {
    const [columns, rows] = row ? [positions, puzzle.categories.length - 1] : [puzzle.categories.length - 1, positions];
    if (columns * Math.max(room.width, 15) > space.width * 0.9 || rows * room.height > space.height) continue;
    const table = tableOneWay(layout, puzzle, space.width, room, row);
    if (table && table.least <= space.height) return table;
  }
  return undefined;
}

/** Each category's items, for a page on which no staircase names them. */
export function itemLists(layout: Layout, puzzle: StoredPuzzle): Block {
  const categories = puzzle.categories.slice(1).map(({ name, items }) => ({ name: tidied(name), items }));
  const gap = layout.types.label.size * 0.8;
  const hang = Math.max(...categories.map(({ name }) => markerWidth(layout, "label", name))) + gap;
  const lists = categories.map(({ name, items }): Box[] => {
    const list = items.join(phrase(layout, "between-items"));
    if (hang < layout.width * 0.4) {
      const marker = { text: name, hang, gap: hang - markerWidth(layout, "label", name) };
      return [text(layout, "label", list, { x: hang, marker })];
    }
    const heading = text(layout, "heading", name);
    return [heading, text(layout, "label", list, { x: gap, y: heading.height })];
  });
  return blockOf(stacked(lists.map((boxes) => blockOf(boxes, layout.largePrint ? 0 : 0.75))));
}
