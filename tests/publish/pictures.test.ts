import type { Browser } from "puppeteer-core";
// The puzzles and all the words are fixed in tests/fixtures/pictures, so only a change in the drawing shows here.
import { readFileSync } from "node:fs";
import { getDocument, type PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { beforeAll, expect, test } from "vitest";
import { silent } from "../../src/base/report.ts";
import { DESIGNS } from "../../src/words/theme/cover.ts";
import { PIXEL } from "../../src/book/page/type.ts";
import { contentOf, stockOf } from "../../src/book/resolve.ts";
import type { BookSettings } from "../../src/book/settings.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { typesetWorksheets } from "../../src/book/worksheets.ts";
import { svgOf } from "../../src/draw/svg.ts";
import { loadLanguage } from "../../src/project/languages.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { socialCard } from "../../src/publish/cover/card.ts";
import { coverPicture, wrapCover } from "../../src/publish/cover/covers.ts";
import { fontsFor } from "../../src/prepare/fonts/fonts.ts";
import { openTypecase } from "../../src/prepare/fonts/typecase.ts";
import { toPng } from "../../src/publish/png.ts";
import { printDocumentOf, printable } from "../../src/publish/print/document.ts";
import type { PreparedBook } from "../../src/prepare/manuscript.ts";
import { Press, type PrintDocument } from "../../src/publish/print/press.ts";
import { fixedIn } from "../support/books.ts";
import { tempFolder } from "../support/folders.ts";
import { expectPicture, pagePicture, strayingOf } from "../support/pictures.ts";
import { BUILT_IN } from "../../src/book/interior.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { paperOf } from "../../src/family/paper.ts";

const folder = tempFolder();
const [letter, small] = ["8.5x11", "6x9"].map(parseTrim);

function bookIn(code: string, settings: BookSettings = {}, count = Infinity, fixed = fixedIn(code)): PreparedBook {
  const live = loadLanguage(folder, code);
  const language = { ...live, phrases: { ...live.phrases, ...fixed.phrases } };
  const pieces = fixed.pieces.slice(0, count).map((piece, index) => {
    return { ...piece, url: index === 2 ? `https://example.org/puzzles/${piece.puzzle.id}/` : undefined };
  });
  const [title, puzzles] = ["Rainy Day Logic", pieces.map(({ puzzle }) => puzzle)];
  return {
    world: new DiskWorld(folder),
    manuscript: { title, settings: contentOf({}, settings), lesson: fixed.lesson, pieces },
    language,
    fonts: fontsFor(new DiskWorld(folder), `${JSON.stringify(fixed)}·•©`, code),
    cover: { title, author: "Ann Setter", language, seed: "one", puzzles, paperOf, settings: {} },
    description: "",
  };
}

const illustrated: { phrases: Record<string, string>; whodunit: StoredPuzzle; child: StoredPuzzle } = JSON.parse(
  readFileSync(new URL("../fixtures/pictures/illustrated.json", import.meta.url), "utf8"),
);

/** A book of one puzzle's pages, with as little round them as can be. */
function bareBookOf(puzzle: StoredPuzzle, settings: BookSettings = {}): PrintDocument {
  const fixed = fixedIn("en");
  const own = { ...fixed, phrases: { ...fixed.phrases, ...illustrated.phrases }, pieces: [{ puzzle }] };
  const without = BUILT_IN.filter((page) => page !== "answers");
  return printDocumentOf(bookIn("en", { ...settings, without }, 1, own), small);
}

function worksheetIn(code: string, index: number): PrintDocument {
  const { world, language, fonts, manuscript } = bookIn(code);
  const format = {
    trim: parseTrim("a4"),
    language,
    largePrint: false,
    paperOf,
    measurer: openTypecase(new DiskWorld(folder), code),
  };
  const sheets = [{ puzzle: manuscript.pieces[index].puzzle, pupil: "Ann Lee" }];
  const { bound } = typesetWorksheets(format, { title: "5B", headed: true, sheets, key: true });
  return { title: "5B", language: code, ...printable(bound), world, fonts, metadata: { title: "5B" } };
}

const book = bookIn("en", { author: "Ann Setter", publisher: "Stripe House", copyright: "2026 Ann Setter" });
const documents = {
  book: printDocumentOf(book, letter),
  large: printDocumentOf(bookIn("en", { largePrint: true }, 2), small),
  modern: bareBookOf(book.manuscript.pieces[1].puzzle, { design: "modern" }),
  casebook: bareBookOf(book.manuscript.pieces[1].puzzle, { design: "casebook" }),
  whodunit: bareBookOf(illustrated.whodunit),
  child: bareBookOf(illustrated.child, { children: true }),
  en: worksheetIn("en", 2),
  zh: worksheetIn("zh", 0),
  th: worksheetIn("th", 0),
};
type Name = keyof typeof documents;

/** Each picture's document, and its page: so many after the bookmark that starts with these words. */
const PAGES: [picture: string, document: Name, bookmark: string, after: number][] = [
  ["title", "book", "Rainy", 0],
  ["contents", "book", "Contents", 0],
  ["how-to-solve", "book", "How to solve", 0],
  ["how-to-solve-2", "book", "How to solve", 1],
  ["opener", "book", "Beginner", 0],
  ["pair", "book", "1. ", 0],
  ["grid", "book", "3. ", 0],
  ["row", "book", "4. ", 0],
  ["spread-left", "book", "5. ", 0],
  ["spread-right", "book", "5. ", 1],
  ["hints", "book", "Hints", 0],
  ["solutions", "book", "Worked", 0],
  ["answers", "book", "Answers", 0],
  ["large-print", "large", "2. ", 0],
  ["modern", "modern", "1. ", 0],
  ["casebook", "casebook", "1. ", 0],
  ["worksheet", "en", "", 0],
  ["worksheet-zh", "zh", "", 0],
  ["worksheet-th", "th", "", 0],
];

const pageOf = (name: Name, words: string, after: number): number =>
  documents[name].outline.bookmarks.find(({ title }) => title.startsWith(words))!.page + after;

const printed = new Map<string, PDFDocumentProxy>();
beforeAll(() =>
  withWorkspace(folder, (workspace) => {
    const keep = async (name: string, data: Uint8Array) =>
      void printed.set(name, await getDocument({ data, verbosity: 0 }).promise);
    const press = new Press(workspace);
    let browser: Promise<Browser>;
    for (const [name, document] of Object.entries(documents))
      press.add(document, async (pdf) => {
        await keep(name, pdf);
        if (name === "book")
          await keep(
            "wrap",
            await wrapCover(
              new DiskWorld(folder),
              book.cover,
              { trim: small, pages: 200, ...stockOf({ paper: "cream" }) },
              browser,
            ),
          );
      });
    return press.run({}, silent, (started) => void (browser = started));
  }),
);

test.each(PAGES)("the page %s", async (picture, name, words, after) => {
  await expectPicture(`pages/${picture}`, await pagePicture(printed.get(name)!, pageOf(name, words, after)));
});

test.each(["whodunit", "child"] as const)("the coloured page of a %s", async (name) => {
  await expectPicture(`coloured/${name}`, await pagePicture(printed.get(name)!, pageOf(name, "1. ", 0)));
});

test.each(PAGES.filter(([picture]) => /how-to-solve-2|answers|worksheet/.test(picture)))(
  "the page %s is the same as an SVG, made with no browser",
  async (picture, name, words, after) => {
    const { proof, language } = documents[name];
    const frame = proof(pageOf(name, words, after));
    const [width, height] = [frame.width, frame.height].map((length) => Math.round(length / PIXEL));
    const svg = await svgOf(
      { ...frame, width: width * PIXEL, height: height * PIXEL },
      openTypecase(new DiskWorld(folder), language),
    );
    expect(svg).not.toMatch(/<text|<style|href/);
    // Two programs never shade the edges of letters quite alike.
    expect(await strayingOf(`pages/${picture}`, await toPng(svg, width), { blur: 2 })).toBeUndefined();
  },
);

test.each(DESIGNS)("the cover %s", async (design) => {
  const facts = { ...book.cover, settings: { design, seed: design } };
  await expectPicture(`covers/${design}`, await coverPicture(new DiskWorld(folder), facts, small, 480));
});

test("the wrap", async () => {
  await expectPicture("covers/wrap", await pagePicture(printed.get("wrap")!, 1));
});

test("the social card", async () => {
  const card = {
    title: "Five Houses",
    subtitle: "Easy puzzles",
    siteName: "Club",
    colour: "#1f6f8b",
    seed: "one",
    language: "en",
  };
  await expectPicture("covers/card", await socialCard(new DiskWorld(folder), card));
});

test("one changed word is noticed", async () => {
  const facts = { ...book.cover, author: "Ann Sitter", settings: { design: "zebra", seed: "zebra" } as const };
  expect(await strayingOf("covers/zebra", await coverPicture(new DiskWorld(folder), facts, small, 480))).toMatch(
    /pixels differ/,
  );
});
