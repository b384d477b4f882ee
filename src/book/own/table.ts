import { giveNote } from "../../base/text/notes.ts";
import { edgesOf } from "../../draw/geometry.ts";
import { bottomOf, moved, ruleAt, slabOf, stacked, type Box, type Slab } from "../page/boxes.ts";
import type { TypeName } from "../page/type.ts";
import { INCH } from "../trims.ts";
import { linesOf, widthsOf, type LineMeasure } from "./lines.ts";
import { isSpan, type Inline, type Passage } from "./passages.ts";

type Table = Extract<Passage, { kind: "table" }>;

interface Column {
  readonly cells: readonly (readonly Inline[])[];
  readonly measure: LineMeasure;
  readonly least: number;
  readonly most: number;
}

/** In ems. A longer word, such as an address, may be broken. */
const LONGEST_WORD = 16;
const PADDING = 2.25;

const total = (lengths: readonly number[]): number => edgesOf(lengths).at(-1)!;
const gapOf = ({ layout, type }: LineMeasure): number => layout.types[type].size * 0.9;

function columnsOf({ rows, aligns }: Table, outer: LineMeasure, type: TypeName): Column[] {
  // A row with more cells than the head has adds columns, so that none is lost.
  return Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, at) => {
    const [align, figureSpace] = [aligns[at], { width: INCH, height: INCH }];
    const measure = { ...outer, type, align, figureAlign: align, figureSpace, quoted: false };
    const cells = rows.map((row, index) =>
      (row[at] ?? []).map((each) => (index === 0 && isSpan(each) ? { ...each, bold: true } : each)),
    );
    const widths = cells.map((cell) => widthsOf(cell, measure));
    // Kerning may widen a line a little.
    const [least, most] = (["least", "most"] as const).map(
      (key) => Math.max(...widths.map((each) => each[key])) * 1.01 + 0.1,
    );
    return { cells, measure, most, least: Math.min(least, outer.layout.types[type].size * LONGEST_WORD) };
  });
}

const leastWidth = (columns: readonly Column[]): number =>
  total(columns.map(({ least }) => least)) + gapOf(columns[0].measure) * (columns.length - 1);

/** Every column has room for its longest word. Those that need least more are then served first, so a long cell wraps. */
function widthsFor(columns: readonly Column[], room: number): number[] {
  let spare = room - leastWidth(columns);
  if (spare < 0) return columns.map(({ least }) => least + (spare * least) / total(columns.map((each) => each.least)));
  const widths = new Map<Column, number>();
  for (const column of columns.toSorted((a, b) => a.most - a.least - (b.most - b.least))) {
    const added = Math.min(column.most - column.least, spare / (columns.length - widths.size));
    widths.set(column, column.least + added);
    spare -= added;
  }
  return columns.map((column) => widths.get(column)!);
}

/** A row as its lines, so that it can run on to the next page. */
function sliced(boxes: readonly Box[]): Slab[] {
  const lines = boxes.flatMap((box): Box | Box[] => {
    if (box.kind !== "text") return box;
    const height = box.height / box.lines.length;
    return box.lines.map((line, index) => ({ ...box, lines: [line], y: box.y + index * height, height }));
  });
  const slices: { top: number; boxes: Box[] }[] = [];
  for (const box of lines.toSorted((a, b) => a.y - b.y)) {
    const last = slices.at(-1);
    if (last && box.y < bottomOf(last.boxes) - 0.01) last.boxes.push(box);
    else slices.push({ top: last ? bottomOf(last.boxes) : 0, boxes: [box] });
  }
  return slices.map((slice) => slabOf(moved(slice.boxes, 0, -slice.top)));
}

function rowsOf(columns: readonly Column[], { layout, width }: LineMeasure): Slab[] {
  const gap = gapOf(columns[0].measure);
  const widths = widthsFor(columns, width);
  const starts = edgesOf(widths.map((each) => each + gap));
  return columns[0].cells.flatMap((_, row) => {
    const boxes = columns.flatMap(({ cells, measure }, at) =>
      stacked(linesOf(cells[row], { ...measure, width: widths[at] }), 0, starts[at]),
    );
    // An empty row is there to be written in.
    const bottom = bottomOf(boxes) || (row === 0 ? 0 : layout.types.body.leading);
    const ruled = [...boxes, ruleAt(row === 0 ? "rule" : "faint", 0, bottom + PADDING, starts.at(-1)! - gap)];
    const [first, ...rest] = bottom > layout.height / 2 ? sliced(ruled) : [slabOf(ruled)];
    return [{ ...first, above: row === 0 ? 12 : PADDING, keep: row === 0 }, ...rest];
  });
}

/** A table in the largest type that breaks no word. One that is still too wide goes on below, with its first column again. */
export function tableOf(table: Table, measure: LineMeasure): Slab[] {
  const fits = (columns: readonly Column[]): boolean => leastWidth(columns) <= measure.width;
  let columns: Column[] = [];
  for (const type of [measure.type, "note", "label"] as const)
    if (fits((columns = columnsOf(table, measure, type)))) return rowsOf(columns, measure);
  const parts = [columns.slice(0, 2)];
  for (const column of columns.slice(2))
    if (fits([...parts.at(-1)!, column])) parts.at(-1)!.push(column);
    else parts.push([columns[0], column]);
  const how = parts.length > 1 ? "it is set in parts, each with its first column" : "some words are broken";
  giveNote(`${table.where}: the table is too wide for the page, so ${how}. Use fewer columns or shorter words.`);
  return parts.flatMap((part) => rowsOf(part, measure));
}
