import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GENERATOR } from "../../src/generate/version.ts";
import { logicKey } from "../../src/project/collection/identity.ts";
import { readCollectionFolder } from "../../src/project/collection/members.ts";
import { changesSince } from "../../src/project/revise/review.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { change, idsIn, load, make, replace, reword } from "../support/collections.ts";
import { contents, tempFolder, write } from "../support/folders.ts";

function oldFolder(generator = 1): string {
  const folder = tempFolder();
  cpSync(join(PACKAGE_ROOT, `tests/fixtures/folder-${generator}`), folder, { recursive: true });
  return folder;
}

const filesOf = (folder: string, name: string): Record<string, string> =>
  Object.fromEntries(
    Object.entries(contents(join(folder, "content/puzzles", name))).filter(([file]) => file[0] !== "."),
  );
const generators = async (folder: string, name = "club"): Promise<unknown[]> =>
  (await load(folder, name)).puzzles.map(({ generator }) => generator);
const review = async (folder: string, name: string): Promise<string[]> =>
  changesSince(folder, await readCollectionFolder(folder, name));

describe("a folder that generator 1 made", () => {
  test.each(["club", "class", "classic-houses"])(
    "only gains by a larger count, and keeps its numbers (%s)",
    async (name) => {
      const folder = oldFolder();
      const [files, ids] = [filesOf(folder, name), await idsIn(folder, name)];
      expect(await review(folder, name)).toEqual([]);
      await make(folder, { collection: name, overrides: { count: 6 } });
      const [more, six] = [filesOf(folder, name), await idsIn(folder, name)];
      expect([more, six.slice(0, ids.length), six.length]).toMatchObject([files, ids, 6]);

      await make(folder, { collection: name, overrides: { count: 8 } });
      const { puzzles } = await load(folder, name);
      expect(filesOf(folder, name)).toMatchObject(more);
      expect([puzzles.map(logicKey), puzzles.map(({ title }) => title)].map((all) => new Set(all).size)).toEqual([
        8, 8,
      ]);
      expect(await review(folder, name)).toEqual([]);
    },
  );

  test("is left as it is by its own recipes, edits included", async () => {
    const folder = oldFolder();
    const [[file, text]] = Object.entries(filesOf(folder, "club"));
    write(folder, { [`content/puzzles/club/${file}`]: JSON.stringify({ ...JSON.parse(text), title: "Mine" }) });
    const before = [filesOf(folder, "club"), filesOf(folder, "class")];
    await make(folder);
    expect([filesOf(folder, "club"), filesOf(folder, "class")]).toEqual(before);
  });

  test("loses only the last to a smaller count", async () => {
    const folder = oldFolder();
    const ids = await idsIn(folder);
    await make(folder, { collection: "club", overrides: { count: 3 } });
    expect(await idsIn(folder)).toEqual(ids.slice(0, 3));
  });

  test.each([{ fresh: true }, { overrides: { seed: "other" } }])(
    "is made anew by %j, just as a new folder would be",
    async (options) => {
      const folder = oldFolder();
      const path = "content/collections/club.yaml";
      const blank = tempFolder({ [path]: readFileSync(join(folder, path), "utf8") });
      for (const each of [folder, blank]) await make(each, { collection: "club", ...options });
      expect(await generators(folder)).toEqual(Array(4).fill(GENERATOR));
      expect(contents(join(folder, "content/puzzles/club"))).toEqual(contents(join(blank, "content/puzzles/club")));
    },
  );

  test("follows a change of name in the user's list", async () => {
    const folder = oldFolder();
    write(folder, { "class.csv": "Name,Pet\nAnn,cat\nDi,dog\nCy,fish\n" });
    expect(await review(folder, "class")).toEqual([expect.stringContaining("a theme was edited")]);
    const ids = await idsIn(folder, "class");
    await reword(folder, "class");
    for (const { solution } of (await load(folder, "class")).puzzles) expect(solution.flat()).toContain("Di");
    expect([await idsIn(folder, "class"), await review(folder, "class")]).toEqual([ids, []]);
  });

  test("can have one puzzle replaced, and be sorted after it has grown", async () => {
    const folder = oldFolder();
    await replace(folder, ["2"]);
    expect(await generators(folder)).toEqual([1, GENERATOR, 1, 1]);
    await make(folder, { collection: "club", overrides: { count: 6 } });
    await change(folder, { kind: "sort" });
    const grades = (await load(folder)).puzzles.map(({ difficulty }) => difficulty.grade);
    expect(grades).toEqual(["easy", "easy", "easy", "medium", "medium", "medium"]);
  });
});

describe("a folder that generator 2 made", () => {
  test("keeps its numbers, its edit and the seed that a flag gave, and gains puzzles after them", async () => {
    const folder = oldFolder(2);
    const { puzzles } = await load(folder);
    expect(puzzles.map(({ id }) => id)).toEqual(["38a30fa42e8e", "68cadaddfd56", "dfab238185cf", "c51495cc2236"]);
    expect([puzzles[0].clues[0].text, await review(folder, "club")]).toEqual([
      expect.stringContaining("Proofread"),
      [],
    ]);
    const before = ["club", "class", "more"].map((name) => filesOf(folder, name));
    expect(await make(folder)).toEqual([]);
    expect(["club", "class", "more"].map((name) => filesOf(folder, name))).toEqual(before);
    await make(folder, { collection: "club", overrides: { count: 6 } });
    const grown = (await load(folder)).puzzles;
    expect([grown.slice(0, 4), grown.map(({ seed }) => seed)]).toEqual([puzzles, Array(6).fill("flagged")]);
  });

  test("remembers the flags that stood in for a recipe", async () => {
    const folder = oldFolder(2);
    expect(await make(folder, { collection: "more", overrides: { count: 5 } })).toEqual([]);
    expect((await load(folder, "more")).puzzles.map(({ theme }) => theme)).toEqual(Array(5).fill("cafe"));
  });

  test("takes a mended name into its running order, and keeps its ids", async () => {
    const folder = oldFolder(2);
    write(folder, { "class.csv": "Name,Pet\nAnn,cat\nJohn,dog\nCy,fish\n" });
    await reword(folder, "class");
    const { puzzles } = await load(folder, "class");
    expect([puzzles.map(({ id }) => id), puzzles[0].title]).toEqual([["878c9f268513", "ccccd2e3b38f"], "John's day"]);
    expect(JSON.stringify(puzzles)).not.toContain("Jhon");
  });
});
