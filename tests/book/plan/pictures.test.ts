import { expect, test } from "vitest";
import { framesOf } from "../../../src/book/page/frames.ts";
import { PIXEL } from "../../../src/book/page/type.ts";
import { parseTrim } from "../../../src/book/trims.ts";
import { pagesOf, typecaseOf } from "../../../src/prepare/manuscript.ts";
import { socialCard } from "../../../src/publish/cover/card.ts";
import { coverPicture } from "../../../src/publish/cover/covers.ts";
import { toPng } from "../../../src/publish/png.ts";
import { pageSvg } from "../../../src/publish/print/images.ts";
import { KDP } from "../../support/pages.ts";
import { expectPicture } from "../../support/pictures.ts";
import { FIXED_PLANS, preparedWith, world } from "../../support/plan-books.ts";

const { small, middling, large } = FIXED_PLANS;
const book = preparedWith([small, small, ...Array(6).fill(middling), large], { hints: false });
const bound = { screen: pagesOf(book, parseTrim("8.5x11")), print: pagesOf(book, parseTrim("6x9"), KDP) };

test.each([
  ["coloured/plan", "screen", "3. ", 0],
  ["coloured/plan-guide", "screen", "How to solve", 0],
  ["coloured/plan-example", "screen", "How to solve", 1],
  ["pages/plan-small", "print", "1. ", 0],
  ["pages/plan-left", "print", "9. ", 0],
  ["pages/plan-right", "print", "9. ", 1],
  ["pages/plan-answers", "print", "Answers", 0],
] as const)("the page %s", async (picture, edition, words, after) => {
  const { page } = bound[edition].bookmarks.find(({ title }) => title.startsWith(words))!;
  const frame = framesOf(bound[edition])[page - 1 + after];
  await expectPicture(picture, await toPng(await pageSvg(frame, typecaseOf(book)), frame.width / PIXEL));
});

test("the front cover", async () => {
  await expectPicture("covers/floor-plan", await coverPicture(world, book.cover, parseTrim("6x9"), 480));
});

test("the social card, which is the same whatever the answer", async () => {
  const other = { ...small, solution: {}, culprit: { ...small.culprit!, item: small.people.items[0] }, answer: "" };
  const cardOf = (puzzle) =>
    socialCard(world, {
      title: "Cases",
      subtitle: "Easy",
      siteName: "Club",
      colour: "teal",
      language: "en",
      seed: "one",
      puzzle,
    });
  const card = await cardOf(small);
  await expectPicture("covers/plan-card", card);
  expect(Buffer.from(await cardOf(other)).equals(card)).toBe(true);
});
