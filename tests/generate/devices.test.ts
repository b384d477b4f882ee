import { describe, expect, test } from "vitest";
import { composeClassSet } from "../../src/generate/class-set.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { commissionFor } from "../../src/project/revise/commission.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { findRecipe } from "../../src/project/recipe.ts";
import { CULPRIT, categoryOf, everyPart, itemsIn } from "../../src/puzzle/model.ts";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { findAnswers } from "../../src/puzzle/search.ts";
import { drawnPartsOf } from "../../src/puzzle/shape.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { answerOf, itemNamed, logicOf, sizeOf } from "../../src/puzzle/stored.ts";
import { gradePuzzle } from "../../src/solve/deduce/grade.ts";
import { checkFits } from "../../src/words/theme/fit.ts";

async function builtIn(name) {
  const { orders } = await commissionFor(PACKAGE_ROOT, name, findRecipe(PACKAGE_ROOT, name));
  return orders.map(composePuzzle);
}

const [whodunits, magazine, pictures] = await Promise.all(["whodunits", "magazine", "picture-puzzles"].map(builtIn));
const themeOf = (id, code = "en") => listThemes(PACKAGE_ROOT, code).find((theme) => theme.id === id);
const orderFor = (theme, size, grade, devices?) => ({
  ...{ seed: "test", collection: "c", slot: 0, size: parseSize(size), grade, theme, options: { devices } },
  language: loadLanguage(PACKAGE_ROOT, theme.language),
});
const make = (count, ...order) =>
  Array.from({ length: count }, (_, slot) => composePuzzle({ ...orderFor(...order), slot }));
const shareWith = (puzzles, passes) =>
  puzzles.filter((puzzle) => logicOf(puzzle).clues.flatMap(everyPart).some(passes)).length / puzzles.length;

describe.each([
  ["whodunits", whodunits],
  ["magazine", magazine],
  ["picture-puzzles", pictures],
])("%s", (_, puzzles) => {
  test("has 60 puzzles or more, each with a story of its own", () => {
    expect(new Set(puzzles.map(({ title }) => title)).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(60);
  });

  test("read back from their files, have their key and no other answer, by the independent checker", () => {
    for (const stored of puzzles)
      expect(findAnswers(logicOf(parsePuzzle(JSON.parse(JSON.stringify(stored)), "file")), 2)).toEqual([
        answerOf(stored),
      ]);
  });

  test("need every part of every clue at their grade, statements too", () => {
    for (const stored of puzzles) {
      const { size, clues } = logicOf(stored);
      const parts = clues.flatMap(drawnPartsOf);
      for (const dropped of parts) {
        const { rung } = gradePuzzle({ size, clues: parts.filter((part) => part !== dropped) });
        expect(rung).toBeGreaterThan(Math.max(3, stored.difficulty.rung));
      }
    }
  });

  test("have no trait that answers the question by itself", () => {
    for (const stored of puzzles.filter(({ culprit }) => !culprit)) {
      const asked = itemNamed(stored.categories, stored.asks.item);
      const sought = stored.categories.findIndex(({ name }) => name === stored.asks.category);
      const naming = logicOf(stored)
        .clues.flatMap(everyPart)
        .filter(({ members }) => members?.length === 1);
      const pairs = naming.map(({ items, members }) => [...items, ...members]);
      expect(pairs.filter((pair) => pair.includes(asked) && pair.some((item) => categoryOf(item) === sought))).toEqual(
        [],
      );
    }
  });

  test("have no small print, and no slot left open", () => {
    const texts = puzzles.flatMap(({ clues, intro, answer }) => [intro, answer, ...clues.map(({ text }) => text)]);
    expect(texts.filter((text) => /[{}[\]]|undefined|not both|either order/.test(text))).toEqual([]);
  });
});

describe("a whodunit", () => {
  test("has cards and no order; a last clue when it is easier, and else a statement from each suspect", () => {
    for (const stored of whodunits) {
      const { clues, size } = logicOf(stored);
      expect(stored).toMatchObject({ format: 2, ordered: false });
      expect(stored.categories.every(({ cards }) => cards.every(Boolean))).toBe(true);
      expect(stored.answer).toContain(stored.culprit.item);
      const speakers = clues.flatMap((clue) => (clue.kind === "says" ? clue.items : []));
      if (["beginner", "easy"].includes(stored.difficulty.grade)) expect(itemsIn(clues.at(-1))).toContain(CULPRIT);
      else {
        expect(speakers).toEqual([...Array(size.positions).keys()]);
        const open = findAnswers({ size: sizeOf(stored), clues: clues.filter(({ kind }) => kind !== "says") }, 2);
        expect(open).toHaveLength(2);
      }
    }
    for (const wanted of ["has", "says"])
      expect(shareWith(whodunits, ({ kind }) => kind === wanted)).toBeGreaterThan(0.25);
  });

  test.each(["easy", "medium"])("that is %s does not give its culprit away by place, mentions or form", (grade) => {
    const cases = make(600, themeOf("manor"), "3x3", grade).map((stored) => ({
      ...logicOf(stored),
      culprit: answerOf(stored)[CULPRIT],
    }));
    const mentions = (clues, suspect) =>
      clues.flatMap(everyPart).filter(({ items }) => items?.includes(suspect)).length;
    const statement = (clues, suspect) =>
      clues.find(({ kind, items }) => kind === "says" && items[0] === suspect)?.clues[0].items;
    const hunches = [
      (_, suspect) => suspect,
      mentions,
      (clues, suspect) => Number(statement(clues, suspect)?.includes(suspect) ?? 0),
      (clues, suspect) => Math.floor((statement(clues, suspect)?.[1] ?? 0) / 8),
    ];
    for (const hunch of hunches)
      for (const extreme of [Math.min, Math.max]) {
        const hits = cases.reduce((sum, { clues, culprit }) => {
          const scores = [0, 1, 2].map((suspect) => hunch(clues, suspect));
          const picked = [0, 1, 2].filter((suspect) => scores[suspect] === extreme(...scores));
          return sum + Number(picked.includes(culprit)) / picked.length;
        }, 0);
        expect(Math.abs(hits / cases.length - 1 / 3)).toBeLessThan(0.05);
      }
  });

  test.each(["zh", "th"])("can be had in %s", (code) => {
    const cases = ["easy", "medium"].flatMap((grade) => make(6, themeOf("mystery", code), "4x3", grade));
    const texts = cases.flatMap(({ clues, intro, answer }) => [intro, answer, ...clues.map(({ text }) => text)]);
    expect(texts.filter((text) => /[a-z{}]/.test(text))).toEqual([]);
  });
});

describe("a magazine puzzle", () => {
  test("often has a second order, and often a sum", () => {
    expect(shareWith(magazine, ({ on, kind }) => on > 0 && kind !== "sum")).toBeGreaterThan(0.25);
    expect(shareWith(magazine, ({ kind }) => kind === "sum")).toBeGreaterThan(0.25);
  });

  test("words each sum with the amount that its items give, and its larger item where it belongs", () => {
    const sums = make(120, themeOf("taxis"), "4x3", "easy", ["sums"]).flatMap((stored) =>
      stored.clues.filter(({ kind }) => kind === "sum").map((clue) => ({ stored, clue })),
    );
    expect(sums.length).toBeGreaterThan(60);
    for (const { stored, clue } of sums) {
      const column = stored.categories.findIndex(({ name }) => name === "Fare");
      // The label for "ghosts" is "the ghost bore".
      const placeOf = (item) => clue.text.indexOf(item.replace(/^the |s$/g, ""));
      const labels = clue.items.map((item) => item.split(":")[1]).sort((a, b) => placeOf(a) - placeOf(b));
      const [a, b] = labels.map((label) => Number(stored.solution.find((row) => row.includes(label))[column].slice(1)));
      const amount = Number(/£(\d+)/.exec(clue.text)?.[1]);
      if (/twice|three times/.test(clue.text)) expect(a).toBe(b * (clue.text.includes("twice") ? 2 : 3));
      else expect(/ more /.test(clue.text) ? a - b : / less /.test(clue.text) ? b - a : a + b, clue.text).toBe(amount);
    }
  });

  test("has no device that was not asked for", () => {
    expect(make(20, themeOf("taxis"), "4x3", "medium").filter(({ format }) => format !== 1)).toEqual([]);
  });

  test("is refused a device that its theme lacks", () => {
    expect(() => checkFits(themeOf("houses"), parseSize("4x3"), { devices: ["sums"] })).toThrow(
      /cannot give the device "sums"/,
    );
  });
});

describe("a picture puzzle", () => {
  test("has a picture of its own for all but numbers, and short clues of one fact", () => {
    for (const { categories, clues } of pictures) {
      const drawn = categories.filter(({ items }) => !/^\d$/.test(items[0])).flatMap(({ pictures }) => pictures);
      expect(new Set(drawn.filter(Boolean)).size).toBe(drawn.length);
      expect(clues.filter(({ clues }) => clues)).toEqual([]);
    }
    const lengths = pictures.flatMap(({ clues }) => clues.map(({ text }) => text.split(" ").length));
    expect(lengths.reduce((sum, length) => sum + length) / lengths.length).toBeLessThan(10);
    expect(pictures.filter(({ categories }) => categories.length === 2).length).toBeGreaterThanOrEqual(10);
  });

  test("of one grid can be had from any theme, with names against things", () => {
    for (const theme of listThemes(PACKAGE_ROOT, "en"))
      for (const [size, grade] of [
        ["3x1", "beginner"],
        ["5x1", "easy"],
      ]) {
        const stored = composePuzzle(orderFor(theme, size, grade));
        expect(findAnswers(logicOf(stored), 2), theme.id).toEqual([answerOf(stored)]);
      }
  });

  test("of one grid serves a whole class, although it has only six answers", () => {
    const set = [...composeClassSet(orderFor(themeOf("little-pets"), "3x1", "beginner"), 30)];
    expect(new Set(set.map(({ solution }) => JSON.stringify(solution))).size).toBe(30);
  });
});
