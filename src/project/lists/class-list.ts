import { extname } from "node:path";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { rowsOf } from "../../words/lists/text.ts";
import { tidy } from "../../words/lists/sheet.ts";
import { readText } from "../disk/read.ts";

const heading = (words: string): RegExp => new RegExp(`^((pupil|student|child)(['’]?s)?[ _-]?)?(${words}):?$`, "i");
const WHOLE = heading("(full[ _-]?)?names?|pupils?|students?|child(ren)?|姓名|名字|学生|ชื่อ|ชื่อ[ -]*(นาม)?สกุล|นักเรียน");
const FIRST = heading("(first|given)([ _-]?names?)?|forenames?");
const LAST = heading("(last|family)([ _-]?names?)?|surnames?|นามสกุล");

async function cellsOf(path: string): Promise<string[][]> {
  const kind = extname(path).toLowerCase();
  if (kind === ".xlsx") return (await import("./workbook.ts")).readWorkbook(path);
  const text = readText(path);
  // In a typed list, a comma is part of a name such as "Lee, Ann".
  return kind === ".csv" || kind === ".tsv" ? rowsOf(text, path) : text.split("\n").map((line) => [line]);
}

/** The columns that make up a name, by their headings. */
function columnsIn(row: readonly string[]): number[] {
  const [whole, first, last] = [WHOLE, FIRST, LAST].map((pattern) => row.findIndex((cell) => pattern.test(cell)));
  return (first >= 0 && last >= 0 ? [first, last] : [whole < 0 ? first : whole, last]).filter((column) => column >= 0);
}

/** A class list: one name a line, or a spreadsheet in which the names are the only column or are headed as names. */
export async function readNames(path: string): Promise<string[]> {
  const rows = (await cellsOf(path)).map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
  const top = rows.findIndex((row) => columnsIn(row).length > 0);
  const filled = new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell ? column : []))));
  if (top < 0 && filled.size > 1)
    throw new InputError(
      `${path} has several columns, and none is headed as the pupils' names.`,
      'Head that column "Name", or save the names in a .txt file, one a line.',
    );
  const columns = top < 0 ? [...filled] : columnsIn(rows[top]);
  const names = rows.slice(top + 1).map((row) => tidy(columns.map((column) => row[column] ?? "").join(" ")));
  const long = names.find((name) => name.length > LIMITS.nameLength);
  if (long)
    throw new InputError(
      `${path}: "${long.slice(0, 30)}…" is too long for a name.`,
      `Put one name on each line, of up to ${LIMITS.nameLength} characters.`,
    );
  if (!names.some(Boolean)) throw new InputError(`${path} has no names in it.`, "Put one name on each line.");
  return names.filter(Boolean);
}
