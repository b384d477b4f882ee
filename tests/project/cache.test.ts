import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cached } from "../../src/project/disk/cache.ts";
import { Disk } from "../../src/project/disk/disk.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { tempFolder, write } from "../support/folders.ts";

const PATHS = ["a", "b", "in/a", "in/b"];

/** It takes the first file that is there, and all in a folder, the second by way of what is remembered. */
function stage(disk: Disk): string {
  const textOf = (look: Disk, path: string): string => {
    try {
      return look.text(path);
    } catch {
      return "unreadable";
    }
  };
  const first = ["a", "in/a"].map((path) => disk.target(join(disk.folder, path))).find(Boolean);
  const inner = disk.remember(`inner ${disk.folder}`, "", (own) =>
    own.filesUnder(join(own.folder, "in")).map((path) => [relative(own.folder, path), textOf(own, path)]),
  );
  return JSON.stringify([first && [relative(disk.folder, first), textOf(disk, first)], inner]);
}

const EDITS = {
  write: (path: string, other: string) => writeFileSync(path, other.slice(-4)),
  remove: () => {},
  link: (path: string, other: string) => symlinkSync(other, path),
  folder: (path: string) => mkdirSync(path),
};

test("after any edits, what is cached is what would be made, and it is made only once", async () => {
  const path = fc.constantFrom(...PATHS);
  const edits = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), path, path), { minLength: 6, maxLength: 12 });
  const holds = fc.asyncProperty(edits, async (steps) => {
    const folder = tempFolder();
    mkdirSync(join(folder, "in"));
    let runs = 0;
    const make = async (disk: Disk) => (runs++, Buffer.from(stage(disk)));
    for (const [edit, one, other] of steps) {
      rmSync(join(folder, one), { force: true, recursive: true });
      EDITS[edit](join(folder, one), join(folder, other));
      const kept = String(await cached(new Disk(folder), "stage/entry", "key", make));
      const cold = new Disk(folder);
      cold.remember = (_name, _key, inner) => inner(cold);
      expect(kept).toBe(stage(cold));
      const before = runs;
      await cached(new Disk(folder), "stage/entry", "key", make);
      expect(runs).toBe(before);
    }
  });
  await fc.assert(holds, { seed: 21, numRuns: 40 });
});

test("an entry holds in a copy of its folder, for that copy's files and its own key", async () => {
  const [folder, copy] = [tempFolder({ a: "one" }), tempFolder()];
  let runs = 0;
  const get = async (home: string, key = "key") =>
    String(await cached(new Disk(home), "stage/entry", key, async (disk) => (runs++, disk.bytes(join(home, "a")))));
  await get(folder);
  cpSync(folder, copy, { recursive: true });
  expect([await get(copy), runs]).toEqual(["one", 1]);
  write(copy, { a: "two" });
  expect([await get(copy), await get(copy, "other"), runs]).toEqual(["two", "two", 3]);
});

test("what was made while its file changed is not reused", async () => {
  const folder = tempFolder({ a: "one" });
  const readTwice = (between: string) =>
    cached(new Disk(folder), "stage/entry", "key", async (disk) => {
      const first = disk.text(join(folder, "a"));
      write(folder, { a: between });
      return Buffer.from(first + disk.text(join(folder, "a")));
    });
  await readTwice("two");
  write(folder, { a: "one" });
  expect(String(await readTwice("one"))).toBe("oneone");
});

test("a process that keeps running sees a new and an edited language, and reads an unchanged one once", () => {
  const folder = tempFolder();
  const easy = () => new DiskWorld(folder).language("en").phrases["grades.easy"];
  expect(new DiskWorld(folder).language("en")).toBe(new DiskWorld(folder).language("en"));
  expect(easy()).toBe("Easy");
  for (const word of ["Mild", "Soft"]) {
    write(folder, { "content/languages/en.yaml": `grades: { easy: ${word} }` });
    expect(easy()).toBe(word);
  }
});
