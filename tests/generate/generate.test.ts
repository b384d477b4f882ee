import { describe, expect, test } from "vitest";
import { gradePuzzle } from "../../src/solve/deduce/grade.ts";
import { solvesOnTable } from "../../src/solve/deduce/table.ts";
import { generate } from "../../src/generate/generate.ts";
import { analyse } from "../../src/solve/prove/analyse.ts";
import { canonicalKey } from "../../src/puzzle/canonical.ts";
import { SIMPLE_KINDS, categoryOf, indexOf, itemAt, itemsOf, onAxis } from "../../src/puzzle/model.ts";
import { randomFrom } from "../../src/base/random.ts";
import { findAnswers } from "../../src/puzzle/search.ts";
import { SHAPES, shapeOf } from "../../src/puzzle/shape.ts";
import { batch } from "../support/generated.ts";

const small = batch(["3x2", "3x5", "4x3", "5x2", "5x5", "6x4"], 4);
const puzzles = [...small, ...batch(["8x8"], 1)];
const clues = puzzles.flatMap((puzzle) => puzzle.clues);

describe("a generated puzzle", () => {
  test("has its answer and no other, by the independent checker", () => {
    for (const puzzle of puzzles) expect(findAnswers(puzzle, 2)).toEqual([puzzle.answer]);
  });

  test("has exactly the grade asked for", () => {
    expect(puzzles.map((puzzle) => gradePuzzle(puzzle).grade)).toEqual(puzzles.map((puzzle) => puzzle.grade));
  });

  test("needs every clue at that grade", () => {
    for (const puzzle of small) {
      const ceiling = Math.max(3, gradePuzzle(puzzle).rung);
      for (const dropped of puzzle.clues) {
        const rest = puzzle.clues.filter((clue) => clue !== dropped);
        expect(gradePuzzle({ size: puzzle.size, clues: rest }).rung).toBeGreaterThan(ceiling);
      }
    }
  });

  test("from medium up, has at most a tenth of its clues logically spare", () => {
    for (const puzzle of small.filter(({ grade }) => grade !== "beginner" && grade !== "easy")) {
      const { redundant } = analyse(puzzle) as { redundant: number[] };
      expect(redundant.length).toBeLessThanOrEqual(puzzle.clues.length / 10);
    }
  });

  test("from easy up, is not mostly one kind of clue", () => {
    for (const puzzle of puzzles.filter(({ grade }) => grade !== "beginner"))
      for (const kind of SIMPLE_KINDS)
        expect(puzzle.clues.filter((clue) => clue.kind === kind).length).toBeLessThanOrEqual(puzzle.clues.length / 2);
  });

  test("in a row, up to easy, can be done on the table alone", () => {
    const gentle = puzzles.filter(({ grade, style }) => style === "row" && ["beginner", "easy"].includes(grade));
    expect(gentle.filter((puzzle) => !solvesOnTable(puzzle))).toEqual([]);
    expect(puzzles.filter((puzzle) => puzzle.grade === "hard").some(solvesOnTable)).toBe(false);
  });
});

describe("a mixed batch", () => {
  test("has every kind and shape of clue, and no kind above 35%", () => {
    expect(new Set(clues.map(shapeOf))).toEqual(new Set(SHAPES));
    for (const kind of SIMPLE_KINDS) {
      const share = clues.filter((clue) => clue.kind === kind).length / clues.length;
      expect(share).toBeGreaterThan(0);
      expect(share).toBeLessThanOrEqual(0.35);
    }
  });

  test("does not give the answer away by the order of a clue's options", () => {
    const choices = batch(["5x4"], 20).flatMap(({ clues, answer }) =>
      clues
        .filter(({ kind }) => kind === "either" || kind === "pairs")
        .map(({ items }) => answer[items[0]] === answer[items.at(-1)!]),
    );
    expect(choices.length).toBeGreaterThan(300);
    expect(Math.abs(choices.filter(Boolean).length / choices.length - 0.5)).toBeLessThan(0.07);
  });
});

describe("a request", () => {
  const request = { size: { positions: 3, categories: 2 }, style: "row", shapes: SHAPES } as const;

  test("for a grade that the size cannot have is refused with what would work", () => {
    expect(() => generate({ ...request, grade: "expert" }, randomFrom(1))).toThrow(/beginner, easy, medium.*4x3/s);
  });

  test("that the wordable clues cannot meet is refused, not lowered", () => {
    expect(() => generate({ ...request, grade: "easy", shapes: ["same", "at"] }, randomFrom(1))).toThrow(/No easy/);
  });
});

describe("the canonical key", () => {
  test("is the same for a puzzle in other words and another order", () => {
    for (const { size, clues, answer } of small) {
      const moved = (item) =>
        onAxis(item) ? item : itemAt((categoryOf(item) % size.categories) + 1, (indexOf(item) + 1) % size.positions);
      const other = new Uint8Array(answer.length);
      for (const item of itemsOf(size)) other[moved(item)] = answer[item];
      const turned = (clue) =>
        ["same", "different", "apart", "pairs"].includes(clue.kind) ? clue.items.toReversed() : clue.items;
      const reworded = clues.toReversed().map((clue) => ({ ...clue, items: turned(clue).map(moved) }));
      expect(canonicalKey({ size, clues: reworded }, other)).toBe(canonicalKey({ size, clues }, answer));
    }
  });

  test("differs between different puzzles", () => {
    const large = batch(["5x5"], 3);
    expect(new Set(large.map((puzzle) => canonicalKey(puzzle, puzzle.answer))).size).toBe(large.length);
  });
});
