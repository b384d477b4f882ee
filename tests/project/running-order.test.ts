import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import type { Arrangement } from "../../src/project/revise/arrange.ts";
import { logicKey } from "../../src/project/collection/identity.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { sizeOf, type StoredPuzzle } from "../../src/puzzle/stored.ts";
import { OWN, change, idsIn, load, make, replace } from "../support/collections.ts";
import { contents, recording, tempFolder, write } from "../support/folders.ts";

const HOME = "content/puzzles/club";
const FILE = `${HOME}/running-order.txt`;

let made: Record<string, string>;
let ids: string[];
beforeAll(async () => {
  const recipe = "sizes: [4x2, 4x3]\ngrades: [easy, medium]\nthemes: [houses, cafe]\ncount: 6\n";
  const folder = tempFolder({ "content/collections/club.yaml": recipe, "my own.yaml": OWN });
  await make(folder);
  ids = await idsIn(folder);
  rmSync(join(folder, ".zebrapress"), { recursive: true });
  made = contents(folder);
});
const club = (): string => tempFolder(made);
const at = (...numbers: number[]): string[] => numbers.map((number) => ids[number - 1]);

function editByHand(folder: string, edit: (text: string) => string): void {
  write(folder, { [FILE]: edit(readFileSync(join(folder, FILE), "utf8")) });
}

describe("replacing", () => {
  test("gives new puzzles of the same size and grade, and moves no other", async () => {
    const folder = club();
    const before = (await load(folder)).puzzles;
    await replace(folder, ["2", ids[4]]);
    const after = (await load(folder)).puzzles;
    const kind = (puzzle: StoredPuzzle): unknown => [sizeOf(puzzle), puzzle.difficulty.grade, puzzle.theme];
    expect(after.map(kind)).toEqual(before.map(kind));
    expect(after.map(({ id }, index) => id === ids[index])).toEqual([true, false, true, true, false, true]);
    expect(readdirSync(join(folder, "content/kept/club")).sort()).toEqual(
      [".history", ...at(2, 5).map((id) => `${id}.json`)].sort(),
    );
  });

  test("again and again never brings back a puzzle or a title", async () => {
    const folder = club();
    const seen = [...(await load(folder)).puzzles];
    for (let round = 0; round < 3; round++) {
      await replace(folder, ["1"]);
      seen.push((await load(folder)).puzzles[0]);
    }
    expect([seen.map(logicKey), seen.map(({ title }) => title)].map((all) => new Set(all).size)).toEqual([9, 9]);
  });
});

test("a puzzle can be moved, dropped, retitled and placed", async () => {
  const folder = club();
  await change(folder, { kind: "move", puzzle: "6", to: 1 });
  await change(folder, { kind: "drop", puzzles: ["2", ids[2]] });
  await change(folder, { kind: "retitle", puzzle: "1", title: 'Room #5: "Go"' });
  await change(folder, { kind: "place", file: "my own.yaml", at: 2 });
  const { puzzles, files } = await load(folder);
  expect(puzzles.map(({ id, theme }) => (theme === "own" ? theme : id))).toEqual([ids[5], "own", ...at(2, 4, 5)]);
  expect(puzzles[0].title).toBe('Room #5: "Go"');
  expect(files.map((file) => JSON.parse(readFileSync(file, "utf8")))).toEqual(puzzles);

  // An edit changes the id of the user's puzzle, but not its place.
  write(folder, { [`${HOME}/my own.yaml`]: OWN.replaceAll("fish", "owl") });
  expect((await load(folder)).puzzles[1].solution.flat()).toContain("owl");
  await change(folder, { kind: "drop", puzzles: ["2"] });
  expect([await idsIn(folder), readdirSync(join(folder, HOME))]).toEqual([
    at(6, 2, 4, 5),
    expect.arrayContaining(["my own.yaml"]),
  ]);
});

test("the file can be edited by hand, and keeps its comments", async () => {
  const folder = club();
  await change(folder, { kind: "keep" });
  write(folder, { [FILE]: `\ufeff${ids[3]} New name\r\n\r\n# The best\r\n${ids[0]}.json\r\n  ${ids[1]}` });
  expect([await idsIn(folder), (await load(folder)).puzzles[0].title]).toEqual([at(4, 1, 2), "New name"]);
  rmSync(join(folder, HOME, `${ids[2]}.json`));
  await make(folder);
  await change(folder, { kind: "move", puzzle: "2", to: 3 });
  expect(await idsIn(folder)).toEqual(at(4, 2, 1));
  expect(readFileSync(join(folder, FILE), "utf8")).toContain(`# The best\n${ids[0]}`);

  write(folder, { [`${HOME}/late.yaml`]: OWN });
  const reporter = recording();
  expect((await load(folder, "club", reporter)).puzzles[3].theme).toBe("own");
  expect(reporter.notes).toEqual([expect.stringContaining("late.yaml has no line")]);
});

test.each<[string, (text: string) => string]>([
  ['line 10: the collection has no puzzle "abc"', (text) => `${text}abc Title\n`],
  ["is there twice", (text) => `${text}${ids[0]}\n`],
  ["lists no puzzle", () => "# Nothing\n"],
])("a slip in the file is refused: %s", async (message, edit) => {
  const folder = club();
  await change(folder, { kind: "keep" });
  editByHand(folder, edit);
  await expect(load(folder)).rejects.toThrow(message);
  await expect(make(folder)).rejects.toThrow(InputError);
});

test("a wrong number, id or file changes nothing", async () => {
  const folder = club();
  write(folder, { "twin.json": made[`${HOME}/${ids[0]}.json`] });
  const before = contents(folder);
  const changes: Arrangement[] = [
    { kind: "move", puzzle: "7", to: 1 },
    { kind: "move", puzzle: "1", to: 7 },
    { kind: "drop", puzzles: ["1", "0"] },
    { kind: "drop", puzzles: ids },
    { kind: "retitle", puzzle: "0123456789ab", title: "A" },
    { kind: "retitle", puzzle: "1", title: " " },
    { kind: "place", file: "my own.yaml", at: 8 },
    { kind: "place", file: "none.yaml" },
    { kind: "place", file: "twin.json" },
  ];
  for (const what of changes) await expect(change(folder, what), JSON.stringify(what)).rejects.toThrow(InputError);
  await expect(replace(folder, ["1", "99"])).rejects.toThrow("from 1 to 6");
  expect(contents(folder)).toEqual(before);
});

test("after any changes, `puzzles` only adds at the end, and --fresh starts again", async () => {
  const step = fc.tuple(fc.constantFrom("move", "drop", "replace", "line"), fc.nat(2), fc.nat(2));
  const check = async (steps: (readonly [string, number, number])[]): Promise<void> => {
    const folder = club();
    await withWorkspace(folder, async () => {
      const ever = new Set(ids);
      await change(folder, { kind: "keep" });
      for (const [kind, a, b] of steps) {
        const puzzle = String(a + 1);
        if (kind === "move") await change(folder, { kind, puzzle, to: b + 1 });
        else if (kind === "drop") await change(folder, { kind, puzzles: [puzzle] });
        else if (kind === "replace") await replace(folder, [puzzle]);
        else editByHand(folder, (text) => text.replace(/^\w.*\n/m, ""));
      }
      await change(folder, { kind: "keep" });
      const arranged = await idsIn(folder);
      expect(await make(folder, { overrides: { sizes: ["4x3"] } })).toEqual([expect.stringContaining("--fresh")]);
      expect(await idsIn(folder)).toEqual(arranged);
      await make(folder, { overrides: { count: 8 } });
      const grown = await idsIn(folder);
      expect(grown.slice(0, -2)).toEqual(arranged);
      expect(grown.slice(-2).filter((id) => ever.has(id))).toEqual([]);
      await make(folder, { fresh: true });
    });
    expect(contents(join(folder, HOME))).toEqual(contents(join(club(), HOME)));
    expect(readdirSync(join(folder, "content/kept/club"))).toContain("running-order.txt");
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 3 }), check), { seed: 1, numRuns: 4 });
});
