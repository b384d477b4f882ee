import { utils, write, type WorkSheet } from "@e965/xlsx";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWorkbook } from "../../src/project/lists/workbook.ts";
import { notesOf } from "../base/notes.ts";
import { tempFolder } from "../support/folders.ts";
import { workbookOf } from "../words/workbook.ts";

const path = join(tempFolder(), "class.xlsx");

async function read(bytes: Uint8Array) {
  writeFileSync(path, bytes);
  let rows: (string | number)[][] = [];
  const notes = await notesOf(() => (rows = readWorkbook(path).map(({ number, cells }) => [number, ...cells])));
  return { rows, notes: notes.map((note) => note.replace(`${path}: `, "")) };
}

function bookOf(sheets: Record<string, WorkSheet>, hidden = ""): Uint8Array {
  const SheetNames = Object.keys(sheets);
  const Sheets = SheetNames.map((name) => ({ Hidden: name === hidden ? (1 as const) : (0 as const) }));
  return write({ SheetNames, Sheets: sheets, Workbook: { Sheets } }, { type: "buffer", bookType: "xlsx" });
}

test.each([
  [1.25, "[h]:mm", "30:00"],
  [2079460, "000-0000", "207-9460"],
  [7, "000", "007"],
  [1.5, "# ?/?", "1 1/2"],
  [-4, "0;(0)", "(4)"],
  [46023, "m/d/yy", "2026-01-01"],
  [46023, "dddd", "Thursday"],
  [46023, "dd.mm.yyyy", "01.01.2026"],
  [46023, "[$-804]aaaa;@", "星期四"],
  [46023, "[$-407]d. mmmm yyyy", "1. Januar 2026"],
  [46023, "[$-107041E]d mmmm yyyy;@", "1 มกราคม 2569"],
  [46023, "[$-th-TH,107]d/m/yyyy", "1/1/2569"],
  [0.625, '[$-804]AM/PMh"时"', "下午3时"],
])("%d in the format %s reads as %s", async (v, z, shown) => {
  expect((await read(bookOf({ Class: utils.aoa_to_sheet([[{ t: "n", v, z }]]) }))).rows).toEqual([[1, shown]]);
});

test.each(["Read me", "Export Summary", "填写说明"])("the sheet %s is read only if there is no other", async (name) => {
  const [cover, Class] = ["Exported today", "Ann"].map((cell) => utils.aoa_to_sheet([[cell]]));
  expect(await read(bookOf({ [name]: cover, Class }))).toEqual({
    rows: [[1, "Ann"]],
    notes: [`only the sheet "Class" is read, and not ${name}.`],
  });
  expect((await read(bookOf({ [name]: cover }))).rows).toEqual([[1, "Exported today"]]);
});

const sheetWith = (cells: string) => ({
  "xl/worksheets/sheet1.xml": `<worksheet><sheetData><row r="1">${cells}</row></sheetData></worksheet>`,
});

test.each([
  [58, "1月1日"],
  [31, "2026年1月1日"],
  [57, "2026年1月"],
  [71, "๑/๑/๒๕๖๙"],
])("Excel's own format %d reads as %s", async (id, shown) => {
  const styles = `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="${id}"/></cellXfs></styleSheet>`;
  const book = workbookOf([], { ...sheetWith('<c r="A1" s="1"><v>46023</v></c>'), "xl/styles.xml": styles });
  expect(await read(book)).toEqual({ rows: [[1, shown]], notes: [] });
});

test.each(["m/d/yy", '[$-411]ggge"年"m"月"d"日"', '[DBNum1][$-804]m"月"d"日"', "[$-439]d mmmm"])(
  "a date in the format %s gets a note with its cell",
  async (z) => {
    const book = bookOf({ Class: utils.aoa_to_sheet([["Day"], [{ t: "n", v: 46023, z }]]) });
    expect((await read(book)).notes).toEqual([expect.stringMatching(/cell A2: .* otherwise than "2026-01-01"/)]);
  },
);

test("a formula that was saved without its value gets a note, and one with a value does not", async () => {
  const cells = '<c r="A1"><f>1+6</f><v>7</v></c><c r="B1"><f>2+6</f></c><c r="C1" t="str"><f>""</f><v></v></c>';
  expect(await read(workbookOf([], sheetWith(cells)))).toEqual({
    rows: [[1, "7"]],
    notes: [expect.stringMatching(/cell B1: a formula was saved without its value/)],
  });
});

test("hidden rows and columns are left out, with a note, and the others keep their numbers", async () => {
  const sheet = utils.aoa_to_sheet(
    ["Pupil Needs Pet", "Ann glasses cat", "Ben lift dog", "Cy diet eel"].map((row) => row.split(" ")),
  );
  const Class = { ...sheet, "!cols": [{}, { hidden: true }], "!rows": [{}, {}, { hidden: true }] };
  expect(await read(bookOf({ Class }))).toEqual({
    rows: [
      [1, "Pupil", "", "Pet"],
      [2, "Ann", "", "cat"],
      [4, "Cy", "", "eel"],
    ],
    notes: ["column B is hidden, and is left out.", "row 3 is hidden, and is left out."],
  });
});

test("the first sheet that is visible and not empty is read", async () => {
  const [Old, Blank, Class, Next] = ["old", "", "class", "next"].map((text) => utils.aoa_to_sheet([[text]]));
  expect(await read(bookOf({ Old, Blank, Class, Next }, "Old"))).toEqual({
    rows: [[1, "class"]],
    notes: ['only the sheet "Class" is read, and not Next.'],
  });
});

test("a link or a width that spans the whole sheet does not fill it", async () => {
  const data = '<sheetData><row r="1"><c r="A1"><v>7</v></c></row></sheetData>';
  const bookWith = (xml: string) => workbookOf([], { "xl/worksheets/sheet1.xml": `<worksheet>${xml}</worksheet>` });
  const link = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>';
  expect((await read(bookWith(data + link))).rows).toEqual([[1, "7"]]);
  await expect(read(bookWith(`<cols><col min="1" max="2000000000"/></cols>${data}`))).rejects.toThrow(/too many cells/);
});
