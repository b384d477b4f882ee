import Papa from "papaparse";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { ListError } from "./list-error.ts";
import { themeFromCells, type ListOptions } from "./sheet.ts";
import type { Theme } from "../theme/theme.ts";

const DELIMITERS = ["\t", ";", ",", "|"];

const CODE_FENCE = /^```\w*$/gm;

/** The right delimiter gives the most rows of one width, and upsets no quotes. Tabs and semicolons win a tie. */
function merit({ data, errors }: Papa.ParseResult<string[]>): number {
  const rowsOfWidth = new Map<number, number>();
  for (const row of data) if (row.length > 1) rowsOfWidth.set(row.length, (rowsOfWidth.get(row.length) ?? 0) + 1);
  return Math.max(0, ...rowsOfWidth.values()) - (errors.length > 0 ? 0.5 : 0);
}

export function rowsOf(text: string, source: string): string[][] {
  const clean = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(CODE_FENCE, "");
  const [line = "", stated] = /^"?sep=(.)"?[,;\t ]*\n/i.exec(clean) ?? [];
  const body = clean.slice(line.length);
  const readings = (stated ? [stated] : DELIMITERS).map((delimiter) => {
    const parse = (text: string): Papa.ParseResult<string[]> => Papa.parse(text, { delimiter, newline: "\n" });
    const reading = parse(body);
    // People who type a list put a space after each comma, and so before a quote.
    const spaced = reading.data.some((row) => row.some((cell) => cell.startsWith(' "')));
    return spaced ? parse(body.replaceAll(`${delimiter} "`, `${delimiter}"`)) : reading;
  });
  const { data, errors } = readings.reduce((best, reading) => (merit(reading) > merit(best) ? reading : best));
  if (errors.length > 0)
    throw new ListError(
      "quote",
      { row: (errors[0].row ?? 0) + 1 },
      `${source}, row ${(errors[0].row ?? 0) + 1}: a cell starts with a quotation mark that does not close at its end.`,
      "Remove the mark, or save the file again from the spreadsheet.",
    );
  return data;
}

/** A theme from CSV text or from cells pasted out of a spreadsheet: a column for each category, its name on top. */
export function themeFromText(text: string, options: ListOptions): Theme {
  if (text.length > LIMITS.fileBytes)
    throw new InputError(`${options.source} is too long.`, "Keep only the columns that the puzzles need.");
  return themeFromCells(rowsOf(text, options.source), options);
}
