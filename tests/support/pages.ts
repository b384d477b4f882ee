// What every typeset book must be, read from its boxes.
import { expect } from "vitest";
import type { PrintedBox, TextBox } from "../../src/book/page/boxes.ts";
import { MARGIN } from "../../src/book/page/layout.ts";
import { stockOf } from "../../src/book/resolve.ts";
import { MM } from "../../src/book/trims.ts";
import { gutterFor } from "../../src/book/volume.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { keyText, squeezed } from "./books.ts";
import type { BoundPages } from "../../src/book/page/pages.ts";

export const KDP = stockOf({ paper: "white", printer: "kdp" });

export const textsOf = (page: readonly PrintedBox[]): TextBox[] => page.filter((box) => box.kind === "text");
export const wordsOf = (page: readonly PrintedBox[] = []): string =>
  squeezed(textsOf(page).reduce((all, box) => all + box.lines.join(""), ""));

/** Whole on a page or on facing pages, with every item to hand, and a true answer in the key. */
export function expectPuzzles(bound: BoundPages, puzzles: readonly StoredPuzzle[]): void {
  const all = bound.pages.map(wordsOf).join("");
  puzzles.forEach((puzzle, index) => {
    const { page } = bound.bookmarks.find(({ title }) => title === `${index + 1}. ${puzzle.title}`)!;
    const open = [bound.pages[page - 1], ...(page % 2 === 0 ? [bound.pages[page]] : [])];
    const words = open.map(wordsOf).join("");
    for (const clue of puzzle.clues) expect(words).toContain(squeezed(clue.text));
    for (const item of puzzle.categories.flatMap(({ items }) => items)) expect(words).toContain(squeezed(item));
    expect(all.replace(/[·、:：]/g, "")).toContain(keyText(puzzle).replace(/[·、:：]/g, ""));
  });
}

/** Inside the margins, with no text over another, no small type and no small cell. */
export function expectPrintable(bound: BoundPages, smallestType: number): void {
  const { trim, pages, types } = bound;
  expect(pages.length % 2).toBe(0);
  expect(Math.min(...Object.values(types).map((type) => type.size))).toBeGreaterThan(smallestType);
  const faults = pages.flatMap((page, index) => {
    const gutter = Math.max(gutterFor(KDP.printer, pages.length), MARGIN);
    const [left, right] = index % 2 === 0 ? [gutter, MARGIN] : [MARGIN, gutter];
    const outside = page.filter(
      ({ x, y, width, height }) =>
        x < left || x + width > trim.width - right || y < MARGIN || y + height > trim.height - MARGIN,
    );
    // Clues that run on share a line.
    const texts = textsOf(page).filter((box) => !box.marker || box.marker.hang > 0);
    const covered = texts.filter((a, at) =>
      texts
        .slice(at + 1)
        .some(
          (b) =>
            Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
            Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1,
        ),
    );
    // The rows of an answer, which have tab stops, are not cells to write in.
    const cramped = texts.filter((box) => box.type === "label" && !box.tab && box.leading && box.leading < 5 * MM);
    return [...outside, ...covered, ...cramped].map((box) => ({ page: index + 1, box }));
  });
  expect(faults).toEqual([]);
}
