import { describe, expect, test } from "vitest";
import { gradePuzzle } from "../../src/solve/deduce/grade.ts";
import { solvesOnTable } from "../../src/solve/deduce/table.ts";
import { drawAnswer } from "../../src/generate/dealer.ts";
import { Draft } from "../../src/generate/draft.ts";
import { generateClues } from "../../src/generate/generate.ts";
import { analyse } from "../../src/solve/prove/analyse.ts";
import { canonicalKey } from "../../src/puzzle/canonical.ts";
import {
  SIMPLE_KINDS,
  categoryOf,
  indexOf,
  isCompound,
  itemAt,
  itemsIn,
  itemsOf,
  onAxis,
} from "../../src/puzzle/model.ts";
import { randomFrom } from "../../src/base/random.ts";
import { findAnswers } from "../../src/puzzle/search.ts";
import { SHAPES, drawnPartsOf, shapeOf, strongest } from "../../src/puzzle/shape.ts";
import { hasSettledChoice, repeatsPair } from "../../scripts/bench/faults.ts";
import { tellsOf } from "../../src/generate/tell.ts";
import { holds } from "../../src/puzzle/holds.ts";
import { batch } from "../support/generated.ts";

const plainParts = ({ clues }) => clues.flatMap(drawnPartsOf).map(strongest);
const small = batch(["3x2", "3x5", "4x3", "5x2", "5x5", "6x4"], 4);
const many = batch(["5x4"], 80);
const puzzles = [...small, ...batch(["8x8"], 1)];
const clues = [...puzzles, ...many].flatMap(plainParts);

describe("a generated puzzle", () => {
  test("has its answer and no other, by the independent checker", () => {
    for (const puzzle of puzzles) expect(findAnswers(puzzle, 2)).toEqual([puzzle.answer]);
  });

  test("has exactly the grade asked for", () => {
    expect(puzzles.map((puzzle) => gradePuzzle(puzzle).grade)).toEqual(puzzles.map((puzzle) => puzzle.grade));
  });

  test("needs every part of every clue at that grade", () => {
    for (const puzzle of small) {
      const ceiling = Math.max(3, gradePuzzle(puzzle).rung);
      const parts = puzzle.clues.flatMap(drawnPartsOf);
      for (const dropped of parts) {
        const rest = parts.filter((clue) => clue !== dropped);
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
        expect(plainParts(puzzle).filter((clue) => clue.kind === kind).length).toBeLessThanOrEqual(
          plainParts(puzzle).length / 2,
        );
  });

  test("in a row, up to easy, can be done on the table alone", () => {
    const gentle = puzzles.filter(({ grade, style }) => style === "row" && ["beginner", "easy"].includes(grade));
    expect(gentle.filter((puzzle) => !solvesOnTable(puzzle))).toEqual([]);
    expect(puzzles.filter((puzzle) => puzzle.grade === "hard").some(solvesOnTable)).toBe(false);
  });
});

describe("an editor would keep the clues:", () => {
  const longer = many.filter(({ grade }) => grade !== "beginner");

  test("no two tell of one pair, and none settles another's choice", () => {
    expect([...small, ...many].filter((puzzle) => repeatsPair(puzzle) || hasSettledChoice(puzzle))).toEqual([]);
  });

  test("a quarter of a grid's join facts, each about one subject, and a beginner's never do", () => {
    const grids = longer.filter(({ style }) => style === "grid").flatMap(({ clues }) => clues);
    const joined = grids.filter(({ kind }) => kind === "all");
    expect(joined.length / grids.length).toBeGreaterThanOrEqual(0.25);
    for (const [first, second] of joined.map((clue) => drawnPartsOf(clue).map(itemsIn)))
      expect(first.filter((item) => second.includes(item))).toHaveLength(1);
    expect(many.filter(({ grade, clues }) => grade === "beginner" && clues.some(isCompound))).toEqual([]);
  });

  test("the answer bears out the strongest reading of each", () => {
    for (const puzzle of longer)
      for (const part of plainParts(puzzle)) expect(holds(part, puzzle.answer, puzzle.size.positions)).toBe(true);
  });

  test("how often an option is mentioned does not say whether it is true", () => {
    const tells = longer.flatMap(({ clues, answer }) => tellsOf(clues, answer)).filter(Boolean);
    expect(tells.length).toBeGreaterThan(200);
    expect(Math.abs(tells.filter((tell) => tell > 0).length / tells.length - 0.5)).toBeLessThan(0.06);
  });
});

test("a draft gives up on a deck that can only repeat itself", () => {
  const [size, random] = [{ positions: 4, categories: 2 }, randomFrom(1)];
  const request = { size, grade: "easy", style: "row", shapes: ["parity"] } as const;
  const draft = new Draft(size, drawAnswer(size, random), random, request, { withheld: [], lingering: 0 });
  expect(draft.grow(["parity"], [], [])).toBe(false);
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
    const choices = many.flatMap(({ clues, answer }) =>
      plainParts({ clues })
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
    expect(() => generateClues({ ...request, grade: "expert" }, randomFrom(1))).toThrow(/beginner, easy, medium.*4x3/s);
  });

  test("that the wordable clues cannot meet is refused, not lowered", () => {
    expect(() => generateClues({ ...request, grade: "easy", shapes: ["same", "at"] }, randomFrom(1))).toThrow(
      /No easy/,
    );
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
      const reword = (clue) =>
        isCompound(clue)
          ? { ...clue, clues: clue.clues.toReversed().map(reword) }
          : { ...clue, items: turned(clue).map(moved) };
      const reworded = clues.toReversed().map(reword);
      expect(canonicalKey({ size, clues: reworded }, other)).toBe(canonicalKey({ size, clues }, answer));
    }
  });

  test("differs between different puzzles", () => {
    const large = batch(["5x5"], 3);
    expect(new Set(large.map((puzzle) => canonicalKey(puzzle, puzzle.answer))).size).toBe(large.length);
  });
});
