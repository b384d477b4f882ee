import { describe, expect, test } from "vitest";
import { drawWrap } from "../../../src/book/cover/wrap.ts";
import { DESIGN_NAMES } from "../../../src/book/interior.ts";
import { framesOf } from "../../../src/book/page/frames.ts";
import type { BoundPages } from "../../../src/book/page/pages.ts";
import { blocksOf } from "../../../src/book/plan/describe.ts";
import { examplePlan } from "../../../src/book/plan/example.ts";
import { stockOf } from "../../../src/book/resolve.ts";
import type { BookSettings } from "../../../src/book/settings.ts";
import { MM, parseTrim } from "../../../src/book/trims.ts";
import { pagesOf, typecaseOf } from "../../../src/prepare/manuscript.ts";
import { prepareWorksheets } from "../../../src/prepare/worksheets.ts";
import { cellNamed } from "../../../src/puzzle/plan/model.ts";
import type { StoredPlan } from "../../../src/puzzle/plan/stored.ts";
import { provePlan } from "../../../src/solve/prove/plan/prove.ts";
import { fixedIn, squeezed } from "../../support/books.ts";
import { KDP, expectPrintable, wordsOf } from "../../support/pages.ts";
import { FIXED_PLANS, ownPlan, preparedWith, world } from "../../support/plan-books.ts";

const { small, middling, large, zh, th } = FIXED_PLANS;
const grid = fixedIn("en").pieces[0].puzzle;

const boundOf = (puzzles, settings: BookSettings = {}, trim = "8.5x11", stock?) =>
  pagesOf(preparedWith(puzzles, settings), parseTrim(trim), stock);
const pageOf = ({ bookmarks }: BoundPages, start: string) =>
  bookmarks.find(({ title }) => title.startsWith(start))!.page;
const allWords = (bound: BoundPages) => bound.pages.map(wordsOf).join("");
const plansOn = (pages) => pages.flat().filter((box) => box.kind === "drawing" && box.frame.cells);

/** Its clues, people and things are all in sight of its plan, whose cells take a pencil. */
function expectCase(bound: BoundPages, puzzle: StoredPlan, number: number, leastCell: number) {
  const page = pageOf(bound, `${number}. `);
  const isSpread = plansOn([bound.pages[page - 1]]).length === 0;
  if (isSpread) expect(page % 2).toBe(0);
  const open = bound.pages.slice(page - 1, page + Number(isSpread));
  const words = open.map(wordsOf).join("").toLowerCase();
  const wanted = [puzzle.intro, puzzle.question, ...puzzle.clues.map(({ text }) => text), ...puzzle.people.items];
  for (const text of [...wanted, ...puzzle.plan.things.map(({ name }) => name)])
    expect(words).toContain(squeezed(text).toLowerCase());
  expect(plansOn(open).map(({ frame }) => frame.cell >= leastCell * MM)).toEqual([true]);
}

describe("a book of plans", () => {
  const puzzles = [small, middling, large];
  const enough = [...puzzles, ...puzzles, ...puzzles];

  test.each([...DESIGN_NAMES.map((design) => [design, "6x9"]), ["zebra", "8.5x11"], ["zebra", "a5"]])(
    "is whole and printable in the design %s at %s",
    (design, trim) => {
      const bound = boundOf(enough, { design, solutions: true, site: "https://example.org/" }, trim, KDP);
      enough.forEach((puzzle, index) => expectCase(bound, puzzle, index + 1, 9));
      expectPrintable(bound, 7);
    },
  );

  test.each([{ largePrint: true }, { clearPrint: true }])("has no small type and larger cells with %o", (settings) => {
    const bound = boundOf(puzzles, { ...settings, solutions: true });
    puzzles.forEach((puzzle, index) => expectCase(bound, puzzle, index + 1, 11));
    const texts = framesOf(bound).flatMap((frame) => frame.texts);
    expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThan(settings.clearPrint ? 18 : 16);
    if (settings.clearPrint) expect(texts.filter(({ angle }) => angle)).toEqual([]);
  });

  test.each([zh, th])("is whole in $language", (puzzle) => expectCase(boundOf([puzzle], {}, "6x9"), puzzle, 1, 9));

  test("keeps a small plan to one page, and gives a large one two on a small trim", () => {
    const bound = boundOf([small, small, large], {}, "6x9");
    expect(["1. ", "2. ", "3. "].map((start) => plansOn([bound.pages[pageOf(bound, start) - 1]]).length)).toEqual([
      1, 1, 0,
    ]);
  });

  test("faces a chapter's opener with its suspects, where that page would be ruled", () => {
    const bound = boundOf([small, small, ...Array(8).fill(large), middling], {}, "6x9", KDP);
    const facing = wordsOf(bound.pages[pageOf(bound, "Hard") - 2]);
    expect(facing).toMatch(new RegExp(`Suspects${large.people.items[0]}`));
    expect(facing).not.toMatch(/Notes|clue/);
  });

  test("is refused on a trim that cannot hold it, with the trims that can", () => {
    expect(() => boundOf([small, large], { largePrint: true }, "5x8")).toThrow(
      expect.objectContaining({
        problem: expect.stringMatching(/does not fit two facing pages of 5x8/),
        remedy: expect.stringMatching(/8\.5x11/),
      }),
    );
  });

  test.each([3, 12, 40])(
    "takes a user's oblong plan with %i clues, and shows only the traits that they use",
    (count) => {
      const bound = boundOf([ownPlan(count)], { solutions: true });
      expectCase(bound, ownPlan(count), 1, 9);
      const words = bound.pages
        .slice(pageOf(bound, "1. ") - 1)
        .map(wordsOf)
        .join("");
      expect([/\(tall\)/.test(words), /musical|accuse|culprit/.test(words)]).toEqual([count > 3, false]);
    },
  );

  test("describes each plan to a screen reader", () => {
    const bound = boundOf([ownPlan(3)]);
    const described = bound.pages.flat().flatMap((box) => box.stamp?.description ?? []);
    expect(described).toEqual([
      expect.stringMatching(/10 columns and 4 rows.*gallery \(a3–h3, c4–h4\).*harpsichord \(a1–b1\).*south side of e4/),
    ]);
    expect(blocksOf(["b1", "a2", "b2", "a1", "d1"].map(cellNamed))).toEqual(["a1–b2", "d1"]);
  });

  test("has each strength of hint on a page of its own, and no two in sight at once", () => {
    const book = preparedWith(enough);
    const bound = pagesOf(book, parseTrim("6x9"), KDP);
    const [{ hint, strongerHints }] = book.manuscript.pieces;
    const pages = [hint!, ...strongerHints!].map(
      (words) => bound.pages.findIndex((page) => wordsOf(page).includes(squeezed(words))) + 1,
    );
    expect(pages).not.toContain(0);
    expect(new Set(pages.map((page) => Math.floor(page / 2))).size).toBe(3);
  });

  test("gives everyone's cell in the answers, and every step beside a solved plan", () => {
    const book = preparedWith([large], { solutions: true });
    const bound = pagesOf(book, parseTrim("8.5x11"));
    const [solution, answer] = ["Worked", "Answers"].map((start) => bound.pages[pageOf(bound, start) - 1]);
    for (const [name, cell] of Object.entries(large.solution))
      expect(wordsOf(answer).toLowerCase()).toContain(squeezed(`${name}:${cell}`).toLowerCase());
    expect(wordsOf(answer)).toContain(squeezed(`The culprit: ${large.culprit!.item}`));
    expect(wordsOf(solution)).toContain(squeezed(book.manuscript.pieces[0].steps!.join("")));
    expect([solution, answer].map((page) => plansOn([page]).length)).toEqual([1, 1]);
  });
});

describe("the guide", () => {
  const guidesOf = (puzzles) =>
    boundOf(puzzles).bookmarks.flatMap(({ title }) => (title.startsWith("How") ? title : []));

  test("is that of each family that the book has", () => {
    expect(guidesOf([small])).toEqual(["How to solve floor plans"]);
    expect(guidesOf([grid, small])).toEqual(["How to solve", "How to solve floor plans"]);
  });

  test("explains only the words that the clues use, and without it the pages do", () => {
    const corner = { kind: "at", who: "Ben", where: { corner: true }, text: "Ben was tucked away." };
    const [plain, cornered] = [ownPlan(3), { ...ownPlan(3), clues: [...ownPlan(3).clues, corner] }];
    const rule = squeezed(world.language("en").phrases["planRules.corner"]);
    const times = (puzzle, settings = {}) => allWords(boundOf([puzzle], settings)).split(rule).length - 1;
    expect([times(plain), times(cornered), times(cornered, { without: ["how-to-solve"] })]).toEqual([0, 1, 1]);
  });

  test.each(["en", "zh", "th"])("has an example in %s with just the answer that it shows", (code) => {
    const example = examplePlan(world.language(code), small);
    expect(() => provePlan(example)).not.toThrow();
    expect(() => provePlan({ ...example, clues: example.clues.slice(1) })).toThrow();
  });
});

test("a class set has each plan with all its rules, and the key", () => {
  const settings = { language: world.language("en"), trim: parseTrim("a4"), largePrint: false, key: "after" as const };
  const { sheets, doubled } = prepareWorksheets(
    world,
    [{ puzzle: small, pupil: "Ann Lee" }, { puzzle: middling }],
    settings,
  );
  expect([doubled, sheets.pages.length]).toEqual([false, 3]);
  [small, middling].forEach((puzzle, index) => expectCase(sheets, puzzle, index + 1, 9));
  expect(wordsOf(sheets.pages[0])).toMatch(/AnnLee.*Nobodywason/);
  expect(plansOn([sheets.pages[2]])).toHaveLength(2);
});

describe("the cover", () => {
  const wordsOn = (puzzles, cover = {}, trim = "8.5x11") => {
    const book = preparedWith(puzzles, { cover });
    const { texts } = drawWrap(book.cover, { ...stockOf({}), trim: parseTrim(trim), pages: 120 }, typecaseOf(book));
    return squeezed(texts.flatMap(({ lines }) => lines).join(""));
  };

  test.each([undefined, "street"])("in the design %s has a whole case on its back, and no word of grids", (design) => {
    const words = wordsOn([large, small], { design });
    for (const { text } of small.clues) expect(words).toContain(squeezed(text));
    expect(words).toContain("Afloorplan,afewclues");
    expect(words).not.toMatch(/grid/);
  });

  test("says how many clues are left, where the back is too small for a case", () => {
    expect(wordsOn([large], {}, "5x8")).toMatch(/Theother\d+cluesareinside/);
  });

  test("of a mixed book speaks of both kinds", () => expect(wordsOn([grid, small])).toMatch(/grid.*floorplan/));

  test("cannot show a plan that the book does not have", () => {
    expect(() => wordsOn([grid], { design: "floor-plan" })).toThrow(/"floor-plan" shows a puzzle of that kind/);
  });
});
