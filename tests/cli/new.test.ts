import iconv from "iconv-lite";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { choose, usualAsker, type Asker, type NewFlags } from "../../src/cli/new/choices.ts";
import { commandLine } from "../../src/cli/command-line.ts";
import { listing } from "../../src/cli/list.ts";
import { formatSize, parseSize } from "../../src/puzzle/size.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { tempFolder, zebrapress } from "../support/folders.ts";

const CLASS = "Name,Pet,Time\nAna,cat,9:00\nBo,dog,9:10\nCy,eel,9:20\nDi,fox,9:30\n";
const folder = tempFolder({ "class.csv": CLASS });
const flagsOf = (flags: Partial<NewFlags>): NewFlags => ({ answer: true, prompts: true, ...flags });

/** Picks the options with these labels, and notes what it was offered. */
function asking(...replies: string[]): Asker & { offered: Record<string, string[]> } {
  const offered: Record<string, string[]> = {};
  return {
    offered,
    async one(message, options) {
      offered[message] = options.map(({ label }) => label);
      return options.find(({ label }) => replies.includes(label))!.value;
    },
    some: async (message, names) => (offered[message] = names).filter((name) => replies.includes(name)),
  };
}

describe("new", () => {
  test("asks nothing without a terminal, prints the puzzle and its seed, and saves it", async () => {
    const here = tempFolder();
    const first = await zebrapress(here, "new --out saved/one.json");
    const saved = JSON.parse(readFileSync(join(here, "saved/one.json"), "utf8")) as StoredPuzzle;
    expect(first.code).toBe(0);
    expect(first.stdout).toContain(saved.intro);
    saved.clues.forEach(({ text }, i) => expect(first.stdout).toContain(`${i + 1}. ${text}`));
    for (const row of saved.solution) expect(first.stdout).toMatch(new RegExp(row.join(" +")));
    expect(first.stdout).toContain(`Seed: ${saved.seed}`);
    expect((await zebrapress(here, `new --seed ${saved.seed}`)).stdout).toBe(first.stdout);
  });

  test("refuses a wrong call with exit code 2, and writes nothing", async () => {
    const { code, stderr, stdout } = await zebrapress(folder, "new --theme class.csv --size 5x2 --out one.json");
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^error: class\.csv, cell A6/);
    expect(readdirSync(folder)).toEqual(["class.csv"]);
  });

  test("replaces an earlier puzzle, but never another file", async () => {
    const notes = '{"todo": "mark the homework"}';
    const here = tempFolder({ "notes.json": notes, "old.json": '{"categories": [], "clues": []}' });
    expect(await zebrapress(here, "new --size 3x2 --out notes.json")).toMatchObject({ code: 2, stdout: "" });
    expect(readFileSync(join(here, "notes.json"), "utf8")).toBe(notes);
    const { stdout } = await zebrapress(here, "new --size 3x2 --out old.json");
    const { answer } = JSON.parse(readFileSync(join(here, "old.json"), "utf8")) as StoredPuzzle;
    expect(stdout).toContain(answer);
  });

  test("reads a list in the encoding that is named, and keeps its notes off standard output", async () => {
    const here = tempFolder();
    writeFileSync(join(here, "a.csv"), iconv.encode("Name,Pet\n# new\nŁukasz,cat\nBo,dog\nCy,eel", "cp1250"));
    const told = await zebrapress(here, "new --theme a.csv --encoding windows-1250");
    expect(told.stdout).toContain("Łukasz");
    expect(told.stderr).toBe('a.csv: row 2 ("# new") is taken as a comment, and is left out.\n');
    expect((await zebrapress(here, "new --theme a.csv")).stderr).toMatch(/read as windows-1252, which gives "£ukasz"/);
  });

  test("asks for size, theme, variant, optional categories and grade, offering only what works", async () => {
    const asker = asking("grids", "3x8", "A row of nests", "mythical", "Smoothie", "medium");
    const { size, theme, options, grade } = await choose(folder, flagsOf({}), asker);
    expect(Object.keys(asker.offered)).toEqual([
      "Kind of puzzle",
      "Size",
      "Theme",
      "Variant",
      "Optional categories",
      "Grade",
    ]);
    expect(asker.offered.Theme).not.toContain("The snail race");
    expect(asker.offered.Grade).toEqual(["beginner", "easy", "medium"]);
    expect([formatSize(size), theme.id, options.variant, options.with, grade]).toEqual([
      "3x8",
      "nests",
      "mythical",
      ["Smoothie"],
      "medium",
    ]);
  });

  test("has a flag for every question", async () => {
    const asker = asking();
    await choose(
      folder,
      flagsOf({ size: parseSize("4x4"), theme: "nests", variant: "tropical", without: ["Smoothie"], grade: "hard" }),
      asker,
    );
    expect(asker.offered).toEqual({});
  });

  test("fits what is left unsaid to what is said", async () => {
    const chosen = (flags: Partial<NewFlags>): ReturnType<typeof choose> => choose(folder, flagsOf(flags), usualAsker);
    expect(formatSize((await chosen({ theme: "class.csv", axis: "Time" })).size)).toBe("4x2");
    expect((await chosen({ variant: "mythical" })).theme.id).toBe("nests");
    expect((await chosen({ language: "th" })).theme).toMatchObject({ id: "houses", language: "th" });
    await expect(chosen({ size: parseSize("3x2"), grade: "expert" })).rejects.toThrow(/too small to be expert/);
    await expect(chosen({ theme: "class.csv", axis: "Time", grade: "hard" })).rejects.toThrow(
      /cell D1: 4x3 needs 3 columns/,
    );
    await expect(chosen({ theme: "houses", axis: "Time" })).rejects.toThrow(/has its own axis/);
  });
});

describe("list", () => {
  test("shows themes, the user's own too, with what they offer", async () => {
    const own = tempFolder({
      "content/themes/pets.yaml": "categories: [{ name: A, items: [a, b, c] }, { name: B, items: [x, y, z] }]",
    });
    const table = await listing(own, "themes", { language: "en" });
    expect(table).toMatch(/^pets +en +grid +3x2/m);
    expect(table).toMatch(/^nests .* 8x8 .*--variant tropical, mythical; --with Smoothie, Bottle cap/m);
  });

  test("shows languages and trims, as tables or as JSON lines", async () => {
    expect(await listing(folder, "languages", {})).toMatch(/^th +ไทย/m);
    const trims = (await listing(folder, "trims", { json: true }))
      .split("\n")
      .map((line) => JSON.parse(line) as unknown);
    expect(trims).toContainEqual({ trim: "a4", inches: [8.27, 11.69], millimetres: [210, 297] });
  });
});

test("the command that makes a puzzle or a class set again is safe to paste into a shell", () => {
  const flags = { theme: 'my "best" words.csv', with: ["a", "b"], seed: "$5", axis: undefined, same: true };
  expect(commandLine("worksheets", flags)).toBe(
    String.raw`zebrapress worksheets --theme "my \"best\" words.csv" --with a,b --seed "\$5" --same`,
  );
});
