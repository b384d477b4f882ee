// Finds the table on a sheet, between any title above it and any totals or footer below.
import { readScale } from "../theme/scale.ts";
import { filledCells, type SheetRow } from "./rows.ts";
import { headsPeople } from "./usual-headings.ts";

const SUM = /^((grand )?totals?|sum|average|mean|count|合计|总计|平均|รวม):?$/i;

/** A title has few lines. */
const TITLE_ROWS = 3;

const widthOf = (row?: SheetRow): number => filledCells(row).length;

const hasUsualHeading = (row?: SheetRow): boolean =>
  filledCells(row).some((cell) => headsPeople(cell) || /^words?:?$/i.test(cell));

/** Headings such as "List 1" and "List 2" all have a digit or a colon. In "Class: 5B" only some cells do. */
function readsAsTitle(row: SheetRow): boolean {
  const some = (pattern: RegExp): boolean => new Set(filledCells(row).map((cell) => pattern.test(cell))).size > 1;
  return some(/:$/) || some(/\d/);
}

/** Whether a row of several cells is a line of the title, though it could be the headings. */
function isTitle(rows: readonly SheetRow[], at: number): boolean {
  const row = rows[at];
  const gap = rows.findIndex((other, index) => index > at && other.afterGap);
  const parted = gap > 0 && gap - at <= TITLE_ROWS;
  const table = rows.slice(parted ? gap : at + 1);
  const narrower = table.length > 3 && table.slice(0, 3).every((other) => widthOf(other) > widthOf(row));
  if (hasUsualHeading(row) && !filledCells(row)[0].endsWith(":")) return false;
  if (parted && narrower) return true;
  const alone = parted && gap === at + 1;
  return (
    (narrower || alone) &&
    (hasUsualHeading(table[0]) || (readsAsTitle(row) && !/\d/.test(table[0]?.cells.join() ?? "1")))
  );
}

/** The index of the row of headings. */
export function headingRowOf(rows: readonly SheetRow[]): number {
  const wide = rows.flatMap((row, index) => (widthOf(row) > 1 ? index : []));
  const labelled = wide.every((index) => filledCells(rows[index])[0].endsWith(":"));
  return wide.slice(0, TITLE_ROWS + 1).find((index) => labelled || !isTitle(rows, index)) ?? wide[0] ?? 0;
}

export function isSum(row: SheetRow): boolean {
  const [label, ...sums] = filledCells(row).flatMap((cell) => cell.split(/(?<=:) /));
  return SUM.test(label) && sums.length > 0 && sums.every((sum) => readScale([sum]));
}

/** A phrase by itself after a gap, such as "Printed 3 May". On a sheet with a gap after every row, it is an item. */
function isFooter(rows: readonly SheetRow[], top: number, at: number): boolean {
  const start = [0, 1, 2].map((up) => at - up).find((index) => index > top + 1 && rows[index].afterGap);
  if (start === undefined || widthOf(rows[top]) < 2) return false;
  const phrases = rows
    .slice(start, at + 1)
    .every((row) => widthOf(row) === 1 && /\d|\S \S+ \S/.test(filledCells(row)[0]));
  return phrases && rows.some((row, index) => index > top && index < start && !row.afterGap);
}

/** The index after the last row of items. */
export function endOf(rows: readonly SheetRow[], top: number): number {
  let end = rows.length;
  while (end > top + 1 && (isSum(rows[end - 1]) || isFooter(rows, top, end - 1))) end--;
  return end;
}
