import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse } from "../../../src/solve/prove/analyse.ts";
import { gridEncoding } from "../../../src/solve/prove/cnf.ts";
import { proveStored } from "../../../src/solve/prove/prove.ts";
import { withSolver } from "../../../src/solve/prove/solver.ts";
import { CheckError } from "../../../src/base/errors.ts";
import type { Answer, Puzzle } from "../../../src/puzzle/model.ts";
import { findAnswers } from "../../../src/puzzle/search.ts";
import { namedClue, solutionOf } from "../../../src/puzzle/stored.ts";
import {
  KINDS,
  categoriesOf,
  everyAnswer,
  keysOf,
  puzzles,
  sizes,
  smallSizes,
  truePuzzles,
} from "../../support/arbitraries.ts";

function expectAnalysisOf(puzzle: Puzzle, solve: (puzzle: Puzzle) => Answer[] = everyAnswer): string {
  const [analysis, answers] = [analyse(puzzle), solve(puzzle)];
  const countWith = (kept: number[]) => solve({ ...puzzle, clues: kept.map((i) => puzzle.clues[i]) }).length;
  const without = (kept: number[], dropped: number) => kept.filter((i) => i !== dropped);
  const indexes = [...puzzle.clues.keys()];
  expect(analysis.status).toBe(["impossible", "unique"][answers.length] ?? "ambiguous");
  if (analysis.status === "unique") {
    expect(analysis.answer).toEqual(answers[0]);
    expect(analysis.redundant).toEqual(indexes.filter((i) => countWith(without(indexes, i)) === 1));
  } else if (analysis.status === "ambiguous") {
    expect(analysis.count).toBe(answers.length);
    expect(keysOf(answers)).toEqual(expect.arrayContaining(keysOf(analysis.examples)));
    expect(analysis.examples[0]).not.toEqual(analysis.examples[1]);
  } else {
    expect(countWith(analysis.conflict)).toBe(0);
    for (const i of analysis.conflict) expect(countWith(without(analysis.conflict, i))).toBeGreaterThan(0);
  }
  return analysis.status;
}

function stored({ size, clues }: Puzzle, answer: Answer) {
  const categories = categoriesOf(size);
  const named = clues.map((clue) => ({ ...namedClue(categories, clue), text: "" }));
  return { id: "abc", title: "Trial", categories, clues: named, solution: solutionOf(categories, answer) };
}

describe("analyse", () => {
  test.each(KINDS)("agrees with trying every arrangement on %s clues, plain and negated", (kind) => {
    fc.assert(
      fc.property(puzzles(smallSizes, [kind], 2), ({ size, clues }) => {
        expectAnalysisOf({ size, clues });
        expectAnalysisOf({ size, clues: clues.map((clue) => ({ kind: "not", clues: [clue] })) });
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test("agrees on mixed clues, whatever the number of answers", () => {
    const seen = new Set<string>();
    const mixed = fc.oneof(
      puzzles(smallSizes, KINDS, 8),
      truePuzzles(smallSizes).map(({ puzzle }) => puzzle),
    );
    fc.assert(
      fc.property(mixed, (puzzle) => void seen.add(expectAnalysisOf(puzzle))),
      { seed: 2, numRuns: 150 },
    );
    expect(seen.size).toBe(3);
  });

  test("agrees with the checker on long rows", () => {
    const long = truePuzzles(sizes({ positions: 8, categories: 1 }, { positions: 7, categories: 1 }), KINDS, 120);
    const few = long.filter(({ puzzle }) => findAnswers(puzzle, 100).length < 100);
    fc.assert(
      fc.property(few, ({ puzzle }) => void expectAnalysisOf(puzzle, (part) => findAnswers(part, 100))),
      { seed: 3, numRuns: 8 },
    );
  });

  test("stops counting at 1,000", () => {
    expect(analyse({ size: { positions: 8, categories: 8 }, clues: [] })).toMatchObject({ count: 1000 });
  });
});

describe("proveStored", () => {
  test("passes exactly the puzzles with one answer", () => {
    const outcomes = new Set<boolean>();
    fc.assert(
      fc.property(truePuzzles(smallSizes), ({ puzzle, answer }) => {
        const unique = everyAnswer(puzzle).length === 1;
        outcomes.add(unique);
        if (unique) proveStored(stored(puzzle, answer));
        else expect(() => proveStored(stored(puzzle, answer))).toThrow(/abc \("Trial"\).*a second solution/);
      }),
      { seed: 4, numRuns: 150 },
    );
    expect(outcomes.size).toBe(2);
  });

  const puzzle: Puzzle = { size: { positions: 2, categories: 1 }, clues: [{ kind: "before", items: [8, 9] }] };
  const sound = stored(puzzle, everyAnswer(puzzle)[0]);

  test.each(["1 a2,2 a1", "2 a1,1 a2", "1 a1,2 a1", "1 a1,2 a3", "1 a1", "1 a1,2"])(
    "refuses the solution %s",
    (rows) => {
      const solution = rows.split(",").map((row) => row.split(" "));
      expect(() => proveStored({ ...sound, solution })).toThrow(CheckError);
    },
  );

  test("stays right as solvers wear out and are replaced", () => {
    const first = withSolver(gridEncoding(puzzle.size).basis, (solver) => solver);
    for (let i = 0; i < 5100; i++) {
      proveStored(sound);
      expect(() => proveStored({ ...sound, clues: [] })).toThrow(/second solution/);
    }
    expect(withSolver(gridEncoding(puzzle.size).basis, (solver) => solver === first)).toBe(false);
  });
});
