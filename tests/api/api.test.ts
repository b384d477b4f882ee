import fc from "fast-check";
import { expect, test, vi } from "vitest";
import * as api from "../../src/api/index.ts";
import * as node from "../../src/api/node.ts";
import { tempFolder } from "../support/folders.ts";

const { generate, solve, word, explain, exportPuzzle, CheckError, InputError } = api;

const TYPED = {
  categories: [
    { name: "House", items: [1, 2, 3] },
    { name: "Pet", items: ["cat", "dog", "fish"] },
  ],
  clues: [
    { kind: "same", items: ["dog", 1] },
    { kind: "offset", items: ["cat", "fish"], by: 1 },
  ],
};

test("the exports are the ones that we have promised to keep", () => {
  const errors = ["CheckError", "InputError"];
  expect(Object.keys(api).sort()).toEqual([
    ...errors,
    "explain",
    "exportPuzzle",
    "finish",
    "generate",
    "solve",
    "word",
  ]);
  expect(Object.keys(node).sort()).toEqual([...errors, "buildBook", "exportSvg", "generateCollection"]);
});

test("a generated puzzle comes again from its seed, and solves to its own answer and grade", () => {
  const puzzle = generate({ seed: 42, size: "5x4", grade: "hard" });
  expect(generate({ seed: "42", size: "5x4", grade: "hard" })).toEqual(puzzle);
  expect(solve(puzzle)).toMatchObject({ status: "unique", solution: puzzle.solution, grade: "hard" });
  expect(word(puzzle)).toEqual(puzzle);
});

test("a puzzle can be made of the caller's own lists, in another language", () => {
  const csv = "Name,Pet\nAnn,cat\nBo,dog\nCy,fish";
  const puzzle = generate({ seed: 1, size: "3x2", grade: "easy", theme: { csv }, language: "zh" });
  expect(puzzle.solution.flat()).toEqual(expect.arrayContaining(["Ann", "fish"]));
  expect(puzzle.clues[0].text).toMatch(/\p{Script=Han}/u);
});

test("a puzzle can be American, and can be asked for a device", () => {
  const puzzle = generate({
    seed: 1,
    size: "4x3",
    grade: "medium",
    theme: "cafe",
    language: "en_us",
    devices: ["sums"],
  });
  expect([puzzle.language, puzzle.categories[0].items[0][0], puzzle.format]).toEqual(["en-US", "$", 2]);
  expect(word(puzzle)).toEqual(puzzle);
});

test("a typed puzzle is worded, explained and exported", () => {
  expect(word(TYPED).solution.map((row) => row[1])).toEqual(["dog", "cat", "fish"]);
  expect(new Set(explain(TYPED).flatMap((step) => step.clues))).toEqual(new Set([1, 2]));
  expect(exportPuzzle(TYPED, { as: "text" })).toContain(word(TYPED).clues[1].text);
  expect(exportPuzzle(TYPED, { as: "dimacs" })).toMatch(/^p cnf /m);
});

test("wrong calls throw the exported errors", async () => {
  expect(() => generate({ seed: 1, size: "3x2", grade: "expert" })).toThrow(InputError);
  expect(() => generate({ seed: 1, size: "4x3", grade: "easy", theme: "huoses" })).toThrow('"houses"');
  expect(() => generate(undefined as never)).toThrow(InputError);
  expect(() => exportPuzzle(TYPED, undefined as never)).toThrow('"as" is missing');
  await expect(node.buildBook(undefined as never)).rejects.toThrow('"collection" is missing');
  expect(() => solve({} as never)).toThrow(InputError);
  expect(() => word({ ...TYPED, clues: TYPED.clues.slice(1) })).toThrow(CheckError);
  await expect(node.buildBook({ folder: tempFolder(), collection: "none" })).rejects.toThrow(InputError);
});

test("a value of any wrong type, in any place, throws an InputError", async () => {
  const loop: Record<string, unknown> = {};
  loop.clues = [loop];
  const odd = [() => {}, Symbol("s"), 1n, loop, new Map(), new Date(0), NaN, null, [[]], Object.create(null), "a\0"];
  const folder = tempFolder();
  const made = { seed: 1, size: "3x2", grade: "easy", theme: "houses" };
  const place = { folder, collection: "none", count: 0 };
  const calls = (value: never): (() => unknown)[] => [
    ...[generate, solve, word, explain, node.generateCollection, node.buildBook].map((call) => () => call(value)),
    ...[word, exportPuzzle].map((call) => () => call(TYPED, value)),
    ...["seed", "size", "theme", "language", "with", "onNote"].map(
      (key) => () => generate({ ...made, [key]: value } as never),
    ),
    () => generate({ ...made, theme: { csv: value } } as never),
    ...["categories", "title", "language", "solution"].map((key) => () => word({ ...TYPED, [key]: value })),
    () => solve({ ...TYPED, clues: value }),
    () => solve({ ...TYPED, clues: [value, { kind: value, items: [value, 1] }] }),
    () => word(TYPED, { language: value }),
    ...["collection", "themes", "onNote"].map(
      (key) => () => node.generateCollection({ ...place, sizes: ["3x2"], themes: ["houses"], [key]: value }),
    ),
    () => node.buildBook({ folder, collection: "none", out: value }),
    () => node.buildBook({ folder: value ?? folder, collection: "none" }),
  ];
  vi.spyOn(console, "warn").mockImplementation(() => {});
  for (const value of [...odd, ...fc.sample(fc.anything({ maxDepth: 1 }), { seed: 1, numRuns: 8 })])
    for (const call of calls(value as never))
      try {
        await call();
      } catch (error) {
        expect(error, `${call}`).toBeInstanceOf(InputError);
      }
  expect(() => word(TYPED, { language: 5 as never })).toThrow(InputError);
  expect(() => word(TYPED, "zh" as never)).toThrow("Pass an object");
  await expect(node.generateCollection({ ...place, onNote: 5 as never })).rejects.toThrow('"onNote"');
});

test("what is published is for the recipe to say, so an option for it is refused and not passed over", async () => {
  const call = { folder: tempFolder(), collection: "club", sizes: ["3x2"], count: 1, publish: "none" };
  await expect(node.generateCollection(call)).rejects.toThrow(/publish/);
});

test("calls that overlap each hear their own notes", async () => {
  const codes = ["fr", "it"];
  const heard = await Promise.all(
    codes.map(async (language) => {
      const lists = "Name,Pet\nAsha,cat\nBo,dog\nCy,fish\n";
      const [folder, notes] = [
        tempFolder({ [`content/languages/${language}.yaml`]: "name: Mine", "pets.csv": lists }),
        [],
      ];
      const onNote = (note) => notes.push(note);
      await node.generateCollection({
        folder,
        collection: "club",
        sizes: ["3x2"],
        themes: ["pets.csv"],
        count: 1,
        language,
        onNote,
      });
      return notes.flatMap((note) => /^The language "(\w+)" lacks/.exec(note)?.[1] ?? []);
    }),
  );
  expect(heard).toEqual([["fr"], ["it"]]);
});

test("a misspelt option that was passed over gets a note, and the call still works", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  warn.mockClear();
  expect([word(TYPED, { langauge: "zh" } as never), ...[TYPED].map(word as never)]).toEqual([word(TYPED), word(TYPED)]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('Did you mean "language"?')]]);
});
