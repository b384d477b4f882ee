import iconv from "iconv-lite";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../src/project/languages.ts";
import { readClassList, type Pupil } from "../../src/project/lists/class-list.ts";
import { say } from "../../src/words/language/say.ts";
import { notesOf } from "../base/notes.ts";
import { tempFolder } from "../support/folders.ts";
import { workbookOf } from "../words/workbook.ts";

const folder = tempFolder();

async function read(file: string, data: string | Uint8Array, encoding?: string) {
  writeFileSync(join(folder, file), data);
  let pupils: Pupil[] = [];
  const notes = await notesOf(async () => (pupils = await readClassList(join(folder, file), { encoding })));
  return {
    pupils,
    names: pupils.map(({ name }) => name).join(),
    rows: notes.flatMap((note) => /row (\d+)/.exec(note)?.[1] ?? []).map(Number),
  };
}

test.each([
  ["a.txt", "Abbot\nChild\nLast\nStudent", "Abbot,Child,Last,Student", []],
  ["a.csv", "Name\nAbbot\nChild\nLast", "Abbot,Child,Last", []],
  ["a.txt", "Child\nAnn\nBen", "Ann,Ben", [1]],
  ["a.txt", "Class 4C\n\nAnn\n# away\nBen\nGirls:\nCy\nTotal: 3", "Ann,Ben,Cy", [4, 1, 6, 8]],
  ["a.txt", "Oak Primary\nName\nAnn\nName\nBen", "Ann,Ben", [2, 4]],
  ["a.txt", "| No. | Name |\n|---|---|\n| 1 | Ann |\n| 2 | Ben |", "Ann,Ben", [2]],
  ["a.csv", "Name,Form\nAnn,4C\n,4C\nBen,4C\nTotal,2", "Ann,Ben", [5, 3]],
])("%s with %j gives %s, and notes the rows %j", async (file, text, names, rows) => {
  expect(await read(file, text)).toMatchObject({ names, rows });
});

test("a surname in a table with no headings is not one", async () => {
  await expect(read("a.csv", "Ann,Abbot\nBen,Child\nCy,Dale")).rejects.toThrow(/Head that column "Name"/);
});

test("an encoding can be named", async () => {
  expect((await read("a.txt", iconv.encode("Łukasz\nŽofie", "cp1250"), "windows-1250")).names).toBe("Łukasz,Žofie");
});

describe("a Level column", () => {
  const [zh, th] = ["zh", "th"].map((code) => loadLanguage(folder, code));
  const rows = [
    ["Name", "Level"],
    ["Ann", "EASY"],
    ["Ben", "5"],
    ["Cy", ""],
    ["Di", say(zh, "grades.hard")],
    ["Ed", say(th, "grades.beginner")],
  ];
  const joined = (delimiter: string) => rows.map((row) => row.join(delimiter)).join("\n");

  test.each([
    ["a.csv", joined(",")],
    ["a.txt", joined("\t")],
    ["a.xlsx", workbookOf(rows)],
  ])("gives each pupil's grade in %s", async (file, data) => {
    const { pupils } = await read(file, data);
    expect(pupils.map(({ grade }) => grade)).toEqual(["easy", "expert", undefined, "hard", "beginner"]);
  });

  test.each(["6", "0", "tricky"])("cannot hold %s", async (level) => {
    await expect(read("a.csv", `Name,Level\nAnn,1\nBen,${level}`)).rejects.toThrow(
      /cell B3: the level of Ben .*\nGive beginner/,
    );
  });

  test("is not a school's Grade", async () => {
    expect((await read("a.csv", "Name,Grade\nAnn,5")).pupils).toEqual([{ name: "Ann" }]);
  });
});
