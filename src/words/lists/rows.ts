import { tooLarge } from "./list-error.ts";

/** A row with something in it. Empty ones are not kept, so that a sheet of them takes no memory. */
export interface SheetRow {
  /** As the spreadsheet numbers it, from 1. */
  readonly number: number;
  /** Tidied, and as far as the last that is filled. */
  readonly cells: readonly string[];
  /** There is an empty row above it. */
  readonly afterGap: boolean;
  /** How many cells were typed between delimiters, empty ones too. A workbook's rows have no such count. */
  readonly width?: number;
}

const MOST_ROWS = 10_000;
const MOST_COLUMNS = 1000;
const MOST_CELLS = 2_000_000;

/** Full-width digits, with the signs that belong to their number. */
const WIDE_NUMBER = /[－＋]?[０-９]+(?:[．，：／－][０-９]+)*％?/g;

/** Without a terminal's colour codes, invisible marks or spare spaces, and with plain digits. */
export const tidy = (cell: string): string =>
  cell
    .replace(/\p{Cc}\[[\d;]*m|[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(WIDE_NUMBER, (number) => number.normalize("NFKC"))
    .trim()
    .normalize("NFC");

/** A lone dash, "?" or "n/a" is how people write that a cell has nothing in it. */
export const isBlank = (cell = ""): boolean => /^([-‐–—−－]{0,3}|[?？]+|#?n\/a)$/i.test(cell);

export const filledCells = (row?: SheetRow): string[] => row?.cells.filter(Boolean) ?? [];

export const columnLetters = (column: number): string =>
  (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

/** As a spreadsheet names it. Rows count from 1, and columns from 0. */
export const cellAt = (row: number, column: number): string => `${columnLetters(column)}${row}`;

/** Takes a sheet's rows in order, and holds the limits on its size. */
export class RowCollector {
  readonly rows: SheetRow[] = [];
  readonly #source: string;
  #cells = 0;
  #gap = false;

  constructor(source: string) {
    this.#source = source;
  }

  add(number: number, typed: readonly string[], delimited = false): void {
    const width = typed.findLastIndex((cell) => cell !== "" && tidy(cell) !== "") + 1;
    if (width > MOST_COLUMNS || this.rows.length > MOST_ROWS || (this.#cells += width) > MOST_CELLS)
      throw tooLarge(`${this.#source} has cells as far as ${cellAt(number, Math.max(0, width - 1))}.`);
    const cells = typed.slice(0, width).map(tidy);
    if (width > 0) this.rows.push({ number, cells, afterGap: this.#gap, ...(delimited && { width: typed.length }) });
    this.#gap = width === 0;
  }
}
