import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "vitest";
import { MM } from "../../src/book/trims.ts";
import { exportToFiles } from "../../src/cli/export-many.ts";
import { checkFlags, exportFile, type ExportFlags } from "../../src/cli/export.ts";
import { keyText, puzzlesOf, readPdf, squeezed } from "../support/books.ts";
import { contents, recording, tempFolder, zebrapress } from "../support/folders.ts";

const [[small], [large]] = [puzzlesOf("4x3", "easy", 1), puzzlesOf("6x5", "easy", 1)];
const CASE = `
format: 2
title: "<Who> & why"
categories:
  - { name: Suspect, items: [Ash, Birch, Cole], traits: { left-handed: [Ash, Cole] }, cards: [Sly., Shy., Spry.] }
  - { name: Room, items: [attic, hall, study], pictures: [cat, "", key] }
  - { name: Stake, items: [low, fair, high], values: [10, 20, 40] }
culprit: { category: Suspect }
clues:
  - { kind: has, items: [attic], trait: "Suspect:left-handed" }
  - { kind: before, items: [hall, attic, study], on: Stake }
  - { kind: sum, items: [Cole, Birch], on: Stake, times: [1, -2] }
  - { kind: says, items: [Ash], clues: [{ kind: same, items: [Ash, hall] }] }
`;
const folder = tempFolder({
  "small.json": JSON.stringify(small),
  "large.json": JSON.stringify(large),
  "case.yaml": CASE,
  "content/puzzles/club/small.json": JSON.stringify(small),
  "content/puzzles/club/large.json": JSON.stringify(large),
});

async function exported(name: string, out: string, flags: ExportFlags) {
  const reporter = recording();
  const files = await exportToFiles(folder, join(folder, name), { ...flags, out: join(folder, out) }, reporter);
  return { files, notes: reporter.notes, bytes: files.map((file) => readFileSync(file)) };
}

test("an SVG is as wide as asked, needs no font, and can be made again over itself", async () => {
  const flags = { as: "svg", width: 240, answer: true } as const;
  const { files, bytes } = await exported("case.yaml", "case.svg", flags);
  expect(files).toEqual([join(folder, "case.svg"), join(folder, "case-answer.svg")]);
  for (const svg of bytes.map(String)) {
    expect(svg).toMatch(/^<svg [^>]*width="240pt"/);
    expect(svg).not.toMatch(/<text|font-family|<Who>/);
  }
  expect((await sharp(bytes[0]).stats()).channels[0].stdev).toBeGreaterThan(10);
  expect((await exported("case.yaml", "case.svg", flags)).bytes).toEqual(bytes);
});

test("a PNG has the pixels of its width and resolution, and says so", async () => {
  for (const dpi of [100, 200]) {
    const { bytes } = await exported("small.json", "small.png", { as: "png", width: 288, dpi });
    expect(await sharp(bytes[0]).metadata()).toMatchObject({ width: 4 * dpi, density: dpi, hasAlpha: false });
  }
});

test("a PDF is one page of real text, with the answer apart", async () => {
  const { files } = await exported("small.json", "small.pdf", { as: "pdf", width: 360, answer: true });
  const [puzzle, answer] = await Promise.all(files.map(readPdf));
  expect([puzzle.pdf.numPages, (await puzzle.pdf.getPage(1)).view[2]]).toEqual([1, 360]);
  for (const { text } of small.clues) expect(puzzle.pages[1]).toContain(squeezed(text));
  expect(puzzle.pages[1]).not.toContain(keyText(small));
  expect(answer.pages[1]).toContain(keyText(small));
});

test("a Word file has text, the grid and the table as tables, and its pictures", async () => {
  const { bytes } = await exported("case.yaml", "case.docx", { as: "docx", answer: true });
  const [puzzle, answer] = bytes.map((file) => unzipSync(file));
  const [body, key] = [puzzle, answer].map((parts) => strFromU8(parts["word/document.xml"]));
  expect(body.match(/<w:tbl>/g)).toHaveLength(2);
  expect(body.match(/"PuzzleClue"/g)).toHaveLength(4);
  expect(body).toContain("&lt;Who&gt; &amp; why");
  expect(body).toContain("Cole (left-handed): Spry.");
  expect(Object.keys(puzzle).filter((name) => name.endsWith(".png"))).toHaveLength(2);
  expect(key.replace(/<[^>]+>/g, "")).toContain("AshstudyhighBirchhalllowColeatticfair");
});

const bodyOf = (file: Uint8Array): string => strFromU8(unzipSync(file)["word/document.xml"]);

test("a Word file is the same each time, and marks its Thai, Chinese and Hebrew runs", async () => {
  writeFileSync(join(folder, "scripts.json"), JSON.stringify({ ...small, title: "Ann’s แมว 说“你好” דן, רות go" }));
  const [first] = (await exported("scripts.json", "scripts.docx", { as: "docx" })).bytes;
  const runs = [
    ...bodyOf(first)
      .split("</w:p>")[0]
      .matchAll(/<w:r>(.*?)<w:t [^>]*>(.*?)<\/w:t>/g),
  ];
  const marked = (mark: string) => runs.filter(([, properties]) => properties.includes(mark)).map((run) => run[2]);
  expect(["<w:cs/>", 'w:hint="eastAsia"', "<w:rtl/>"].map(marked)).toEqual([["แมว"], ["说“你好”"], ["דן", "רות"]]);
  expect(strFromU8(unzipSync(first)["docProps/core.xml"])).not.toMatch(/\d\d:\d\d/);
  expect((await exported("scripts.json", "scripts.docx", { as: "docx" })).bytes).toEqual([first]);
});

test("the largest grid keeps within Word's 63 columns, and has every cell", async () => {
  const items = (category: number) => Array.from({ length: 8 }, (_, at) => `${"abcdefghi"[category]}${at}`);
  const categories = Array.from({ length: 9 }, (_, at) => ({ name: `List ${at}`, items: items(at) }));
  const clues = categories.slice(1).map((category) => ({ kind: "before", items: category.items }));
  writeFileSync(join(folder, "huge.json"), JSON.stringify({ categories, clues }));
  const [file] = (await exported("huge.json", "huge.docx", { as: "docx", width: 1400, gridOnly: true })).bytes;
  const tables = bodyOf(file).split("<w:tbl>").slice(1);
  expect(tables.map((table) => table.match(/<w:gridCol /g)!.length)).toEqual([58, 10]);
  const toMark = tables
    .join("")
    .split("<w:tc>")
    .filter((cell) => cell.includes("8C8C8C") && !cell.includes("<w:t "));
  expect(toMark).toHaveLength(36 * 64);
});

test.each([
  ["the grid", "small.json", /<\/w:tbl><w:p>.*$/],
  ["the question", "large.json", /"PuzzleQuestion".*$/],
])("Word's table to fill in is kept with %s", async (_, name, between) => {
  const body = bodyOf((await exported(name, "kept.docx", { as: "docx", width: 330 })).bytes[0]);
  expect(between.exec(body.slice(0, body.lastIndexOf("<w:tbl>")))![0]).toContain("<w:keepNext/>");
});

test("an export can leave out the table, or be the grid alone", async () => {
  const choices = [{}, { table: false }, { gridOnly: true }];
  const [heights, bodies]: [number[], string[]] = [[], []];
  for (const choice of choices) {
    heights.push(
      (await sharp((await exported("small.json", "part.png", { as: "png", dpi: 72, ...choice })).bytes[0]).metadata())
        .height,
    );
    bodies.push(bodyOf((await exported("small.json", "part.docx", { as: "docx", ...choice })).bytes[0]));
  }
  expect([heights[0] - heights[1], heights[1] - heights[2]].map((less) => less > 70)).toEqual([true, true]);
  expect(bodies.map((body) => [body.match(/<w:tbl>/g)!.length, body.includes("PuzzleClue")])).toEqual([
    [2, true],
    [1, true],
    [1, false],
  ]);
  for (const as of ["svg", "docx"] as const) {
    const narrow = exported("large.json", `part.${as}`, { as, width: 200, gridOnly: true });
    const width = Number(await narrow.catch(({ remedy }) => /--width (\d+)mm/.exec(remedy)![1])) * MM;
    expect((await exported("large.json", `part.${as}`, { as, width, gridOnly: true })).notes).toEqual([]);
  }
  expect(() => checkFlags({ as: "html", table: false })).toThrow(/--no-table is only for SVG, PNG, PDF, Word/);
});

test.each(["text", "markdown", "html"] as const)(
  "%s has all that a whodunit needs, and is replaced by itself",
  async (as) => {
    const save = (answer: boolean) =>
      exportFile(folder, join(folder, "case.yaml"), { as, answer, out: join(folder, as) });
    const text = await save(true);
    for (const part of ["Ash (left-handed): Sly.", "Birch: Shy.", "high (40)"]) expect(text).toContain(part);
    expect(text.split("Answer").at(-1)!.match(/Ash/g)!.length).toBeGreaterThan(1);
    expect(text.match(/data:image\/png/g)?.length).toBe(as === "text" ? undefined : 2);
    expect(await save(false)).not.toContain("Answer");
  },
);

test("a column too narrow for the grid gets the table, and is told the width that holds the grid", async () => {
  const { notes } = await exported("large.json", "large.svg", { as: "svg", width: 120 * MM });
  const width = Number(/--width (\d+)mm/.exec(notes[0])![1]) * MM;
  expect((await exported("large.json", "large.svg", { as: "svg", width })).notes).toEqual([]);
});

test("a wrong ending, or somebody's own file, is refused", async () => {
  writeFileSync(join(folder, "logo.svg"), "<svg/>");
  const before = contents(folder);
  await expect(exported("small.json", "logo.svg", { as: "svg" })).rejects.toThrow(/is there already/);
  await expect(exported("small.json", "a.png", { as: "svg" })).rejects.toThrow(/--as png/);
  const out = join(folder, "a.docx");
  await expect(exportFile(folder, join(folder, "small.json"), { as: "text", out })).rejects.toThrow(/--as docx/);
  expect(contents(folder)).toEqual(before);
});

test("the command exports a collection, a numbered file for each puzzle", async () => {
  expect(await zebrapress(folder, "export --collection club --as docx --answer --out news")).toMatchObject({ code: 0 });
  expect(readdirSync(join(folder, "news"))).toEqual(
    ["001-answer", "001", "002-answer", "002"].map((name) => `club-${name}.docx`),
  );
});
