import { readFileSync, readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CLUE_KINDS } from "../../src/puzzle/kinds.ts";
import { CULPRIT, itemsOf, type Answer, type Clue, type Puzzle } from "../../src/puzzle/model.ts";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { findAnswers } from "../../src/puzzle/search.ts";
import { logicOf } from "../../src/puzzle/stored.ts";
import { SolverBoard } from "../../src/solve/deduce/board.ts";
import { solutionSteps } from "../../src/solve/deduce/explain.ts";
import { gradePuzzle } from "../../src/solve/deduce/grade.ts";
import { climb } from "../../src/solve/deduce/ladder.ts";
import { Readings } from "../../src/solve/deduce/readings.ts";
import { analyse } from "../../src/solve/prove/analyse.ts";
import { everyAnswer, fileOf, keysOf, puzzles, sizes, truePuzzles, whodunits } from "../support/arbitraries.ts";

const small = whodunits(
  fc.constantFrom([2, 2], [3, 1], [3, 2], [4, 1], [5, 1]).map(([positions, categories]) => ({ positions, categories })),
);

function climbed({ size, clues }: Puzzle, ceiling: number, pace: "at-once" | "in-rounds" = "at-once") {
  const board = new SolverBoard(size, new Readings(size.positions, clues), pace);
  return { solved: climb(board, ceiling) !== undefined, marks: board.marks };
}

function expectAgreement(puzzle: Puzzle, answers: Answer[] = everyAnswer(puzzle)) {
  expect(keysOf(findAnswers(puzzle, Infinity))).toEqual(keysOf(answers));

  const analysis = analyse(puzzle, { findSpare: false });
  expect(analysis.status).toBe(["impossible", "unique"][answers.length] ?? "ambiguous");
  if (analysis.status === "unique") expect(analysis.answer).toEqual(answers[0]);
  if (analysis.status === "ambiguous") expect(analysis.count).toBe(answers.length);

  const { solved, marks } = climbed(puzzle, 6);
  const items = [...itemsOf(puzzle.size), CULPRIT];
  const ruledOut = answers.filter((answer) =>
    items.some((a) => items.some((b) => (answer[a] === answer[b] ? marks.crossed(a, b) : marks.ticked(a, b)))),
  );
  expect(ruledOut).toEqual([]);
  if (solved) expect(answers.length).toBeLessThan(2);
}

describe("the checker, the SAT solver and the ladder agree on format 2", () => {
  test.each(CLUE_KINDS)("with %s clues, plain and negated", (kind) => {
    const property = fc.property(puzzles(small, [kind], 2), ({ size, clues }) => {
      expectAgreement({ size, clues });
      expectAgreement({ size, clues: clues.map((clue): Clue => ({ kind: "not", clues: [clue] })) });
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });

  test("with mixed and nested clues, read back from their file", () => {
    const property = fc.property(truePuzzles(small, CLUE_KINDS, 20), ({ puzzle }) =>
      expectAgreement(logicOf(parsePuzzle(fileOf(puzzle), "p.json")), everyAnswer(puzzle)),
    );
    fc.assert(property, { seed: 2, numRuns: 100 });
  });

  test("at sizes past trying every arrangement", () => {
    const larger = whodunits(sizes({ positions: 5, categories: 3 }, { positions: 4, categories: 2 }));
    const property = fc.property(truePuzzles(larger, CLUE_KINDS, 90), ({ puzzle, answer }) => {
      const answers = findAnswers(puzzle, 50);
      fc.pre(answers.length < 50);
      expect(keysOf(answers)).toContain(answer.join(""));
      expectAgreement(puzzle, answers);
    });
    fc.assert(property, { seed: 3, numRuns: 15 });
  });
});

describe("the ladder, on format 2", () => {
  const true4x2 = truePuzzles(whodunits(sizes({ positions: 4, categories: 2 })), CLUE_KINDS, 30);

  test("stalls at the same marks whatever its pace and the clues' order", () => {
    const property = fc.property(true4x2, fc.constantFrom(3, 4, 5), ({ puzzle }, ceiling) => {
      const reversed = { ...puzzle, clues: puzzle.clues.toReversed() };
      const [one, other] = [climbed(puzzle, ceiling), climbed(reversed, ceiling, "in-rounds")];
      expect(other.solved).toBe(one.solved);
      if (one.solved) expect(gradePuzzle(reversed)).toEqual(gradePuzzle(puzzle));
      else expect(other.marks.cells).toEqual(one.marks.cells);
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  });

  test("takes only steps that follow from what they cite", () => {
    const property = fc.property(true4x2, ({ puzzle }) => {
      const asClue = ({ a, b, match }): Clue => ({ kind: match ? "same" : "different", items: [a, b] });
      for (const { clues, uses, marks } of solutionSteps(puzzle, "grid").flatMap((step) => [
        step,
        ...(step.parts ?? []),
      ])) {
        const denial: Clue = { kind: "not", clues: [{ kind: "all", clues: marks.map(asClue) }] };
        const cited = [...clues.map((index) => puzzle.clues[index]), ...uses.map(asClue), denial];
        expect(analyse({ size: puzzle.size, clues: cited }).status).toBe("impossible");
      }
    });
    fc.assert(property, { seed: 5, numRuns: 40 });
  });
});

test("neither solver calls the checker", () => {
  const sources = readdirSync("src/solve", { recursive: true }).filter((path) => /^(deduce|prove).+\.ts$/.test(path));
  const calling = sources.filter((path) =>
    /puzzle\/(holds|search)\.ts/.test(readFileSync(`src/solve/${path}`, "utf8")),
  );
  expect([sources.length > 30, calling]).toEqual([true, []]);
});
