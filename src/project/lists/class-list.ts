import { extname } from "node:path";
import { InputError } from "../../base/errors.ts";
import { giveNote } from "../../base/text/notes.ts";
import { GRADES } from "../../puzzle/grade.ts";
import { fewer, noteText, type ListNote } from "../../words/lists/list-note.ts";
import { pupilsIn } from "../../words/lists/pupils.ts";
import type { Row } from "../../words/lists/rows.ts";
import type { Decoding } from "../disk/decode.ts";
import { PACKAGE_ROOT } from "../disk/package.ts";
import { readText } from "../disk/read.ts";
import { listLanguages } from "../languages.ts";
import { classRows, graded, type Pupil } from "./class-text.ts";

export type { Pupil };

const LEVELS = `${GRADES.join(", ")}, or 1 to ${GRADES.length}`;

async function rowsIn(path: string, decoding: Decoding): Promise<Row[]> {
  const kind = extname(path).toLowerCase();
  if (kind === ".xlsx") return (await import("./workbook.ts")).readWorkbook(path);
  return classRows(readText(path, undefined, decoding), path, kind === ".csv" || kind === ".tsv");
}

/** A class list: one name a line, or a spreadsheet in which the names are the only column or are headed as names. */
export async function readClassList(path: string, decoding: Decoding = {}): Promise<Pupil[]> {
  const notes: ListNote[] = [];
  const listed = pupilsIn(await rowsIn(path, decoding), path, notes);
  for (const note of fewer(notes)) giveNote(noteText(note, path));
  const { pupils, unused, stray } = graded(
    listed,
    listed.some(({ level }) => level) ? listLanguages(PACKAGE_ROOT) : [],
  );
  if (unused)
    giveNote(
      `${path}: the levels, such as "${unused.text.slice(0, 40)}" in cell ${unused.cell}, are not used. A grade is ${LEVELS}.`,
    );
  if (stray)
    throw new InputError(
      `${path}, cell ${stray.level.cell}: the level of ${stray.name} cannot be "${stray.level.text.slice(0, 40)}".`,
      `Give ${LEVELS}, or leave the cell empty. If the column means something else, rename it.`,
    );
  return pupils;
}
