// Finds the table on a sheet, between any title above it and any totals or footer below.
import { readScale } from "../theme/scale.ts";

type Row = readonly string[];

const USUAL_HEADING =
  /^((first |full )?names?|pupils?|students?|child(ren)?|person|words?|姓名|名字|学生|ชื่อ|นักเรียน):?$/i;
const SUM = /^((grand )?totals?|sum|average|mean):?$/i;

/** A title has few lines. */
const TITLE_ROWS = 3;

export const filled = (row: Row = []): number => row.filter(Boolean).length;

const hasUsualHeading = (row: Row = []): boolean => row.some((cell) => USUAL_HEADING.test(cell));

/** Headings such as "List 1" and "List 2" all have a digit or a colon. In "Class: 5B" only some cells do. */
function readsAsTitle(row: Row): boolean {
  const some = (pattern: RegExp): boolean => new Set(row.filter(Boolean).map((cell) => pattern.test(cell))).size > 1;
  return some(/:$/) || some(/\d/);
}

/** Whether a row of several cells is a line of the title, though it could be the headings. */
function isTitle(rows: readonly Row[], at: number): boolean {
  const row = rows[at];
  const gap = rows.findIndex((other, index) => index > at && filled(other) === 0);
  const parted = gap > 0 && gap - at <= TITLE_ROWS;
  const table = rows.slice(parted ? gap : at + 1).filter((other) => filled(other) > 0);
  const narrower = table.length > 3 && table.slice(0, 3).every((other) => filled(other) > filled(row));
  if (hasUsualHeading(row) && !row.find(Boolean)?.endsWith(":")) return false;
  if (parted && narrower) return true;
  const alone = parted && gap === at + 1;
  return (
    (narrower || alone) && (hasUsualHeading(table[0]) || (readsAsTitle(row) && !/\d/.test(table[0]?.join() ?? "1")))
  );
}

/** The row of the headings, or -1 on an empty sheet. */
export function headerOf(rows: readonly Row[]): number {
  const wide = rows.flatMap((row, index) => (filled(row) > 1 ? index : []));
  if (wide.length === 0) return rows.findIndex((row) => filled(row) > 0);
  return wide.slice(0, TITLE_ROWS + 1).find((index) => !isTitle(rows, index)) ?? wide[0];
}

function isSum(row: Row): boolean {
  const [label = "", ...sums] = row.filter(Boolean);
  return SUM.test(label) && sums.length > 0 && sums.every((sum) => readScale([sum]));
}

/** A phrase by itself after a gap, such as "Printed 3 May". On a sheet with a gap after every row, it is an item. */
function isFooter(rows: readonly Row[], top: number, at: number): boolean {
  const gap = rows.findLastIndex((row, index) => index < at && filled(row) === 0);
  if (gap <= top + 1 || at - gap > TITLE_ROWS || filled(rows[top]) < 2) return false;
  const close = rows.some((row, index) => index > top && index < gap && filled(row) > 0 && filled(rows[index - 1]) > 0);
  return close && rows.slice(gap + 1, at + 1).every((row) => filled(row) === 1 && /\d|\S+ \S+ \S/.test(row.join("")));
}

/** The row after the last item. */
export function endOf(rows: readonly Row[], top: number): number {
  let end = rows.length;
  while (end > top + 1 && (filled(rows[end - 1]) === 0 || isSum(rows[end - 1]) || isFooter(rows, top, end - 1))) end--;
  return end;
}
