import { tooLarge } from "./list-error.ts";

/** A row with something in it. Empty ones are not kept, so that a sheet of them takes no memory. */
export interface Row {
  /** As the spreadsheet numbers it, from 1. */
  readonly number: number;
  /** Tidied, and as far as the last that is filled. */
  readonly cells: readonly string[];
  /** There is an empty row above it. */
  readonly afterGap: boolean;
}

const MOST_ROWS = 10_000;
const MOST_COLUMNS = 1000;
const MOST_CELLS = 2_000_000;

/** Without a terminal's colour codes, invisible marks or spare spaces. */
export const tidy = (cell: string): string =>
  cell
    .replace(/\p{Cc}\[[\d;]*m|[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");

/** A lone dash is how people write that a cell has nothing in it. */
export const isBlank = (cell = ""): boolean => /^[-‐–—−－]{0,3}$/.test(cell);

export const filled = (row?: Row): string[] => row?.cells.filter(Boolean) ?? [];

export const lettersOf = (column: number): string =>
  (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

/** As a spreadsheet names it. Rows count from 1, and columns from 0. */
export const cellAt = (row: number, column: number): string => `${lettersOf(column)}${row}`;

/** Takes a sheet's rows in order, and holds the limits on its size. */
export class RowCollector {
  readonly rows: Row[] = [];
  readonly #source: string;
  #cells = 0;
  #gap = false;

  constructor(source: string) {
    this.#source = source;
  }

  add(number: number, typed: readonly string[]): void {
    const width = typed.findLastIndex((cell) => cell !== "" && tidy(cell) !== "") + 1;
    if (width > MOST_COLUMNS || this.rows.length > MOST_ROWS || (this.#cells += width) > MOST_CELLS)
      throw tooLarge(`${this.#source} has cells as far as ${cellAt(number, Math.max(0, width - 1))}.`);
    if (width > 0) this.rows.push({ number, cells: typed.slice(0, width).map(tidy), afterGap: this.#gap });
    this.#gap = width === 0;
  }
}
