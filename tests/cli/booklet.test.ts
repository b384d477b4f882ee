import { join } from "node:path";
import { expect, test } from "vitest";
import { readPdf } from "../support/books.ts";
import { command } from "../support/command.ts";
import { tempFolder } from "../support/folders.ts";

const FARM = "Child,Animal,Toy\nIda,pig,kite\nTeo,hen,drum\nUna,cow,ball\nGil,duck,train\n";
const BOOKLET = "book --collection half-term --binding booklet --trim a5 --out b.pdf";

test.each([
  ["a child's", "--theme farm.csv --children --size 4x1,3x2 --grade beginner", "Myanswer"],
  ["a grown-up's", "--size 4x3,5x4 --grade medium", "Medium"],
])("%s booklet of six puzzles takes three sheets, and says nothing of KDP", async (_, flags, words) => {
  const folder = tempFolder({ "farm.csv": FARM });
  // Two collections from one list repeat each other, which a book for sale is warned of.
  for (const name of ["half-term", "summer"])
    expect((await command(folder, `puzzles --collection ${name} --count 6 --jobs 1 ${flags}`)).code).toBe(0);
  const { code, stderr } = await command(folder, BOOKLET);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/leaves out these pages: .*contents[^]* 3 sheets of A4/)]);
  expect(stderr).not.toContain("KDP");
  const { pdf, pages } = await readPdf(join(folder, "b.pdf"));
  expect(pdf.numPages).toBe(6);
  for (const part of [words, "Answers"]) expect(pages.join("")).toContain(part);
});

test("a booklet keeps the pages that its recipe asks for", async () => {
  const folder = tempFolder({
    "farm.csv": FARM,
    "content/collections/half-term.yaml":
      "themes: farm.csv\nchildren: true\nsizes: 4x1\ncount: 2\nbook: { keep: progress }",
  });
  await command(folder, "puzzles --collection half-term --jobs 1");
  await command(folder, BOOKLET);
  expect((await readPdf(join(folder, "b.pdf"))).pages.join("")).toContain("Mystars");
});
