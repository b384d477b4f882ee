// Makes a sheet's rows into lists, each with its heading, whether they run down the columns or along the rows.
import { readScale } from "../theme/scale.ts";
import { ListError } from "./list-error.ts";
import { excerpt, type ListNote } from "./list-note.ts";
import { cellAt, filledCells, type SheetRow } from "./rows.ts";
import { itemRows, noteOn, withoutStrays } from "./stray-rows.ts";
import { endOf, headingRowOf } from "./table-rows.ts";
import { areSurelyHeadings, headsPeople, isUsualHeading } from "./usual-headings.ts";

export const LAYOUT = "Give each category a column, with its name on top and its items below.";

export interface ListTable {
  /** Each starts with its heading. Any cell may be empty. */
  lists: string[][];
  /** Where an entry of a list is on the sheet, or would be. */
  cellOf(list: number, entry: number): string;
  /** The row of each entry, where the lists run down. */
  rows?: readonly SheetRow[];
}

const leftOf = (rows: readonly SheetRow[]): number => Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
const isNumber = (cell: string): boolean => readScale([cell]) !== undefined;

/** Whether the headings are down the side. */
function runsAcross(rows: readonly SheetRow[]): boolean {
  const left = leftOf(rows);
  const [corner, ...side] = rows.map(({ cells }) => cells[left] ?? "");
  const [top, ...others] = rows.map((row) => filledCells(row).slice(1));
  if (!corner || side.length === 0 || !side.every(Boolean) || top.length < 3) return false;
  if ([corner, ...side].every((cell) => /[:：]$/.test(cell))) return true;
  const share = (cells: readonly string[]): number => cells.filter(isUsualHeading).length / cells.length;
  if (share(top) > 1 / 3) return false;
  if (share(side) >= 0.5 && (headsPeople(corner) || (isUsualHeading(corner) && share(side) === 1))) return true;
  if (share(top) > 0 || side.some(isNumber)) return false;
  const numeric = others.filter((cells) => cells.length > 2 && cells.every(isNumber));
  // Two rows are too few to be items. And numbers keep to one list.
  return side.length < 3 || (numeric.length > 0 && others.some((cells) => cells.length > 2 && !cells.some(isNumber)));
}

function across(rows: readonly SheetRow[]): ListTable {
  const left = leftOf(rows);
  return {
    lists: rows.map(({ cells }) => cells.slice(left)),
    cellOf: (list, entry) => cellAt(rows[list]?.number ?? rows[list - 1].number + 1, left + entry),
  };
}

function down(rows: readonly SheetRow[]): ListTable {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  return {
    lists: Array.from({ length: width }, (_, column) => rows.map(({ cells }) => cells[column] ?? "")),
    cellOf: (list, entry) => cellAt(rows[entry]?.number ?? rows[entry - 1].number + 1, list),
    rows,
  };
}

/** Every guess goes into `notes`. */
export function tableIn(sheet: readonly SheetRow[], source: string, notes: ListNote[]): ListTable {
  const rows = withoutStrays(sheet, notes);
  if (rows.length === 0) throw new ListError("empty", {}, `${source} is empty.`, LAYOUT);
  const top = headingRowOf(rows);
  const end = endOf(rows, top);
  const [headings, ...body] = rows.slice(top, end);
  const row = headings.number;
  if (top > 0) notes.push(noteOn("title", headings));
  if (end < rows.length) notes.push(noteOn("footer", rows[end]));
  if (runsAcross([headings, ...body])) {
    notes.push({ kind: "across", values: {} });
    return across([headings, ...body]);
  }
  const time = headings.cells.find((cell) => /^\d+:\d\d/.test(cell));
  if (time)
    throw new ListError(
      "headless",
      { row },
      `${source}, row ${row}: "${time}" is an item, so the headings seem to be missing.`,
      "Add a row above it, with a name for each column.",
    );
  if (top === 0 && !areSurelyHeadings(filledCells(headings)))
    notes.push({ kind: "headings", values: { row, names: excerpt(headings.cells) } });
  return down([headings, ...itemRows(headings, body, notes)]);
}
