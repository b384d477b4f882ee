import { strFromU8, unzipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { InputError } from "../../base/errors.ts";
import { cellAt } from "../../words/lists/sheet.ts";
import { builtInFormat, shownDate, shownNumber } from "./cell-format.ts";
import { readBytes } from "../disk/read.ts";

const MOST_UNPACKED = 32 * 1024 * 1024;
const MOST_CELLS = 2_000_000;
const SMALLER = "Copy the columns that the puzzles need into a new workbook.";

const ENTITIES: Readonly<Record<string, string>> = { quot: '"', apos: "'", lt: "<", gt: ">", amp: "&" };

const unescaped = (text: string): string =>
  text.replace(/&(#x?)?(\w+);/g, (whole, radix: string | undefined, name: string) =>
    radix ? String.fromCodePoint(parseInt(name, radix === "#" ? 10 : 16)) : (ENTITIES[name] ?? whole),
  );

/** The attributes of each tag of one name, without their namespaces. */
function tagsIn(xml: string, name: string): Map<string, string>[] {
  const tags = xml.match(new RegExp(`<(\\w+:)?${name}(?=[\\s/>])[^<>]*>`, "g")) ?? [];
  return tags.map(
    (tag) => new Map([...tag.matchAll(/[\s:](\w+)="([^"]*)"/g)].map(([, key, value]) => [key, unescaped(value)])),
  );
}

function unpack(bytes: Uint8Array, path: string): (name: string) => string {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if ((total += originalSize) > MOST_UNPACKED) throw new InputError(`${path} is too large when unpacked.`, SMALLER);
      return /\.(xml|rels)$/.test(name);
    },
  });
  return (name) => (Object.hasOwn(parts, name) ? strFromU8(parts[name]) : "");
}

/** The first that is not hidden, with its number from 1. */
function firstSheet(part: (name: string) => string): { xml: string; number: number } {
  const sheets = tagsIn(part("xl/workbook.xml"), "sheet");
  const index = Math.max(
    0,
    sheets.findIndex((sheet) => (sheet.get("state") ?? "visible") === "visible"),
  );
  const id = sheets[index]?.get("id");
  const link = tagsIn(part("xl/_rels/workbook.xml.rels"), "Relationship").find((tag) => tag.get("Id") === id);
  return { xml: part(`xl/${link?.get("Target")?.replace(/^\/xl\//, "")}`), number: index + 1 };
}

/** The reader makes a cell for every place up to the farthest one. */
function checkExtent(cells: readonly Map<string, string>[], path: string): void {
  let [rows, columns] = [0, 0];
  for (const cell of cells) {
    const [, letters = "", row = "0"] = /^([A-Z]+)(\d+)$/.exec(cell.get("r") ?? "") ?? [];
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows * columns > MOST_CELLS)
    throw new InputError(`${path} has cells as far as ${cellAt(rows - 1, columns - 1)}.`, SMALLER);
}

/** The reader gives 4.5 for a cell that shows "£4.50", so each cell's format is looked up here. */
function formatsOf(cells: readonly Map<string, string>[], styles: string): Map<string | undefined, string | undefined> {
  const own = new Map(tagsIn(styles, "numFmt").map((tag) => [tag.get("numFmtId"), tag.get("formatCode")]));
  const formats = tagsIn(styles.split("cellXfs")[1] ?? "", "xf").map((tag) => {
    const id = tag.get("numFmtId") ?? "0";
    return own.get(id) ?? builtInFormat(id);
  });
  return new Map(cells.map((cell) => [cell.get("r"), formats[Number(cell.get("s") ?? 0)]]));
}

function shown(value: unknown, format: string | undefined): string {
  if (value instanceof Date) return shownDate(value, format);
  if (typeof value === "number") return shownNumber(value, format);
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
}

/** The first visible sheet of an .xlsx file, each cell as the spreadsheet shows it and would save it in a CSV. */
export async function readWorkbook(path: string): Promise<string[][]> {
  const bytes = readBytes(path);
  try {
    const part = unpack(bytes, path);
    const { xml, number } = firstSheet(part);
    const cells = tagsIn(xml, "c");
    checkExtent(cells, path);
    const formats = formatsOf(cells, part("xl/styles.xml"));
    const rows = await readSheet(Buffer.from(bytes), number);
    return rows.map((row, r) => row.map((value, c) => shown(value, formats.get(cellAt(r, c)))));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${path} cannot be read as an Excel workbook.`,
      "Save it again as .xlsx with no password, or as .csv.",
    );
  }
}
