import { extname } from "node:path";
import { giveNote } from "../../base/text/notes.ts";
import type { ColumnChoice } from "../../words/lists/class-columns.ts";
import { classRows } from "../../words/lists/class-text.ts";
import { noteText } from "../../words/lists/list-note.ts";
import { pupilsIn, type Pupil } from "../../words/lists/pupils.ts";
import type { Decoding } from "../disk/decode.ts";
import { PACKAGE_ROOT } from "../disk/package.ts";
import { readText } from "../disk/read.ts";
import { listLanguages } from "../languages.ts";

/** The pupils in a text file or a workbook. */
export async function readClassList(path: string, options: Decoding & ColumnChoice = {}): Promise<Pupil[]> {
  const kind = extname(path).toLowerCase();
  const rows =
    kind === ".xlsx"
      ? (await import("./workbook.ts")).readWorkbook(path, { noteDates: false })
      : classRows(readText(path, undefined, options), path, kind === ".csv" || kind === ".tsv");
  const { pupils, notes } = pupilsIn(rows, { ...options, source: path, languages: listLanguages(PACKAGE_ROOT) });
  for (const note of notes) giveNote(noteText(note, path));
  return pupils;
}
