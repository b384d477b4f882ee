// Reads the pupils from a class list's rows. The command and the make page both come here.
import { LIMITS } from "../../base/limits.ts";
import { GRADES } from "../../puzzle/grade.ts";
import type { Phrasebook } from "../language/say.ts";
import { nameKey } from "../theme/theme.ts";
import {
  cellsIn,
  columnLabel,
  columnsOfSense,
  headingsIn,
  isClassTitle,
  levelColumnsIn,
  namePartsIn,
  readsAsHeadings,
  usedColumns,
  type ClassTable,
  type ColumnChoice,
  type NameParts,
} from "./class-columns.ts";
import { isClassHeading, senseOf } from "./class-headings.ts";
import { nameWithin } from "./identifiers.ts";
import { levelIn, type ListedLevel } from "./levels.ts";
import { ListError } from "./list-error.ts";
import { excerpt, fewer, type ListNote } from "./list-note.ts";
import { cellAt, filledCells, isBlank, columnLetters, tidy, type SheetRow } from "./rows.ts";
import { noteOn, withoutStrays } from "./stray-rows.ts";
import { endOf, isSum } from "./table-rows.ts";

export interface Pupil extends ListedLevel {
  name: string;
}

export interface ClassOptions extends ColumnChoice {
  /** What messages call the list, such as its file's name. */
  source: string;
  /** Those in which a grade may be named. */
  languages: readonly Phrasebook[];
}

export interface Roll {
  pupils: Pupil[];
  /** Which columns gave the names and the levels, and every other guess. */
  notes: ListNote[];
}

/** Rows that gradebooks put among the pupils. */
const NO_PUPIL =
  /^(points( possible)?|(max(imum)?|total|possible) (points|marks?|score)|out of|(due )?date|weight(ing)?|category|muted|manual posting|range|median|((class|overall|group|course) )?(average|mean|totals?)|student,? test|test,? student|.*previewuser.*|(gesamt)?(durchschnitt|mittelwert)|moyenne.*|合计|平均分?|รวม)$/i;
/** A subheading or a count, such as "Girls:", "Year 5 Oak" or "Number of pupils: 28". */
const ASIDE = /[:：] ?\d*$|^\(.*\)$|^(class|year|form|grade) \d/i;
const STAFF = /teacher|instructor|^ta$|assistant|observer|parent|guardian|admin|manager|aide|lehr|trainer/i;

const LEVELS = `${GRADES.join(", ")}, or 1 to ${GRADES.length}, or a size, as in "easy 4x3"`;

/** The first rows of a bare list may be its title. */
function withoutTitle(rows: readonly SheetRow[], notes: ListNote[]): SheetRow[] {
  const start = rows.findIndex((row) => !isClassTitle(row));
  const numbered = rows.filter((row) => /\d/.test(filledCells(row).join())).length * 2 > rows.length;
  const alone = rows.findIndex((row) => filledCells(row).length > 1 || !isClassTitle(row));
  const titles = numbered
    ? rows.findIndex((row) => !/^(class|year|form|room|grade)\b/i.test(filledCells(row)[0]))
    : start;
  const count = Math.max(0, titles, usedColumns(rows).length > 1 ? alone : 0);
  if (count > 3) return [...rows];
  for (const row of rows.slice(0, count)) notes.push(noteOn("comment", row));
  return rows.slice(count);
}

function classTable(sheet: readonly SheetRow[], { source, ...choice }: ClassOptions, notes: ListNote[]): ClassTable {
  const rows = withoutStrays(sheet, notes);
  const top = headingsIn(rows, choice);
  if (top < 0) return { headings: [], body: withoutTitle(rows, notes), source };
  const { cells: headings, number } = rows[top];
  if (top > 0) notes.push(noteOn("title", rows[top]));
  if (!headings.some(isClassHeading) && !(headings.length > 1 && readsAsHeadings(rows.slice(top))))
    notes.push({ kind: "headings", values: { row: number, names: excerpt(headings) } });
  const end = endOf(rows, top);
  if (end < rows.length) notes.push(noteOn("footer", rows[end]));
  const body = rows.slice(top + 1, end).filter((row) => {
    const again = row.cells.some(isClassHeading) && row.cells.join() === headings.join();
    if (again) notes.push(noteOn("repeated", row));
    return !again;
  });
  return { headings, body: body.map((row) => withNameRejoined(row, headings)), source };
}

/** "Okafor, Ada" is two cells where it was typed without quotation marks. */
function withNameRejoined(row: SheetRow, headings: readonly string[]): SheetRow {
  const at = headings.findIndex((heading) => ["name", "whole"].includes(senseOf(heading) ?? ""));
  const [last, first] = row.cells.slice(at);
  if (at < 0 || row.cells.length !== headings.length + 1 || !/^\p{Lu}[^\d@]*$/u.test(first) || levelIn(first, []))
    return row;
  return { ...row, cells: row.cells.toSpliced(at, 2, `${last}, ${first}`) };
}

/** A class list's columns, for the user to choose among. A list of one column offers none. */
export function classColumns(sheet: readonly SheetRow[]): { letter: string; label: string }[] {
  const table = classTable(sheet, { source: "", languages: [] }, []);
  const columns = usedColumns(table.body).map((column) => ({
    letter: columnLetters(column),
    label: table.headings[column] || `${columnLetters(column)} (${excerpt(cellsIn(table.body, column).slice(0, 2))})`,
  }));
  return columns.length > 1 ? columns : [];
}

const columnsFilled = (parts: NameParts, { cells }: SheetRow): number[] =>
  parts.flatMap((columns) => columns.find((column) => !isBlank(cells[column])) ?? []);

/** A Chinese name has its surname first, and no space. */
function joinedName(parts: readonly string[], asChosen: boolean): string {
  if (!parts.every((part) => /^\p{sc=Han}+$/u.test(part))) return parts.join(" ");
  return (asChosen ? parts : parts.toReversed()).join("");
}

/** The rows that are pupils, each with its name. */
function namedRows(table: ClassTable, parts: NameParts, asChosen: boolean, notes: ListNote[]): [SheetRow, string][] {
  const [role] = columnsOfSense(table, "role");
  return table.body.flatMap((row): [SheetRow, string][] => {
    const typed = columnsFilled(parts, row).map((column) => row.cells[column]);
    const name = tidy(
      joinedName(
        typed.map((cell) => nameWithin(cell.slice(0, 1000))),
        asChosen,
      ),
    );
    const values = { row: row.number, text: name };
    if (name.length > LIMITS.nameLength)
      throw new ListError(
        "long",
        { cell: cellAt(row.number, parts[0][0]), most: LIMITS.nameLength },
        `${table.source}, row ${row.number}: "${name.slice(0, 30)}…" is too long for a name.`,
        `Put one name on each line, of up to ${LIMITS.nameLength} characters.`,
      );
    const aside = ASIDE.test(name) || isSum(row);
    const other = NO_PUPIL.test(name) || STAFF.test(row.cells[role] ?? "");
    if (!name) notes.push({ kind: "nameless", values });
    else if (aside || other) notes.push({ kind: aside ? "comment" : "noPupil", values });
    return name && !aside && !other ? [[row, name]] : [];
  });
}

function sharedNames(named: readonly [SheetRow, string][]): ListNote[] {
  const bearers = new Map<string, number[]>();
  named.forEach(([, name], index) => bearers.set(nameKey(name), [...(bearers.get(nameKey(name)) ?? []), index]));
  return [...bearers.values()]
    .filter(({ length }) => length > 1)
    .map((indices) => ({
      kind: "sameName",
      values: { name: named[indices[0]][1], sheets: excerpt(indices.map((index) => String(index + 1))) },
    }));
}

export function pupilsIn(sheet: readonly SheetRow[], options: ClassOptions): Roll {
  const { source, languages } = options;
  const notes: ListNote[] = [];
  const noNames = new ListError("names", {}, `${source} has no names in it.`, "Put one name on each line.");
  const whole = classTable(sheet, options, notes);
  if (whole.body.length === 0) throw noNames;
  const parts = namePartsIn(whole, options);
  const named = namedRows(whole, parts, options.nameColumns !== undefined, notes);
  if (named.length === 0) throw noNames;
  const table = { ...whole, body: named.map(([row]) => row) };
  const { used, unused } = levelColumnsIn(table, options.levelColumn, languages);

  const levelOf = ({ cells, number }: SheetRow, name: string, column: number): ListedLevel => {
    const [text, cell] = [cells[column]?.slice(0, 40), cellAt(number, column)];
    const level = isBlank(text) ? {} : levelIn(text, languages);
    if (level) return level;
    throw new ListError(
      "level",
      { cell, name, text },
      `${source}, cell ${cell}: the level of ${name} cannot be "${text}".`,
      `Give ${LEVELS}, or leave the cell empty. If the column means something else, use --level-column none.`,
    );
  };
  const pupils = named.map(([row, name]): Pupil =>
    Object.assign({ name }, ...used.map((column) => levelOf(row, name, column))),
  );

  const labelled = (kind: ListNote["kind"], columns: readonly number[]): ListNote[] =>
    columns.length > 0
      ? [{ kind, values: { columns: columns.map((one) => columnLabel(table, one)).join(" + ") } }]
      : [];
  const giving = parts.flat().filter((column) => table.body.some((row) => columnsFilled(parts, row).includes(column)));
  const found = [
    ...labelled("nameColumns", usedColumns(table.body).length > 1 ? giving : []),
    ...labelled("levelColumns", used),
  ];
  if (unused !== undefined)
    found.push({
      kind: "unusedLevels",
      values: { name: columnLabel(table, unused), text: excerpt(cellsIn(table.body, unused).slice(0, 3)) },
    });
  return { pupils, notes: fewer([...found, ...notes, ...sharedNames(named)]) };
}
