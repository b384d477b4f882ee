import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import type { Collection } from "../../src/project/collection/collection.ts";
import { logicKey } from "../../src/project/collection/identity.ts";
import { loadCollections } from "../../src/project/collection/load.ts";
import { findRepeats, repeatNotes } from "../../src/project/collection/repeats.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { change, load, make, replace } from "../support/collections.ts";
import { contents, tempFolder, write } from "../support/folders.ts";

const SMALL = "sizes: 3x2\ngrades: easy\n";
const recipes = (text: string, ...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [`content/collections/${name}.yaml`, text]));
const stored = (folder: string, name: string): Record<string, string> =>
  contents(join(folder, "content/puzzles", name));
const all = (folder: string): Promise<Collection[]> => withWorkspace(folder, (workspace) => loadCollections(workspace));

/** How many different puzzles, titles and openings the folder has. */
async function distinct(folder: string): Promise<number[]> {
  const puzzles = (await all(folder)).flatMap(({ puzzles }) => puzzles);
  const lists = [
    puzzles.map(logicKey),
    puzzles.map(({ title }) => title),
    puzzles.map(({ intro }) => intro.slice(0, 50)),
  ];
  return lists.map((list) => new Set(list).size);
}

/** A theme of the user's own. Its stories have no titles, as in files of format 1. */
const theme = (stories: number): string =>
  JSON.stringify({
    stories: Array.from({ length: stories }, (_, i) => `${"ABCDEFGHIJKLMNOP"[i]} Street has {count} friends.`),
    titles: Array.from({ length: 12 }, (_, i) => `Tale ${i}`),
    categories: [
      { name: "Name", items: ["Ann", "Bo", "Cy", "Di"] },
      { name: "Pet", items: ["cat", "dog", "fish", "owl"] },
    ],
  });

describe("the volumes of a series", () => {
  test("are three of 90 with nothing shared, made last first, and no later run changes one", async () => {
    const text = "series: Quiet Hours\nseed: same\nsizes: [4x3]\ngrades: [easy]\ncount: 90\n";
    const folder = tempFolder(recipes(text, "vol-1", "vol-2", "vol-3"));
    const before: Record<string, string>[] = [];
    for (const collection of ["vol-3", "vol-1", "vol-2"]) {
      expect(await make(folder, { collection })).toEqual([]);
      before.push(stored(folder, collection));
    }
    expect(await make(folder)).toEqual([]);
    expect(["vol-3", "vol-1", "vol-2"].map((name) => stored(folder, name))).toEqual(before);
    expect(await distinct(folder)).toEqual([270, 270, 270]);
    const collections = await all(folder);
    expect(collections.map(({ series }) => series)).toEqual(
      [1, 2, 3].map((volume) => ({ name: "Quiet Hours", volume })),
    );
    expect(findRepeats(folder, collections)).toEqual([]);
  });

  test("stay apart when an earlier one grows, is remade or has a puzzle replaced", async () => {
    const folder = tempFolder(recipes(`series: S\n${SMALL}themes: [houses, cafe]\ncount: 8\n`, "a", "b"));
    await make(folder);
    const later = stored(folder, "b");
    await make(folder, { collection: "a", overrides: { seed: "other" } });
    await make(folder, { collection: "a", overrides: { seed: "other", count: 12 } });
    await replace(folder, ["1", "2"], "a");
    expect([await distinct(folder), stored(folder, "b")]).toEqual([[20, 20, 20], later]);
  });

  test("keep their numbers when another is added, whatever its name", async () => {
    const folder = tempFolder(recipes(`series: S\n${SMALL}themes: houses\ncount: 1\n`, "red", "blue"));
    await make(folder, { collection: "red" });
    await make(folder);
    write(folder, recipes(`series: s\nvolume: 7\n${SMALL}themes: houses\ncount: 1\n`, "amber"));
    await make(folder);
    expect((await all(folder)).map(({ name, series }) => `${name} ${series?.volume}`)).toEqual([
      "amber 7",
      "blue 2",
      "red 1",
    ]);
    write(folder, recipes("series: S\nvolume: 7\n", "blue"));
    await expect(load(folder, "red")).rejects.toThrow("both volume 7");
  });

  test("are refused when the stories run out, and more stories change no earlier volume", async () => {
    const text = `series: S\n${SMALL}themes: mine.json\ncount: 5\n`;
    const folder = tempFolder({ ...recipes(text, "one", "two"), "mine.json": theme(8) });
    await make(folder, { collection: "one" });
    const [before, first] = [contents(folder), (await load(folder, "one")).puzzles];
    await expect(make(folder)).rejects.toThrow(InputError);
    await expect(make(folder)).rejects.toThrow("no new story for 2 puzzles");
    expect(contents(folder)).toEqual(before);
    write(folder, { "mine.json": theme(10) });
    await make(folder);
    expect([await distinct(folder), (await load(folder, "one")).puzzles]).toEqual([[10, 10, 10], first]);
  });

  test("can come from a spreadsheet, whose few openings alone repeat", async () => {
    const list = "Name,Pet\nAnn,cat\nBo,dog\nCy,fish\n";
    const folder = tempFolder({
      ...recipes(`series: S\n${SMALL}themes: a.csv\ncount: 20\n`, "one", "two"),
      "a.csv": list,
    });
    const repeats = (await make(folder)).filter((note) => note.includes("repeat"));
    expect(repeats).toEqual(Array(2).fill(expect.stringContaining("repeat a story.")));
    expect((await distinct(folder)).slice(0, 2)).toEqual([40, 40]);
  });

  test("can be made of collections that exist, which keep their puzzles until one is made anew", async () => {
    const text = `${SMALL}themes: houses\ncount: 10\n`;
    const folder = tempFolder(recipes(text, "book-1", "book-2"));
    await make(folder);
    const puzzles = async () => (await all(folder)).map(({ puzzles }) => puzzles);
    const before = await puzzles();
    expect((await distinct(folder))[1]).toBeLessThan(20);
    write(folder, recipes(`series: S\n${text}`, "book-1", "book-2"));
    expect([await make(folder), await puzzles()]).toEqual([Array(2).fill(expect.stringContaining("--fresh")), before]);
    await make(folder, { collection: "book-2", fresh: true });
    expect([await distinct(folder), (await puzzles())[0]]).toEqual([[20, 20, 20], before[0]]);
  });
});

test("repeated puzzles, titles and stories are found within and across books", async () => {
  const folder = tempFolder({
    ...recipes("sizes: [3x2, 4x2]\ngrades: easy\nthemes: mine.json\ncount: 2\n", "club"),
    ...recipes(`${SMALL}themes: cafe\ncount: 2\n`, "other"),
    "mine.json": theme(1),
  });
  expect(await make(folder)).toEqual([expect.stringContaining("club: 1 puzzle repeats a story.")]);
  const [{ title, id }] = (await load(folder)).puzzles;
  await change(folder, { kind: "retitle", puzzle: "2", title: title.toUpperCase() }, "other");
  write(folder, { "content/puzzles/third/copy.json": stored(folder, "club")[`${id}.json`] });
  const notes = (name?: string): Promise<string[]> =>
    withWorkspace(folder, (workspace) => repeatNotes(workspace, name));
  expect((await notes()).map((note) => note.replace(/ \(".*/, ""))).toEqual([
    "third: 1 puzzle repeats from club: 1 as club 1",
    "other: 1 title repeats from club: 2 as club 1",
    "third: 1 title repeats from club: 1 as club 1",
    "club: 1 story repeats within it: 2 as 1",
    "third: 1 story repeats from club: 1 as club 1",
    expect.stringContaining("KDP"),
  ]);
  expect((await notes("other")).join()).not.toMatch(/story|puzzle repeats/);
});
