import { extname } from "node:path";
import { InputError } from "../../base/errors.ts";
import { giveNote } from "../../base/text/notes.ts";
import { GRADES, type Grade } from "../../puzzle/grade.ts";
import { say } from "../../words/language/say.ts";
import { fewer, noteText, type ListNote } from "../../words/lists/list-note.ts";
import { isClassHeading, pupilsIn } from "../../words/lists/pupils.ts";
import { RowCollector, type Row } from "../../words/lists/rows.ts";
import { rowsOf } from "../../words/lists/text.ts";
import { keyOf } from "../../words/theme/theme.ts";
import type { Decoding } from "../disk/decode.ts";
import { PACKAGE_ROOT } from "../disk/package.ts";
import { readText } from "../disk/read.ts";
import { languageCodes, loadLanguage } from "../languages.ts";

export interface Pupil {
  name: string;
  grade?: Grade;
}

async function rowsIn(path: string, decoding: Decoding): Promise<Row[]> {
  const kind = extname(path).toLowerCase();
  if (kind === ".xlsx") return (await import("./workbook.ts")).readWorkbook(path);
  const text = readText(path, undefined, decoding);
  const lines = text.split("\n");
  const headed = lines.slice(0, 10).some((line) => /[,;\t|]/.test(line) && line.split(/[,;\t|]/).some(isClassHeading));
  if (kind === ".csv" || kind === ".tsv" || headed) return rowsOf(text, path);
  // In a typed list, a comma is part of a name such as "Lee, Ann".
  const collector = new RowCollector(path);
  lines.forEach((line, index) => collector.add(index + 1, [line.replace(/^```\w*$/, "")]));
  return collector.rows;
}

/** By its number from 1, or by its name in any built-in language. */
function gradeNamed(level: string): Grade | undefined {
  const typed = keyOf(level.normalize("NFKC"));
  const isIn = (code: string, grade: Grade): boolean =>
    keyOf(say(loadLanguage(PACKAGE_ROOT, code), `grades.${grade}`).normalize("NFKC")) === typed;
  return (
    GRADES.find((grade, index) => typed === grade || Number(typed.replace(/^level /, "")) === index + 1) ??
    GRADES.find((grade) => languageCodes(PACKAGE_ROOT).some((code) => isIn(code, grade)))
  );
}

/** A class list: one name a line, or a spreadsheet in which the names are the only column or are headed as names. */
export async function readClassList(path: string, decoding: Decoding = {}): Promise<Pupil[]> {
  const notes: ListNote[] = [];
  const pupils = pupilsIn(await rowsIn(path, decoding), path, notes);
  for (const note of fewer(notes)) giveNote(noteText(note, path));
  const levels = pupils.flatMap(({ level }) => level ?? []);
  if (levels.length > 0 && !levels.some(({ text }) => gradeNamed(text))) {
    const [{ text, cell }] = levels;
    giveNote(
      `${path}: the levels, such as "${text.slice(0, 40)}" in cell ${cell}, are not used. A grade is ${GRADES.join(", ")}, or 1 to ${GRADES.length}.`,
    );
    return pupils.map(({ name }) => ({ name }));
  }
  return pupils.map(({ name, level }) => {
    if (!level) return { name };
    const grade = gradeNamed(level.text);
    if (grade) return { name, grade };
    throw new InputError(
      `${path}, cell ${level.cell}: the level of ${name} cannot be "${level.text.slice(0, 40)}".`,
      `Give ${GRADES.join(", ")}, or 1 to ${GRADES.length}, or leave the cell empty. If the column means something else, rename it.`,
    );
  });
}
