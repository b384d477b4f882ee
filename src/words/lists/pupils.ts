// Finds the names on a class list.
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { excerpt, type ListNote } from "./list-note.ts";
import { cellAt, filled, tidy, type Row } from "./rows.ts";
import { noteOn, withoutStrays } from "./stray-rows.ts";
import { endOf, headerOf, isSum } from "./table-rows.ts";

export interface ListedPupil {
  name: string;
  level?: { text: string; cell: string };
}

const heading = (words: string): RegExp => new RegExp(`^((pupil|student|child)(['’]?s)?[ _-]?)?(${words}):?$`, "i");
const WHOLE = heading("(full[ _-]?)?names?|pupils?|students?|child(ren)?|姓名|名字|学生|ชื่อ|ชื่อ[ -]*(นาม)?สกุล|นักเรียน");
const FIRST = heading("(first|given)([ _-]?names?)?|forenames?");
const LAST = heading("(last|family)([ _-]?names?)?|surnames?|นามสกุล");
/** "Grade" is left alone: in many schools it is the year, or a mark. */
const LEVEL = heading("(puzzle[ _-]?)?(levels?|difficulty)|难度|级别|水平|ระดับ|ระดับความยาก|ความยาก");
/** Headings that are also people's names. */
const DOUBTFUL = /^(child|first|given|last|family|student)$/i;

/** Whether a cell surely heads a column of a class list. */
export function isClassHeading(typed: string): boolean {
  const cell = tidy(typed.replace(/["*]/g, ""));
  return !DOUBTFUL.test(cell) && [WHOLE, FIRST, LAST, LEVEL].some((pattern) => pattern.test(cell));
}

/** The columns that make up a name, by their headings. */
function columnsIn({ cells }: Row): number[] {
  const [whole, first, last] = [WHOLE, FIRST, LAST].map((pattern) => cells.findIndex((cell) => pattern.test(cell)));
  return (first >= 0 && last >= 0 ? [first, last] : [whole < 0 ? first : whole, last]).filter((column) => column >= 0);
}

/** Such as "Class 5B" or "Pupils in my class:". */
const isTitle = (row: Row): boolean => /\d|[:：]$|^(class|year|form|room|register)\b/i.test(filled(row).join(" "));

/** The index of the row of headings, or -1. A pupil called Child is not one, unless nothing but a title is above. */
function headingsIn(rows: readonly Row[]): number {
  const table = rows.some((row) => filled(row).length > 1);
  return rows.findIndex((row, index) => {
    if (columnsIn(row).length === 0) return false;
    if (row.cells.some(isClassHeading)) return table || index < 5;
    return table ? index === headerOf(rows) : rows.slice(0, index).every(isTitle) && index < 5;
  });
}

/** Without headings, the names are the only column, and the first may be a title. */
function unheaded(rows: readonly Row[], source: string, notes: ListNote[]): { body: Row[]; columns: number[] } {
  const columns = [...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))))];
  if (columns.length > 1 || rows[0]?.cells.some(isClassHeading))
    throw new InputError(
      `${source} has no column that is headed as the pupils' names.`,
      'Head that column "Name", or save the names in a .txt file, one a line.',
    );
  const start = rows.findIndex((row) => !isTitle(row));
  const numbered = rows.filter((row) => /\d/.test(filled(row)[0])).length * 2 > rows.length;
  const titles = start > 0 && start < 4 && !numbered ? start : 0;
  for (const row of rows.slice(0, titles)) notes.push(noteOn("comment", row));
  return { body: rows.slice(titles), columns };
}

function headed(rows: readonly Row[], top: number, notes: ListNote[]): { body: Row[]; columns: number[] } {
  const headings = rows[top];
  if (top > 0) notes.push(noteOn("title", headings));
  if (!headings.cells.some(isClassHeading))
    notes.push({ kind: "headings", values: { row: headings.number, names: excerpt(headings.cells) } });
  const end = endOf(rows, top);
  if (end < rows.length) notes.push(noteOn("footer", rows[end]));
  const body = rows.slice(top + 1, end).filter((row) => {
    const again = row.cells.some(isClassHeading) && row.cells.join() === headings.cells.join();
    if (again) notes.push(noteOn("repeated", row));
    return !again;
  });
  return { body, columns: columnsIn(headings) };
}

/** Every guess goes into `notes`. */
export function pupilsIn(sheet: readonly Row[], source: string, notes: ListNote[]): ListedPupil[] {
  const rows = withoutStrays(sheet, notes);
  const top = headingsIn(rows);
  const { body, columns } = top < 0 ? unheaded(rows, source, notes) : headed(rows, top, notes);
  const levels = rows[top]?.cells.findIndex((cell) => LEVEL.test(cell)) ?? -1;
  const pupils = body.flatMap((row): ListedPupil[] => {
    const name = tidy(columns.map((column) => row.cells[column] ?? "").join(" "));
    if (name.length > LIMITS.nameLength)
      throw new InputError(
        `${source}, row ${row.number}: "${name.slice(0, 30)}…" is too long for a name.`,
        `Put one name on each line, of up to ${LIMITS.nameLength} characters.`,
      );
    if (/^$|[:：]$|^\(.*\)$/.test(name) || isSum(row)) {
      notes.push(noteOn("comment", row));
      return [];
    }
    const text = row.cells[levels];
    return [text ? { name, level: { text, cell: cellAt(row.number, levels) } } : { name }];
  });
  if (pupils.length === 0) throw new InputError(`${source} has no names in it.`, "Put one name on each line.");
  return pupils;
}
