import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { edgesOf, rectangle, tableRules } from "../../draw/geometry.ts";
import { slabOf, bottomOf, moved, shape, type Slab, type TextBox } from "../page/boxes.ts";
import { text, widest, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { piecesOf } from "../../draw/breaks.ts";
import { tidied } from "../../draw/wrap.ts";
import { setOutIn } from "./cards.ts";
import { listsOf } from "./lists.ts";
import { pictureBox, shownOf, square } from "./picture.ts";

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
  draw(height: number, filled?: boolean): Slab;
}

/** Only places in an order stand in a row. */
export const isRow = ({ style, ordered }: StoredPuzzle): boolean => style === "row" && ordered !== false;

/** Houses stand in a row along the top; a magazine grid's times or prices run down the side. */
function tableOneWay(layout: Layout, puzzle: StoredPuzzle, width: number, room: Room, row: boolean): Table | undefined {
  const [axis, ...others] = puzzle.categories;
  const names = others.map((category) => category.name);
  const [along, side] = row ? [axis.items, [axis.name, ...names]] : [names, [axis.name, ...axis.items]];
  const pictures = shownOf(layout, axis).map(({ word, picture }) => (word ? picture : undefined));
  const icon = pictures.some(Boolean) ? wholePixels(layout.types.heading.size * 1.6) : 0;
  const [over, before] = row ? [icon, 0] : [0, icon && icon + 3];
  const longestWord = (texts: readonly string[]): number =>
    widest(
      layout,
      "heading",
      texts.flatMap((words) => piecesOf(tidied(words))),
    ) + PAD;
  const natural = widest(layout, "heading", side) + 2 * PAD + 3 + before;
  const first = Math.min(natural, Math.max(width * 0.28, Math.min(longestWord(side) + PAD + before, width * 0.4)));
  const column = (width - first) / along.length;
  // Only a table with the very least room may break a heading within a word.
  if (column < room.width || (room.width > 0 && column < longestWord(along))) return undefined;

  const label = { tag: "label", even: true } as const;
  const tops = along.map((words) => text(layout, "heading", words, { ...label, width: column - PAD, align: "centre" }));
  const sides = side.map((words, index) =>
    text(layout, "heading", words, { ...label, width: first - 2 * PAD - (index && before) }),
  );
  const head = bottomOf([...tops, sides[0]]) + 6 + over;
  const heightsAt = (least: number): number[] => sides.slice(1).map((box) => Math.max(least, box.height + 3, before));
  const total = (least: number): number => heightsAt(least).reduce((sum, height) => sum + height, head);

  const draw = (height: number, filled = false): Slab => {
    let tall = Math.max(room.height, wholePixels((layout.largePrint || row ? 33 : 24) * (layout.rowsGrow ?? 1)));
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
    return slabOf([
      shape("tint", rectangle(0, 0, width, head), whole),
      shape("light", light, whole),
      shape("heavy", heavy, whole),
      inCell(sides[0], 0, 0),
      ...moved(
        tops.map((box, index) => inCell(box, index + 1, 0)),
        0,
        over / 2,
      ),
      ...moved(
        sides.slice(1).map((box, index) => inCell(box, 0, index + 1)),
        before / 2,
        0,
      ),
      ...pictures.flatMap((picture, index) => {
        const [x, y] = row
          ? [xs[index + 1] + (column - icon) / 2, 2.25]
          : [PAD, ys[index + 1] + (heights[index + 1] - icon) / 2];
        return picture ? [pictureBox(layout, picture, square(x, y, icon))] : [];
      }),
      ...answers,
    ]);
  };
  return { width, least: total(room.height), draw };
}

/** The table that fits this space with that much room in a cell: the way round that suits its style, or the other. */
export function tableWithin(layout: Layout, puzzle: StoredPuzzle, space: Room, room: Room): Table | undefined {
  const { length: positions } = puzzle.categories[0].items;
  const { tableInRow } = layout;
  for (const row of tableInRow === undefined ? [isRow(puzzle), !isRow(puzzle)] : [tableInRow]) {
    const [columns, rows] = row ? [positions, puzzle.categories.length - 1] : [puzzle.categories.length - 1, positions];
    if (columns * Math.max(room.width, 15) > space.width * 0.9 || rows * room.height > space.height) continue;
    const table = tableOneWay(layout, puzzle, space.width, room, row);
    if (table && table.least <= space.height) return table;
  }
  return undefined;
}

/** The items that nothing else on the page names, where it has no staircase. */
export function itemLists(layout: Layout, puzzle: StoredPuzzle): Slab {
  const setOut = setOutIn(layout, puzzle);
  const categories = puzzle.categories.slice(1).filter((category) => !setOut.includes(category));
  return listsOf(layout, categories);
}
