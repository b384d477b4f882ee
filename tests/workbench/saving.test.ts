import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { framesOf } from "../../src/book/page/frames.ts";
import { stockOf, trimOf } from "../../src/book/resolve.ts";
import { pagesOf, prepareBook } from "../../src/prepare/manuscript.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { Bench } from "../../src/workbench/bench.ts";
import { bookOn } from "../../src/workbench/view/open-book.ts";
import { tempFolder, write, zebrapress } from "../support/folders.ts";
import { benchOn, clubFolder, RECIPE, userFiles } from "../support/workbench.ts";

const [book, RECIPE_FILE] = ["club", "content/collections/club.yaml"];
const setting = (path: string, value: unknown, seen?: unknown) => ({
  book,
  label: path,
  changes: [{ path: path.split("."), seen, value }],
});

test("a setting is written into the recipe as it was typed, and is undone and done again by a later run", async () => {
  const folder = await clubFolder();
  await (await benchOn(folder)).ask("changeRecipe", setting("book.author", "A. Setter"));
  expect(userFiles(folder)[RECIPE_FILE]).toBe(`${RECIPE}  author: A. Setter\n`);
  expect(existsSync(join(folder, ".zebrapress/run.lock"))).toBe(false);
  const { ask } = await benchOn(folder);
  await ask("goBack", { way: "undo" });
  expect(userFiles(folder)[RECIPE_FILE]).toBe(RECIPE);
  await ask("goBack", { way: "redo" });
  expect(userFiles(folder)[RECIPE_FILE]).toContain("A. Setter");
});

test("typing in one field is undone in one step", async () => {
  const folder = await clubFolder();
  const { ask } = await benchOn(folder);
  await ask("changeRecipe", setting("book.author", "A"));
  await ask("changeRecipe", setting("book.author", "Ann", "A"));
  await ask("goBack", { way: "undo" });
  expect(userFiles(folder)[RECIPE_FILE]).toBe(RECIPE);
});

test.each([
  ["book.isbn", "978-0-00-000000-1", /check digit/],
  ["book.trim", "huge", /huge/],
  ["book.author", "ᚠᚢᚦ", /font/],
  ["book.cover.motifs", ["no-such-thing"], /no picture/],
])("a bad %s gets its usual message, and nothing is written", async (path, value, message) => {
  const folder = await clubFolder();
  const [{ ask, trouble }, before] = [await benchOn(folder), userFiles(folder)];
  const { problem, remedy } = await trouble("changeRecipe", setting(path, value));
  expect(`${problem} ${remedy}`).toMatch(message);
  expect(problem).not.toContain(folder);
  expect(userFiles(folder)).toEqual(before);
  expect((await ask("contents")).undo).toBeUndefined();
});

test("an edit from elsewhere is kept beside ours, and one to the same value is shown and not overwritten", async () => {
  const folder = await clubFolder();
  const { ask, trouble } = await benchOn(folder);
  write(folder, { [RECIPE_FILE]: RECIPE.replace("title: Club", "title: Theirs") });
  await ask("changeRecipe", setting("book.author", "Ann"));
  expect((await trouble("changeRecipe", setting("title", "Mine", "Club"))).clash).toEqual({ theirs: "Theirs" });
  expect(userFiles(folder)[RECIPE_FILE]).toMatch(/Theirs[^]*Ann/);
  await ask("changeRecipe", setting("title", "Mine", "Theirs"));
  await ask("goBack", { way: "undo" });
  expect(userFiles(folder)[RECIPE_FILE]).toMatch(/Theirs[^]*Ann/);
});

test("undoing keeps a later edit to other lines, and refuses to lose one to its own", async () => {
  const folder = await clubFolder();
  const { ask, trouble } = await benchOn(folder);
  const retype = (from: string, to: string) =>
    write(folder, { [RECIPE_FILE]: userFiles(folder)[RECIPE_FILE].replace(from, to) });
  await ask("changeRecipe", setting("book.author", "Ann"));
  retype("Our club's", "The club's");
  await ask("goBack", { way: "undo" });
  expect(userFiles(folder)[RECIPE_FILE]).toBe(RECIPE.replace("Our club's", "The club's"));
  await ask("goBack", { way: "redo" });
  retype("Ann", "Anna");
  expect((await trouble("goBack", { way: "undo" })).problem).toContain("changed somewhere else");
  expect(userFiles(folder)[RECIPE_FILE]).toContain("Anna");
});

test("every change to the running order is undone to the byte, and the commands agree with each", async () => {
  const folder = await clubFolder();
  const [{ ask }, before] = [await benchOn(folder), userFiles(folder)];
  const names = async () => (await ask("outline", { book })).puzzles.map(({ name }) => name);
  const [a, b, c, d] = await names();
  await ask("move", { book, puzzle: a, to: 3 });
  await ask("drop", { book, puzzle: d });
  expect(await names()).toEqual([b, c, a]);
  await ask("swap", { book, puzzle: b });
  await ask("addPuzzles", { book, more: 2 });
  const away = await ask("departed", { book });
  expect(away.map(({ number }) => number)).toEqual([1, 4]);
  await ask("bringBack", { book, change: away[1].change });
  const listed = JSON.parse((await zebrapress(folder, "list puzzles --json")).stdout).map(({ id }) => id);
  expect(await names()).toEqual(listed);
  expect([listed.length, listed.includes(b), listed[3]]).toEqual([6, false, d]);
  while (await ask("goBack", { way: "undo" }));
  expect(userFiles(folder)).toEqual(before);
});

test("cancelling a new book leaves nothing of it, and frees the folder", async () => {
  const folder = tempFolder();
  const [{ ask, post }, stop] = [await benchOn(folder), new AbortController()];
  const wish = {
    kind: "grids",
    title: "Big",
    language: "en",
    themes: ["cats"],
    lists: "",
    sizes: ["6x6"],
    grades: ["hard"],
  };
  const response = await post("startBook", { ...wish, count: 2000, seed: "1", trim: "a4" }, stop.signal);
  for await (const lines of response.body!.pipeThrough(new TextDecoderStream())) if (/"done":[1-9]/.test(lines)) break;
  stop.abort();
  await ask("newDraft", { title: "After", family: "grid" });
  expect(Object.keys(userFiles(folder))).toEqual(["content/drafts/after.yaml"]);
});

test("a book that is set again after edits has the pages of one that is set afresh", async () => {
  const folder = await clubFolder({
    [RECIPE_FILE]: "themes: [cats, manor]\nsizes: [4x3]\ncount: 30\nbook: { trim: 6x9, solutions: true }",
  });
  const [{ ask }, open] = [await benchOn(folder), bookOn(new Bench(folder), book)];
  const { members } = await open.set();
  const {
    name: puzzle,
    puzzle: { intro },
  } = members[3];
  await ask("changeText", { book, puzzle, path: ["intro"], seen: intro, value: intro.repeat(3) });
  await open.set();
  await ask("move", { book, puzzle, to: 9 });
  const { collection, prepared, bound } = await open.set();
  const { settings } = prepared.manuscript;
  const afresh = pagesOf(
    prepareBook(new DiskWorld(folder), collection, settings),
    trimOf({}, settings),
    stockOf({}, settings),
  );
  expect(JSON.stringify(framesOf(bound)) === JSON.stringify(framesOf(afresh))).toBe(true);
  expect(collection.puzzles[8].intro).toBe(intro.repeat(3));
});

test("cancelling keeps what an editor saved during the work", async () => {
  const folder = await clubFolder();
  const [{ ask, post }, stop] = [await benchOn(folder), new AbortController()];
  const response = await post("addPuzzles", { book, more: 3000 }, stop.signal);
  const lines = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  while (!/"done":[1-9]/.test((await lines.read()).value!));
  write(folder, { "content/puzzles/club/notes.txt": "Mine" });
  stop.abort();
  await ask("newDraft", { title: "After", family: "grid" });
  expect(userFiles(folder)).toMatchObject({ [RECIPE_FILE]: RECIPE, "content/puzzles/club/notes.txt": "Mine" });
});

test("a recipe with no puzzles is listed, and they are made when the user asks", async () => {
  const { ask } = await benchOn(tempFolder({ [RECIPE_FILE]: RECIPE }));
  const listed = [{ name: book, title: "Club" }];
  expect(await ask("contents")).toMatchObject({ books: [], unmade: listed });
  await ask("makeFirstPuzzles", { book });
  expect(await ask("contents")).toMatchObject({ books: listed, unmade: [] });
});
