import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gatherCollections } from "../../src/publish/build.ts";
import { logicKey } from "../../src/project/collection/identity.ts";
import { readCollectionFolder } from "../../src/project/collection/members.ts";
import { silent } from "../../src/base/report.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import type { Collection } from "../../src/project/collection/collection.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { builtInRecipeFiles, type Overrides } from "../../src/project/recipe.ts";
import { CheckError, InputError } from "../../src/base/errors.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { OWN, load as loadNamed, make as makeWith, replace } from "../support/collections.ts";
import { contents, recording, tempFolder, write } from "../support/folders.ts";

const RECIPE = "content/collections/club.yaml";
const HOME = "content/puzzles/club";
const SETTINGS = "seed: 1\nsizes: [4x3]\nthemes: [houses]\n";
const club = (count = 5): string => tempFolder({ [RECIPE]: `title: Club\n${SETTINGS}count: ${count}\n` });
const puzzlesOf = (folder: string): Record<string, string> =>
  Object.fromEntries(Object.entries(contents(join(folder, HOME))).filter(([name]) => !name.startsWith(".")));
const load = (folder: string, reporter = silent): Promise<Collection> => loadNamed(folder, "club", reporter);
const make = (folder: string, overrides: Overrides = {}, jobs = 1): Promise<string[]> =>
  makeWith(folder, { collection: "club", overrides, jobs });

async function gather(folder: string): Promise<{ collections: Collection[]; notes: string[] }> {
  const reporter = recording();
  const collections = await withWorkspace(folder, (workspace) => gatherCollections(workspace, { jobs: 1 }, reporter));
  return { collections, notes: reporter.notes };
}

function edit(folder: string, change: (puzzle: StoredPuzzle) => void): string {
  const [[name, text]] = Object.entries(puzzlesOf(folder));
  const puzzle = JSON.parse(text) as StoredPuzzle;
  change(puzzle);
  write(folder, { [`${HOME}/${name}`]: JSON.stringify(puzzle) });
  return name;
}

describe("generating", () => {
  test("gives the same bytes on one thread and on three, repeats included", async () => {
    const [alone, shared] = [club(), club()];
    const overrides: Overrides = { sizes: ["3x2"], grades: ["beginner"], count: 140 };
    const notes = [expect.stringMatching(/\d+ puzzles repeat a story, and \d+ puzzles repeat a title/)];
    expect([await make(alone, overrides), await make(shared, overrides, 3)]).toEqual([notes, notes]);
    expect(contents(join(shared, HOME))).toEqual(contents(join(alone, HOME)));
    expect(new Set((await load(shared)).puzzles.map(logicKey)).size).toBe(140);
  });

  test("only adds puzzles for a larger count, and keeps none for another seed", async () => {
    const folder = club();
    await make(folder);
    const few = puzzlesOf(folder);
    await make(folder, { count: 12 });
    expect(puzzlesOf(folder)).toMatchObject(few);
    await make(folder, { seed: "other" });
    expect(Object.keys({ ...few, ...puzzlesOf(folder) })).toHaveLength(10);
  });

  test("leaves the other parts as they are when one part grows", async () => {
    const recipe = (count: number): string =>
      `${SETTINGS}parts: [{grades: easy, count: ${count}}, {grades: beginner, count: 6}]`;
    const folder = tempFolder({ [RECIPE]: recipe(2) });
    await make(folder);
    const few = puzzlesOf(folder);
    write(folder, { [RECIPE]: recipe(18) });
    expect(await make(folder)).toEqual([]);
    const many = puzzlesOf(folder);
    await make(folder);
    expect([many, Object.keys(many).length]).toMatchObject([few, 24]);
    expect(puzzlesOf(folder)).toEqual(many);
  });

  test("gives a device only to the part that asks, and keeps it in a replacement", async () => {
    const parts = "[{grades: easy, count: 2}, {grades: medium, devices: sums, count: 2}]";
    const folder = tempFolder({ [RECIPE]: `sizes: 4x3\nthemes: cafe\nparts: ${parts}` });
    await make(folder);
    await replace(folder, ["1", "4"]);
    const sums = (await load(folder)).puzzles.map(({ clues }) => JSON.stringify(clues).includes('"kind":"sum"'));
    expect(sums).toEqual([false, false, true, true]);
  });

  test("makes a book of puzzles on one grid, which differ by their items", async () => {
    const folder = club();
    await make(folder, { sizes: ["3x1"], grades: ["beginner"], count: 60 });
    expect(new Set((await load(folder)).puzzles.map(({ id }) => id)).size).toBe(60);
  });

  test("reads a list in the encoding that the recipe names", async () => {
    const folder = tempFolder({ [RECIPE]: "themes: class.csv\nencoding: windows-1250\ncount: 1" });
    writeFileSync(join(folder, "class.csv"), "Name,Pet\n\xa3ucja,cat\nBo,dog\nCy,fish\n", "latin1");
    await make(folder);
    expect((await load(folder)).puzzles[0].solution.flat()).toContain("Łucja");
  });

  test("refuses more puzzles than a tiny size has, and names a count that works", async () => {
    const folder = club();
    const tiny: Overrides = { sizes: ["3x2"], grades: ["beginner"] };
    await expect(make(folder, { ...tiny, count: 1001 })).rejects.toThrow("count of up to 1000 works");
    await make(folder, { ...tiny, count: 1000 });
    expect(new Set((await load(folder)).puzzles.map(logicKey)).size).toBe(1000);
  });

  test("changes no collection when a later one runs out of new puzzles", async () => {
    const folder = club();
    await make(folder);
    write(folder, {
      [RECIPE]: `${SETTINGS}count: 7`,
      "few.csv": "Name,Pet,Hat\nAnn,cat,cap\nBo,dog,fez\nCy,fish,beret",
      "content/collections/stuck.yaml": "sizes: 3x1\ngrades: beginner\nthemes: few.csv\ncount: 500",
    });
    const before = contents(folder);
    const run = makeWith(folder);
    await expect(run).rejects.toThrow(InputError);
    await expect(run).rejects.toThrow(/stuck: .*too few.*count of up to \d+/s);
    expect(contents(folder)).toEqual(before);
  });

  test("keeps added files in place for another seed, and a copy of each edit", async () => {
    const folder = club();
    await make(folder);
    const added = { "mine.yaml": OWN, "notes/todo.txt": "more" };
    write(join(folder, HOME), added);
    const name = edit(folder, (puzzle) => (puzzle.title = "First edit"));
    expect((await makeWith(folder, { fresh: true })).join("\n")).toMatch(`content${join("/kept", "club")}`);
    edit(folder, (puzzle) => (puzzle.title = "Second edit"));
    await make(folder, { seed: "other" });
    const kept = contents(join(folder, "content/kept/club"));
    const titles = [name, name.replace(".", "-2.")].map((file) => JSON.parse(kept[file]).title);
    expect(titles).toEqual(["First edit", "Second edit"]);
    expect(puzzlesOf(folder)).toMatchObject(added);
    expect(Object.keys(puzzlesOf(folder))).toHaveLength(7);
  });

  test("takes git's line ends for no edit", async () => {
    const folder = club();
    await make(folder);
    for (const [name, text] of Object.entries(contents(join(folder, HOME))))
      write(folder, { [`${HOME}/${name}`]: text.replaceAll("\n", "\r\n") });
    const { members } = await readCollectionFolder(folder, "club");
    expect(members.map(({ origin }) => origin)).toEqual(Array(5).fill("generated"));
  });

  test("knows its own files by a manifest in format 1", async () => {
    const folder = tempFolder({ [RECIPE]: "seed: fixture\nthemes: houses\nsizes: 4x3\ncount: 5" });
    cpSync(join(PACKAGE_ROOT, "tests/fixtures/collection-1"), join(folder, HOME), { recursive: true });
    expect((await load(folder)).puzzles).toHaveLength(1);
    const before = puzzlesOf(folder);
    await make(folder);
    expect([puzzlesOf(folder), Object.keys(puzzlesOf(folder)).length]).toMatchObject([before, 5]);
  });

  test("discards nothing when the manifest is lost", async () => {
    const folder = club();
    await make(folder);
    const before = puzzlesOf(folder);
    rmSync(join(folder, HOME, ".manifest"));
    await make(folder);
    expect(puzzlesOf(folder)).toEqual(before);
    write(folder, { [`${HOME}/.manifest`]: "<<<<<<< HEAD" });
    await expect(make(folder)).rejects.toThrow(".manifest is damaged");
  });
});

describe("loading", () => {
  test("sorts by grade, and gives each puzzle's file", async () => {
    const folder = club();
    await make(folder);
    const { title, puzzles, files } = await load(folder);
    expect([title, puzzles.map((puzzle) => puzzle.difficulty.grade)]).toEqual(["Club", GRADES]);
    expect(files.map((file) => JSON.parse(readFileSync(file, "utf8")))).toEqual(puzzles);
  });

  test("proves, grades and words a user's own puzzle, which needs no recipe", async () => {
    const folder = tempFolder({ [`${HOME}/mine.yaml`]: OWN });
    const { puzzles, files } = await load(folder);
    expect(puzzles[0].solution.map((row) => row[1])).toEqual(["dog", "cat", "fish"]);
    expect(puzzles[0].difficulty.grade).toBe("beginner");
    expect(puzzles[0].clues[0].text).toMatch(/dog/);
    expect(JSON.parse(readFileSync(files[0], "utf8"))).toEqual(puzzles[0]);
    expect(contents(join(folder, HOME))).toEqual({ "mine.yaml": OWN });
  });

  test("stops at a puzzle edited into having no single answer, by name", async () => {
    const folder = club();
    await make(folder);
    const name = edit(folder, (puzzle) => puzzle.clues.splice(1));
    await expect(load(folder)).rejects.toThrow(CheckError);
    await expect(gather(folder)).rejects.toThrow(name);
  });

  test("stops at an edit of the clues that their texts and the key would not follow", async () => {
    const folder = club();
    await make(folder);
    const name = edit(folder, ({ categories: [, { name, items }], clues }) => {
      const [a, b] = items.map((item) => `${name}:${item}`);
      for (const clue of clues) clue.items = clue.items?.map((item) => (item === a ? b : item === b ? a : item));
    });
    await expect(load(folder)).rejects.toThrow(new RegExp(`${name}: its clues lead to another answer`));
  });

  test.each<[string, (puzzle: StoredPuzzle) => void]>([
    ['"solution" is wrong', ({ solution: [one, other] }) => ([one[1], other[1]] = [other[1], one[1]])],
    ["clue 2", ({ clues }) => (clues[1].text = "Ask the cat.")],
  ])("publishes the true answer, and says that its %s", async (note, change) => {
    const folder = club();
    await make(folder);
    const { title, solution } = JSON.parse(Object.values(puzzlesOf(folder))[0]) as StoredPuzzle;
    edit(folder, change);
    const reporter = recording();
    expect((await load(folder, reporter)).puzzles.find((puzzle) => puzzle.title === title)?.solution).toEqual(solution);
    expect(reporter.notes).toEqual([expect.stringContaining(note)]);
  });

  test("publishes a copied puzzle once", async () => {
    const folder = club();
    await make(folder);
    write(folder, { [`${HOME}/copy.json`]: Object.values(puzzlesOf(folder))[0] });
    const reporter = recording();
    expect((await load(folder, reporter)).puzzles).toHaveLength(5);
    expect(reporter.notes).toEqual([expect.stringContaining("copy.json")]);
  });
});

describe("the build's collections", () => {
  test("are the built-in ones in an empty folder, with no puzzle in two and no title twice in one", async () => {
    const { collections, notes } = await gather(tempFolder());
    expect([collections.map(({ name }) => name), notes]).toEqual([[...builtInRecipeFiles().keys()], []]);
    for (const { puzzles } of collections) expect(new Set(puzzles.map(({ title }) => title)).size).toBe(puzzles.length);
  });

  test("are made when missing, beside a puzzle that was dropped in first", async () => {
    const folder = club();
    write(folder, { [`${HOME}/mine.yaml`]: OWN });
    expect((await gather(folder)).collections.map(({ name, puzzles }) => [name, puzzles.length])).toEqual([
      ["club", 6],
    ]);
  });

  test("are kept, with a word when the recipe's puzzles would now differ", async () => {
    const folder = club();
    await make(folder, { seed: "42" });
    const before = puzzlesOf(folder);
    write(folder, { [RECIPE]: `# A comment\ncount: 5\ntitle: Renamed\n${SETTINGS}` });
    expect(await gather(folder)).toMatchObject({ collections: [{ title: "Renamed" }], notes: [] });
    write(folder, { [RECIPE]: `${SETTINGS}count: 6\n` });
    expect((await gather(folder)).notes).toEqual([expect.stringContaining("zebrapress puzzles --collection club")]);
    expect(puzzlesOf(folder)).toEqual(before);
  });

  test("are kept, with a word when the user's word list has changed", async () => {
    const list = "Name,Pet\nAnn,cat\nBo,dog\nCy,fish\n";
    const folder = tempFolder({ "class.csv": list, [RECIPE]: "themes: class.csv\ncount: 2\n" });
    await gather(folder);
    write(folder, { "class.csv": list.replaceAll(",", ";") });
    expect((await gather(folder)).notes).toEqual([]);
    write(folder, { "class.csv": list.replace("Bo", "Di") });
    expect((await gather(folder)).notes).toEqual([expect.stringContaining("a theme was edited")]);
  });

  test("are searched for a puzzle that occurs in two", async () => {
    const folder = club();
    await make(folder);
    const [name] = Object.keys(puzzlesOf(folder));
    cpSync(join(folder, HOME, name), join(folder, "content/puzzles/other/copy.json"));
    expect((await gather(folder)).notes).toEqual([expect.stringMatching(/two collections: club\/\w+ and other\//)]);
  });
});
