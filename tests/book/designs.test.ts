import { describe, expect, test } from "vitest";
import { DESIGN_NAMES } from "../../src/book/interior.ts";
import { framesOf } from "../../src/book/page/frames.ts";
import { keysOf } from "../../src/book/parts/keyed.ts";
import type { BookSettings } from "../../src/book/settings.ts";
import { parseTrim } from "../../src/book/trims.ts";
import type { Stock } from "../../src/book/volume.ts";
import { pagesOf, prepareBook } from "../../src/prepare/manuscript.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { collectionOf, puzzlesOf, squeezed } from "../support/books.ts";
import { tempFolder } from "../support/folders.ts";
import { KDP, expectPrintable, expectPuzzles, textsOf, wordsOf } from "../support/pages.ts";
import type { BoundPages } from "../../src/book/page/pages.ts";
import { bookSettingsOf } from "../../src/publish/print/settings.ts";
import { DiskWorld } from "../../src/project/world.ts";

const folder = tempFolder();
const FRONT: BookSettings = {
  subtitle: "A subtitle that is long enough to take two lines on a small page",
  author: "Ann Setter",
  publisher: "Stripe House",
  logo: "zebra",
  dedication: "For Sam",
  introduction: "A paragraph that goes on. ".repeat(400),
  site: "https://example.org/club/",
};
const small = puzzlesOf("3x2", "beginner", 8);
const middling = puzzlesOf("4x3", "easy", 6);
const large = puzzlesOf("5x4", "easy", 4);

function set(puzzles: StoredPuzzle[], book: BookSettings, trim: string, stock?: Stock): BoundPages {
  const collection = collectionOf(puzzles, { book, series: { name: "Fireside Puzzles", volume: 2 } });
  return pagesOf(
    prepareBook(new DiskWorld(folder), collection, bookSettingsOf(folder, collection, {})),
    parseTrim(trim),
    stock,
  );
}
const pageOf = ({ bookmarks }: BoundPages, number: number): number =>
  bookmarks.find(({ title }) => title.startsWith(`${number}. `))!.page;

describe.each(DESIGN_NAMES)("the design %s", (design) => {
  test.each(["5x8", "8.5x11"])("is whole and printable on %s", (trim) => {
    const puzzles = [...small, ...middling, ...large];
    const bound = set(puzzles, { ...FRONT, design }, trim, KDP);
    expectPuzzles(bound, puzzles);
    expectPrintable(bound, KDP.printer.smallestType);
    expect(wordsOf(bound.pages[0]).toLowerCase()).toContain("firesidepuzzles·volume2");
  });

  test.each(["zh", "th"])("is whole and printable in %s", (code) => {
    const puzzles = puzzlesOf("3x2", "beginner", 12, code);
    const bound = set(puzzles, { ...FRONT, design }, "a5", KDP);
    expectPuzzles(bound, puzzles);
    expectPrintable(bound, KDP.printer.smallestType);
  });

  test.each(["6x9", "8.5x11"])("in clear print on %s is 18 pt, sans serif, level and flush left", (trim) => {
    const puzzles = trim === "6x9" ? small : [...small, ...middling];
    const bound = set(puzzles, { ...FRONT, design, clearPrint: true }, trim, KDP);
    expectPuzzles(bound, puzzles);
    expectPrintable(bound, 18);
    expect(bound.pages.flatMap(textsOf).filter((box) => box.turn)).toEqual([]);
    const faults = framesOf(bound)
      .flatMap(({ texts }) => texts)
      .filter(({ face, marker, align, tag, lines }) => {
        const ragged = tag && align !== "left" && !/^\d+$|p\. \d+$/.test(lines[0]);
        return ragged || face.italic || [face, marker?.face ?? face].some(({ role }) => role !== "labels");
      });
    expect(faults).toEqual([]);
  });
});

test("--large-print gives 16 pt, even where the recipe asks for clear print", () => {
  const collection = collectionOf(small, { book: { clearPrint: true } });
  const sizeWith = (flags: Parameters<typeof bookSettingsOf>[2]): number =>
    pagesOf(prepareBook(new DiskWorld(folder), collection, bookSettingsOf(folder, collection, flags)), parseTrim("a4"))
      .types.body.size;
  expect([{}, { largePrint: true }, { largePrint: false }].map(sizeWith).map(Math.floor)).toEqual([18, 16, 10]);
});

test("a column's key is its own, and its initial where that is free", () => {
  expect(keysOf(["Olive", "Oscar", "Sam", "the Dane"])).toEqual(["O", "C", "S", "D"]);
  expect(keysOf(["£10", "£15", "£20"])).toEqual(["A", "B", "C"]);
  expect(keysOf(["小明", "小红", "แมว"])).toEqual(["小", "红", "ม"]);
  expect(new Set(keysOf(["a", "aa", "aaa", "🐈"])).size).toBe(4);
});

describe("puzzles to a page", () => {
  test.each([1, 2, 3, 4])("are at most %i, and that many where they fit", (perPage) => {
    const puzzles = puzzlesOf("3x1", "beginner", 24);
    const bound = set(puzzles, { ...FRONT, site: undefined, perPage }, "a4", KDP);
    const pages = puzzles.map((_, index) => pageOf(bound, index + 1));
    expect(Math.max(...pages.map((page) => pages.filter((other) => other === page).length))).toBe(perPage);
    expectPuzzles(bound, puzzles);
    expectPrintable(bound, KDP.printer.smallestType);
  });
});

describe("a staircase for every puzzle", () => {
  // Rows alone do without one unless it is asked for.
  const puzzles = puzzlesOf("5x4", "medium", 14).filter(({ style }) => style === "row");
  const withStaircase = (bound: BoundPages): StoredPuzzle[] =>
    puzzles.filter(({ categories }, index) => {
      const page = pageOf(bound, index + 1);
      const heads = squeezed(
        categories
          .slice(1)
          .flatMap(({ items }) => items)
          .join(""),
      );
      const open = bound.pages.slice(page - 1, page % 2 === 0 ? page + 1 : page);
      return wordsOf(open.flatMap(textsOf).filter((box) => box.turn)).includes(heads);
    });

  test("is on its page or the one that faces it", () => {
    expect(withStaircase(set(puzzles, {}, "7x10")).length).toBeLessThan(puzzles.length);
    const bound = set(puzzles, { staircase: true }, "7x10", KDP);
    expect(withStaircase(bound)).toEqual(puzzles);
    expectPrintable(bound, KDP.printer.smallestType);
  });

  test("names a puzzle that has no room for one, and only trims that have", () => {
    const refusal = /Puzzle \d, ".+" \(\w{12}, 5x4.+staircase.+5x8.*\nThese trims have room for .+: (.+)\./;
    let message = "";
    try {
      set(puzzles, { staircase: true }, "5x8");
    } catch (error) {
      message = (error as Error).message;
    }
    expect(message).toMatch(refusal);
    for (const trim of refusal.exec(message)![1].split(", "))
      expect(withStaircase(set(puzzles, { staircase: true }, trim))).toEqual(puzzles);
  });
});
