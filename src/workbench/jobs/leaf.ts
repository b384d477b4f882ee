// Leafing through a book.
import { z } from "zod";
import { outlineOf } from "../../family/outlines.ts";
import { wordingOfMember } from "../../project/collection/proofread.ts";
import { call } from "../bench.ts";
import { inBook } from "../store/places.ts";
import { bookOn, lengthFault } from "../view/open-book.ts";
import { firstPageOf, frameAt, sheetOf } from "../view/sheet.ts";
import { bareLetters, spotsOn } from "../view/spots.ts";

const MOST_FOUND = 100;

export const outline = call(inBook, async ({ bench }, { book }) => {
  const set = await bookOn(bench, book).set();
  const { collection, members, stored, volume, bound } = set;
  return {
    title: set.prepared.manuscript.title,
    trim: volume.trim,
    pages: volume.pages,
    lengthFault: lengthFault(volume),
    sections: bound.bookmarks.filter(({ depth }) => depth === 0).map(({ title, page }) => ({ title, page })),
    puzzles: collection.puzzles.map((puzzle, index) => ({
      name: members[index].name,
      title: puzzle.title,
      size: outlineOf(puzzle).size(puzzle),
      ...puzzle.difficulty,
      origin: members[index].origin,
      page: firstPageOf(set, index + 1),
      /** The clues whose sentences are not proved. */
      doubts: wordingOfMember(stored, members[index]).map(({ clue, status }) => ({ clue, status })),
    })),
  };
});

export const pages = call(
  inBook.extend({ numbers: z.array(z.number().int()).max(16) }),
  async ({ bench }, { book, numbers }) => {
    const set = await bookOn(bench, book).set();
    return Promise.all(
      numbers
        .filter((number) => number >= 1 && number <= set.volume.pages)
        .map(async (number) => {
          const frame = frameAt(set, number);
          return { number, sheet: await sheetOf(bench, frame, set.prepared), spots: spotsOn(set, number, frame) };
        }),
    );
  },
);

export const search = call(inBook.extend({ words: z.string().max(200) }), async ({ bench }, { book, words }) => {
  const [{ bound }, sought] = [await bookOn(bench, book).set(), bareLetters(words)];
  const found = bound.pages.flatMap((boxes, index) => {
    const texts = boxes.flatMap((box) => (box.kind === "text" ? box.lines.join(" ") : []));
    const hits = sought ? texts.filter((text) => bareLetters(text).includes(sought)) : [];
    const [text] = hits.toSorted((a, b) => b.length - a.length);
    return text === undefined ? [] : [{ page: index + 1, text }];
  });
  return { count: found.length, found: found.slice(0, MOST_FOUND) };
});
