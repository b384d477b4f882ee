import { read, utils, type CellObject, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { InputError } from "../../base/errors.ts";
import { giveNote } from "../../base/text/notes.ts";
import { tooLarge } from "../../words/lists/list-error.ts";
import { excerpt } from "../../words/lists/list-note.ts";
import { cellAt, lettersOf, RowCollector, type Row } from "../../words/lists/rows.ts";
import { readBytes } from "../disk/read.ts";

const MOST_UNPACKED = 32 * 1024 * 1024;
const MOST_TAGS = 600_000;
const MOST_SPANNED_COLUMNS = 500_000;
const MOST_PLACES = 2_000_000;

/** The library fills in every cell that a link spans, and every column that a width spans. */
const LINK = /<(\w+:)?hyperlink\s[^<>]*>/g;
const COLUMNS = /<(?:\w+:)?col\s[^<>]*>/g;

function spanOf(tag: string): number {
  const [min, max] = ["min", "max"].map((key) => Number(new RegExp(`\\s${key}=["'](\\d+)["']`).exec(tag)?.[1]));
  return max >= min ? max - min + 1 : Infinity;
}

/** The library has no limits of its own, so it is given a copy of the workbook that has been held to ours. */
function withinLimits(bytes: Uint8Array, path: string): Uint8Array {
  let [unpacked, tags, spanned] = [0, 0, 0];
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if ((unpacked += originalSize) > MOST_UNPACKED) throw tooLarge(`${path} is too large when unpacked.`);
      return /\.(xml|rels)$/.test(name);
    },
  });
  if (!Object.hasOwn(parts, "xl/workbook.xml")) throw new Error("It is another kind of archive.");
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part).replace(LINK, "");
    for (let at = xml.indexOf("<"); at >= 0; at = xml.indexOf("<", at + 1)) if (xml[at + 1] !== "/") tags++;
    for (const [tag] of xml.matchAll(COLUMNS)) spanned += spanOf(tag);
    if (tags > MOST_TAGS || spanned > MOST_SPANNED_COLUMNS) throw tooLarge(`${path} has too many cells.`);
    parts[name] = strToU8(xml);
  }
  return zipSync(parts, { level: 0 });
}

function open(path: string): WorkBook {
  const bytes = readBytes(path);
  try {
    // Styles say what is hidden. Excel's plain date depends on the reader's country.
    return read(withinLimits(bytes, path), {
      cellStyles: true,
      cellHTML: false,
      cellFormula: false,
      dateNF: "yyyy-mm-dd",
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${path} cannot be read as an Excel workbook.`,
      "Save it again as .xlsx with no password, or as .csv.",
    );
  }
}

/** The cells that show something, by row and column from 0. */
const cellsOf = (sheet: WorkSheet = {}): { r: number; c: number; text: string }[] =>
  Object.entries<CellObject>(sheet).flatMap(([address, { w, v }]) => {
    const text = address.startsWith("!") ? "" : (w ?? String(v ?? ""));
    return text.trim() === "" ? [] : { ...utils.decode_cell(address), text };
  });

function noteHidden(path: string, noun: string, names: readonly string[]): void {
  if (names.length === 1) giveNote(`${path}: ${noun} ${names[0]} is hidden, and is left out.`);
  if (names.length > 1) giveNote(`${path}: ${noun}s ${excerpt(names)} are hidden, and are left out.`);
}

function rowsIn(sheet: WorkSheet, path: string): Row[] {
  const table: string[][] = [];
  const [hiddenRows, hiddenColumns] = [new Set<string>(), new Set<string>()];
  let [lastRow, lastColumn] = [0, 0];
  for (const { r, c, text } of cellsOf(sheet)) {
    [lastRow, lastColumn] = [Math.max(lastRow, r), Math.max(lastColumn, c)];
    if ((lastRow + 1) * (lastColumn + 1) > MOST_PLACES)
      throw tooLarge(`${path} has cells as far as ${cellAt(lastRow + 1, lastColumn)}.`);
    if (sheet["!rows"]?.[r]?.hidden) hiddenRows.add(String(r + 1));
    else if (sheet["!cols"]?.[c]?.hidden) hiddenColumns.add(lettersOf(c));
    else (table[r] ??= [])[c] = text;
  }
  noteHidden(path, "column", [...hiddenColumns]);
  noteHidden(path, "row", [...hiddenRows]);
  const collector = new RowCollector(path);
  for (let r = 0; r <= lastRow; r++)
    if (!sheet["!rows"]?.[r]?.hidden)
      collector.add(
        r + 1,
        Array.from(table[r] ?? [], (cell = "") => cell),
      );
  return collector.rows;
}

/** The first visible sheet of an .xlsx file that is not empty, as the spreadsheet shows it. */
export function readWorkbook(path: string): Row[] {
  const { SheetNames, Sheets, Workbook } = open(path);
  const [name, ...others] = SheetNames.filter(
    (sheet, index) => !Workbook?.Sheets?.[index]?.Hidden && cellsOf(Sheets[sheet]).length > 0,
  );
  if (others.length > 0) giveNote(`${path}: only the sheet "${name}" is read, and not ${excerpt(others)}.`);
  return name === undefined ? [] : rowsIn(Sheets[name], path);
}
