// What a teacher gets from lists of their own, with few flags or none.
import { describe, expect, test } from "vitest";
import { choose, usualAsker, type NewFlags } from "../../src/cli/new/choices.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { formatSize, parseSize } from "../../src/puzzle/size.ts";
import { leftOutNotes } from "../../src/words/lists/at-size.ts";
import { tempFolder } from "../support/folders.ts";

const VIKINGS =
  "Name,Job,Town,Sail\nAstrid,weaver,York,red\nBjorn,hunter,Oslo,blue\nErik,baker,Ribe,green\nSigrid,potter,Birka,white\n";
const FARM = "Child,Animal,Toy\nIda,pig,kite\nTeo,hen,drum\nUna,bat,marbles\nGil,duck,train\n";

async function made(text: string, { size, ...flags }: Partial<Omit<NewFlags, "size">> & { size?: string } = {}) {
  const asked = { ...flags, size: size ? parseSize(size) : undefined, theme: "l.csv", answer: true, prompts: false };
  const choices = await choose(tempFolder({ "l.csv": text }), asked, usualAsker);
  const puzzle = composePuzzle({ ...choices, seed: "1", collection: "c", slot: 0 });
  return {
    puzzle,
    size: formatSize(choices.size),
    lists: puzzle.categories.map(({ name }) => name).join(),
    words: [puzzle.intro, ...puzzle.clues.map((clue) => clue.text)].join(" "),
    notes: leftOutNotes(choices.theme, choices.size, choices.options).map((note) => note.replace(/^.*?l\.csv: /, "")),
  };
}

describe("lists with no order", () => {
  test.each([undefined, "4x3"])("are all matched to each other at the size %s", async (size) => {
    const { lists, puzzle, words, notes } = await made(VIKINGS, { size });
    expect([lists, puzzle.ordered, notes]).toEqual(["Name,Job,Town,Sail", false, []]);
    expect(words).not.toMatch(/\b(line|lined|place|before|after)\b|[“”]/);
  });

  test("stand in a line only where the size asks for one more", async () => {
    const { lists, notes } = await made(VIKINGS, { size: "4x4" });
    expect([lists, notes]).toEqual(["Place,Name,Job,Town,Sail", [expect.stringContaining("4x3 has none")]]);
  });

  test("lose their last columns to a small size, with a note, unless others are asked for", async () => {
    expect(await made(VIKINGS, { size: "4x2" })).toMatchObject({
      lists: "Name,Job,Town",
      notes: [expect.stringContaining('cell D1 ("Sail") is left out')],
    });
    expect((await made(VIKINGS, { size: "4x2", with: ["sail"] })).lists).toBe("Name,Job,Sail");
  });

  test("take the size of their shortest column, where a dash is no item", async () => {
    expect((await made(VIKINGS.replace("Oslo", "-"))).size).toBe("3x3");
    expect((await made(VIKINGS.replace("Oslo", "-"), { size: "4x3" })).notes).toEqual([
      expect.stringMatching(/"Town" ends before cell C6, and is left out/),
      expect.stringContaining("numbered places are added"),
    ]);
  });

  test("are led by their people, whichever column has them", async () => {
    const { lists, puzzle } = await made("Day,Pupil\nMonday,Ida\nTuesday,Teo\nFriday,Una\n");
    expect([lists, puzzle.asks?.category]).toEqual(["Pupil,Day", "Pupil"]);
  });

  test.each(["medium", "hard", "expert"] as const)("can be %s", async (grade) => {
    expect((await made(VIKINGS, { grade })).puzzle).toMatchObject({ ordered: false, difficulty: { grade } });
  });
});

describe("what is no list is left out, with its place", () => {
  const beside = (heading: string, ...cells: string[]) =>
    FARM.replace(/.+/g, (line) => `${line},${line.startsWith("Child") ? heading : (cells.shift() ?? "")}`);

  test.each([
    [beside("Comments", "away on Monday", "new", "new"), /D1 \("Comments"\) is taken as remarks/],
    [beside("Needs", "sits at the front ".repeat(6)), /D1 \("Needs"\) is taken as remarks/],
    [beside("Contact", "a@example.org", "b@example.org", "c@example.org"), /D1 .* ids or e-mail addresses/],
    [beside("Pupil ID", "5501", "5502", "5503", "5504"), /D1 .* ids or e-mail addresses/],
    [beside("No.", "1", "2", "3", "4"), /D1 .* only numbers the rows/],
    [beside("Form", "2A", "2B", "2A", "2A"), /D1 .* fewer than 3 different items/],
  ])("%j", async (text, note) => {
    expect(await made(text)).toMatchObject({ lists: "Child,Animal,Toy", notes: [expect.stringMatching(note)] });
  });

  test("but a music teacher's notes are a list", async () => {
    expect((await made(beside("Note", "C", "D", "E", "F"))).lists).toBe("Child,Animal,Toy,Note");
  });

  test.each([
    [FARM.replace("Teo,hen", "Teo hen"), 3],
    [FARM.replace("Gil,duck", "Gil duck"), 5],
    [FARM.replace("Teo,hen,", "Teo,"), 3],
  ])("a row that lacks a comma: %j", async (text, row) => {
    const { size, notes } = await made(text);
    expect([size, notes]).toEqual(["3x2", [expect.stringMatching(`^row ${row} .* short of a cell.* left out`)]]);
  });

  test("but lists may end at different rows", async () => {
    const { size, notes } = await made(`${FARM}Bo,cat\n`, { size: "5x1" });
    expect([size, notes[0]]).toEqual(["5x1", expect.stringMatching(/^row 6 .* They go under the first headings/)]);
  });
});

describe("for children", () => {
  test("any lists get pictures, simple words and the easiest grade", async () => {
    const { puzzle, size, words, notes } = await made(FARM, { children: true });
    expect([size, puzzle.children, puzzle.difficulty.grade]).toEqual(["4x2", true, "beginner"]);
    expect(puzzle.categories[1].pictures).toEqual(["pig", "chicken", "bat", "duck"]);
    expect(notes).toEqual(["there is no picture for marbles (C4)."]);
    expect(words).toContain("one with the");
    expect(words).not.toMatch(/choose|survey|reporter|child who/);
  });

  test("a line is a row from left to right", async () => {
    expect((await made(FARM, { children: true, size: "3x3" })).puzzle.categories[0].layout).toBe("row");
  });

  test("with no theme, one of the picture book's is chosen", async () => {
    const { theme } = await choose(tempFolder(), { children: true, answer: true, prompts: false }, usualAsker);
    expect(theme.id).toMatch(/^little-/);
  });
});

test.each(["-", "?", "N/A"])("a cell with only %s is no item", async (cell) => {
  const { puzzle } = await made(`Name,Pet\nAnn,cat\nBo,${cell}\nCy,dog\nDi,owl\n`, { size: "3x1" });
  expect(puzzle.categories[1].items).toEqual(["cat", "dog", "owl"]);
});
