import Papa from "papaparse";
import { LIMITS } from "../../base/limits.ts";
import type { Theme } from "../theme/theme.ts";
import { ListError, tooLarge } from "./list-error.ts";
import { RowCollector, type SheetRow } from "./rows.ts";
import { listsIn, type ListOptions, type Lists } from "./sheet.ts";

const DELIMITERS = ["\t", ";", ",", "|", "，"];

export const CODE_FENCE = /^```\w*$/gm;
const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[-|: \t]+$/m;
const EMPHASIS = /^\s*(\*\*|__|`)(.+)\1\s*$/;

/** "Pets: cat, dog, eel", but not "Word: spelt {item}, Pet". */
const LABELLED = /^([^,;:\t{]{1,80})[:：] *(?=[^{]*$)(?=[^,;、，]+[,;、，])(?!\d\d\b|\s*[,;])/;

/** Gives each row as it is read, so that none need be kept. */
function eachRow(text: string, delimiter: string, take: (cells: string[], broken: boolean) => void): void {
  // People who type a list put a space after each comma, and so before a quote.
  const spaced =
    text.includes(`${delimiter} "`) &&
    !text.includes(`${delimiter} "${delimiter}`) &&
    !text.includes(`${delimiter} ""`);
  Papa.parse<string[]>(spaced ? text.replaceAll(`${delimiter} "`, `${delimiter}"`) : text, {
    delimiter,
    newline: "\n",
    step: ({ data, errors }) => take(data, errors.length > 0),
  });
}

/** The right delimiter gives the most rows of one width, and upsets no quotes. */
function merit(text: string, delimiter: string): number {
  const rowsOfWidth = new Map<number, number>();
  let upset = false;
  eachRow(text, delimiter, ({ length }, broken) => {
    if (length > 1) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
    upset ||= broken;
  });
  return Math.max(0, ...rowsOfWidth.values()) - (upset ? 0.5 : 0);
}

/** Tabs and semicolons win a tie. */
function delimiterOf(text: string): string {
  const present = DELIMITERS.filter((delimiter) => text.includes(delimiter));
  if (present.length < 2) return present[0] ?? ",";
  const merits = present.map((delimiter) => merit(text, delimiter));
  return present[merits.indexOf(Math.max(...merits))];
}

const markdownCells = (line: string): string[] =>
  line
    .replace(/^\s*\|/, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll("\\|", "|").replace(EMPHASIS, "$2"));

const labelledCells = (line: string): string[] => line.replace(LABELLED, "$1:,").split(/[;、，]|,(?!\d)|(?<!\d),/);

/** How to cut each line into cells, where the text was typed or pasted as something other than CSV. */
function cutterFor(text: string): ((line: string) => string[]) | undefined {
  if (MARKDOWN_RULE.test(text)) return markdownCells;
  const lines = text.trim().split(/\n+/, 100);
  const labelled = lines.filter((line) => line.length < 20_000 && LABELLED.test(line));
  return labelled.length > 1 && labelled.length >= lines.length - 1 ? labelledCells : undefined;
}

/** The rows of CSV, of cells pasted out of a spreadsheet, of a Markdown table, or of lines such as "Pets: cat, dog". */
export function rowsOf(text: string, source: string): SheetRow[] {
  const clean = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(CODE_FENCE, "");
  const [line = "", stated] = /^"?sep=(.)"?[,;\t ]*\n/i.exec(clean) ?? [];
  const body = clean.slice(line.length);
  const collector = new RowCollector(source);
  let row = 0;
  const cut = stated ? undefined : cutterFor(body);
  if (cut) for (const typed of body.split("\n")) collector.add(++row, cut(typed));
  else
    eachRow(body, stated ?? delimiterOf(body), (cells, broken) => {
      collector.add(++row, broken ? [] : cells, true);
      if (broken)
        throw new ListError(
          "quote",
          { row },
          `${source}, row ${row}: a cell starts with a quotation mark that does not close at its end.`,
          "Remove the mark, or save the file again from the spreadsheet.",
        );
    });
  return collector.rows;
}

/** A theme from text with a column for each category, its name on top; and the guesses that were made in reading it. */
export function readLists(text: string, options: ListOptions): Lists {
  if (text.length > LIMITS.fileBytes) throw tooLarge(`${options.source} is too long.`);
  return listsIn(rowsOf(text, options.source), options);
}

export const themeFromText = (text: string, options: ListOptions): Theme => readLists(text, options).theme;
