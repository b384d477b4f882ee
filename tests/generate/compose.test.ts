import { expect, test } from "vitest";
import { composeClassSet } from "../../src/generate/class-set.ts";
import { composePuzzle, composePuzzles } from "../../src/generate/compose.ts";
import { gradePuzzle } from "../../src/solve/deduce/grade.ts";
import { loadLanguage, loadTheme } from "../../src/project/catalogue.ts";
import { findAnswers } from "../../src/puzzle/search.ts";
import { answerOf, logicOf } from "../../src/puzzle/stored.ts";

const order = {
  seed: "otter",
  collection: "class",
  size: { positions: 4, categories: 3 },
  grade: "medium" as const,
  theme: await loadTheme(".", "houses", {}),
  language: loadLanguage(".", "en"),
};

test("a stored puzzle has the answer, grade and score that its stored clues give", () => {
  for (let slot = 0; slot < 20; slot++) {
    const grade = slot % 2 ? "expert" : "medium";
    const stored = JSON.parse(JSON.stringify(composePuzzle({ ...order, slot, grade })));
    expect(findAnswers(logicOf(stored), 2)).toEqual([answerOf(stored)]);
    expect(gradePuzzle(logicOf(stored))).toEqual(stored.difficulty);
  }
});

test("an order gives the same puzzle whatever was made before it", () => {
  const first = composePuzzle({ ...order, slot: 7 });
  composePuzzle({ ...order, slot: 1, size: { positions: 6, categories: 5 }, grade: "expert" });
  expect(composePuzzle({ ...order, slot: 7 })).toEqual(first);
  expect(composePuzzle({ ...order, slot: 7, attempt: 1 }).id).not.toBe(first.id);
});

test("a class set shares its items, and no two pupils have one answer", () => {
  const set = [...composeClassSet({ ...order, size: { positions: 3, categories: 2 }, grade: "easy" }, 30)];
  expect(new Set(set.map(({ categories }) => JSON.stringify(categories))).size).toBe(1);
  expect(new Set(set.map(({ solution }) => JSON.stringify(solution))).size).toBe(30);
});

test("a class larger than a size has answers is refused with the number that works", () => {
  const tiny = { ...order, size: { positions: 3, categories: 2 }, grade: "easy" as const };
  expect(() => [...composeClassSet(tiny, 40)]).toThrow(/Ask for 36 or fewer/);
});

test("a puzzle is the same alone and in a batch", () => {
  const orders = [3, 4, 5].map((slot) => ({ ...order, slot }));
  expect(composePuzzles(orders)).toEqual(orders.map(composePuzzle));
});
