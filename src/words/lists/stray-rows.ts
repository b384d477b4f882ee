// Finds the rows and cells that stand among a table's items but are not items.
import { readScale } from "../theme/scale.ts";
import { excerpt, type ListNote } from "./list-note.ts";
import { cellAt, filledCells, type SheetRow } from "./rows.ts";
import { isUsualHeading } from "./usual-headings.ts";

const ERROR = /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|#{3,})$/;
const RULE = /^[-=_─━—–+|: ]+$/;
/** "#1" and "#ff8800" are items. */
const COMMENT = /^(?:#(?!\d+$|[\da-f]{6}$)|\/\/)/i;

const BRACKETED = /^[([（].*[)\]）]$/;
const UNIT =
  /^(in )?(\p{Sc}|%|°[CF]?|[kcm]?[mgl]|s|secs?|seconds|mins?|minutes|h|hrs?|hours|h?h:mm|mm:ss|days|years|yrs|points|pts|met(re|er)s|miles|grams|kilos|lbs?|oz|ft|inches|pounds|dollars|euros?|gbp|usd|eur|岁|元|分|米|厘米|千克|公斤|ปี|บาท|คะแนน|กก\.|ซม\.)$/iu;
const NO_UNIT = /^(-+|–|—|n\/a|units?:?|text|name|单位|หน่วย)$/i;

export const noteOn = (kind: ListNote["kind"], row: SheetRow): ListNote => ({
  kind,
  values: { row: row.number, text: excerpt(row.cells) },
});

function withoutErrors(row: SheetRow, notes: ListNote[]): SheetRow {
  const cells = row.cells.map((text, column) => {
    if (!ERROR.test(text)) return text;
    notes.push({ kind: "error", values: { cell: cellAt(row.number, column), text } });
    return "";
  });
  return { ...row, cells };
}

const isRule = (cells: readonly string[]): boolean =>
  cells.every((cell) => RULE.test(cell)) && (cells.length > 1 || cells[0].length > 2);

/** Rows that start with # or //, unless that is how the items start, or the headings do: "#", "# of pets". */
function commentsIn(rows: readonly SheetRow[]): Set<SheetRow> {
  const marked = new Set(rows.filter((row) => COMMENT.test(filledCells(row)[0])));
  const wide = rows.filter((row) => filledCells(row).length > 1);
  if (wide.filter((row) => marked.has(row)).length * 2 > wide.length) for (const row of wide) marked.delete(row);
  const first = wide.findIndex((row) => !marked.has(row));
  const [above, below] = [filledCells(wide[first - 1]), filledCells(wide[first])];
  const heads = /^#$|^# ?of /i.test(above[0]) || above.some(isUsualHeading);
  if (heads && above.length >= below.length && !below.some(isUsualHeading)) marked.delete(wide[first - 1]);
  return marked;
}

/** A sheet without its comments, ruled lines and errors. */
export function withoutStrays(sheet: readonly SheetRow[], notes: ListNote[]): SheetRow[] {
  const rows = sheet.map((row) => withoutErrors(row, notes)).filter((row) => filledCells(row).length > 0);
  const comments = commentsIn(rows);
  let gap = false;
  return rows.flatMap((row) => {
    const kind = comments.has(row) ? "comment" : isRule(filledCells(row)) ? "rule" : undefined;
    const afterGap = gap || row.afterGap;
    gap = kind !== undefined && afterGap;
    if (kind) notes.push(noteOn(kind, row));
    return kind ? [] : [{ ...row, afterGap }];
  });
}

/** Whether the first row under the headings is "(kg)" and the like, or has a unit above a column of numbers. */
function isUnits([first, ...rest]: readonly SheetRow[]): boolean {
  const overNumbers = (column: number): boolean => {
    const below = rest.map(({ cells }) => cells[column]).filter(Boolean);
    return below.length > 1 && readScale(below) !== undefined;
  };
  if (first.cells.some((cell, column) => (UNIT.test(cell) || BRACKETED.test(cell)) && overNumbers(column))) return true;
  const bracketed = (row: SheetRow): boolean => filledCells(row).some((cell) => BRACKETED.test(cell));
  const plain = filledCells(first).filter((cell) => !BRACKETED.test(cell) && !NO_UNIT.test(cell));
  return plain.length === 0 && bracketed(first) && !rest.some(bracketed);
}

/** The rows under some headings, without units, subheadings or the headings again. */
export function itemRows(headings: SheetRow, rows: readonly SheetRow[], notes: ListNote[]): SheetRow[] {
  const keyOf = (row: SheetRow): string => row.cells.join("\n");
  const [again, wide] = [keyOf(headings), filledCells(headings).length > 1];
  return rows.filter((row, index) => {
    const lone = wide && filledCells(row).length === 1;
    const subheading = lone && /[:：]$|^[-=*]{2}.*[-=*]{2}$/.test(filledCells(row)[0]);
    const kind = keyOf(row) === again ? "repeated" : index === 0 && isUnits(rows) ? "units" : subheading && "comment";
    if (kind) notes.push(noteOn(kind, row));
    else if (lone && filledCells(rows[index + 1]).length > 1) notes.push(noteOn("lone", row));
    return !kind;
  });
}

/**
 * The rows that were typed with too few cells to reach all these columns. A comma that was forgotten puts items under
 * the wrong headings, so such a row is left out. At the foot, it may only be that some lists are longer than others.
 */
export function shortRows(
  [headings, ...body]: readonly SheetRow[],
  columns: readonly number[],
  notes: ListNote[],
): SheetRow[] {
  const needed = Math.max(...columns) + 1;
  const isShort = ({ width = needed }: SheetRow): boolean => width < needed;
  const whole = body.filter((row) => !isShort(row));
  const runsOn = (cell: string, column: number): boolean =>
    cell.includes(" ") && !whole.some(({ cells }) => cells[column]?.includes(" "));
  return body.filter((row) => {
    if (!isShort(row) || whole.length === 0) return false;
    const amid = row.number < whole[whole.length - 1].number;
    const merged = row.cells.some(runsOn);
    // A lone cell is more likely a subheading or one more name, unless it could be both of two cells.
    if (filledCells(row).length === 1 && (row.afterGap || (amid && !(merged && needed === 2)))) return false;
    const lone = notes.findIndex(({ kind, values }) => kind === "lone" && values.row === row.number);
    if (lone >= 0) notes.splice(lone, 1);
    const values = { ...noteOn("short", row).values, count: row.width ?? 0, needed: filledCells(headings).length };
    notes.push({ kind: amid || merged ? "short" : "shortKept", values });
    return amid || merged;
  });
}

/**
 * The few rows that were typed with more cells than the headings. A comma within an item puts the rest under the wrong
 * headings, so such a row is left out. Where most rows are so, it is a heading that is missing.
 */
export function overfullRows([headings, ...body]: readonly SheetRow[], notes: ListNote[]): SheetRow[] {
  const rows = body.filter(({ cells }) => cells.length > (headings.width ?? Infinity));
  if (rows.length * 2 > body.length) return [];
  notes.push(...rows.map((row) => noteOn("overfull", row)));
  return rows;
}
