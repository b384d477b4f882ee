import { describe, expect, test } from "vitest";
import type { PrintedBox } from "../../src/book/page/boxes.ts";
import { contentOf } from "../../src/book/resolve.ts";
import type { BookSettings } from "../../src/book/settings.ts";
import { TRIMS, parseTrim } from "../../src/book/trims.ts";
import { pagesOf, prepareBook } from "../../src/prepare/manuscript.ts";
import { closingAnswer } from "../../src/puzzle/answer-table.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { tempFolder } from "../support/folders.ts";
import { collectionOf, fixedIn, keyText, puzzlesOf, squeezed } from "../support/books.ts";
import { KDP, expectPrintable, expectPuzzles, textsOf, wordsOf } from "../support/pages.ts";
import type { BoundPages } from "../../src/book/page/pages.ts";
import { DiskWorld } from "../../src/project/world.ts";

const folder = tempFolder();
const FRONT: BookSettings = {
  subtitle: "A subtitle",
  author: "Ann Setter",
  dedication: "For Sam",
  introduction: "A paragraph that goes on. ".repeat(400),
  site: "https://example.org/club/",
};

const bookOf = (puzzles: StoredPuzzle[], settings: BookSettings = {}) =>
  prepareBook(new DiskWorld(folder), collectionOf(puzzles), contentOf({}, settings));

const mixed = [
  ...puzzlesOf("3x2", "beginner", 4),
  ...["4x3", "5x4", "5x5", "6x6"].flatMap((size) => puzzlesOf(size, "easy", 4)),
];
const largest = puzzlesOf("8x8", "medium", 3);

describe.each(TRIMS)("on $name", (trim) => {
  // The narrowest trim refuses the very longest puzzles, which is tested below.
  const takesAll = trim.name !== "5x8";

  test.each([
    ["ordinary puzzles", bookOf(mixed, { ...FRONT, solutions: true })],
    ["the smallest and the largest", bookOf([...mixed.slice(0, 8), ...(takesAll ? largest : [])])],
  ])("%s are whole and printable", (_, book) => {
    const bound = pagesOf(book, trim, KDP);
    expectPuzzles(bound, [...book.cover.puzzles]);
    expectPrintable(bound, KDP.printer.smallestType);
    for (const { page, depth } of bound.bookmarks) if (depth === 0) expect(page % 2).toBe(1);
  });

  test("large print is 16 pt or more", () => {
    const bound = pagesOf(bookOf(mixed.slice(0, 8), { ...FRONT, largePrint: true }), trim, KDP);
    expectPuzzles(bound, mixed.slice(0, 8));
    expectPrintable(bound, 16);
  });

  test.each(["zh", "th"])("a book in %s is whole and printable", (code) => {
    const puzzles = [...puzzlesOf("3x2", "beginner", 4, code), ...puzzlesOf("5x4", "easy", 10, code)];
    const bound = pagesOf(bookOf(puzzles, FRONT), trim, KDP);
    expectPuzzles(bound, puzzles);
    expectPrintable(bound, KDP.printer.smallestType);
  });

  test.runIf(takesAll)("names of the greatest length fit", () => {
    const long = (name: string): string => `${name} ${"and a great deal more ".repeat(4)}`.slice(0, 79) + ".";
    const puzzles = mixed.slice(0, 8).map((puzzle) => ({
      ...puzzle,
      title: long(puzzle.title),
      categories: puzzle.categories.map(({ name, items }) => ({ name: long(name), items: items.map(long) })),
      solution: puzzle.solution.map((row) => row.map(long)),
      asks: undefined,
      joined: undefined,
    }));
    const book = bookOf(puzzles, { ...FRONT, hints: false });
    const bound = pagesOf(book, trim, KDP);
    expectPrintable(bound, KDP.printer.smallestType);
    const all = bound.pages.map(wordsOf).join("");
    for (const item of puzzles.flatMap(({ solution }) => solution.flat())) expect(all).toContain(squeezed(item));
  });
});

describe("typesetting", () => {
  const letter = parseTrim("8.5x11");
  const pageOf = (bound: BoundPages, number: number): number =>
    bound.bookmarks.find(({ title }) => title.startsWith(`${number}. `))!.page;
  const hasStaircase = (page: readonly PrintedBox[]): boolean => textsOf(page).some((box) => box.turn);

  test("puts two small puzzles on a page, and a large grid on the page that faces its clues", () => {
    const [first, second, , , grid] = fixedIn("en").pieces.map(({ puzzle }) => puzzle);
    const bound = pagesOf(bookOf([first, second, grid]), letter);
    expect(pageOf(bound, 2)).toBe(pageOf(bound, 1));
    const left = pageOf(bound, 3);
    expect(left % 2).toBe(0);
    expect([left, left + 1].map((page) => hasStaircase(bound.pages[page - 1]))).toEqual([false, true]);
  });

  test("has the table alone where a staircase's cells would be too small", () => {
    const bound = pagesOf(bookOf(largest), letter);
    expect(bound.pages.slice(pageOf(bound, 1) - 1).some(hasStaircase)).toBe(false);
  });

  test("closes a puzzle's answer with the question and its reply, and then with its own sentence if it has one", () => {
    const [told, older] = [
      { ...mixed[0], answer: "So it was Ada all along." },
      { ...mixed[1], answer: undefined },
    ];
    const pages = pagesOf(bookOf([told, older]), letter).pages.map(wordsOf);
    expect(pages.at(-1)).toContain(
      keyText(told) + squeezed(`${told.question} Answer: ${closingAnswer(told)} ${told.answer}`),
    );
    expect(pages.at(-1)).toContain(keyText(older) + squeezed(`${older.question} Answer: ${closingAnswer(older)}`));
    expect(pages.slice(0, -1).join("")).not.toContain(squeezed(told.answer));
  });

  test("prints every step of a solution, in order and with no number of its own", () => {
    const book = bookOf(mixed.slice(8, 9), { solutions: true });
    const all = pagesOf(book, letter).pages.map(wordsOf).join("");
    expect(all).toContain(squeezed(book.manuscript.pieces[0].steps!.join("")));
  });

  test("gives a grade that comes back a chapter of its own, and a moved puzzle none", () => {
    const order = [4, 0, 1, 5, 2, 6, 7, 3, 0].map((index) => mixed[index]);
    const { bookmarks, links } = pagesOf(bookOf(order), letter);
    const chapters = bookmarks.slice(3, -2);
    expect(chapters.map(({ title }) => title.split(".")[0]).join(" ")).toBe("Beginner 1 2 3 4 5 Easy 6 7 Beginner 8 9");
    const listed = links.flatMap(({ page, to }) => (page === bookmarks[1].page && "page" in to ? to.page : []));
    for (const { depth, page } of chapters) if (depth === 0) expect(listed).toContain(page);
  });

  test("links each QR code to its own puzzle's page", () => {
    const { links } = pagesOf(bookOf(mixed, FRONT), letter);
    const urls = links.flatMap(({ to }) => ("url" in to ? to.url : []));
    expect(urls).toEqual(mixed.map(({ id }) => `https://example.org/club/puzzles/${id}/`));
  });

  test("names a puzzle that cannot fit, and a trim on which it does", () => {
    const book = bookOf(mixed.slice(12, 16), { largePrint: true });
    expect(() => pagesOf(book, parseTrim("a5"))).toThrow(
      /The puzzle ".+" \(\w{12}, 5x5.+ a5 in large print[^]+8\.5x11/,
    );
    expect(pagesOf(book, letter).pages.length).toBeGreaterThan(8);
  });

  test("sends an 8x8 that is too long for the narrowest trim to the next", () => {
    // It is given more clues until it is too long, so that the test does not depend on the themes' words.
    const [first] = largest;
    const clue = { ...first.clues[0], text: "word ".repeat(14) };
    const lengthen = (): void => {
      for (let count = 20; count < 80; count += 2)
        pagesOf(bookOf([...mixed, { ...first, clues: Array(count).fill(clue) }]), parseTrim("5x8"), KDP);
    };
    expect(lengthen).toThrow(/8x8.+5x8[^]+5\.5x8\.5/);
  });

  test("offers no trim on which another of its puzzles would not fit", () => {
    const book = bookOf([...mixed.slice(12), ...largest], { largePrint: true });
    expect(() => pagesOf(book, parseTrim("a5"))).toThrow(
      /8x8.+like \d+ more\.\nNo trim has room for them all in large print/,
    );
  });

  const repeated = (count: number) => {
    const book = bookOf(mixed.slice(4, 5));
    return { ...book, manuscript: { ...book.manuscript, pieces: Array(count).fill(book.manuscript.pieces[0]) } };
  };
  const suggested = (count: number, pattern: RegExp): number => {
    try {
      pagesOf(repeated(count), letter, KDP);
    } catch (error) {
      return Number(pattern.exec((error as Error).message)![1]);
    }
    throw new Error("It fitted.");
  };

  test("says how many puzzles a printer needs", () => {
    const enough = suggested(2, /at least 24[^]+ (\d+) puzzles like these/);
    expect(pagesOf(repeated(enough), letter, KDP).pages).toHaveLength(24);
    expect(() => pagesOf(repeated(enough - 1), letter, KDP)).toThrow(/at least 24/);
  });

  test("says how many puzzles a printer takes, and widens the gutter for them", () => {
    const most = suggested(600, /at most 590[^]+ (\d+) puzzles like these/);
    expectPrintable(pagesOf(repeated(most), letter, KDP), KDP.printer.smallestType);
    expect(() => pagesOf(repeated(most + 1), letter, KDP)).toThrow(/at most 590/);
  });
});
