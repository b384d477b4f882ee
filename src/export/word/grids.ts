// The staircase and the answer's table, as Word's tables. Lengths are in points.
import stringWidth from "string-width";
import { SMALLEST_CELL } from "../../book/parts/stairs.ts";
import { edgesOf } from "../../draw/geometry.ts";
import { staircaseOf, staircaseSize } from "../../draw/staircase.ts";
import { isChinese } from "../../draw/typefaces.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { Table, TableCell, TableRow, type ITableCellOptions } from "./docx.ts";
import { SLACK, TALLEST_TEXT, twips } from "./package.ts";
import { wordParagraph } from "./text.ts";
import { needsGridWidth, type CuttingParts } from "../../book/cutting.ts";
import { MM } from "../../book/trims.ts";

const [STRIP, LARGEST_CELL, ROW] = [15, 22, 20];
/** Word refuses a file with a wider table. */
const MOST_COLUMNS = 63;

const NONE = { style: "nil" } as const;
const LIGHT = { style: "single", size: 4, color: "8C8C8C" } as const;
const HEAVY = { style: "single", size: 12, color: "000000" } as const;
type Rule = typeof NONE | typeof LIGHT | typeof HEAVY;
type Rules = readonly [before: Rule, after: Rule];

/** The rules before and after one of `count` cells in a block. */
const edges = (index: number, count: number): Rules => [
  index === 0 ? HEAVY : LIGHT,
  index === count - 1 ? HEAVY : LIGHT,
];
const ruled = ([top, bottom]: Rules, [left, right]: Rules): Cell["borders"] => ({ top, left, bottom, right });
const WHOLE = edges(0, 1);
const [BOXED, BARE] = [ruled(WHOLE, WHOLE), ruled([NONE, NONE], [NONE, NONE])];

interface Cell extends Pick<ITableCellOptions, "borders" | "columnSpan" | "verticalMerge" | "textDirection"> {
  readonly text?: string;
  /** Bold, on a tint. */
  readonly heading?: boolean;
  readonly alignment?: "left" | "center" | "right";
}

interface Row {
  readonly height: number;
  readonly exact?: boolean;
  readonly cells: readonly Cell[];
}

export interface WordTable {
  readonly table: Table;
  readonly height: number;
}

/** It stays on one page, with whatever follows it. */
function wordTable(columns: readonly number[], rows: readonly Row[]): WordTable {
  const widths = columns.map(twips);
  const starts = edgesOf(widths);
  const rowOf = ({ height, exact, cells }: Row): TableRow => {
    const firsts = edgesOf(cells.map(({ columnSpan = 1 }) => columnSpan));
    const children = cells.map(({ text, heading, alignment = "center", ...cell }, at) => {
      const indent = alignment === "center" ? undefined : { left: 60, right: 60 };
      return new TableCell({
        ...cell,
        width: { size: starts[firsts[at + 1]] - starts[firsts[at]], type: "dxa" },
        shading: heading ? { type: "clear", color: "auto", fill: "E0E0E0" } : undefined,
        verticalAlign: "center",
        children: [
          wordParagraph(heading ? "PuzzleHeading" : "PuzzleLabel", text, { alignment, indent, keepNext: true }),
        ],
      });
    });
    return new TableRow({
      cantSplit: true,
      height: { value: twips(height), rule: exact ? "exact" : "atLeast" },
      children,
    });
  };
  const table = new Table({
    ...{ layout: "fixed", columnWidths: widths, width: { size: starts.at(-1)!, type: "dxa" } },
    ...{ margins: { left: 0, right: 0 }, borders: { ...BARE, insideHorizontal: NONE, insideVertical: NONE } },
    rows: rows.map(rowOf),
  });
  return { table, height: edgesOf(rows.map(({ height }) => height)).at(-1)! };
}

/** The reader's fonts are not known, so this is a generous guess. */
const roomFor = (labels: readonly string[]): number => Math.max(...labels.map((label) => stringWidth(label))) * 5 + 12;

/**
 * The staircase, or else the width at which its cells would take a pencil. One that has more columns than Word allows
 * goes on in a second table.
 */
function staircaseTables(puzzle: StoredPuzzle, width: number, tallest: number): WordTable[] | number {
  const { categories } = puzzle;
  const { positions } = sizeOf(puzzle);
  const { across, down, bands } = staircaseOf(staircaseSize(puzzle));
  const most = Math.floor((MOST_COLUMNS - 2) / positions);
  const parts = [across.slice(0, most), across.slice(most)].filter((part) => part.length > 0);
  const bandsIn = (part: readonly number[]): typeof bands => bands.filter((band) => band.across.includes(part[0]));
  const [top, left] = [across, down].map((shown) => roomFor(shown.flatMap((index) => categories[index].items)));
  const [cellsAcross, cellsDown] = [parts[0].length * positions, parts.flatMap(bandsIn).length * positions];
  const widest = (width - STRIP - left) / cellsAcross;
  if (widest < SMALLEST_CELL) return STRIP + left + cellsAcross * SMALLEST_CELL;
  const cell = Math.max(
    SMALLEST_CELL,
    Math.min(LARGEST_CELL, widest, (tallest - parts.length * (STRIP + top)) / cellsDown),
  );
  const [textDirection, alignment] = isChinese(puzzle.language)
    ? (["tbRl", "right"] as const)
    : (["btLr", "left"] as const);
  const corner: Cell = { borders: BARE, columnSpan: 2 };
  return parts.map((part) => {
    const cells = part.length * positions;
    const names = part.map((index): Cell => ({
      text: categories[index].name,
      borders: BOXED,
      columnSpan: positions,
      heading: true,
    }));
    const labels = part.flatMap((index) =>
      categories[index].items.map((text, at): Cell => ({
        text,
        borders: ruled(WHOLE, edges(at, positions)),
        textDirection,
        alignment,
      })),
    );
    const rows = bandsIn(part).flatMap((band) => {
      const { name, items } = categories[band.category];
      return items.map((text, at): Row => {
        const level = edges(at, positions);
        const marks = band.across
          .filter((index) => part.includes(index))
          .flatMap(() => items.map((_, column) => ({ borders: ruled(level, edges(column, positions)) })));
        const rest: Cell[] = marks.length < cells ? [{ borders: BARE, columnSpan: cells - marks.length }] : [];
        const merged =
          at === 0 ? ({ text: name, verticalMerge: "restart" } as const) : ({ verticalMerge: "continue" } as const);
        const side: Cell = { borders: BOXED, heading: true, textDirection, ...merged };
        const label: Cell = { text, borders: ruled(level, WHOLE), alignment: "right" };
        return { height: cell, exact: true, cells: [side, label, ...marks, ...rest] };
      });
    });
    return wordTable(
      [STRIP, left, ...Array<number>(cells).fill(cell)],
      [{ height: STRIP, cells: [corner, ...names] }, { height: top, exact: true, cells: [corner, ...labels] }, ...rows],
    );
  });
}

/** A table of words, with a heading over each column. */
export function plainTable(lines: readonly (readonly string[])[], width: number): WordTable {
  const { length } = lines[0];
  const rows = lines.map((line, down) => ({
    height: down === 0 ? STRIP : ROW,
    cells: line.map((text, across) => ({
      text,
      borders: ruled(edges(down, lines.length), edges(across, length)),
      heading: down === 0,
    })),
  }));
  return wordTable(Array<number>(length).fill(width / length), rows);
}

/** The staircase and the table to fill in. */
export function gridWork(puzzle: StoredPuzzle, { width, parts }: WordWorkOptions): WordWork {
  const { title, categories } = puzzle;
  const blank = categories[0].items.map((item) => categories.map((_, column) => (column === 0 ? item : "")));
  const table = plainTable([categories.map(({ name }) => name), ...blank], width);
  const staircase = staircaseTables(puzzle, width, TALLEST_TEXT - table.height - SLACK);
  const [grids, needs] = typeof staircase === "number" ? [[], Math.ceil(staircase / MM)] : [staircase];
  if (needs && parts !== "all") throw needsGridWidth(title, width, needs);
  return { tables: parts === "all" ? [...grids, table] : grids, needs };
}

export interface WordWorkOptions {
  /** In points. */
  readonly width: number;
  readonly parts: CuttingParts;
}

/** What is written on. If the grid is not among it, `needs` is the millimetres that would hold that. */
export interface WordWork {
  readonly tables: readonly WordTable[];
  readonly needs?: number;
}
