import { describe, expect, it } from "vitest";
import { notesShares } from "../../scripts/bench/notes.ts";
import type { PrintedBox } from "../../src/book/page/boxes.ts";
import type { BoundPages } from "../../src/book/page/pages.ts";
import { contentOf } from "../../src/book/resolve.ts";
import type { BookSettings } from "../../src/book/settings.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { pagesOf, prepareBook } from "../../src/prepare/manuscript.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { DiskWorld } from "../../src/project/world.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { collectionOf, squeezed } from "../support/books.ts";
import { KDP, expectPrintable, textsOf, wordsOf } from "../support/pages.ts";
import { themed } from "../support/themed.ts";

const world = new DiskWorld(PACKAGE_ROOT);
const bookOf = (puzzles: StoredPuzzle[], settings: BookSettings = {}) =>
  prepareBook(world, collectionOf(puzzles), contentOf({}, { solutions: false, ...settings }));

function pagesOfPuzzles({ pages, bookmarks }: BoundPages): (readonly PrintedBox[])[][] {
  return bookmarks.flatMap(({ page, depth }, index) => {
    const two = page % 2 === 0 && bookmarks[index + 1]?.page > page + 1 && textsOf(pages[page]).length > 4;
    return depth === 1 ? [pages.slice(page - 1, page + Number(two))] : [];
  });
}

/** A staircase's turned labels stand a cell apart. */
const cellOf = (pages: (readonly PrintedBox[])[]) =>
  textsOf(pages.flat()).find(({ turn, type }) => turn && type === "label")?.leading;

const kinds = {
  "small cases": themed("manor", "3x3", "beginner", 16),
  "larger cases": themed("liner", "4x3", "medium", 12),
  rows: themed("houses", "5x4", "easy", 18),
  "magazine grids": themed("cafe", "4x3", "easy", 18),
  "rows among grids": [...themed("houses", "4x4", "easy", 9), ...themed("cafe", "4x4", "easy", 9)],
};

describe.each(["8.5x11", "6x9"])("on %s", (trim) => {
  it.each(Object.entries(kinds))("%s share one layout, and no page is over a third notes", (_, puzzles) => {
    const book = bookOf(puzzles);
    const bound = pagesOf(book, parseTrim(trim), KDP);
    expectPrintable(bound, 7);
    const shares = [...notesShares(book, bound).values()];
    expect(shares.length).toBeGreaterThanOrEqual(puzzles.length / 2);
    expect(Math.max(...shares)).toBeLessThanOrEqual(1 / 3);
    const set = pagesOfPuzzles(bound);
    expect(new Set(set.map(cellOf)).size).toBe(1);
    const turns = set.map((pages, index) => {
      const [first, second] = puzzles[index].categories[0].items.map((item) =>
        textsOf(pages.flat()).findLast(({ type, lines }) => type === "heading" && lines.join(" ") === item),
      );
      return first && second && first.y === second.y;
    });
    expect(new Set(turns).size).toBe(1);
  });

  it.each(Object.entries(kinds))("%s say where their clues run on, and strand none", (_, puzzles) => {
    pagesOfPuzzles(pagesOf(bookOf(puzzles), parseTrim(trim))).forEach(([left], index) => {
      const { clues } = puzzles[index];
      const here = clues.filter(({ text }) => wordsOf(left).includes(squeezed(text))).length;
      if (here === clues.length) return;
      expect(wordsOf(left)).toContain(squeezed("Continued on the next page."));
      expect([1, 2]).not.toContain(here);
    });
  });
});

it("gives suspects their full names and large portraits, even when their jokes have all been told", () => {
  const cases = kinds["larger cases"];
  const last = pagesOfPuzzles(pagesOf(bookOf(cases), parseTrim("8.5x11"), KDP)).at(-1)![0];
  const { fullNames, pictures } = cases.at(-1)!.categories[0];
  for (const name of fullNames!) expect(wordsOf(last)).toContain(squeezed(name));
  expect(last.filter((box) => box.kind === "group" && box.width > 45)).toHaveLength(pictures!.length);
});

it("makes the cells larger in large print, and the blocks' rules plainly heavier than theirs", () => {
  const [usual, large] = [false, true].map((largePrint) => {
    const book = bookOf(kinds["magazine grids"], { largePrint, design: "classic" });
    return pagesOfPuzzles(pagesOf(book, parseTrim("8.5x11"), KDP))[0];
  });
  expect(cellOf(large)).toBeGreaterThanOrEqual(Math.max(27, cellOf(usual)! * 1.15));
  const heaviest = (pages: typeof usual) =>
    Math.max(...pages.flat().map((box) => (box.kind === "shape" ? (box.ink.width ?? 0) : 0)));
  expect([usual, large].map(heaviest)).toEqual([1.5, 2.25]);
});

describe("a book's own words", () => {
  const wordsIn = (puzzles: StoredPuzzle[], settings?: BookSettings) =>
    pagesOf(bookOf(puzzles, { hints: false, ...settings }), parseTrim("8.5x11")).pages.map(wordsOf);

  it("explain only the kinds of clue that it has", () => {
    const plain = wordsIn(kinds["small cases"].slice(0, 2)).join("");
    for (const words of ["directly after", "“Next to”", "“Either", "make statements", "comes before another"])
      expect(plain).not.toContain(squeezed(words));
    expect(plain).toContain(squeezed("Every clue is plain."));
    const rows = wordsIn(kinds.rows).join("");
    for (const words of ["“Directly”", "“Next to”", "comes before another"]) expect(rows).toContain(squeezed(words));
    expect(wordsIn(kinds["larger cases"]).join("")).toContain(squeezed("make statements"));
  });

  it("have a © line from the author alone, unless there is a notice", () => {
    const notices = (settings: BookSettings) => wordsIn(kinds.rows.slice(0, 1), settings).join("").match(/©.{7}/g);
    expect(notices({ author: "Ann Setter" })).toEqual(["©AnnSett"]);
    expect(notices({ author: "Ann Setter", copyright: "2027 Ben" })).toEqual(["©2027Ben"]);
    expect(notices({})).toBeNull();
  });
});
