import { expect, test } from "vitest";
import { contentOf } from "../../src/book/resolve.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { prepareBook } from "../../src/prepare/manuscript.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { portraitNamed } from "../../src/puzzle/plan/portrait.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { unasked } from "../../src/words/theme/devices.ts";
import { tellingsOf } from "../../src/words/theme/stories.ts";
import { collectionOf } from "../support/books.ts";
import { tempFolder } from "../support/folders.ts";

const language = loadLanguage(PACKAGE_ROOT, "en");
const all = listThemes(PACKAGE_ROOT, "en");
const mysteries = all.filter(({ mystery }) => mystery);
const storiesIn = (themes: typeof all) => themes.flatMap((theme) => tellingsOf(theme)).length;

const linesIn = (puzzles: readonly StoredPuzzle[]) =>
  puzzles.flatMap(({ categories }) => categories.flatMap(({ cards = [] }) => cards)).filter(Boolean);
const mostOfOne = (lines: string[]) => Math.max(...lines.map((line) => lines.filter((one) => one === line).length));

function printed(puzzles: StoredPuzzle[]) {
  const settings = contentOf({ solutions: false, hints: false });
  const { pieces } = prepareBook(new DiskWorld(tempFolder()), collectionOf(puzzles), settings).manuscript;
  return pieces.map(({ puzzle }) => puzzle as StoredPuzzle);
}

test("a book prints a theme's joke twice at most, and every line of a user's own puzzle", () => {
  const order = { seed: "s", collection: "c", size: parseSize("4x3"), grade: "easy", language } as const;
  const puzzles = Array.from({ length: 14 }, (_, slot) => composePuzzle({ ...order, slot, theme: mysteries[0] }));
  expect(mostOfOne(linesIn(puzzles))).toBeGreaterThan(2);
  const lines = linesIn(printed(puzzles));
  expect(mostOfOne(lines)).toBe(2);
  expect(new Set(lines)).toEqual(new Set(linesIn(puzzles)));
  expect(linesIn(printed(puzzles.map((puzzle) => ({ ...puzzle, generator: undefined }))))).toEqual(linesIn(puzzles));
});

test("every built-in suspect has a full name, and a portrait that agrees with their traits", () => {
  for (const { name, fullName, picture, traits } of mysteries.flatMap(({ categories }) => categories[0].items)) {
    expect(fullName).toMatch(new RegExp(`\\b${name} \\p{Lu}`, "u"));
    const { glasses, hat, hairColour } = portraitNamed(picture!)!;
    const shown: Record<string, boolean> = {
      ...{ glasses, "in glasses": glasses, "no glasses": !glasses, "sharp-eyed": !glasses },
      ...{ hat, "in a hat": hat, "no hat": !hat, bareheaded: !hat },
      ...{ "dark-haired": hairColour === "dark", "fair-haired": hairColour === "fair" },
    };
    expect(
      traits!.filter((trait) => shown[trait] === false),
      name,
    ).toEqual([]);
  }
});

test("a series of 240 whodunits needs no murder and no season, which come only when they are named", () => {
  const offered = unasked(all, 3, ["liar"]);
  expect(storiesIn(offered)).toBeGreaterThanOrEqual(240);
  expect(storiesIn(mysteries)).toBeGreaterThanOrEqual(300);
  const ids = [...offered, ...unasked(all, 3)].map(({ id }) => id);
  for (const id of ["bookshop", "riviera", "winter-inn", "christmas", "halloween"]) expect(ids).not.toContain(id);
});
