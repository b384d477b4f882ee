import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SolverBoard } from "../../../src/solve/deduce/board.ts";
import { gradePuzzle } from "../../../src/solve/deduce/grade.ts";
import { climb } from "../../../src/solve/deduce/ladder.ts";
import { Readings } from "../../../src/solve/deduce/readings.ts";
import { readPuzzles } from "../../../src/project/collection/puzzle-files.ts";
import { RATINGS } from "../../../src/puzzle/grade.ts";
import { categoryOf, indexOf, itemAt, itemsOf } from "../../../src/puzzle/model.ts";
import { CarriedMarks } from "../../../src/solve/deduce/carried-marks.ts";
import { randomFrom, shuffled } from "../../../src/base/random.ts";
import { logicOf } from "../../../src/puzzle/stored.ts";
import { KINDS, everyAnswer, puzzles, sizes, smallSizes, truePuzzles } from "../../support/arbitraries.ts";
import { batch } from "../../support/generated.ts";

function climbed({ size, clues }, ceiling, pace = "at-once" as const, marks?) {
  const board = new SolverBoard(size, new Readings(size.positions, clues), pace, marks);
  return { solved: climb(board, ceiling) !== undefined, marks: board.marks };
}

describe("the ladder", () => {
  test.each(KINDS)("rules out no answer that brute force finds, with %s clues", (kind) => {
    const property = fc.property(truePuzzles(smallSizes, [kind, kind, "before", "different"], 10), ({ puzzle }) => {
      const answers = everyAnswer(puzzle);
      const { solved, marks } = climbed(puzzle, 6);
      const items = itemsOf(puzzle.size);
      const wrong = answers.filter((answer) =>
        items.some((a) => items.some((b) => (answer[a] === answer[b] ? marks.crossed(a, b) : marks.ticked(a, b)))),
      );
      expect(wrong).toEqual([]);
      if (solved) expect(answers).toHaveLength(1);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("keeps the true answer at every size", () => {
    const property = fc.property(truePuzzles(sizes(), KINDS, 60), ({ puzzle, answer }) => {
      const { marks } = climbed(puzzle, 5);
      expect(itemsOf(puzzle.size).filter((item) => marks.crossed(item, answer[item]))).toEqual([]);
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  test("ends at the same marks, or the same contradiction, if they are carried as they are made", () => {
    const consistent = truePuzzles(sizes(), KINDS, 60).map(({ puzzle }) => puzzle);
    const property = fc.property(fc.oneof(consistent, puzzles(sizes(), KINDS, 8)), (puzzle) => {
      for (const ceiling of [3, 4, 5]) {
        const [plain, carried] = [undefined, new CarriedMarks(puzzle.size)].map((marks) =>
          climbed(puzzle, ceiling, "at-once", marks),
        );
        expect([carried.solved, carried.marks.broken]).toEqual([plain.solved, plain.marks.broken]);
        if (plain.solved || plain.marks.broken) continue;
        expect([carried.marks.cells, carried.marks.ticks]).toEqual([plain.marks.cells, plain.marks.ticks]);
        expect(carried.marks.unplaced).toBe(plain.marks.unplaced);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 150 });
  });

  test("stalls at the same marks whether it works at once or in rounds, and whatever the clues' order", () => {
    for (const { size, clues } of batch(["4x3", "5x4", "7x3"], 3))
      for (const ceiling of [3, 4, 5, 6]) {
        const fewer = clues.slice(2);
        const expected = climbed({ size, clues: fewer }, ceiling).marks.cells;
        expect(climbed({ size, clues: fewer.toReversed() }, ceiling, "in-rounds").marks.cells).toEqual(expected);
      }
  });

  test("tells the ends of a chain apart when its middle is already placed", () => {
    const [a, b, c] = [1, 2, 3].map((category) => itemAt(category, 0));
    const clues = [
      { kind: "before", items: [a, b] },
      { kind: "before", items: [b, c] },
      { kind: "same", items: [b, 2] },
    ];
    const marksAt = (ceiling) => climbed({ size: { positions: 5, categories: 3 }, clues }, ceiling).marks;
    expect([marksAt(3).crossed(a, c), marksAt(4).crossed(a, c)]).toEqual([false, true]);
  });

  // Otherwise dropping a clue could lower a grade.
  test("never makes fewer marks from more clues", () => {
    for (const { size, clues, answer } of batch(["5x3", "6x4"], 2))
      for (const ceiling of [3, 4, 5]) {
        const some = clues.slice(0, clues.length >> 1);
        const before = climbed({ size, clues: some }, ceiling).marks.cells;
        for (const item of itemsOf(size).slice(size.positions)) {
          const { solved, marks } = climbed(
            { size, clues: [...some, { kind: "same", items: [item, answer[item]] }] },
            ceiling,
          );
          if (!solved) expect(marks.cells.some((open, cell) => open & ~before[cell])).toBe(false);
        }
      }
  });
});

describe("grading", () => {
  const puzzles = batch(["4x3", "5x5"], 4);

  test("gives the same figures however clues, items and categories are ordered", () => {
    const random = randomFrom("reorder");
    for (const { size, clues } of puzzles) {
      const range = (length) => Array.from({ length }, (_, i) => i);
      const categories = [0, ...shuffled(random, range(size.categories)).map((category) => category + 1)];
      const indexes = categories.map((c) => (c === 0 ? range(8) : shuffled(random, range(size.positions))));
      const moved = (item) => itemAt(categories[categoryOf(item)], indexes[categoryOf(item)][indexOf(item)]);
      const renamed = (clue) =>
        clue.clues
          ? { ...clue, clues: shuffled(random, clue.clues).map(renamed) }
          : { ...clue, items: clue.items.map(moved) };
      const other = shuffled(random, clues).map(renamed);
      expect(gradePuzzle({ size, clues: other })).toEqual(gradePuzzle({ size, clues }));
    }
  });

  test("keeps each grade's scores in a range of their own", () => {
    for (const puzzle of puzzles)
      expect(Math.floor(gradePuzzle(puzzle).score / 100)).toBe(RATINGS.indexOf(puzzle.grade));
  });

  test("finds the classic easy, and five-nests in need of a what-if", () => {
    const grade = (path) => gradePuzzle(logicOf(readPuzzles(path)[0]));
    expect(grade("examples/classic.yaml")).toMatchObject({ grade: "easy", rung: 3, clues: 15, stuck: 0 });
    expect(grade("examples/five-nests.json")).toMatchObject({ grade: "expert", rung: 6 });
  });

  test("calls a puzzle that the techniques cannot finish beyond expert", () => {
    const size = { positions: 8, categories: 1 };
    const inOrder = { kind: "before", items: itemsOf(size).slice(8) } as const;
    // Only the rising order gives a total so high, but there are too many ways to try.
    const [values, times] = [
      [1, 2, 4, 8, 16, 32, 64, 128],
      [1, 2, 3, 4, 5, 6, 7, 8],
    ];
    const hidden = { kind: "sum", items: inOrder.items, times, values, is: 1793 } as const;
    expect(gradePuzzle({ size, clues: [inOrder] }).grade).toBe("easy");
    expect(gradePuzzle({ size, clues: [hidden] }).grade).toBe("beyond-expert");
  });
});
