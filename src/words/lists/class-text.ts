// Tells a typed list of names from a table that was saved or pasted as text.
import { isClassHeading } from "./class-headings.ts";
import { nameWithin } from "./identifiers.ts";
import { levelIn } from "./levels.ts";
import { ListError } from "./list-error.ts";
import { RowCollector, type SheetRow } from "./rows.ts";
import { CODE_FENCE, rowsOf } from "./text.ts";

const DELIMITER = /[,;\t|]/;

/** Two names with a comma between them may be one pupil, as in "Lee, Ann". Anything more is a row of cells. */
function hasCells(line: string): boolean {
  const cells = line.trim().split(DELIMITER).filter(Boolean);
  if (cells.length !== 2) return cells.length > 2 && !/, ?(jr|sr|i+v?)\.?\s*(,|$)/i.test(line);
  return !line.includes(",") || cells.some((cell) => !nameWithin(cell.trim()) || levelIn(cell, []));
}

/** A typed line's cells. The level of "Ann - easy" or "Ann (easy)" is no part of her name. */
function typedCells(line: string): string[] {
  const text = line.trim().replace(/^"(.*)"$/, "$1");
  const [, name, level] = /^(.{1,200}?)(?: [-–] |: | \(|, )([^()\d][^()]{0,30})\)?$/.exec(text) ?? [];
  return level && levelIn(level, []) ? [name, level] : text.split("\t");
}

/** `isTable` says that the file's name has settled it. */
export function classRows(text: string, source: string, isTable = false): SheetRow[] {
  if (/^\s*(<[?!]|<(html|table)|\{\\rtf|%PDF|[[{]\s*[{"])/i.test(text))
    throw new ListError(
      "names",
      {},
      `${source} is a web page or a document, and not a list.`,
      "Open it in a spreadsheet, and save it as .csv or .xlsx.",
    );
  const lines = text.replace(CODE_FENCE, "").split(/\r?\n/);
  const typed = lines.filter((line) => line.trim());
  const headed = typed.slice(0, 10).some((line) => DELIMITER.test(line) && line.split(DELIMITER).some(isClassHeading));
  const oneLine = typed.length === 1 && !headed && (hasCells(typed[0]) || /@.*[,;].*@/.test(typed[0]));
  if (!oneLine && (isTable || headed || typed.filter(hasCells).length * 2 >= typed.length)) return rowsOf(text, source);
  // A class may be typed on one line, or copied from the "To" of an e-mail.
  const names = oneLine ? typed[0].split([";", "\t"].find((mark) => typed[0].includes(mark)) ?? ",") : lines;
  const collector = new RowCollector(source);
  names.forEach((line, index) => collector.add(index + 1, typedCells(line)));
  return collector.rows;
}
