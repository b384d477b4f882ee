import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { renamingsOf } from "../../src/generate/reword/renames.ts";
import { idOf } from "../../src/puzzle/id.ts";
import { logicOf, type StoredPuzzle } from "../../src/puzzle/stored.ts";
import { bringBack, change, editPuzzle, idsIn, load, make, reword } from "../support/collections.ts";
import { contents, tempFolder, write } from "../support/folders.ts";

const RECIPE = "content/collections/club.yaml";
const LIST = "Name,Pet,Hat\nAnn,cat,cap\nJhon,dog,fez\nMary Ann,owl,beret\nCy,fish,boater\n";
const REWORD = expect.stringContaining("--reword");
const puzzlesIn = async (folder: string): Promise<StoredPuzzle[]> => (await load(folder)).puzzles;
const swapped = <T>(data: T, from: RegExp, to: string): T => JSON.parse(JSON.stringify(data).replace(from, to));
const unmarked = (puzzles: StoredPuzzle[]) => puzzles.map((puzzle) => ({ ...puzzle, renamed: undefined }));

async function club(file: string, text: string, keys = "sizes: 4x2"): Promise<string> {
  const folder = tempFolder({ [file]: text, [RECIPE]: `themes: ${file}\ngrades: easy, medium\ncount: 4\n${keys}` });
  await make(folder);
  return folder;
}

test("a mended name reaches every puzzle, and nothing else changes", async () => {
  const folder = await club("class.csv", LIST);
  await change(folder, { kind: "move", puzzle: "4", to: 1 });
  await change(folder, { kind: "retitle", puzzle: "2", title: "Jhon's Turn" });
  editPuzzle(folder, (await idsIn(folder))[0], ({ clues }) => (clues[0].text = `Says Jhon: ${clues[0].text}`));
  const before = await puzzlesIn(folder);
  write(folder, { "class.csv": LIST.replace("Jhon", "John") });
  expect([await make(folder), await make(folder)]).toEqual([[REWORD], [REWORD]]);

  expect(await reword(folder)).toEqual([
    expect.stringContaining('"Jhon" is now "John"'),
    expect.stringContaining("restore"),
  ]);
  const after = await puzzlesIn(folder);
  expect(unmarked(after)).toEqual(swapped(before, /Jhon/g, "John"));
  expect([after.map(idOf), after.map(logicOf)]).toEqual([before.map(idOf), before.map(logicOf)]);
  expect([await make(folder), await reword(folder)]).toEqual([[], []]);

  // The id outlasts a later edit, and the whole change can be undone.
  editPuzzle(folder, after[2].id, (puzzle) => (puzzle.intro = "Mine."));
  expect(await idsIn(folder)).toEqual(before.map(idOf));
  await bringBack(folder, 1);
  expect(await puzzlesIn(folder)).toEqual(before);
});

test("a name within another is left alone, and a list's heading can be mended too", async () => {
  const folder = await club("class.csv", LIST);
  const before = await puzzlesIn(folder);
  write(folder, { "class.csv": LIST.replace("Ann", "Zoe").replace("Hat", "Hats") });
  await reword(folder);
  const after = await puzzlesIn(folder);
  expect(after.map(({ solution }) => solution)).toEqual(
    swapped(before, /"Ann"/g, '"Zoe"').map(({ solution }) => solution),
  );
  expect(JSON.stringify(after)).not.toMatch(/(?<!Mary )\bAnn\b|"Hat[:"]/);
});

test("an edited story keeps a word that is only spelt like the old name", async () => {
  const theme = `categories: [{ name: Name, items: [Ann, Will, Cy] }, { name: Pet, items: [cat, dog, owl] }]
stories: [{ title: The Show, text: The pets are ready. Will the show go on? }]`;
  const folder = await club("show.yaml", theme, "sizes: 3x2");
  const [id] = await idsIn(folder);
  editPuzzle(folder, id, (puzzle) => (puzzle.intro += " Will hopes so."));
  write(folder, { "show.yaml": theme.replace("Will,", "Bill,") });
  await reword(folder);
  expect((await puzzlesIn(folder))[0].intro).toBe("The pets are ready. Will the show go on? Bill hopes so.");
});

test("puzzles that come back with a name that was mended since can follow too", async () => {
  const folder = await club("class.csv", LIST);
  const before = await puzzlesIn(folder);
  await make(folder, { overrides: { count: 2 } });
  for (const name of ["Zebedee", "Otto"]) {
    write(folder, { "class.csv": LIST.replace("Jhon", name) });
    await reword(folder);
  }
  await make(folder, { overrides: { count: 4 } });
  await bringBack(folder, 2);
  await reword(folder);
  expect(unmarked(await puzzlesIn(folder))).toEqual(swapped(before, /Jhon/g, "Otto"));
});

test("where it cannot tell, it names the puzzles and goes on warning", async () => {
  const folder = await club("class.csv", LIST);
  const before = await puzzlesIn(folder);
  write(folder, { "class.csv": `${LIST.replace("Jhon", "Ute")}Vic,rat,wig\n` });
  expect(await reword(folder)).toEqual([
    expect.stringMatching(/no longer has "Jhon".*: 1, 2, 3, 4\..*--replace 1,2,3,4/),
  ]);
  expect([await puzzlesIn(folder), await make(folder)]).toEqual([before, [REWORD]]);
});

const THEME = `
stories: [{ title: Tea Tiem, text: "{count} guests came to teh party." }]
axis: { name: Time, kind: time, items: ["9:00", "9:30", "10:00", "10:30"] }
categories:
  - { name: Guest, who: "{item}", is: "is [{item}]", isNot: "is not {item}", items: [Ann, Bo, Cy, Di] }
  - { name: Cake, who: "the guest who eated {item}", is: "eated [{item}]", isNot: "did not eat {item}", items: [bun, tart, pie, flan] }`;

test("mended phrases and stories reach our texts, and not the user's", async () => {
  const folder = await club("tea.yaml", THEME);
  const edited = (await puzzlesIn(folder)).find(
    ({ clues }) => clues.filter(({ text }) => /eated/.test(text)).length > 1,
  )!;
  const clue = edited.clues.findIndex(({ text }) => /eated/.test(text));
  editPuzzle(folder, edited.id, ({ clues }) => (clues[clue].text = "Mine: who eated it?"));
  const before = await puzzlesIn(folder);
  for (const verb of ["ate", "had"]) {
    const mend = <T>(data: T): T =>
      swapped(swapped(swapped(data, /eated(?! it)/g, verb), /teh/g, "the"), /Tiem/g, "Time");
    write(folder, { "tea.yaml": mend(THEME) });
    await reword(folder);
    expect(await puzzlesIn(folder)).toEqual(mend(before));
  }
});

test("a changed gap is worded again, and a user's clue that may state it holds its puzzle back", async () => {
  const folder = await club("tea.yaml", THEME.replace(/stories.*/, ""), "sizes: 4x2\nseed: gaps");
  await make(folder, { overrides: { count: 12 } });
  const gaps = (puzzle: StoredPuzzle) => puzzle.clues.filter(({ text }) => /minutes|hour/.test(text));
  const [held, ...others] = (await puzzlesIn(folder)).filter((puzzle) => gaps(puzzle).length > 0);
  editPuzzle(folder, held.id, (puzzle) => (gaps(puzzle)[0].text += " Truly."));
  write(folder, {
    "tea.yaml": THEME.replace(/stories.*/, "").replace('"9:30", "10:00", "10:30"', '"9:05", "9:10", "9:15"'),
  });
  expect((await reword(folder)).join()).toMatch(/an amount in "tea" has changed.* 1 puzzle cannot follow/);
  const after = await puzzlesIn(folder);
  const texts = others.flatMap(({ id }) => gaps(after.find((puzzle) => puzzle.id === id)!).map(({ text }) => text));
  expect(texts.length).toBeGreaterThan(0);
  for (const text of texts) expect(text).toMatch(/\b(5|10|15|five|ten|fifteen) minutes/);
  expect(after.find(({ id }) => id === held.id)!.categories).toEqual(held.categories);
});

test.each([
  "themes: houses, cafe, nests, detective\nsizes: 4x3\ngrades: medium",
  "themes: manor\nsizes: 4x3\ngrades: hard",
  "sizes: 4x3\ngrades: medium\ndevices: sums, traits",
  "themes: little-pets\nsizes: 3x1, 3x2\ngrades: beginner",
  "language: zh\nsizes: 4x3\ngrades: medium",
  "language: th\nsizes: 4x3\ngrades: medium",
  "language: en-US\nsizes: 4x3\ngrades: easy",
])("puzzles that follow their themes are left to the byte (%j)", async (keys) => {
  const folder = tempFolder({ [RECIPE]: `${keys}\ncount: ${process.env.COUNT ?? 4}` });
  await make(folder);
  const before = contents(join(folder, "content"));
  await reword(folder);
  expect(contents(join(folder, "content/puzzles"))).toEqual(
    Object.fromEntries(
      Object.entries(before).flatMap(([path, text]) => (path.startsWith("puzzles/") ? [[path.slice(8), text]] : [])),
    ),
  );
});

test("an earlier generator's false clue stops the book by its number, and is worded truly with no theme", async () => {
  const folder = tempFolder();
  cpSync("tests/fixtures/collection-false-clue", join(folder, "content/puzzles/club"), { recursive: true });
  await expect(load(folder)).rejects.toThrow(/Puzzle 1 .*, clue \d: -3 is not 2 times -6.*--reword/s);
  await reword(folder);
  expect(JSON.stringify((await puzzlesIn(folder))[0].clues)).not.toContain("twice");
});

test.each([
  ["by spelling, whatever else changed", ["Ann", "Bob", "Cy"], ["Zed", "Bobby", "Anne", "Cy"], ["Anne", "Bobby"]],
  ["by place, where nothing moved", ["Ann", "Bob", "Cy"], ["Ute", "Vic", "Cy"], ["Ute", "Vic"]],
  ["as the only one that changed", ["Ann", "Bob", "Cy"], ["Bob", "Cy", "Zed"], ["Zed"]],
  ["never among two that moved", ["Ann", "Bob", "Cy"], ["Cy", "Ute", "Vic"], [undefined, undefined]],
  ["never for one that was only removed", ["Ann", "Bob", "Cy"], ["Bob", "Cy"], [undefined]],
])("a renamed item is found %s", (_, items, now, found) => {
  const puzzles = [[{ name: "Name", items }]];
  const renamed = renamingsOf(puzzles, { Name: now }, { Name: items }, false).get("Name")!.items;
  expect([...renamed.values()]).toEqual(found);
});
