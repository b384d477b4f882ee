import { describe, expect, it } from "vitest";
import { below, shuffled } from "../../../../src/base/random.ts";
import { holdsOnPlan, solvesPlan } from "../../../../src/puzzle/plan/holds.ts";
import type { PlanClue, PlanPuzzle } from "../../../../src/puzzle/plan/model.ts";
import { gradePlan } from "../../../../src/solve/deduce/plan/grade.ts";
import { PlanLadder } from "../../../../src/solve/deduce/plan/ladder.ts";
import { analysePlan } from "../../../../src/solve/prove/plan/analyse.ts";
import { oddClue } from "../../../support/random-plans.ts";
import { oddCases } from "./support.ts";

const cases = oddCases(60);
const statusOf = (count: number) => ["impossible", "unique", "ambiguous"][Math.min(count, 2)];

/** The same plan with its people in another order. */
function renumbered(puzzle: PlanPuzzle, to: number[]): PlanPuzzle {
  const moved = (key: string, value: unknown) => {
    if (["who", "of", "areaOf"].includes(key)) return to[value as number];
    return key === "members" ? (value as number[]).map((person) => to[person]) : value;
  };
  const aloneWith = puzzle.aloneWith === undefined ? undefined : to[puzzle.aloneWith];
  return { ...puzzle, aloneWith, clues: JSON.parse(JSON.stringify(puzzle.clues), moved) as PlanClue[] };
}

describe("the checker, logic-solver and the ladder, on odd floors and clues", () => {
  it("agree on how many answers there are, and the ladder never crosses out one of them", () => {
    const seen = new Set<string>();
    for (const { random, puzzle, placements } of cases) {
      const ladder = new PlanLadder(puzzle);
      const fewer = puzzle.clues.slice(below(random, puzzle.clues.length));
      for (const clues of [puzzle.clues, fewer, [...fewer, oddClue(random, puzzle, 3)]]) {
        const answers = placements.filter((one) => clues.every((clue) => holdsOnPlan(clue, puzzle.floor, one)));
        const status = statusOf(answers.length);
        seen.add(status);
        expect(analysePlan({ ...puzzle, clues }, { findSpare: false }).status).toBe(status);

        const first = ladder.otherAnswer(clues);
        const found = [first, first && ladder.otherAnswer(clues, first)].filter((one) => one !== undefined);
        expect(statusOf(new Set(found.map(String)).size)).toBe(status);
        expect(found.filter((one) => !solvesPlan({ ...puzzle, clues }, one))).toEqual([]);

        if (ladder.climb(clues, 6).solved) expect(status).toBe("unique");
        const left = Array.from({ length: puzzle.people }, (_, who) => ladder.cellsLeft(who));
        expect(answers.filter((answer) => answer.some((cell, who) => !left[who].includes(cell)))).toEqual([]);
      }
    }
    expect(seen.size).toBe(3);
  });

  it("finds at least as much from more clues, at every ceiling", () => {
    for (const { puzzle } of cases) {
      const ladder = new PlanLadder(puzzle);
      for (let ceiling = 1; ceiling <= 6; ceiling++) {
        const [fewer, more] = [puzzle.clues.slice(1), puzzle.clues].map((clues) => {
          ladder.climb(clues, ceiling);
          return Array.from({ length: puzzle.people }, (_, who) => ladder.cellsLeft(who));
        });
        expect(more.flatMap((cells, who) => cells.filter((cell) => !fewer[who].includes(cell)))).toEqual([]);
      }
    }
  });

  it("gives the same grade and figures for any order of clues and people", () => {
    const grades = cases.map(({ random, puzzle, answer }) => {
      const other = renumbered(
        { ...puzzle, clues: shuffled(random, puzzle.clues) },
        shuffled(random, [...answer.keys()]),
      );
      expect(gradePlan(other)).toEqual(gradePlan(puzzle));
      return gradePlan(puzzle).grade;
    });
    expect(new Set(grades).size).toBeGreaterThan(3);
  });
});
