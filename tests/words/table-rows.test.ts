import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadTheme } from "../../src/project/catalogue.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { leftOutNotes, themeFits } from "../../src/words/theme/cast.ts";
import { themeFromText } from "../../src/words/lists/text.ts";
import type { Theme } from "../../src/words/theme/theme.ts";
import { tempFolder } from "../support/folders.ts";
import { english } from "./sample.ts";
import { workbookOf } from "./workbook.ts";

const ITEMS = "Ann,brisk\nBen,candid\nCy,deft\nDev,eager\n";
const TABLE = `Pupil,Word\n${ITEMS}`;
const WIDE = "Pupil,Word,Pet\nAnn,brisk,cat\nBen,candid,dog\nCy,deft,eel\nDev,eager,fox\n";

const read = (text: string, options = {}) => themeFromText(text, { source: "c.csv", language: english, ...options });
const listsOf = ({ categories }: Theme) => categories.map(({ name, items }) => [name, ...items.map((i) => i.name)]);
const notesOf = (text: string) => leftOutNotes(read(text), parseSize("4x2"));

describe("the table on a sheet", () => {
  test.each([
    ["a title as wide as it", "Class 5B,Autumn term\n\n", TABLE, 3],
    ["a title with a comma", "Spelling list, week 3\n\n", TABLE, 3],
    ["a title above unusual headings", "Class:,5B\n\n", `Runner,Mood\n${ITEMS}`, 3],
    ["a title with no gap", "Class 5B,,Autumn\n", WIDE, 2],
    ["a title of two lines", "School,Riverside\nTerm,Autumn\n\n", WIDE, 4],
  ])("is found under %s, and its row is named", (_, title, table, row) => {
    expect(listsOf(read(title + table))).toEqual(listsOf(read(table)));
    expect(notesOf(title + table)).toEqual([expect.stringContaining(`row ${row} is taken as the headings`)]);
  });

  test.each(["Pupil,Word", "Runner,Mood", "List 1,List 2", "Runner:,Mood:"])("keeps %s above a gap", (headings) => {
    expect(listsOf(read(`${headings}\n\n${ITEMS}`))).toEqual(listsOf(read(`${headings}\n${ITEMS}`)));
  });

  test.each(["\nPrinted 3 May 2026\n", "Average,25\n", "Total,9\nMean,2\n\nPage 1\n"])("ends above %j", (foot) => {
    expect(listsOf(read(TABLE + foot))).toEqual(listsOf(read(TABLE)));
    expect(notesOf(TABLE + foot)).toEqual([expect.stringContaining("totals or a footer")]);
  });

  test("keeps a last pupil after a gap", () => {
    expect(listsOf(read(`${TABLE}\nEd Lee\n`))[0].at(-1)).toBe("Ed Lee");
    expect(notesOf(`${TABLE}\nEd Lee\n`)).toEqual([]);
  });

  test("is not cut in two by a gap and a note beside it", () => {
    const text = "Runner,Mood,\nAnn,brisk,\nBen,candid,\n,,\nCy,deft,absent\nDev,eager,\nEd,fond,\nFay,glad,\n";
    expect(() => read(text)).toThrow(/cell C1: the column with "absent" in it has no name/);
  });

  test("may have a column that is passed over", () => {
    const text = WIDE.replace("Pet", "Class").replace(/cat|dog|eel|fox/g, "5B");
    expect(() => read(text)).toThrow(/--without "Class"/);
    const theme = read(text, { without: ["class"] });
    expect(listsOf(theme)).toEqual(listsOf(read(TABLE)));
    expect(themeFits(theme, parseSize("4x2"), { without: ["class"] })).toBe(true);
  });

  test("is on a workbook's first visible sheet", async () => {
    const links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    const sheets =
      '<sheet name="Old" sheetId="2" state="hidden" r:id="rId9"/><sheet name="Class" sheetId="1" r:id="rId1"/>';
    const rows = TABLE.split("\n").map((line) => line.split(",").filter(Boolean));
    const folder = tempFolder();
    const workbook = `<workbook xmlns:r="${links}"><sheets>${sheets}</sheets></workbook>`;
    writeFileSync(join(folder, "c.xlsx"), workbookOf(rows, { "xl/workbook.xml": workbook }));
    expect(listsOf(await loadTheme(folder, "c.xlsx"))).toEqual(listsOf(read(TABLE)));
  });
});

test.each([
  ["12:30 1:00 12:00 1:30", "12:00 12:30 1:00 1:30"],
  ["1:00 11:00 12:00 2:00", "11:00 12:00 1:00 2:00"],
  ["0:30 23:00 0:00 23:30", "23:00 23:30 0:00 0:30"],
  ["3:00 9:00 7:00 5:00", "3:00 5:00 7:00 9:00"],
  ["8:00 11:00 2:00 5:00", "8:00 11:00 2:00 5:00"],
  ["18:00 9:00 12:00 13:15", "9:00 12:00 13:15 18:00"],
])("the times %s are put in the day's order", (typed, sorted) => {
  const text = TABLE.trim()
    .split("\n")
    .map((line, i) => `${line},${["Time", ...typed.split(" ")][i]}`);
  expect(read(text.join("\n"), { axis: "Time" }).axis.items?.map(({ name }) => name)).toEqual(sorted.split(" "));
});
