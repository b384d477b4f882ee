import { answerTable, closingAnswer } from "../../puzzle/answer-table.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { slabOf, ruleAt, shape, stacked } from "../page/boxes.ts";
import type { Slab, TextBox } from "../page/boxes.ts";
import { columnWidth, inRows } from "../page/flow.ts";
import { exactWidth, phrase, text, type Layout } from "../page/layout.ts";
import { recalledIn } from "../page/recalled.ts";
import { wholePixels, type TypeName } from "../page/type.ts";
import { tidied } from "../../draw/wrap.ts";
import { edgesOf, rectangle } from "../../draw/geometry.ts";
import { pictureBox, square } from "./picture.ts";
import { headingOf, type EntryHeading, type KeyEntry } from "./back.ts";

/** An answer's cells, and where each column starts. Columns start on tab stops, which stand an em apart. */
interface Key {
  readonly head: string[];
  readonly rows: string[][];
  readonly starts: number[];
  readonly width: number;
  /** Each cell's picture, which stands in spaces before its word, and their size. */
  readonly pictures: (string | undefined)[][];
  readonly side: number;
}

/** With pictures as large as the page's width allows. */
function keyOf(layout: Layout, puzzle: StoredPuzzle): Key {
  const pictured = puzzle.categories.some(({ pictures }) => pictures?.some(Boolean));
  const sides = !pictured || layout.thrifty ? [] : layout.children ? [2.3, 1.65] : [1.65];
  const keys = sides.map((ems) => keyWith(layout, puzzle, wholePixels(ems * layout.types.label.size)));
  return keys.find(({ width }) => width + 1 <= layout.width) ?? keyWith(layout, puzzle, 0);
}

function keyWith(layout: Layout, puzzle: StoredPuzzle, side: number): Key {
  const table = answerTable(puzzle);
  const columns = table.head.map((name) =>
    side ? puzzle.categories.find((one) => one.name === name && one.pictures) : undefined,
  );
  const pictures = table.rows.map((row) =>
    row.map((item, at) => columns[at]?.pictures?.[columns[at].items.indexOf(item)]),
  );
  const room = " ".repeat(Math.ceil((side + 2.25) / exactWidth(layout, "label", " ")));
  const head = table.head.map(tidied);
  const rows = table.rows.map((row) => row.map((item, at) => (columns[at] ? room : "") + tidied(item)));
  const stop = layout.types.label.size;
  const widths = head.map((name, column) =>
    Math.max(exactWidth(layout, "heading", name), ...rows.map((row) => exactWidth(layout, "label", row[column]))),
  );
  const starts = edgesOf(widths.slice(0, -1).map((width) => Math.ceil(width / stop + 0.55) * stop));
  return { head, rows, pictures, side, starts, width: starts.at(-1)! + widths.at(-1)! };
}

/** Up to two more stops between the columns, where there is room. */
function spacedOut(layout: Layout, key: Key, width: number): Key {
  const [stop, gaps] = [layout.types.label.size, key.starts.length - 1];
  const more = Math.min(2, Math.floor((width - 1 - key.width) / gaps / stop)) * stop;
  return { ...key, starts: key.starts.map((start, column) => start + column * more), width: key.width + gaps * more };
}

/** The whole table is two texts, since a box for each cell would double the time that a book takes to print. */
function tabulated(layout: Layout, type: TypeName, rows: readonly string[][], key: Key, y: number): TextBox {
  const { size: tab, leading } = layout.types[type];
  const space = exactWidth(layout, type, " ");
  // Spaces bring each cell to halfway between two stops, from where a last tab cannot miss its column.
  const padded = (cell: string, column: number): string => {
    if (column === key.starts.length - 1) return cell;
    const short = key.starts[column + 1] - key.starts[column] - tab / 2 - exactWidth(layout, type, cell);
    return `${cell}${" ".repeat(Math.max(0, Math.round(short / space)))}\t`;
  };
  const lines = rows.map((row) => row.map(padded).join(""));
  return { kind: "text", type, tag: "p", lines, tab, x: 0, y, width: key.width + 1, height: lines.length * leading };
}

/** For an answer wider than the page: each row as a run of text. */
function runIn(layout: Layout, { head, rows }: Key): Slab[] {
  const line = (type: TypeName, [first, ...cells]: readonly string[]): Slab => {
    const words = phrase(layout, "key-row", { first, rest: cells.join(phrase(layout, "between-items")) });
    return slabOf([text(layout, type, words)], 1.5);
  };
  return [line("heading", head), ...rows.map((row) => line("label", row))];
}

/** The plain answer, and then the story's own ending, which may only hint at it. */
function closingOf(layout: Layout, puzzle: StoredPuzzle, width: number): Slab[] {
  const { question, culprit } = puzzle;
  const reply = closingAnswer(puzzle);
  // A culprit is named once.
  const answer = reply === culprit?.item ? undefined : reply;
  const lines = [
    ["subhead", culprit?.item && phrase(layout, "whodunit.culprit", { name: culprit.item })],
    ["heading", answer && question && phrase(layout, "reply", { question, answer })],
    ["label", puzzle.answer],
  ] as const;
  return lines
    .flatMap(([type, words]) => (words ? [text(layout, type, words, { width })] : []))
    .map((line, index) => slabOf([line], index > 0 ? 0 : culprit ? 3 : 2.25));
}

function entrySlabs(layout: Layout, heading: EntryHeading, puzzle: StoredPuzzle, key: Key, width: number): Slab[] {
  const [guilty, closing] = [puzzle.culprit?.item, closingOf(layout, puzzle, width)];
  const top = slabOf(headingOf(layout, heading, width), 10.5, true);
  if (key.width + 1 > width) return [top, ...runIn(layout, key), ...closing];
  const spaced = spacedOut(layout, key, width);
  const head = tabulated(layout, "heading", [key.head], spaced, 0);
  const table = [head, ruleAt("faint", 0, head.height + 0.75, width)];
  const y = head.height + (key.side ? 3 : 1.5);
  const leading = Math.max(layout.types.label.leading, key.side + 1.5);
  const rows = { ...tabulated(layout, "label", key.rows, spaced, y), leading, height: leading * key.rows.length };
  const pictures = key.pictures.flatMap((row, down) =>
    row.flatMap((name, at) =>
      name ? [pictureBox(layout, name, square(spaced.starts[at], y + down * leading + 0.75, key.side))] : [],
    ),
  );
  const column = puzzle.categories.findIndex(({ name }) => name === puzzle.culprit?.category);
  const band = {
    x: 0,
    y: y + leading * puzzle.solution.findIndex((row) => row[column] === guilty),
    width,
    height: leading,
  };
  const shaded = guilty ? [shape("tint", rectangle(0, 0, width, leading), band)] : [];
  return [top, slabOf([...shaded, ...table, rows, ...pictures], 2.25), ...closing];
}

/** The answers in reading order, as many across the page as their tables allow. */
export function answerKey(layout: Layout, answers: readonly KeyEntry<StoredPuzzle>[]): Slab[] {
  const keys = answers.map(({ puzzle }) => recalledIn(layout, ["key", puzzle], () => keyOf(layout, puzzle)));
  const least = layout.types.label.size * (layout.thrifty ? 12 : 16);
  const fits = (from: number, count: number, across: number): boolean =>
    keys.slice(from, from + count).every((key) => Math.max(key.width + 1, least) <= columnWidth(layout, across));
  const slabs: Slab[] = [];
  for (let first = 0; first < answers.length;) {
    // Three go across only for a good stretch, so that the columns do not change from row to row.
    const across = fits(Math.max(0, first - 3), 12, 3) ? 3 : fits(first, 2, 2) ? 2 : 1;
    const row = answers
      .slice(first, first + across)
      .map(({ heading, puzzle }, index) =>
        recalledIn(layout, ["answer", puzzle, heading, across], () =>
          entrySlabs(layout, heading, puzzle, keys[first + index], columnWidth(layout, across)),
        ),
      );
    const whole = row.map((parts) => slabOf(stacked(parts)));
    slabs.push(...(whole[0].height > layout.height / 2 && across === 1 ? row[0] : inRows(layout, whole, across, 10.5)));
    first += across;
  }
  return slabs;
}
