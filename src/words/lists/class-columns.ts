// Finds which columns of a class list hold the names and the levels.
import { suggest } from "../../base/suggest.ts";
import type { Phrasebook } from "../language/say.ts";
import { headingKey, isClassHeading, senseOf, type HeadingSense } from "./class-headings.ts";
import { holdsIdentifiers, nameWithin } from "./identifiers.ts";
import { levelIn } from "./levels.ts";
import { ListError } from "./list-error.ts";
import { filledCells, isBlank, columnLetters, type SheetRow } from "./rows.ts";
import { headingRowOf } from "./table-rows.ts";
import { isUsualHeading } from "./usual-headings.ts";

/** The user's own choice. Each is a column's heading or its letter, and the level's may be "none". */
export interface ColumnChoice {
  nameColumns?: readonly string[];
  levelColumn?: string;
}

/** The parts of a name, in order. Each is in the first of its columns that the row fills. */
export type NameParts = number[][];

/** How far down the headings of a table may be. A list of one column has them sooner, or they are a pupil. */
const [TABLE_TOP, LIST_TOP] = [30, 5];

export const cellsIn = (rows: readonly SheetRow[], column: number): string[] =>
  rows.map(({ cells }) => cells[column]).filter(Boolean);

export const usedColumns = (rows: readonly SheetRow[]): number[] =>
  [...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))))].sort(
    (a, b) => a - b,
  );

const mostly = <T>(list: readonly T[], test: (entry: T) => boolean): boolean =>
  list.filter(test).length * 2 > list.length;

const holdsNames = (rows: readonly SheetRow[], column: number): boolean =>
  mostly(cellsIn(rows, column), (cell) => nameWithin(cell) !== "");

/** Such as "Class 5B" or "Pupils in my class:". */
export const isClassTitle = (row: SheetRow): boolean =>
  /^[^@]*\d[^@]*$|[:：]$|^(class|year|form|room|register)\b|\s(class|list|register)$/i.test(filledCells(row).join(" "));

const NAMING: readonly (HeadingSense | undefined)[] = ["whole", "name", "first", "preferred", "nickname", "last"];

/** Words above a column of numbers or addresses are headings, in whatever language. */
export function readsAsHeadings([first, ...rest]: readonly SheetRow[]): boolean {
  const coded = (cell: string): boolean => /[\d@]/.test(cell);
  const overCodes = (cell: string, column: number): boolean =>
    cell !== "" && !coded(cell) && rest.length > 0 && mostly(rest, ({ cells }) => coded(cells[column] ?? ""));
  return first.cells.some((cell, column) => overCodes(cell, column)) || mostly(filledCells(first), isUsualHeading);
}

/** The index of the row of headings, or -1. A pupil called Child is not one, unless nothing but a title is above. */
export function headingsIn(rows: readonly SheetRow[], { nameColumns = [] }: ColumnChoice): number {
  const table = rows.some((row) => filledCells(row).length > 1);
  const named = nameColumns.filter((typed) => !/^[a-z]$/i.test(typed)).map(headingKey);
  const heads = (row: SheetRow, index: number): boolean => {
    if (row.cells.some((cell) => named.includes(headingKey(cell)))) return true;
    if (!row.cells.some((cell) => NAMING.includes(senseOf(cell)))) return false;
    if (row.cells.some(isClassHeading)) return true;
    return table ? index === headingRowOf(rows) : rows.slice(0, index).every(isClassTitle);
  };
  const candidates = rows.slice(0, table ? TABLE_TOP : LIST_TOP).filter(heads);
  // A report's title may have a line such as "Name:, Class list".
  const [widest] = candidates.toSorted((a, b) => filledCells(b).length - filledCells(a).length);
  if (widest) return rows.indexOf(widest);
  return table && readsAsHeadings(rows.slice(headingRowOf(rows))) ? headingRowOf(rows) : -1;
}

/** A class list's table. */
export interface ClassTable {
  /** Empty where there are none. */
  headings: readonly string[];
  body: readonly SheetRow[];
  source: string;
}

export const columnLabel = ({ headings }: ClassTable, column: number): string =>
  headings[column] || columnLetters(column);

function columnChosen(table: ClassTable, typed: string): number {
  const columns = usedColumns(table.body);
  const column =
    columns.find((one) => table.headings[one] === typed) ??
    columns.find((one) => headingKey(table.headings[one] ?? "") === (headingKey(typed) || typed)) ??
    columns.find((one) => columnLetters(one) === typed.toUpperCase());
  if (column !== undefined) return column;
  const labels = columns.map((one) => columnLabel(table, one));
  throw new ListError(
    "column",
    { name: typed },
    `${table.source} has no column "${typed}" with anything in it.`,
    suggest(typed, labels),
  );
}

export const columnsOfSense = ({ headings }: ClassTable, ...senses: HeadingSense[]): number[] =>
  senses.flatMap((sense) => headings.flatMap((heading, column) => (senseOf(heading) === sense ? column : [])));

const wordsOf = (cell = ""): string[] => cell.toLowerCase().split(/[\s,]+/);

function partsByHeadings(table: ClassTable): NameParts {
  const { body } = table;
  const of = (...senses: HeadingSense[]): number[] =>
    columnsOfSense(table, ...senses).filter((column) => holdsNames(body, column));
  const [name, whole, first, last] = [of("name"), of("whole"), of("preferred", "first"), of("preferredLast", "last")];
  const around = (before: number[], after: number[]): NameParts => {
    const holds = (outer: number[], inner: number[]): boolean =>
      mostly(body, ({ cells }) => wordsOf(cells[inner[0]]).every((word) => wordsOf(cells[outer[0]]).includes(word)));
    if (holds(before, after)) return [before];
    return holds(after, before) ? [after] : [before, of("particle"), after, of("secondLast")];
  };
  if (first.length > 0 && last.length > 0) return around(first, last);
  if (name.length > 0 && of("first").length > 0) return around(first, name.slice(0, 1));
  if (name.length > 0 && last.length > 0) return around(name.slice(0, 1), last);
  const surnames = whole.filter((column) => mostly(cellsIn(body, column), (cell) => wordsOf(cell).length === 1));
  if (surnames.length > 0 && of("first").length > 0) return around(first, surnames.slice(0, 1));
  if (name.length > 1 && table.headings[name[0]] === table.headings[name[1]])
    throw new ListError(
      "twins",
      { name: table.headings[name[0]] },
      `${table.source}: two columns are called "${table.headings[name[0]]}".`,
      "Put all the pupils in one column, or choose by letter with --name-columns.",
    );
  // Of "Student" and "Student name", the second is surer.
  return [[name.slice(0, 1), whole.slice(0, 1), first, of("nickname"), last].find(({ length }) => length > 0) ?? []];
}

/** With no heading to go by, the names are the only column that is not ids, numbers, addresses or levels. */
function partsByCells({ headings, body }: ClassTable): NameParts {
  const worded = usedColumns(body).filter(
    (column) => holdsNames(body, column) && !cellsIn(body, column).every((cell) => levelIn(cell, [])),
  );
  return worded.length === 1 && headings.length === 0 ? [worded] : [];
}

export function namePartsIn(table: ClassTable, { nameColumns }: ColumnChoice): NameParts {
  const { source, headings, body } = table;
  const chosen = nameColumns?.map((typed) => [columnChosen(table, typed)]);
  const parts = (chosen ?? [...partsByHeadings(table), ...partsByCells(table)]).filter(({ length }) => length > 0);
  const suspects = chosen?.flat() ?? (parts.length > 0 ? [] : columnsOfSense(table, "whole", "name"));
  const columns = usedColumns(body);
  const coded = [...suspects, ...(columns.length === 1 ? columns : [])].find(
    (column) => !holdsNames(body, column) || holdsIdentifiers(headings[column] ?? "", []),
  );
  if (coded !== undefined)
    throw new ListError(
      "ids",
      { name: columnLabel(table, coded) },
      `${source}: the column "${columnLabel(table, coded)}" holds ids or e-mail addresses, which are never printed.`,
      "Give a list with the pupils' names, and name their column with --name-columns if need be.",
    );
  if (parts.length > 0) return parts;
  const labels = columns.slice(0, 12).map((column) => `"${columnLabel(table, column)}"`);
  throw new ListError(
    "names",
    {},
    `${source} has no column that is headed as the pupils' names.`,
    `Head that column "Name", or choose with --name-columns among ${labels.join(", ")}.`,
  );
}

export interface LevelColumns {
  used: number[];
  /** One that is headed as levels, but holds something else, such as "5B". */
  unused?: number;
}

/** A column headed Level; or else one such as "Maths level" that holds only levels; or else any that names only grades. */
export function levelColumnsIn(
  table: ClassTable,
  chosen: string | undefined,
  languages: readonly Phrasebook[],
): LevelColumns {
  if (chosen?.toLowerCase() === "none") return { used: [] };
  const cellsOf = (column: number): string[] => cellsIn(table.body, column).filter((cell) => !isBlank(cell));
  const some = (column: number): boolean => cellsOf(column).some((cell) => levelIn(cell, languages));
  const all = (column: number): boolean => some(column) && cellsOf(column).every((cell) => levelIn(cell, languages));
  const inWords = (column: number): string[] =>
    cellsOf(column).filter((cell) => !Number(cell) && levelIn(cell, languages));
  const mostlyWords = (column: number): boolean => inWords(column).length * 2 > cellsOf(column).length;
  const sizes = columnsOfSense(table, "size").find((column) => cellsOf(column).some((cell) => levelIn(cell, [])?.size));
  const levels =
    chosen !== undefined
      ? columnChosen(table, chosen)
      : (columnsOfSense(table, "level").find(some) ??
        columnsOfSense(table, "someLevel").find((column) => all(column) || mostlyWords(column)) ??
        usedColumns(table.body).find((column) => column !== sizes && all(column) && mostlyWords(column)));
  const headed = columnsOfSense(table, "level", "someLevel").find((column) => cellsOf(column).length > 0);
  return {
    used: [...new Set([levels, sizes])].filter((column) => column !== undefined),
    unused: levels === undefined ? headed : undefined,
  };
}
