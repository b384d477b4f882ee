// A stored puzzle keeps its words, its edits and its number until the user asks for it to go.
import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { OWN, bringBack, change, editPuzzle, idsIn, load, make, printed, replace } from "../support/collections.ts";
import { contents, tempFolder, write } from "../support/folders.ts";

const [RECIPE, HOME] = ["content/collections/club.yaml", "content/puzzles/club"];
const recipe = (keys: object = {}) => ({
  [RECIPE]: JSON.stringify({ sizes: "3x2", grades: "beginner, easy", themes: "houses, cafe", count: 6, ...keys }),
});
const puzzlesIn = async (folder: string): Promise<StoredPuzzle[]> => (await load(folder)).puzzles;
const proofread = (folder: string, id: string) => editPuzzle(folder, id, ({ clues }) => (clues[0].text += " Checked."));
const FRESH = expect.stringContaining("--fresh");

async function club(keys: object = {}): Promise<string> {
  const folder = tempFolder(recipe(keys));
  await make(folder);
  return folder;
}

describe("`puzzles` only adds", () => {
  test("so an edit stays, with or without a larger count", async () => {
    const folder = await club();
    proofread(folder, (await idsIn(folder))[2]);
    const before = await puzzlesIn(folder);
    expect([await make(folder), await puzzlesIn(folder)]).toEqual([[], before]);
    await make(folder, { overrides: { count: 9 } });
    await make(folder);
    const after = await puzzlesIn(folder);
    expect([after, after.length]).toEqual([expect.arrayContaining(before), 9]);
    expect(existsSync(join(folder, "content/kept"))).toBe(false);
  });

  test.each([false, true])("so a deleted puzzle stays away (running order: %s)", async (arranged) => {
    const folder = await club();
    if (arranged) await change(folder, { kind: "keep" });
    const last = (await puzzlesIn(folder)).find(({ slot }) => slot === 5)!;
    rmSync(join(folder, HOME, `${last.id}.json`));
    await make(folder);
    expect(await idsIn(folder)).toHaveLength(5);
    await make(folder, { overrides: { count: 8 } });
    const ids = await idsIn(folder);
    expect([ids.length, ids.includes(last.id)]).toEqual([7, false]);
  });

  test("so a seed that a flag gave outlasts the recipe's, until another is typed there", async () => {
    const folder = await club({ seed: "recipe" });
    await make(folder, { overrides: { seed: "42" } });
    const flagged = await idsIn(folder);
    for (const keys of [{ seed: "recipe" }, { seed: "42" }, {}]) {
      write(folder, recipe(keys));
      expect([await make(folder), await idsIn(folder)]).toEqual([[], flagged]);
    }
    write(folder, recipe({ seed: "typed" }));
    await make(folder);
    expect((await puzzlesIn(folder)).map(({ seed }) => seed)).toEqual(Array(6).fill("typed"));
  });

  test("and remembers the flags that stand in for a recipe", async () => {
    const [folder, atOnce] = [tempFolder(), tempFolder()];
    const sizes = ["4x3", "3x2"];
    await make(folder, { collection: "club", overrides: { sizes, count: 4 } });
    await make(folder, { collection: "club", overrides: { count: 7 } });
    await make(folder);
    await make(atOnce, { collection: "club", overrides: { sizes, count: 7 } });
    expect(contents(join(folder, "content"))).toEqual(contents(join(atOnce, "content")));
  });

  test("and says when only new puzzles follow the recipe", async () => {
    const folder = await club({ series: "S", themes: "houses" });
    const before = await puzzlesIn(folder);
    write(folder, recipe({ series: "S", themes: "cafe", sizes: "4x2" }));
    expect([await make(folder), await make(folder), await puzzlesIn(folder)]).toEqual([[FRESH], [FRESH], before]);
    expect(await make(folder, { overrides: { count: 8 } })).toEqual([FRESH]);
    const added = (await puzzlesIn(folder)).filter(({ id }) => !before.some((old) => old.id === id));
    expect(added.map(({ theme, solution }) => `${theme} ${solution.length}`)).toEqual(["cafe 4", "cafe 4"]);
  });

  test("the kind of puzzle that a new part asks for, wherever it is typed", async () => {
    const part = (grades: string, count: number) => ({ grades, count });
    const folder = await club({ count: undefined, parts: [part("easy", 4)] });
    write(folder, recipe({ count: undefined, parts: [part("beginner", 2), part("easy", 4)] }));
    await make(folder);
    const grades = async () => (await puzzlesIn(folder)).map(({ difficulty }) => difficulty.grade[0]).join("");
    expect(await grades()).toBe("bbeeee");
    write(folder, recipe({ count: undefined, parts: [part("beginner", 5), part("easy", 1)] }));
    await make(folder);
    expect(await grades()).toBe("bbbbbe");
  });

  test("even when a killed swap and a deleted work folder have hidden the collection", async () => {
    const folder = await club();
    write(folder, { [`${HOME}/mine.yaml`]: OWN, "content/puzzles/.club.zebrapress-new/half.json": "{" });
    const before = contents(join(folder, HOME));
    renameSync(join(folder, HOME), join(folder, "content/puzzles/.club.zebrapress-old"));
    rmSync(join(folder, ".zebrapress"), { recursive: true });
    await make(folder);
    expect([contents(join(folder, HOME)), readdirSync(join(folder, "content/puzzles"))]).toEqual([before, ["club"]]);
  });
});

describe("numbers", () => {
  const grades = async (folder: string) =>
    (await puzzlesIn(folder)).map(({ difficulty }) => difficulty.grade[0]).join("");

  test("go by grade until they are printed, and new puzzles then come after them", async () => {
    const folder = await club({ count: 2 });
    await make(folder, { overrides: { count: 4 } });
    expect(await grades(folder)).toBe("bbee");
    await printed(folder);
    const ids = await idsIn(folder);
    await make(folder, { overrides: { count: 6 } });
    await printed(folder);
    write(folder, { [`${HOME}/mine.yaml`]: OWN });
    const { puzzles, later } = await load(folder);
    expect([puzzles.slice(0, 4).map(({ id }) => id), await grades(folder), later]).toEqual([ids, "bbeebeb", 3]);
    await change(folder, { kind: "sort" });
    expect([await grades(folder), (await load(folder)).later]).toEqual(["bbbbeee", 0]);
  });

  test("follow chapters that are newly typed, but not a chapter's new title", async () => {
    const chapters = (title: string) => ({ book: { chapters: [{ title, themes: ["cafe"] }, { title: "Rest" }] } });
    const folder = await club();
    await printed(folder);
    write(folder, recipe(chapters("Cups")));
    expect((await puzzlesIn(folder)).map(({ theme }) => theme[0]).join("")).toBe("ccchhh");
    await printed(folder);
    await make(folder, { overrides: { count: 8 } });
    const ids = await idsIn(folder);
    write(folder, recipe(chapters("Saucers")));
    expect([await idsIn(folder), (await load(folder)).later]).toEqual([ids, 2]);
  });
});

describe("what leaves", () => {
  test("for a smaller count is the last of a printed book, and returns with its edits for a larger", async () => {
    const folder = await club();
    await printed(folder);
    proofread(folder, (await idsIn(folder))[5]);
    const before = await puzzlesIn(folder);
    const notes = await make(folder, { overrides: { count: 4 } });
    expect([notes, await puzzlesIn(folder)]).toEqual([[expect.stringContaining("restore 1")], before.slice(0, 4)]);
    await make(folder);
    expect(await puzzlesIn(folder)).toEqual(before);
  });

  test("comes back by its number in the history, even to a folder that was deleted", async () => {
    const folder = await club();
    await change(folder, { kind: "retitle", puzzle: "2", title: "Mine" });
    const first = await puzzlesIn(folder);
    for (const seed of ["b", "c"]) await make(folder, { overrides: { seed } });
    rmSync(join(folder, HOME), { recursive: true });
    await bringBack(folder, 1);
    expect([await make(folder), await puzzlesIn(folder)]).toEqual([[], first]);
    await expect(bringBack(folder, 9)).rejects.toThrow("has no change 9");
  });
});

test("over any commands and hand edits, nothing is lost or changed unasked, and `restore` undoes what was asked", async () => {
  const UNASKED = ["puzzles", "more", "reshape", "same seed", "proofread", "delete", "own", "print", "move"] as const;
  const ASKED = ["fresh", "seed", "typed seed", "fewer", "replace", "drop"] as const;
  const step = fc.tuple(fc.constantFrom(...UNASKED, ...ASKED), fc.nat(99), fc.boolean());
  const made = await club();
  rmSync(join(made, ".zebrapress"), { recursive: true });

  const check = async (steps: (readonly [string, number, boolean])[]): Promise<void> => {
    const folder = tempFolder(contents(made));
    const keys = { count: 6 } as Record<string, unknown>;
    const retype = (more: object) => (write(folder, recipe(Object.assign(keys, more))), make(folder));
    const deleted: string[] = [];
    let isFixed = false;
    for (const [index, [kind, pick, undo]] of steps.entries()) {
      const before = await puzzlesIn(folder);
      const ours = before.filter(({ theme }) => theme !== "own");
      const one = ours[pick % ours.length];
      if (ours.length < 3 && ["delete", "drop", "fewer"].includes(kind)) continue;
      const run: Record<string, () => unknown> = {
        puzzles: () => make(folder),
        more: () => retype({ count: 8 + index * 2 }),
        reshape: () => retype({ themes: pick % 2 ? "vet, cafe" : "market", sizes: pick % 3 ? "3x2" : "4x2" }),
        "same seed": () => make(folder, { overrides: { seed: one.seed } }),
        proofread: () => proofread(folder, one.id),
        delete: () => (rmSync(join(folder, HOME, `${one.id}.json`)), deleted.push(one.id)),
        own: () => write(folder, { [`${HOME}/mine.yaml`]: OWN }),
        print: () => printed(folder),
        move: () => change(folder, { kind: "move", puzzle: one.id, to: 1 }),
        fresh: () => make(folder, { fresh: true }),
        seed: () => make(folder, { overrides: { seed: `flag ${index}` } }),
        "typed seed": () => retype({ seed: `typed ${index}` }),
        fewer: () => make(folder, { overrides: { count: ours.length - 1 } }),
        replace: () => replace(folder, [one.id]),
        drop: () => change(folder, { kind: "drop", puzzles: [one.id] }),
      };
      await run[kind]();
      const after = await puzzlesIn(folder);
      const same = (a: StoredPuzzle) => (b: StoredPuzzle) => JSON.stringify(a) === JSON.stringify(b);
      const gone = before.filter((puzzle) => !after.some(same(puzzle)));

      if (ASKED.some((asked) => asked === kind)) {
        const kept = Object.entries(contents(join(folder, "content/kept/club"))).filter(([file]) =>
          file.endsWith(".json"),
        );
        for (const puzzle of gone) expect(kept.map(([, text]) => JSON.parse(text).clues)).toContainEqual(puzzle.clues);
        if (!["fresh", "seed", "typed seed"].includes(kind)) expect(gone).toHaveLength(1);
        if (undo) {
          await bringBack(folder);
          expect(await puzzlesIn(folder)).toEqual(before);
        } else if (["fresh", "seed", "typed seed"].includes(kind)) [isFixed, deleted.length] = [false, 0];
      } else {
        expect(gone).toEqual(["proofread", "delete"].includes(kind) ? [one] : []);
        if (isFixed && !["delete", "move"].includes(kind))
          expect(after.slice(0, before.length).map(({ id }) => id)).toEqual(before.map(({ id }) => id));
        expect(after.filter(({ id }) => deleted.includes(id))).toEqual([]);
      }
      // Only the numbers that were printed are fixed, and later ones may still change places among themselves.
      isFixed = kind === "print" || kind === "move" || (isFixed && after.length <= before.length);
    }
  };
  const runs = Number(process.env.RUNS ?? 12);
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 7, maxLength: 7 }), check), {
    seed: 20,
    numRuns: runs,
    endOnFailure: true,
  });
});

test("a puzzle that was replaced twice over comes back to its number, and the others keep theirs", async () => {
  const folder = tempFolder({ "content/collections/club.yaml": "sizes: 3x2\nthemes: houses, cafe\ncount: 3" });
  await make(folder);
  const before = await idsIn(folder);
  for (let time = 0; time < 3; time++) await replace(folder, ["1"]);
  const last = await idsIn(folder);
  await bringBack(folder, 1);
  expect(await idsIn(folder)).toEqual(before);
  await bringBack(folder);
  expect(await idsIn(folder)).toEqual(last);
});
