import { describe, expect, test } from "vitest";
import { parseSize } from "../../src/puzzle/size.ts";
import { themeFits } from "../../src/words/theme/cast.ts";
import { readLists, rowsOf, themeFromText } from "../../src/words/lists/text.ts";
import type { Theme } from "../../src/words/theme/theme.ts";
import { english } from "./sample.ts";

const ITEMS = "Ann,brisk\nBen,candid\nCy,deft\nDev,eager\n";
const TABLE = `Pupil,Word\n${ITEMS}`;
const WIDE = "Pupil,Word,Pet\nAnn,brisk,cat\nBen,candid,dog\nCy,deft,eel\nDev,eager,fox\n";

const read = (text: string, options = {}) => themeFromText(text, { source: "c.csv", language: english, ...options });
const listsOf = ({ categories }: Theme) => categories.map(({ name, items }) => [name, ...items.map((i) => i.name)]);
const notesOf = (text: string) => read(text).notes;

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

  test.each(["Ed,fair, fine,gnu", "Ed,1,500,gnu", "Ed,fair,gnu,ask Jo"])("leaves out the overfull row %s", (row) => {
    const text = WIDE.replace("Ben", `${row}\nBen`);
    expect(listsOf(read(text))).toEqual(listsOf(read(WIDE)));
    expect(notesOf(text)).toEqual([expect.stringMatching(/row 3 .* more cells than there are headings/)]);
  });

  test("keeps a row with a remark that a spreadsheet saved under no heading", () => {
    expect(listsOf(read(WIDE.replaceAll("\n", ",\n").replace("dog,", "dog,ask Jo")))).toEqual(listsOf(read(WIDE)));
  });

  test("keeps a last pupil after a gap", () => {
    expect(listsOf(read(`${TABLE}\nEd Lee\n`))[0].at(-1)).toBe("Ed Lee");
    expect(notesOf(`${TABLE}\nEd Lee\n`)).toEqual([]);
  });

  test("is not cut in two by a gap and a note beside it", () => {
    const text = "Runner,Mood,\nAnn,brisk,\nBen,candid,\n,,\nCy,deft,absent\nDev,eager,\nEd,fond,\nFay,glad,\n";
    expect(listsOf(read(text)).map(({ length }) => length)).toEqual([7, 7]);
    expect(notesOf(text)).toContainEqual(expect.stringMatching(/cell C1 \("absent"\) is taken as remarks/));
  });

  test("may have a column that is passed over", () => {
    const text = WIDE.replace("Pet", "Class").replace(/cat|dog|eel|fox/g, "5B");
    expect(notesOf(text)).toEqual([expect.stringMatching(/cell C1 \("Class"\) has fewer than 3 different items/)]);
    const theme = read(text, { without: ["class"] });
    expect(listsOf(theme)).toEqual(listsOf(read(TABLE)));
    expect(theme.notes).toEqual([]);
    expect(themeFits(theme, parseSize("4x2"), { without: ["class"] })).toBe(true);
  });
});

describe("no name is dropped or invented without a note that gives its row", () => {
  const told = (text: string) => {
    const { theme, notes } = readLists(text, { source: "c.csv", language: english });
    return {
      lists: listsOf(theme),
      notes: notes.map(({ kind, values }) => `${kind} ${values.row ?? values.cell ?? ""}`.trim()),
    };
  };
  const under = (line: string) => TABLE.replace("\n", `\n${line}\n`);
  const amid = (line: string) => TABLE.replace("Cy,", `${line}\nCy,`);
  const piped = (text: string) => text.replace(/.+/g, (line) => `| ${line.replaceAll(",", " | ")} |`);

  test.each([
    ["a title", `Spelling\n${TABLE}`, ["title 2"]],
    ["comments", `# week 2, spring\n${amid("# harder")}`, ["comment 1", "comment 5"]],
    ["a pupil commented out", amid("#Eve,glad"), ["comment 4"]],
    ["a comment with slashes", amid("// away today"), ["comment 4"]],
    ["a subheading", amid("Harder ones:"), ["comment 4"]],
    ["units", under("(first name),(adjective)"), ["units 2"]],
    ["a ruled line", under("=====,====="), ["rule 2"]],
    ["the headings again", amid("Pupil,Word"), ["repeated 4"]],
    ["errors", `${TABLE}#N/A,#REF!\n`, ["error A6", "error B6"]],
    ["a Markdown table", piped(under(":--,--:")), ["rule 2"]],
    [
      "one in bold, with no outer bars",
      under("---,---").replaceAll(",", " | ").replace("Word", "**Word**"),
      ["rule 2"],
    ],
    [
      "one from a chat",
      `Sure, here it is:\n\n${piped(under("---,---"))}\nHave fun with it, and ask for more!\n`,
      ["rule 4", "title 3", "footer 10"],
    ],
    ["lists along rows", "Pupil,Ann,Ben,Cy,Dev\nWord,brisk,candid,deft,eager\n", ["across"]],
    ["lists typed on lines", "Pupil: Ann, Ben, Cy, Dev\n\nWord: brisk, candid, deft, eager\n", ["across"]],
  ])("%s", (_, text, notes) => {
    expect(told(text)).toEqual({ lists: listsOf(read(TABLE)), notes });
  });

  test.each(["name,kg", ",(kg)", "-,in grams"])("units above numbers: %s", (units) => {
    const table = "Pupil,Weight\nAnn,3\nBen,4\nCy,5\n";
    expect(told(table.replace("\n", `\n${units}\n`))).toEqual({ lists: told(table).lists, notes: ["units 2"] });
  });

  test("many lists along rows", () => {
    const { lists, notes } = told("Name,Ann,Ben,Cy\nPet,cat,dog,eel\nMood,glad,sad,shy\nFruit,fig,plum,lime\n");
    expect([lists.map(([name]) => name), notes]).toEqual([["Name", "Pet", "Mood", "Fruit"], ["across"]]);
    expect(() => read("Name,Ann,Ben,Cy\nPet,cat,dog,cat\n")).toThrow(/cell D2: "cat" is already .* B2/);
  });

  test.each([ITEMS, `Child,bold\n${ITEMS}`, `Eve,time\n${ITEMS}`])("headings that may be items: %j", (text) => {
    expect(told(text).notes).toEqual(["headings 1"]);
  });

  test("a time is no heading", () => {
    expect(() => read("Ann,9:00\nBen,9:10\nCy,9:20\nDev,9:30")).toThrow(/row 1: "9:00" is an item/);
  });

  test("a row that may be a subheading is kept", () => {
    expect(told(amid("Blue table,"))).toMatchObject({
      lists: [expect.arrayContaining(["Blue table"]), {}],
      notes: ["lone 4"],
    });
  });

  test.each([
    "Number,Pupil\n#1,Ann\n#2,Ben\n#3,Cy",
    "Topic,Pupil\n#maths,Ann\n#art,Ben\n#fun,Cy",
    "# of pets,Pupil\n1,Ann\n2,Ben\n3,Cy",
    "Pupil,Sign\nAnn,+\nBen,-\nCy,=",
    "Pupil,Pet\nAnn,cat\nChild,dog\nCy,eel",
    "Subject,Pupil,Room,Pet\nSport,Ann,hall,cat\nFood,Ben,lab,dog\nArt,Cy,yard,eel",
  ])("items are left alone in %j", (text) => {
    const rows = text.split("\n").map((line) => line.split(","));
    expect(told(text).lists.sort()).toEqual(rows[0].map((_, column) => rows.map((row) => row[column])).sort());
  });

  test("empty cells are not kept", () => {
    expect(rowsOf(`${",,,\n".repeat(20_000)}a,b,,,\n`, "c.csv")).toEqual([
      { number: 20_001, cells: ["a", "b"], afterGap: true, width: 5 },
    ]);
    expect(() => read("a,b\n".repeat(20_000))).toThrow(/cells as far as/);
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
