import { describe, expect, test } from "vitest";
import { framesOf } from "../../src/book/page/frames.ts";
import type { BoundPages } from "../../src/book/page/pages.ts";
import { contentOf } from "../../src/book/resolve.ts";
import type { BookSettings } from "../../src/book/settings.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { replyOf } from "../../src/family/mystery.ts";
import { prepareWrap } from "../../src/prepare/cover.ts";
import { prepareCutting } from "../../src/prepare/cutting.ts";
import { pagesOf, prepareBook } from "../../src/prepare/manuscript.ts";
import { prepareWorksheets } from "../../src/prepare/worksheets.ts";
import { loadPictures } from "../../src/publish/pictures.ts";
import { shownText } from "../../src/puzzle/mystery/cipher.ts";
import { squeezed } from "../support/books.ts";
import { exportAsText } from "../support/exports.ts";
import { sampleMystery } from "../support/mystery.ts";
import { KDP, expectPrintable } from "../support/pages.ts";
import { preparedWith, world } from "../support/plan-books.ts";

const { puzzles, mystery } = await sampleMystery();
const english = world.language("en");
const [ciphered, closing] = [puzzles[0], puzzles[2]];

function prepared(book: BookSettings = {}, language = "en") {
  const source = { name: "test", title: "Test", description: "", language, book, puzzles, mystery };
  return prepareBook(world, source, contentOf({ solutions: true }, book));
}
const book = prepared();
const checks = book.manuscript.mystery!.chapters;
await loadPictures(world.gallery, book.pictures, {});

/** Each page's words without their spaces, turned ones included. Page 1 is at index 1. */
const wordsOn = (bound: BoundPages) => [
  "",
  ...framesOf(bound).map(({ texts }) => squeezed(texts.flatMap(({ lines }) => lines).join(""))),
];
const spreadOf = (page: number) => Math.floor(page / 2);
const start = (words: string) => squeezed(words).replace(/\p{P}/gu, "").slice(0, 40);

describe.each([
  ["6x9", KDP, {}],
  ["8.5x11", undefined, { design: "classic" }],
  ["8.5x11", KDP, { largePrint: true }],
] as const)("one mystery on %s (%#)", (trim, stock, settings) => {
  const bound = pagesOf(prepared(settings), parseTrim(trim), stock);
  const pages = wordsOn(bound);
  const at = (title: string) => bound.bookmarks.find((bookmark) => bookmark.title === title)!.page;
  const pagesWith = (words: string) =>
    pages.flatMap((page, number) => (page.replace(/\p{P}/gu, "").includes(start(words)) ? number : []));
  const openAt = (page: number) => pages.filter((_, other) => spreadOf(other) === spreadOf(page)).join("");
  const caseAt = (index: number) => at(`${index + 1}. ${puzzles[index].title}`);

  if (stock) test("is printable", () => expectPrintable(bound, 7));

  test("introduces the cast, and has a line for every answer", () => {
    const front = pages.slice(at("How it began"), at("How to solve")).join("");
    for (const { name, fullName = name } of mystery.cast) expect(front).toContain(squeezed(fullName));
    for (const { title } of puzzles) expect(front).toContain(squeezed(title));
    expect(pagesWith(mystery.opening)).toEqual([at("How it began")]);
  });

  test("checks each chapter, and turns a page before its interlude", () => {
    mystery.chapters.forEach((chapter, index) => {
      const check = at(`Check cases ${3 * index + 1}–${3 * index + 3}`);
      const [interlude, ...others] = pagesWith(chapter.interlude);
      expect(others).toEqual([]);
      expect(interlude % 2).toBe(0);
      expect(check).toBeGreaterThan(caseAt(3 * index + 2));
      expect(interlude).toBeGreaterThan(check);
      expect(pages[interlude - 1]).toContain("Turnthepageonly");
      const { cases, total } = checks[index];
      const culprits = cases.map(({ codes }, at) =>
        codes.find(({ name }) => name === replyOf(puzzles[3 * index + at])!.answer)!,
      );
      expect(total).toBe(culprits.reduce((sum, { code }) => sum + code, 0));
      const words = pages.slice(check, interlude).join("");
      for (const { name, code } of cases.flatMap(({ codes }) => codes)) expect(words).toContain(code + squeezed(name));
      expect(words).toContain(`Therighttotal${total}`);
    });
  });

  test("keeps the ending behind a warning, on spreads of its own, and turns it over on paper", () => {
    const [ending, ...others] = pagesWith(mystery.ending);
    expect(others).toEqual([]);
    expect(spreadOf(ending)).toBe(spreadOf(at("The ending")) + 1);
    expect(spreadOf(ending)).toBeLessThan(spreadOf(at("Hints")));
    const naming = framesOf(bound)[ending - 1].texts.filter(({ tag }) => tag === "p");
    expect(new Set(naming.map(({ angle = 0 }) => angle))).toEqual(new Set([stock ? 180 : 0]));
  });

  test("gives each strength of hint its own spreads", () => {
    const starts = ["Hints", "Stronger hints", "Strongest hints", "Worked solutions", "Answers"].map(at);
    expect(starts.map((page) => page % 2)).toEqual([0, 0, 0, 0, 0]);
  });

  test("names no case at the back, and leads from each case to its culprit", () => {
    const back = pages.slice(at("Hints")).join("");
    for (const { title } of puzzles) expect(back).not.toContain(squeezed(title));
    expect(back).not.toMatch(/case\d|Theculprit:/i);
    const checked = checks.flatMap(({ cases }) => cases);
    checked.forEach(({ codes }, index) => {
      const [, label, page] = /Answer([A-Z]\d),p\.(\d\d)/.exec(pages[caseAt(index)])!;
      const entry = pages.slice(Number(page)).join("");
      const [, code] = new RegExp(`${label}Checkp.*?Theculpritisnumber(\\d{3})`).exec(entry)!;
      expect(codes.find((one) => one.code === Number(code))!.name).toBe(replyOf(puzzles[index])!.answer);
    });
  });

  test("leaves a blank in each carried clue, and prints a ciphered one only in its cipher", () => {
    const blanks = openAt(caseAt(2)).match(/incase\d\(_{20}\)/g);
    expect(blanks).toHaveLength(2);
    for (const index of [0, 1, 3]) {
      const clue = puzzles[index].clues.find(({ cipher }) => cipher)!;
      expect(openAt(caseAt(index))).toContain(squeezed(shownText(clue)));
      expect(openAt(caseAt(index))).not.toContain(squeezed(clue.text));
    }
    expect(pages.slice(at("The ciphers")).join("")).toContain("PrintedABCDEFG");
  });
});

test("every case has three hints that differ, and none names its culprit as such", () => {
  for (const { hint, strongerHints } of book.manuscript.pieces) {
    expect(new Set([hint, ...strongerHints!].filter(Boolean)).size).toBe(3);
    expect(strongerHints!.join(" ")).not.toMatch(/is the culprit|The culprit is/);
  }
});

test("a grid's strongest hint is true", () => {
  for (const { puzzle, strongerHints } of book.manuscript.pieces.filter(({ puzzle }) => "categories" in puzzle))
    for (const sentence of strongerHints![1].split(/(?<=\.) /))
      expect(
        (puzzle.solution as string[][]).filter((row) => row.filter((item) => sentence.includes(item)).length > 1),
      ).toHaveLength(1);
});

test("the cover's sample has no carried or ciphered clue", async () => {
  const volume = { ...KDP, trim: parseTrim("6x9"), pages: 100 };
  const { frame } = await prepareWrap(world, { ...book.cover, puzzles: [ciphered, closing] }, volume);
  const words = squeezed(frame.texts.flatMap(({ lines }) => lines).join(""));
  for (const { title } of [ciphered, closing]) expect(words).not.toContain(squeezed(title));
});

test.each([
  ["zh", {}],
  ["th", { design: "modern" }],
  ["en", { clearPrint: true, largePrint: true, without: ["answers", "notes", "how-to-solve"] }],
] as [string, BookSettings][])("it can be printed in %s with %j", (language, settings) => {
  expectPrintable(pagesOf(prepared(settings, language), parseTrim("8.5x11"), KDP), 7);
});

test("chapters of the recipe's own are refused", () => {
  expect(() => prepared({ chapters: "size" })).toThrow(/chapters of its running story/);
});

test("a book that is no mystery has one hint for a grid, and a key to only the ciphers that it uses", () => {
  const plain = preparedWith([ciphered]);
  expect(plain.manuscript.pieces[0].strongerHints).toEqual([]);
  const words = wordsOn(pagesOf(plain, parseTrim("8.5x11"))).join("");
  expect(words).toContain("Thealphabetrunsbackwards");
  expect(words).not.toMatch(/Nextletter|Yourcasebook/);
});

describe("a puzzle that goes out alone", () => {
  const trim = parseTrim("8.5x11");
  const sheets = (puzzle) =>
    prepareWorksheets(world, [{ puzzle }], { language: english, trim, largePrint: false, key: "apart" });
  const read = (bound) => wordsOn(bound).join("");
  const forms = {
    text: (puzzle) => [false, true].map((answer) => squeezed(exportAsText(puzzle, english, { as: "text", answer }))),
    worksheet: (puzzle) => [sheets(puzzle).sheets, sheets(puzzle).key].map(read),
    cutting: (puzzle) =>
      (["puzzle", "answer"] as const).map((part) => read(prepareCutting(world, puzzle, false)[part])),
  };

  test.each(Object.entries(forms))("explains its cipher and its blanks as a %s, and its key undoes them", (_, form) => {
    const [[secret, solved], [blank, filled]] = [form(ciphered), form(closing)];
    const [clue] = ciphered.clues;
    expect(secret).toContain(`Thealphabetrunsbackwards`);
    expect(secret).toContain(squeezed(shownText(clue)));
    expect(secret).not.toContain(squeezed(clue.text));
    expect(solved).toContain(squeezed(clue.text));
    expect(blank).toContain("Writethatnameintheblank");
    expect(blank).not.toContain("Thenamesintheblanks");
    closing.clues.forEach(
      ({ gap }, index) => gap && expect(filled).toContain(squeezed(`${gap.item}(clue${index + 1})`)),
    );
  });
});
