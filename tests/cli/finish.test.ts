import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { finish, generate, solve } from "../../src/api/index.ts";
import { exportSvg } from "../../src/api/node.ts";
import { typedData } from "../../src/base/text/edit.ts";
import { contents, tempFolder, zebrapress } from "../support/folders.ts";
import { readPdf, squeezed } from "../support/books.ts";

const DRAFT = `# For the spring issue.
title: The Bell Tower
question: Who rang the tenor?
categories:
  - { name: Time, items: ["6:00", "6:30", "7:00", "7:30"] }
  - { name: Ringer, items: [Mo, Nan, Oli, Pru] }
  - { name: Bell, items: [alto, bass, tenor, treble] }
  - { name: Hat, items: [beret, bowler, cap, fez] }
clues:
  - { kind: same, items: [Mo, fez], text: "Nothing would part Mo from the fez." }  # my favourite
  - { kind: before, items: [Nan, bass] }
`;
const SOLUTION = [
  ["6:00", "Nan", "alto", "cap"],
  ["6:30", "Mo", "tenor", "fez"],
  ["7:00", "Pru", "bass", "beret"],
  ["7:30", "Oli", "treble", "bowler"],
];
const PLAN = `format: 3
plan:
  map: [AAABB, AAABB, AAABB, CCCCC, CCCCC]
  areas: { A: hall, B: den, C: yard }
  things: [{ name: chair, cells: [b2] }, { name: table, cells: [d4], blocks: true }]
people: [Ann, Bob, Cy, Di, Eve]
culprit: { aloneWith: Eve }
clues:
  - { kind: at, who: Ann, where: { beside: table } }
`;
const verdictOn = async (folder: string, file: string) =>
  JSON.parse((await zebrapress(folder, `solve ${file} --json`)).stdout);

describe("finish", () => {
  test.each(["easy", "medium", "hard"])("makes a draft %s, with its setter's lines and answer kept", async (grade) => {
    const folder = tempFolder({ "draft.yaml": `${DRAFT}solution: ${JSON.stringify(SOLUTION)}\n` });
    expect((await zebrapress(folder, `finish draft.yaml --grade ${grade} --out done.yaml`)).code).toBe(0);
    expect(await verdictOn(folder, "done.yaml")).toMatchObject({ status: "unique", grade, solution: SOLUTION });
    const { "done.yaml": done } = contents(folder);
    for (const line of DRAFT.split("\n").filter((one) => !one.includes("name:"))) expect(done).toContain(line);
    expect((await zebrapress(folder, "check done.yaml")).code).toBe(0);
  });

  test("finishes a floor plan, in the same way each time", async () => {
    const folder = tempFolder({ "plan.yaml": PLAN });
    for (const out of ["a.yaml", "b.yaml"]) await zebrapress(folder, `finish plan.yaml --grade medium --out ${out}`);
    expect(await verdictOn(folder, "a.yaml")).toMatchObject({ status: "unique", grade: "medium" });
    expect(contents(folder)["a.yaml"]).toBe(contents(folder)["b.yaml"]);
  });

  test("names clues that clash, and replaces no other file", async () => {
    const files = {
      "clash.yaml": `${DRAFT}  - { kind: different, items: [Mo, fez] }\n`,
      "draft.yaml": DRAFT,
      "plan.yaml": PLAN,
    };
    const folder = tempFolder(files);
    expect(await zebrapress(folder, "finish clash.yaml --out done.yaml")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("clues 1, 3"),
    });
    expect((await zebrapress(folder, "finish draft.yaml --out plan.yaml")).code).toBe(2);
    expect(contents(folder)).toEqual(files);
  });
});

test("finish refuses a language that is not there", async () => {
  const { stderr } = await zebrapress(tempFolder({ "draft.yaml": DRAFT }), "finish draft.yaml --language xx");
  expect(stderr).toContain('There is no language "xx"');
});

test("solve says what every answer agrees on, and no more", async () => {
  const folder = tempFolder({ "draft.yaml": `${DRAFT}  - { kind: same, items: [fez, "6:00"] }\n` });
  expect((await verdictOn(folder, "draft.yaml")).known).toEqual([{ Time: "6:00", Ringer: "Mo", Hat: "fez" }]);
  expect((await zebrapress(folder, "solve draft.yaml")).stdout).toContain("6:00 – Mo – fez");
});

test("book --only prints some puzzles' pages, with the book's page numbers", async () => {
  const folder = tempFolder({
    "content/collections/club.yaml": "sizes: [4x3]\nthemes: [cats]\ncount: 6\nbook: { trim: 6x9, perPage: 1 }",
  });
  await zebrapress(folder, "puzzles");
  const titles = JSON.parse((await zebrapress(folder, "list puzzles --json")).stdout).map(({ title }) => title);
  expect((await zebrapress(folder, "book --only 9")).stderr).toContain("from 1 to 6");
  await zebrapress(folder, "book --collection club --out whole.pdf");
  await zebrapress(folder, "book --only 2,4-5 --out some.pdf");
  const [{ pages: whole }, { pages: some }] = await Promise.all(
    ["whole.pdf", "some.pdf"].map((name) => readPdf(join(folder, name))),
  );
  expect(whole).toEqual(expect.arrayContaining(some));
  expect(titles.filter((title) => some.some((page) => page.includes(squeezed(title))))).toEqual(
    [1, 3, 4].map((at) => titles[at]),
  );
});

describe("the library", () => {
  test("finishes a draft, and exports it as SVG", async () => {
    const puzzle = finish(typedData(DRAFT, "draft.yaml"), { grade: "medium" });
    expect([solve(puzzle).grade, puzzle.clues[0].text]).toEqual(["medium", "Nothing would part Mo from the fez."]);
    const svgs = await exportSvg(puzzle, { folder: tempFolder(), width: "120mm" });
    expect(svgs.puzzle).toMatch(/^<svg[^>]* width="340\.\d*pt"[^]*<title>The Bell Tower/);
    expect(svgs.answer).not.toBe(svgs.puzzle);
  });

  test("takes a theme as an object, and checks it as it would a file", () => {
    const theme = typedData(readFileSync("content/starter/theme.yaml", "utf8"), "theme.yaml");
    expect(generate({ theme, size: "4x3", grade: "easy", seed: "1" }).categories.map(({ name }) => name)).toContain(
      "Apron",
    );
    expect(() => generate({ theme: { ...theme, categories: 7 }, size: "4x3", grade: "easy", seed: "1" })).toThrow(
      /categories/,
    );
  });
});
