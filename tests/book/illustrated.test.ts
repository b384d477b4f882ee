import { describe, expect, it } from "vitest";
import { tinyPuzzle } from "../../src/book/children/guide.ts";
import { chapterLevels, levelOf } from "../../src/book/children/levels.ts";
import { framesOf } from "../../src/book/page/frames.ts";
import { layoutFor } from "../../src/book/page/layout.ts";
import { smallCase } from "../../src/book/parts/case.ts";
import { contentOf } from "../../src/book/resolve.ts";
import type { BookSettings } from "../../src/book/settings.ts";
import { MM, TRIMS, parseTrim } from "../../src/book/trims.ts";
import { loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { openTypecase } from "../../src/prepare/fonts/typecase.ts";
import { bottomOf } from "../../src/book/page/boxes.ts";
import { EDGE } from "../../src/book/page/layout.ts";
import { pagesOf, prepareBook } from "../../src/prepare/manuscript.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { proveStored } from "../../src/solve/prove/prove.ts";
import { collectionOf, squeezed } from "../support/books.ts";
import { KDP, expectPrintable, expectPuzzles, textsOf, wordsOf } from "../support/pages.ts";
import { themed } from "../support/themed.ts";
import { DiskWorld } from "../../src/project/world.ts";

const bookOf = (puzzles: StoredPuzzle[], settings: BookSettings = {}) =>
  prepareBook(new DiskWorld(PACKAGE_ROOT), collectionOf(puzzles), contentOf({}, settings));
const trims = TRIMS.map((trim) => [trim.name, trim] as const);

const little = [
  ...["3x1", "4x1", "5x1", "3x2", "3x3"].flatMap((size) => themed("little-pets", size, "beginner", 3)),
  ...themed("little-beds", "4x3", "easy", 2),
];
const cases = [
  ...themed("manor", "3x2", "beginner", 10),
  ...themed("liner", "4x3", "medium", 4),
  ...themed("museum", "5x3", "hard", 2),
];

describe("a children's book", () => {
  const book = bookOf(little, { children: true });

  it.each(trims)("on %s has every puzzle whole, with its pictures, large cells and no turned text", (_, trim) => {
    const bound = pagesOf(book, trim, KDP);
    expectPrintable(bound, 7);
    expectPuzzles(bound, little);
    expect(framesOf(bound).flatMap(({ texts }) => texts.filter(({ angle }) => angle))).toEqual([]);
    little.forEach((puzzle, index) => {
      const { page } = bound.bookmarks.find(({ title }) => title === `${index + 1}. ${puzzle.title}`)!;
      const open = bound.pages.slice(page - 1, page + 1 - (page % 2)).flat();
      for (const name of puzzle.categories.flatMap(({ pictures = [] }) => pictures)) {
        const drawn = open.filter((box) => box.kind === "group" && box.stamp?.key.startsWith(`${name} ink`));
        // In its list, and heading a row or column, where it takes four fifths of a cell.
        expect(drawn.length).toBeGreaterThanOrEqual(2);
        expect(Math.max(...drawn.slice(1).map(({ width }) => width)) / 0.8).toBeGreaterThanOrEqual(12 * MM);
      }
    });
  });

  it("has its own pages, and stars for grades", () => {
    const { pages, bookmarks } = pagesOf(book, TRIMS[0]);
    const titles = ["For the grown-up", "How to solve", "My stars", "1 star", "4 stars", "Puzzle champion"];
    expect(bookmarks.map(({ title }) => title)).toEqual(expect.arrayContaining(titles));
    expect(pages.map((page) => wordsOf(page)).join("")).not.toMatch(/Beginner|Easy/);
  });

  it("opens no chapter for a hard puzzle that comes early", () => {
    expect(chapterLevels([little[0], little.at(-1)!, little[1], little[9]].map(levelOf))).toEqual([1, 1, 1, 2]);
  });
});

describe("a book of whodunits", () => {
  const book = bookOf(cases);

  it.each(trims)("on %s has every card, trait and culprit", (_, trim) => {
    const bound = pagesOf(book, trim, KDP);
    expectPrintable(bound, 7);
    expectPuzzles(bound, cases);
    const all = bound.pages.map((page) => wordsOf(page)).join("");
    // A joke that the book has told twice is no longer on its card.
    const printed = book.manuscript.pieces.map(({ puzzle }) => puzzle as StoredPuzzle);
    printed.forEach(({ title, categories, culprit, clues }, index) => {
      const { page } = bound.bookmarks.find((mark) => mark.title === `${index + 1}. ${title}`)!;
      const open = wordsOf(bound.pages.slice(page - 1, page + 1 - (page % 2)).flat());
      const wanted = categories.flatMap(({ cards = [], traits = {} }) => [...cards, ...Object.keys(traits)]);
      if (clues.some(({ kind }) => kind === "says")) wanted.push("Statements");
      for (const words of [...wanted, "I accuse"]) expect(open).toContain(squeezed(words));
      expect(all).toContain(squeezed(`The culprit: ${culprit!.item}`));
    });
  });

  it.each(trims)("on %s points to the next page just where the grid is there", (_, trim) => {
    const { pages, bookmarks } = pagesOf(book, trim, KDP);
    for (const { page } of bookmarks.filter(({ depth }) => depth === 1)) {
      const hasGrid = textsOf(pages[page - 1]).some(({ turn }) => turn);
      const has = (words: string): boolean => wordsOf(pages[page - 1]).includes(squeezed(words));
      expect(has("The grid is on the next page.")).toBe(!hasGrid && has("I accuse"));
      // Clues that run on say so too, unless that line would cost the spread its grid.
      const left = trim.height - EDGE - bottomOf(textsOf(pages[page - 1]).filter(({ tag }) => tag !== "label"));
      if (has("I accuse") || left > 24) expect(has("Continued on the next page.")).toBe(!has("I accuse"));
    }
  });
});

it("explains the clue of two pairs, in a book that has one", () => {
  const [plain] = themed("cafe", "3x2", "beginner", 1);
  const paired = { ...plain, clues: [...plain.clues, { kind: "pairs" as const, text: "Two pairs." }] };
  const explains = (puzzle: StoredPuzzle): boolean =>
    wordsOf(
      pagesOf(
        prepareBook(new DiskWorld(PACKAGE_ROOT), collectionOf([puzzle]), contentOf({ hints: false })),
        TRIMS[0],
      ).pages.flat(),
    ).includes(squeezed("does not say which is which"));
  expect([plain, paired].map(explains)).toEqual([false, true]);
});

it("lists anyone's traits, and the values that names do not give", () => {
  const [plain] = themed("cafe", "3x2", "easy", 1);
  const [axis, first, second] = plain.categories;
  const categories = [axis, { ...first, traits: { tall: [first.items[1]] } }, { ...second, values: [5, 7, 11] }];
  const all = pagesOf(bookOf([{ ...plain, categories }]), TRIMS[0])
    .pages.map((page) => wordsOf(page))
    .join("");
  for (const words of [`${first.items[1]} (tall)`, `${second.items[2]} (11)`]) expect(all).toContain(squeezed(words));
});

it.each(["en", "zh", "th"])("teaches with puzzles that have the one answer that it gives, in %s", (code) => {
  const [language, measurer] = [loadLanguage(PACKAGE_ROOT, code), openTypecase(new DiskWorld(PACKAGE_ROOT), code)];
  const layout = layoutFor({ trim: parseTrim("a4"), largePrint: false, language, measurer });
  for (const puzzle of [tinyPuzzle(layout, little[0]), smallCase(layout, little[0]).puzzle])
    expect(() => proveStored(puzzle)).not.toThrow();
});
