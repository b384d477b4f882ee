import stringWidth from "string-width";
import { SMALLEST_CELL } from "../../book/parts/stairs.ts";
import { staircaseOf } from "../../draw/staircase.ts";
import { isChinese } from "../../draw/typefaces.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { escapeXml, run, table, type Cell, type Row, type Rule } from "./xml.ts";

const [STRIP, LARGEST_CELL, ROW] = [15, 22, 20];
const BOXED = ["heavy", "heavy", "heavy", "heavy"] as const;
const BARE = ["none", "none", "none", "none"] as const;

const words = (text: string): string => run(escapeXml(text));

/** The reader's fonts are not known, so this is a generous guess. */
const roomFor = (labels: readonly string[]): number => Math.max(...labels.map((label) => stringWidth(label))) * 5 + 12;

/** The rules before and after one of `count` cells in a block. */
const edges = (index: number, count: number): [Rule, Rule] => [
  index === 0 ? "heavy" : "light",
  index === count - 1 ? "heavy" : "light",
];

const ruled = ([top, bottom]: [Rule, Rule], [left, right]: [Rule, Rule]): Cell["rules"] => [top, left, bottom, right];
const WHOLE = edges(0, 1);

/** The staircase as a table, if its cells can take a pencil at this width. */
export function staircaseTable(puzzle: StoredPuzzle, width: number): string | undefined {
  const { categories } = puzzle;
  const { positions } = sizeOf(puzzle);
  const { across, down, bands, cells } = staircaseOf(sizeOf(puzzle));
  const [top, left] = [across, down].map((shown) => roomFor(shown.flatMap((index) => categories[index].items)));
  const cell = Math.min(LARGEST_CELL, (width - STRIP - left) / cells);
  if (cell < SMALLEST_CELL) return undefined;
  const chinese = isChinese(puzzle.language);
  const turned = chinese ? "tbRl" : "btLr";
  const corner: Cell = { rules: BARE, span: 2 };
  const names = across.map((index): Cell => ({
    runs: words(categories[index].name),
    rules: BOXED,
    span: positions,
    heading: true,
  }));
  const labels = across.flatMap((index) =>
    categories[index].items.map((item, at): Cell => ({
      runs: words(item),
      rules: ruled(WHOLE, edges(at, positions)),
      turned,
      align: chinese ? "right" : "left",
    })),
  );
  const rows = bands.flatMap((band) => {
    const { name, items } = categories[band.category];
    return items.map((item, at): Row => {
      const level = edges(at, positions);
      const marks = band.across.flatMap(() =>
        items.map((_, column) => ({ rules: ruled(level, edges(column, positions)) })),
      );
      const rest: Cell[] = marks.length < cells ? [{ rules: BARE, span: cells - marks.length }] : [];
      const side: Cell = { rules: BOXED, heading: true, turned, merge: at === 0 ? "restart" : "continue" };
      const label: Cell = { runs: words(item), rules: ruled(level, WHOLE), align: "right" };
      return {
        height: cell,
        exact: true,
        cells: [{ ...side, runs: at === 0 ? words(name) : "" }, label, ...marks, ...rest],
      };
    });
  });
  return table(
    [STRIP, left, ...Array<number>(cells).fill(cell)],
    [{ height: STRIP, cells: [corner, ...names] }, { height: top, exact: true, cells: [corner, ...labels] }, ...rows],
  );
}

/** A table of escaped words, with a heading over each column. */
export function plainTable(lines: readonly (readonly string[])[], width: number): string {
  const { length } = lines[0];
  const rows = lines.map((line, down) => ({
    height: down === 0 ? STRIP : ROW,
    cells: line.map((text, across) => ({
      runs: run(text),
      rules: ruled(edges(down, lines.length), edges(across, length)),
      heading: down === 0,
    })),
  }));
  return table(Array<number>(length).fill(width / length), rows);
}
