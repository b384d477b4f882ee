import { exec, execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { wholeClass } from "../../src/cli/class-set.ts";
import { runWorksheets, type WorksheetFlags } from "../../src/cli/worksheets.ts";
import { silent } from "../../src/base/report.ts";
import { classSet } from "../../src/publish/print/worksheets.ts";
import { loadLanguage, loadTheme } from "../../src/project/catalogue.ts";
import { readClassList } from "../../src/project/lists/class-list.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { contents, tempFolder, zebrapress } from "../support/folders.ts";
import { keyText, puzzlesOf, readPdf, squeezed } from "../support/books.ts";
import { closingAnswer } from "../../src/puzzle/answer-table.ts";

const BIN = resolve("bin/zebrapress.mjs");
const PUPILS = ["Ann Lee", "Zoë O’Neil", "<b>{a}</b>", "王小明"];
const [handout] = puzzlesOf("5x5", "medium", 1);
const folder = tempFolder({ "puzzle.json": JSON.stringify(handout) });
writeFileSync(join(folder, "class.txt"), iconv.encode(["Name", ...PUPILS].join("\r\n"), "gb18030"));

test("a class set has each pupil's own puzzle on one page, and the key after them", async () => {
  const flags = "--theme houses --size 4x3 --grade easy --names class.txt --encoding gb18030 --count 5 --seed 7";
  const { code, stdout } = await zebrapress(folder, `worksheets ${flags}`);
  expect([code, stdout]).toEqual([0, "worksheets-houses-4x3-easy-7.pdf: 6 pages\n"]);
  const { pages } = await readPdf(join(folder, "worksheets-houses-4x3-easy-7.pdf"));

  const [theme, language] = [await loadTheme(folder, "houses"), loadLanguage(folder, "en")];
  const puzzles = await classSet({ seed: "7", size: parseSize("4x3"), grade: "easy", theme, language }, 5, silent);
  expect(new Set(puzzles.map(keyText)).size).toBe(5);
  puzzles.forEach((puzzle, index) => {
    const page = pages[index + 1];
    expect(page).toContain(squeezed(`Name ${PUPILS[index] ?? ""} Date`));
    for (const clue of puzzle.clues) expect(page).toContain(squeezed(clue.text));
    expect(page).not.toContain(keyText(puzzle));
    const [, entry] = pages[6].split(
      squeezed(`${index + 1}. ${PUPILS[index] ?? puzzle.title} · Easy Puzzle p. ${index + 1}`),
    );
    const closing = `${puzzle.question} Answer: ${closingAnswer(puzzle)} ${puzzle.answer}`;
    expect(entry.split("Puzzlep.")[0]).toContain(keyText(puzzle) + squeezed(closing));
  });
});

describe("a mixed class", () => {
  const names = join(folder, "levels.csv");
  writeFileSync(names, "Name,Level\nAnn,medium\nBo,1\nCy,\nDee,Medium\n");
  const flags = { theme: "houses", size: [parseSize("4x3")], seed: "7", names };
  const gradesIn = async (changes: WorksheetFlags): Promise<string[]> =>
    (await wholeClass(folder, { ...flags, ...changes }, silent)).sheets.map(({ puzzle }) => puzzle.difficulty.grade);

  test("has each pupil's level only in the key, which can stand alone with solutions and the seed", async () => {
    const files = await runWorksheets(folder, undefined, {
      ...flags,
      solutions: true,
      keyOut: "key.pdf",
      trim: "legal",
    });
    const [sheets, key] = await Promise.all(files.map(({ file }) => readPdf(file)));
    expect([sheets.pdf.numPages, (await sheets.pdf.getPage(1)).view[3]]).toEqual([4, 1008]);
    expect(sheets.pages.join("")).not.toMatch(/Beginner|Medium/);
    for (const part of ["1. Ann · Medium", "2. Bo · Beginner", "3. Cy · Beginner", "--names levels.csv --seed 7"])
      expect(key.pages[1]).toContain(squeezed(part));
    expect(key.pages[2]).toMatch(/olutions.*1\.Ann.*lue/);
  });

  test("deals several grades in turn to those who have no level", async () => {
    const dealt = await gradesIn({ names: undefined, count: 3, grade: ["easy", "beginner"] });
    expect(dealt).toEqual(["easy", "beginner", "easy"]);
    expect(await gradesIn({ grade: ["easy"] })).toEqual(["medium", "beginner", "easy", "medium"]);
    await expect(gradesIn({ size: [parseSize("3x2")], grade: ["easy", "expert"] })).rejects.toThrow(/too small/);
  });

  test("shares the items, and with --same a puzzle for each level", async () => {
    const { sheets } = await wholeClass(folder, { ...flags, same: true }, silent);
    expect(sheets.map(({ pupil }) => pupil)).toEqual(["Ann", "Bo", "Cy", "Dee"]);
    expect(new Set(sheets.map(({ puzzle }) => puzzle.id)).size).toBe(2);
    expect(sheets[0].puzzle.categories).toEqual(sheets[1].puzzle.categories);
  });

  test("passes over a Level column that holds no grade, and refuses one that holds a few", async () => {
    writeFileSync(join(folder, "forms.csv"), "Name,Level\nAnn,5B\nBo,Year 4\n");
    expect(await readClassList(join(folder, "forms.csv"))).toEqual([{ name: "Ann" }, { name: "Bo" }]);
    writeFileSync(join(folder, "forms.csv"), "Name,Level\nAnn,easy\nBo,Year 4\n");
    await expect(readClassList(join(folder, "forms.csv"))).rejects.toThrow(/cell B3/);
  });
});

test("the key's command makes the same sheets again", async () => {
  const home = tempFolder({
    "year 2/farm.csv": "Child,Animal,Toy\nIda,pig,kite\nTeo,hen,drum\nUna,cow,ball\nGil,duck,train\n",
    "year 2/class.csv": "Nro;Etunimi;Taso\n1;Ann;1\n2;Bo;2\n",
  });
  const asked = [
    ...["worksheets", "--theme", "year 2/farm.csv", "--names", "year 2/class.csv", "--name-columns", "Etunimi"],
    ...["--level-column", "C", "--size", "3x2,4x2", "--count", "3", "--children", "--colour", "--solutions"],
    ...["--large-print", "--trim", "a4", "--title", `Ms Hale's "farm" -- $5`, "--out", "first.pdf"],
  ];
  const run = (line: string) =>
    promisify(exec)(line.replace("zebrapress", `"${process.execPath}" "${BIN}"`), { cwd: home });
  await promisify(execFile)(process.execPath, [BIN, ...asked], { cwd: home });
  const first = await readPdf(join(home, "first.pdf"));
  const keyPage = first.pages.findIndex((page) => page?.includes("zebrapress"));
  const { items } = await (await first.pdf.getPage(keyPage)).getTextContent();
  const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? " " : "") : "")).join("");
  const [command] = /zebrapress .*--solutions/.exec(text)!;

  await run(`${command} --out again.pdf`);
  const again = await readPdf(join(home, "again.pdf"));
  expect(again.pages).toEqual(first.pages);
  expect((await again.pdf.getPage(1)).view).toEqual((await first.pdf.getPage(1)).view);
  expect(readFileSync(join(home, "again.pdf")).length).toBe(readFileSync(join(home, "first.pdf")).length);
});

test("one puzzle prints as a handout of one page", async () => {
  await runWorksheets(folder, join(folder, "puzzle.json"), {});
  const { pdf, pages } = await readPdf(join(folder, "puzzle-handout.pdf"));
  expect(pdf.numPages).toBe(1);
  for (const clue of handout.clues) expect(pages[1]).toContain(squeezed(clue.text));
});

test.each<[string | undefined, WorksheetFlags, RegExp]>([
  [undefined, { size: [parseSize("3x2")], grade: ["beginner"], count: 100, seed: "1" }, /not 100 beginner puzzles/],
  ["puzzle.json", { size: [parseSize("4x3")] }, /--size is for a class set/],
  ["puzzle.json", { devices: ["sums"] }, /--devices is for a class set/],
  [undefined, { names: "absent.txt" }, /absent\.txt/],
])("wrong call %# is refused and changes nothing", async (path, flags, message) => {
  const before = contents(folder);
  await expect(runWorksheets(folder, path, flags)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(message),
  });
  expect(contents(folder)).toEqual(before);
});

test("the command says how it read a list that is not Unicode, and exits 2 when there are too few sheets for it", async () => {
  writeFileSync(join(folder, "old.txt"), Buffer.from("Zoë Ray\nRenée Côté\nJosé Muñoz\nAnn Lee\n", "latin1"));
  const before = contents(folder);
  const { code, stderr } = await zebrapress(folder, "worksheets --names old.txt --count 2");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/windows-1252[^]+4 names, but --count is 2/)]);
  expect(contents(folder)).toEqual(before);
});

describe("a class list", () => {
  const lists = tempFolder();
  const read = async (name: string, data: string | Buffer): Promise<string[]> => {
    writeFileSync(join(lists, name), data);
    return (await readClassList(join(lists, name))).map((pupil) => pupil.name);
  };

  test.each([
    ["typed.txt", "\uFEFF Ann  Lee \r\n\r\nZoe\u0308 Ray\r\n"],
    ["unicode.txt", Buffer.from("\uFEFFName\nAnn Lee\nZoë Ray", "utf16le")],
    ["bare.csv", Buffer.from(",Ann Lee\n,Zoë Ray\n", "latin1")],
    ["register.csv", "Year 5;;\n\nNo.;Pupil name;Form\n1;Ann Lee;5B\n;;\n2;Zoë Ray;5B\n"],
    ["split.csv", "Surname,First name\nLee,Ann\nRay,Zoë\n"],
  ])("%s gives the same names", async (name, data) => {
    expect(await read(name, data)).toEqual(["Ann Lee", "Zoë Ray"]);
  });

  test("keeps a comma in a typed name", async () => {
    expect(await read("commas.txt", "Lee, Ann\nRay, Zoë")).toEqual(["Lee, Ann", "Ray, Zoë"]);
  });

  test("is refused when it is empty, or does not say which column has the names", async () => {
    await expect(read("empty.txt", "Name\n")).rejects.toThrow(/no names/);
    await expect(read("which.csv", "Ann,5B\nZoë,5C\n")).rejects.toThrow(/Head that column "Name"/);
  });
});
