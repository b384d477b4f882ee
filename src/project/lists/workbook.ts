import { read, utils, type CellObject, type WorkBook, type WorkSheet } from "./xlsx.ts";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { InputError } from "../../base/errors.ts";
import { giveNote } from "../../base/text/notes.ts";
import { tooLarge } from "../../words/lists/list-error.ts";
import { excerpt } from "../../words/lists/list-note.ts";
import { cellAt, columnLetters, RowCollector, type SheetRow } from "../../words/lists/rows.ts";
import { readBytes } from "../disk/read.ts";
import { BUILT_IN_DATES, isDateFormat, shownDate } from "./shown-date.ts";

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

/** Far above the ids that a spreadsheet gives its own formats, yet within those that the library keeps. */
const SPARE_IDS = 300;

/** Declares the built-in formats that the library lacks as the workbook's own. */
function withDatesDeclared(styles: string): string {
  const declared: string[] = [];
  const pointed = styles.replace(/(?<=<(?:\w+:)?xf\s[^<>]*numFmtId=")\d+/g, (id) => {
    if (!Object.hasOwn(BUILT_IN_DATES, id) || styles.includes(`numFmt numFmtId="${id}"`)) return id;
    const spare = SPARE_IDS + Number(id);
    declared.push(`<numFmt numFmtId="${spare}" formatCode="${BUILT_IN_DATES[id].replaceAll('"', "&quot;")}"/>`);
    return String(spare);
  });
  if (declared.length === 0) return styles;
  const listed = /<\/(\w+:)?numFmts>/.test(pointed)
    ? pointed
    : pointed.replace(/<(\w+:)?numFmts[^<>]*>/, "").replace(/<(\w+:)?styleSheet[^<>]*>/, "$&<numFmts></numFmts>");
  return listed.replace(/(?=<\/(\w+:)?numFmts>)/, () => declared.join(""));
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
    parts[name] = strToU8(name === "xl/styles.xml" ? withDatesDeclared(xml) : xml);
  }
  return zipSync(parts, { level: 0 });
}

function open(path: string): WorkBook {
  const bytes = readBytes(path);
  try {
    // Styles say what is hidden.
    return read(withinLimits(bytes, path), { cellStyles: true, cellHTML: false });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${path} cannot be read as an Excel workbook.`,
      "Save it again as .xlsx with no password, or as .csv.",
    );
  }
}

/** A cell that shows something or should, by row and column from 0. */
interface Shown {
  r: number;
  c: number;
  text: string;
  /** Why the spreadsheet may show something else. */
  doubt?: "date" | "formula";
}

function shownIn(cell: CellObject, date1904: boolean): Pick<Shown, "text" | "doubt"> {
  const { t, v, w, z, f } = cell;
  if (t === "z" || v === undefined || Number.isNaN(v))
    return { text: "", doubt: f === undefined ? undefined : "formula" };
  if (typeof v !== "number" || t !== "n" || typeof z !== "string" || !isDateFormat(z)) return { text: w ?? String(v) };
  const { text, exact } = shownDate(v, z, date1904);
  return { text, doubt: exact ? undefined : "date" };
}

const cellsOf = (sheet: WorkSheet = {}, date1904 = false): Shown[] =>
  Object.entries<CellObject>(sheet).flatMap(([address, cell]) => {
    const shown = address.startsWith("!") ? undefined : shownIn(cell, date1904);
    return shown?.text.trim() || shown?.doubt ? { ...utils.decode_cell(address), ...shown } : [];
  });

/** One note for each column that has such cells. */
function noteDoubts(path: string, cells: readonly Shown[]): void {
  for (const column of new Set(cells.map(({ c, doubt }) => `${c} ${doubt}`))) {
    const alike = cells.filter(({ c, doubt }) => `${c} ${doubt}` === column);
    const [{ text, doubt }, place] = [alike[0], excerpt(alike.map(({ r, c }) => cellAt(r + 1, c)))];
    giveNote(
      doubt === "date"
        ? `${path}, ${alike.length > 1 ? "cells" : "cell"} ${place}: the spreadsheet may show a date or time otherwise than "${text}", which is used. To choose its wording, type it as text.`
        : `${path}, ${alike.length > 1 ? "cells" : "cell"} ${place}: a formula was saved without its value, and is left out. Open the file in a spreadsheet, and save it again.`,
    );
  }
}

function noteHidden(path: string, noun: string, names: readonly string[]): void {
  if (names.length === 1) giveNote(`${path}: ${noun} ${names[0]} is hidden, and is left out.`);
  if (names.length > 1) giveNote(`${path}: ${noun}s ${excerpt(names)} are hidden, and are left out.`);
}

function rowsIn(sheet: WorkSheet, cells: readonly Shown[], path: string): SheetRow[] {
  const table: string[][] = [];
  const [hiddenRows, hiddenColumns] = [new Set<string>(), new Set<string>()];
  let [lastRow, lastColumn] = [0, 0];
  for (const { r, c, text } of cells) {
    [lastRow, lastColumn] = [Math.max(lastRow, r), Math.max(lastColumn, c)];
    if ((lastRow + 1) * (lastColumn + 1) > MOST_PLACES)
      throw tooLarge(`${path} has cells as far as ${cellAt(lastRow + 1, lastColumn)}.`);
    if (sheet["!rows"]?.[r]?.hidden) hiddenRows.add(String(r + 1));
    else if (sheet["!cols"]?.[c]?.hidden) hiddenColumns.add(columnLetters(c));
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

/** What a sheet of explanations is called. Numbers puts an "Export Summary" in front of the tables that it exports. */
const COVER =
  /^(read ?me|about|cover|info(rmation)?|instructions?|help|export summary|导出摘要|(填写|使用)?说明|คำชี้แจง|คำแนะนำ)$/i;

const isCover = (name: string): boolean => COVER.test(name.trim());

/** The first visible sheet of an .xlsx file that is not empty or a cover, as the spreadsheet shows it. */
export function readWorkbook(path: string, { noteDates = true } = {}): SheetRow[] {
  const { SheetNames, Sheets, Workbook } = open(path);
  const [name, ...others] = SheetNames.filter(
    (sheet, index) => !Workbook?.Sheets?.[index]?.Hidden && cellsOf(Sheets[sheet]).length > 0,
  ).sort((a, b) => Number(isCover(a)) - Number(isCover(b)));
  if (others.length > 0) giveNote(`${path}: only the sheet "${name}" is read, and not ${excerpt(others)}.`);
  if (name === undefined) return [];
  const [sheet, cells] = [Sheets[name], cellsOf(Sheets[name], Workbook?.WBProps?.date1904)];
  const visible = cells.filter(({ r, c }) => !sheet["!rows"]?.[r]?.hidden && !sheet["!cols"]?.[c]?.hidden);
  const rows = rowsIn(sheet, cells, path);
  noteDoubts(
    path,
    visible.filter(({ doubt }) => doubt === "formula" || (doubt && noteDates)),
  );
  return rows;
}
