import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GENERATOR } from "../../src/generate/version.ts";
import { keyOf } from "../../src/project/collection/identity.ts";
import { changesSince } from "../../src/project/collection/review.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { findRecipe } from "../../src/project/recipe.ts";
import { change, idsIn, load, make, replace } from "../support/collections.ts";
import { contents, tempFolder, write } from "../support/folders.ts";

function oldFolder(): string {
  const folder = tempFolder();
  cpSync(join(PACKAGE_ROOT, "tests/fixtures/folder-1"), folder, { recursive: true });
  return folder;
}

const filesOf = (folder: string, name: string): Record<string, string> =>
  Object.fromEntries(
    Object.entries(contents(join(folder, "content/puzzles", name))).filter(([file]) => file[0] !== "."),
  );
const generators = async (folder: string, name = "club"): Promise<unknown[]> =>
  (await load(folder, name)).puzzles.map(({ generator }) => generator);
const review = (folder: string, name: string): Promise<string[]> =>
  changesSince(folder, name, findRecipe(folder, name)!);

describe("a folder that generator 1 made", () => {
  test.each(["club", "class", "classic-houses"])(
    "only gains by a larger count, and keeps its numbers (%s)",
    async (name) => {
      const folder = oldFolder();
      const [files, ids] = [filesOf(folder, name), await idsIn(folder, name)];
      expect(await review(folder, name)).toEqual([]);
      const notes = await make(folder, { collection: name, overrides: { count: 6 } });
      expect(notes).toContainEqual(expect.stringContaining(`kept ${ids.length} puzzles that an older version made`));
      const [more, six] = [filesOf(folder, name), await idsIn(folder, name)];
      expect([more, six.slice(0, ids.length), six.length]).toMatchObject([files, ids, 6]);

      await make(folder, { collection: name, overrides: { count: 8 } });
      const { puzzles } = await load(folder, name);
      expect(filesOf(folder, name)).toMatchObject(more);
      expect([puzzles.map(keyOf), puzzles.map(({ title }) => title)].map((all) => new Set(all).size)).toEqual([8, 8]);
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
    await make(folder, { collection: "club", overrides: { count: 3 } });
    expect((await load(folder)).puzzles.map(({ generator, slot }) => `${generator} ${slot}`).sort()).toEqual([
      "1 0",
      "1 1",
      "1 2",
    ]);
  });

  test.each([{ fresh: true }, { overrides: { seed: "other" } }, { overrides: { sizes: ["4x3"] } }])(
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
    await make(folder, { collection: "class" });
    for (const { solution } of (await load(folder, "class")).puzzles) expect(solution.flat()).toContain("Di");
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
