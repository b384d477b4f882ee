import { expect, test } from "vitest";
import { itemAt, type Clue, type Puzzle } from "../../../src/puzzle/model.ts";
import { fallsToBlocks, fitBlocks } from "../../../src/solve/deduce/blocks.ts";
import { SolverBoard } from "../../../src/solve/deduce/board.ts";
import { gradePuzzle } from "../../../src/solve/deduce/grade.ts";
import { ROUTINE, climb } from "../../../src/solve/deduce/ladder.ts";
import { Readings } from "../../../src/solve/deduce/readings.ts";
import { batch } from "../../support/generated.ts";

const [a, b, c, d, e] = [0, 1, 2, 3, 4].map((index) => itemAt(1, index));
const next = (left: number, right: number): Clue => ({ kind: "offset", items: [left, right], by: 1 });
const row = (...clues: Clue[]): Puzzle => ({ size: { positions: 5, categories: 1 }, clues });

test("an expert puzzle may fall to blocks", () => {
  const puzzle: Puzzle = {
    size: { positions: 4, categories: 3 },
    clues: [
      { kind: "before", items: [itemAt(3, 2), itemAt(3, 0), itemAt(2, 2)] },
      { kind: "apart", items: [d, itemAt(3, 2)], by: 1 },
      { kind: "different", items: [3, itemAt(2, 1), itemAt(3, 0), d] },
      { kind: "different", items: [itemAt(2, 0), a, 2, itemAt(3, 3)] },
      next(a, c),
    ],
  };
  expect(gradePuzzle(puzzle).grade).toBe("expert");
  expect(fallsToBlocks(puzzle)).toBe(true);
});

test("blocks that fit in two ways do not solve a puzzle", () => {
  expect(fallsToBlocks(row(next(a, b), next(b, c), next(d, e)))).toBe(false);
});

test("whatever blocks show is true", () => {
  const verdicts = batch(["4x3", "5x3"], 4).flatMap(({ size, clues, answer }) => {
    const board = new SolverBoard(size, new Readings(size.positions, clues), "at-once");
    climb(board, ROUTINE);
    return fitBlocks(board, true)
      .flatMap(({ marks }) => marks)
      .map((mark) => (answer[mark.a] === answer[mark.b]) === mark.match);
  });
  expect(verdicts.length).toBeGreaterThan(50);
  expect(verdicts).not.toContain(false);
});
