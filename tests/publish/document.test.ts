import { expect, test } from "vitest";
import { EITHER_PAPER, HOME_PAPERS } from "../../src/book/either-paper.ts";
import { contentOf } from "../../src/book/resolve.ts";
import { isStamp } from "../../src/draw/pictures/gallery.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { printDocumentOf } from "../../src/publish/print/document.ts";
import { prepareBook } from "../../src/prepare/manuscript.ts";
import { collectionOf, puzzlesOf } from "../support/books.ts";
import { themed } from "../support/themed.ts";
import { DiskWorld } from "../../src/project/world.ts";

const bookOf = (puzzles, settings = {}) =>
  prepareBook(new DiskWorld(PACKAGE_ROOT), collectionOf(puzzles), contentOf({}, settings));
const sizeOf = ({ width, height }) => [width, height];
const puzzles = puzzlesOf("4x3", "easy", 2);

test.each(HOME_PAPERS)("on $name, the cover fills the paper and the other pages fit either", (paper) => {
  const [cover, ...pages] = printDocumentOf(bookOf(puzzles), paper).pages;
  expect([sizeOf(cover), sizeOf(cover.art[0])]).toEqual([sizeOf(paper), sizeOf(paper)]);
  expect(pages.map(sizeOf)).toEqual(pages.map(() => sizeOf(EITHER_PAPER)));
});

test.each(HOME_PAPERS)("on $name, large print has the whole sheet", (paper) => {
  const { pages } = printDocumentOf(bookOf(puzzles, { largePrint: true }), paper);
  expect(pages.map(sizeOf)).toEqual(pages.map(() => sizeOf(paper)));
});

test("a page for a shop's listing has its pictures, which the browser's page leaves blank", () => {
  const book = bookOf(themed("little-pets", "3x1", "beginner", 1), { children: true });
  const { pages, proof, outline } = printDocumentOf(book, HOME_PAPERS[0]);
  const { page } = outline.bookmarks.find(({ depth }) => depth === 1)!;
  const drawn = (art) => art.flatMap((part) => (isStamp(part) ? part.art : part.art ? drawn(part.art) : []));
  expect([drawn(pages[page - 1].art).length, drawn(proof(page).art).length > 0]).toEqual([0, true]);
});
