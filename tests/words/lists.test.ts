import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { loadTheme } from "../../src/project/catalogue.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { leftOutNotes } from "../../src/words/lists/at-size.ts";
import { themeFromText } from "../../src/words/lists/text.ts";
import type { Theme } from "../../src/words/theme/theme.ts";
import { tempFolder } from "../support/folders.ts";
import { castFor, english, wordingOf } from "./sample.ts";
import { FORMAT, workbookOf, type Cell } from "./workbook.ts";

const ROWS = [
  ["Pupil", "Word", "Time", "Price"],
  ["Amélie", "salt, pepper", "9:00", "£1.50"],
  ["Ben", "café", "9:10", "£2.00"],
  ["Zoë", 'say, "hi"', "9:20", "£2.50"],
  ["Dev", "naïve", "9:30", "£1,003.00"],
];
const joined = (delimiter: string, rows: string[][] = ROWS): string =>
  rows
    .map((row) =>
      row
        .map((cell) => (cell.includes(delimiter) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell))
        .join(delimiter),
    )
    .join("\n") + "\n";
const CSV = joined(",");

function themeOf(data: string | Uint8Array, name = "class.csv", axis?: string): Promise<Theme> {
  const folder = tempFolder();
  writeFileSync(join(folder, name), data);
  return loadTheme(folder, name, { axis });
}

const puzzleOf = (theme: Theme): StoredPuzzle =>
  composePuzzle({
    seed: "1",
    collection: "c",
    slot: 0,
    size: parseSize("4x3"),
    grade: "medium",
    theme,
    language: english,
  });

const read = (text: string, axis?: string): Theme =>
  themeFromText(text, { source: "class.csv", language: english, axis });

describe("the same list gives the same puzzle however it was saved", async () => {
  const expected = puzzleOf(await themeOf(CSV, "class.csv", "Time"));
  const utf16 = Buffer.from(`\uFEFF${joined("\t")}`, "utf16le");

  test.each<[string, string | Uint8Array]>([
    ["semicolons", joined(";")],
    ["tabs", joined("\t")],
    ["a sep line", `sep=;\r\n${joined(";")}`],
    ["a byte-order mark", `\uFEFF${CSV}`],
    ["UTF-16", utf16],
    ["UTF-16, big-endian", Buffer.from(utf16).swap16()],
    ["Windows-1252", Buffer.from(CSV, "latin1")],
    ["CRLF", CSV.replaceAll("\n", "\r\n")],
    ["a title", `Year 5 spelling,,,\n${CSV}`],
    ["a title with a comma, above semicolons", `Year 5, spring term\n${joined(";")}`],
    ["a title of two cells, and a gap", `Class:,5B\n\n${CSV}`],
    [
      "empty rows and columns",
      joined(",", [
        [""],
        ...ROWS.flatMap(([first, ...rest]) => [
          ["", first, "", ...rest, ""],
          ["", ""],
        ]),
      ]),
    ],
    ["a column with only a heading", CSV.replace("Price", "Price,Notes")],
    ["decomposed accents", CSV.normalize("NFD")],
    ["spaces around cells", CSV.replace("Ben,café,9:10", " Ben , café,\u00A09:10 ")],
    ["a total", `${CSV}Total,,,£9.00\n`],
  ])("%s", async (_, data) => {
    expect(puzzleOf(await themeOf(data, "class.csv", "time"))).toEqual(expected);
  });

  test("Excel, where times and prices are numbers with a format", async () => {
    const cells = ROWS.map(([pupil, word, time, price], i): Cell[] =>
      i === 0
        ? [undefined, pupil, word, time, price]
        : [
            undefined,
            pupil,
            word,
            { value: (540 + (i - 1) * 10) / 1440, format: FORMAT.time },
            { value: Number(price.replace(/[£,]/g, "")), format: FORMAT.pounds },
          ],
    );
    expect(puzzleOf(await themeOf(workbookOf([[], ["Year 5"], [], ...cells]), "class.xlsx", "Time"))).toEqual(expected);
  });

  test("Excel's other formats come out as the sheet shows them", async () => {
    const numbers = [
      [0.1 + 0.2, FORMAT.general],
      [0.5625, FORMAT.halfDay],
      [40, FORMAT.kilos],
      [45780, FORMAT.dayMonth],
      [0.07, FORMAT.percent],
    ];
    const rows = numbers.map(([value, format], i): Cell[] => [{ value, format }, `item ${i}`]);
    const { categories } = await themeOf(workbookOf([["Shown", "Other"], ...rows]), "class.xlsx");
    expect(categories[0].items.map(({ name }) => name)).toEqual(["0.3", "1:30 PM", "40 kg", "3-May", "7%"]);
  });
});

describe("a list that will not do gets its cell and a remedy", () => {
  test.each<[string, string, RegExp]>([
    [
      "a repeated item",
      `Title\n\n${CSV.replace("Dev", "ben")}`,
      /cell A7: "ben" is already in the column "Pupil", in cell A5\.\nRemove one/,
    ],
    [
      "a short column",
      "Name,Pet\nAna,cat\nBo,dog\nCy,\n",
      /cell B4: the column "Pet" ends after 2 items.*\nAdd 1 more/,
    ],
    ["one column", "Name\nAna\nBo\nCy\n", /cell B1: a puzzle needs at least 2 columns.*\nStart another/],
    ["no heading", "Name,Pet,\nAna,cat,x\nBo,dog,y\nCy,eel,z", /cell C1: the column with "x" in it has no name/],
    ["a repeated heading", CSV.replace("Word", "pupil"), /cell B1: two columns are called "pupil"/],
    ["a long item", CSV.replace("Ben", "x".repeat(81)), /cell A3: .* too long/],
    ["only headings", "Name,Pet\n", /cell A2: there are no items/],
    ["an open quote", 'Name,Pet\nAna,"cat\nBo,dog\nCy,eel', /row 2: .*quotation mark/],
    ["nothing", ",,\n\n", /is empty/],
  ])("%s", (_, text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("too short or too narrow for the size", () => {
    const theme = read(`${CSV}Eve,,9:40,£4\n`);
    expect(() => castFor(theme, parseSize("5x4"))).toThrow(
      /cell B6: the column "Word" ends after 4 items, and 5x4 needs 5\.\nAdd 1 more.* up to 4x4 or 5x3/,
    );
    expect(() => castFor(theme, parseSize("4x5"))).toThrow(/cell E1: 4x5 needs 5 columns/);
    expect(leftOutNotes(theme, parseSize("5x2"))).toEqual([expect.stringMatching(/cell B6.*left out/)]);
    expect(() => read(CSV, "Tiem")).toThrow(/Did you mean "Time"/);
  });

  test("a workbook names the cell where it stands", async () => {
    const rows = [
      [],
      [],
      ...[
        ["Name", "Pet"],
        ["Ana", "cat"],
        ["Bo", "cat"],
        ["Cy", "dog"],
      ].map((row) => [undefined, ...row]),
    ];
    await expect(themeOf(workbookOf(rows), "class.xlsx")).rejects.toThrow(/cell C5: "cat" is already .* C4/);
  });

  test("a workbook that is damaged, vast or not one at all", async () => {
    const far = '<worksheet><sheetData><row r="900000"><c r="XFD900000"><v>1</v></c></row></sheetData></worksheet>';
    await expect(themeOf(CSV, "class.xlsx")).rejects.toThrow(/cannot be read as an Excel workbook/);
    await expect(themeOf(workbookOf(ROWS).slice(0, 300), "class.xlsx")).rejects.toThrow(/cannot be read/);
    await expect(themeOf(workbookOf(ROWS, { "xl/worksheets/sheet1.xml": far }), "class.xlsx")).rejects.toThrow(
      /as far as XFD900000/,
    );
    await expect(themeOf(workbookOf(ROWS, { "big.xml": " ".repeat(33 << 20) }), "class.xlsx")).rejects.toThrow(
      /too large when unpacked/,
    );
    await expect(themeOf(CSV, "class.ods")).rejects.toThrow(/Save it as \.csv, \.xlsx or \.yaml/);
  });
});

describe("clues about a list", () => {
  const twoApart = (heading: string, labels: string[]): string => {
    const text = [
      `${heading}\tName\tPet`,
      ...labels.map((label, i) => `${label}\t${["Ana", "Bo", "Cy", "Di"][i]}\t${["cat", "dog", "eel", "fox"][i]}`),
    ];
    return wordingOf(castFor(read(text.join("\n"), heading), parseSize("4x2")), [
      { kind: "offset", items: [8, 9], by: 2 },
    ]).clues[0].text;
  };

  test.each([
    ["Time", "9:00|9:10|9:20|9:30", "twenty minutes"],
    ["Time", "9:30|9:00|9:20|9:10", "twenty minutes"],
    ["Time", "11:30|12:00|12:30|1:00", "an hour"],
    ["Time", "11 am|noon|1 pm|2 pm", "two hours"],
    ["Price", "£0.50|£1|£1.50|£2", "£1.00"],
    ["Preis", "1,25 €|1,50 €|1,75 €|2,00 €", "0,50 €"],
    ["Cost", "$1,000|$2,000|$3,000|$4,000", "$2,000"],
    ["Run", "1 lap|1.5 laps|2 laps|2.5 laps", "1 lap"],
    ["Year", "2010|2005|2000|1995", "ten years"],
    ["Score", "0.1|0.2|0.3|0.4", "0.2"],
  ])("speak in units where %s steps evenly: %s", (heading, labels, gap) => {
    expect(twoApart(heading, labels.split("|"))).toMatch(
      new RegExp(`[a-z] ${gap.replace(/[$.]/g, "\\$&")} (before|after|earlier|later|less|more) `),
    );
  });

  test.each([
    "9:00|9:10|9:20|9:45",
    "£1|£2|£5|£10",
    "Mon|Tue|Wed|Thu",
    "4th|5th|6th|7th",
    "3 May|4 May|5 May|6 May",
    "1|2|3|4",
    "£1|$2|£3|£4",
  ])("speak in places otherwise: %s", (labels) => {
    expect(twoApart("When", labels.split("|"))).toMatch(/ two places (before|after) /);
  });

  test("tell apart an item that is in two categories", () => {
    const cast = castFor(read("Plant,Fruit,Colour\nRose,fig,red\nAna,orange,Orange\nBo,plum,rose"), parseSize("3x3"));
    const { clues } = wordingOf(cast, [
      { kind: "either", items: [8, 17, 25] },
      { kind: "either", items: [9, 16, 24] },
    ]);
    expect(clues[0].text).toBe("Rose (Plant) goes with either “orange” (Fruit) or “Orange” (Colour), but not both.");
    expect(clues[1].text).toBe("Ana goes with either “fig” or “red”, but not both.");
  });

  test("read a typed list, with a space before each quote", () => {
    expect(read('Name, Food\nAna, "fish, chips"\nBo, pie\nCy, stew').categories[1].items[0].name).toBe("fish, chips");
  });

  test("keep a user's words as they were typed", () => {
    const items = ["{b} $& [x]", "__proto__", "iPad <b>"];
    const cast = castFor(
      read(`{item}\t{category}\n${items.map((item, i) => `${item}\t${i + 5}`).join("\n")}`),
      parseSize("3x2"),
    );
    const { clues } = wordingOf(
      cast,
      items.map((_, i) => ({ kind: "end", items: [8 + i] })),
    );
    items.forEach((item, i) => expect(clues[i].text.startsWith(`“${item}” `)).toBe(true));
    expect(wordingOf(cast, [{ kind: "end", items: [16] }]).clues[0].text).toMatch(/^\{category\} 5 /);
  });

  test("do not take the rows for the answer", () => {
    const theme = read(CSV);
    const firstRows = [0, 1, 2, 3, 4, 5].map(
      (slot) =>
        composePuzzle({
          seed: "1",
          collection: "c",
          slot,
          size: parseSize("4x2"),
          grade: "easy",
          theme,
          language: english,
        }).solution[0][1],
    );
    expect(new Set(firstRows).size).toBeGreaterThan(1);
  });
});
