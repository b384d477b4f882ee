import { describe, expect, it } from "vitest";
import { below } from "../../../../src/base/random.ts";
import { openCells } from "../../../../src/puzzle/plan/floor.ts";
import { columnOf, rowOf, type Placement, type PlanClue, type PlanPuzzle } from "../../../../src/puzzle/plan/model.ts";
import { placementOf, planLogicOf } from "../../../../src/puzzle/plan/stored.ts";
import { planRuns } from "../../../../src/solve/deduce/plan/explain.ts";
import { gradePlan } from "../../../../src/solve/deduce/plan/grade.ts";
import { PLAN_RUNGS } from "../../../../src/solve/deduce/plan/rungs.ts";
import type { PlanFinding, PlanMark, PlanStep } from "../../../../src/solve/deduce/plan/step.ts";
import { planEncoding } from "../../../../src/solve/prove/plan/cnf.ts";
import { withSolver } from "../../../../src/solve/prove/solver.ts";
import { madePlans } from "../../../support/plans.ts";
import { oddCases } from "./support.ts";

const made = [...madePlans([5, 6, 8], 1), ...madePlans([7], 12, { grades: ["hard"] })].map((stored) => ({
  puzzle: planLogicOf(stored),
  answer: placementOf(stored),
}));
const odd = oddCases(48);

const not = (clue: PlanClue): PlanClue => ({ kind: "not", clues: [clue] });
const asClue = ({ who, cell, match }: PlanMark): PlanClue => {
  const clue: PlanClue = { kind: "at", who, where: { cells: [cell] } };
  return match ? clue : not(clue);
};
const within = (step: PlanStep): PlanStep[] => [step, ...(step.parts ?? []).flatMap(within)];
const same = (a: PlanMark, b: PlanMark) => a.who === b.who && a.cell === b.cell && a.match === b.match;

/** Asks logic-solver whether what a step cites can hold while one of some claims fails. */
function follow(puzzle: PlanPuzzle, step: PlanStep, claims: PlanClue[]): boolean {
  const encoding = planEncoding(puzzle);
  return withSolver(encoding.basis, (solver) => {
    const guard = solver.guard();
    const encode = encoding.encoder(solver.behind(guard));
    const cited = [...step.clues.map((index) => puzzle.clues[index]), ...step.uses.map(asClue)];
    for (const clue of [...cited, not({ kind: "all", clues: claims })]) encode(clue);
    return !solver.allows(guard);
  });
}

/** What a step's words say of where people are, on the way to its marks and at the end. */
function claimsOf({ floor }: PlanPuzzle, { argument: { standings, finding, leaves } }: PlanStep): PlanClue[] {
  const measures = { cells: Number, areas: (cell: number) => floor.areaAt[cell], rows: rowOf, columns: columnOf };
  const stated = ({ people, inside, region }: PlanFinding): PlanClue[] =>
    people.map((who) => {
      const where =
        region.by === "place"
          ? region.place
          : { cells: openCells(floor).filter((cell) => region.list.includes(measures[region.by](cell))) };
      return inside ? { kind: "at", who, where } : not({ kind: "at", who, where });
    });
  return [
    ...standings.map(({ who, now }) => ({ people: [who], inside: true, region: now })),
    leaves ? { people: finding!.people, inside: true, region: { by: "cells", list: leaves } as const } : finding!,
  ].flatMap(stated);
}

function expectSound(puzzle: PlanPuzzle, steps: readonly PlanStep[], given: readonly PlanMark[] = []) {
  const known = [...given];
  for (const step of steps) {
    expect(step.marks.length).toBeGreaterThan(0);
    expect(step.marks.filter((mark) => known.some((other) => same(mark, other)))).toEqual([]);
    expect(step.uses.filter((use) => !known.some((mark) => same(mark, use)))).toEqual([]);
    expect(follow(puzzle, step, [...step.marks.map(asClue), ...claimsOf(puzzle, step)]) || step).toBe(true);
    if (step.assume) expectSound(puzzle, step.parts!, [...known, step.assume]);
    known.push(...step.marks);
  }
}

const placed = (steps: readonly { marks: readonly PlanMark[] }[]): Placement =>
  steps
    .flatMap(({ marks }) => marks.filter(({ match }) => match))
    .sort((a, b) => a.who - b.who)
    .map(({ cell }) => cell);

describe("a floor plan's worked solution", () => {
  const solved = [...made, ...odd].map((one) => ({
    ...one,
    ...gradePlan(one.puzzle),
    steps: [...planRuns(one.puzzle)].flat(),
  }));

  it("proves each step, and all that its words claim, from only what it cites", () => {
    for (const { puzzle, steps } of solved) expectSound(puzzle, steps);
    const used = new Set(solved.flatMap(({ steps }) => steps.flatMap(within).map(({ technique }) => technique)));
    expect([...used].sort()).toEqual(Object.keys(PLAN_RUNGS).sort());
  });

  it("would be caught if it left out a mark that it needs", () => {
    const lasts = solved.slice(0, made.length).map(({ puzzle, steps }) => ({ puzzle, step: steps.at(-1)! }));
    const caught = lasts.filter(({ puzzle, step }) => !follow(puzzle, { ...step, uses: [] }, step.marks.map(asClue)));
    expect(caught.length).toBe(made.length);
  });

  it("places everyone, with no rung above the grade's", () => {
    for (const { answer, steps, rung } of solved.filter(({ grade }) => grade !== "beyond-expert")) {
      expect(placed(steps)).toEqual(answer);
      expect(Math.max(...steps.map(({ technique }) => PLAN_RUNGS[technique]))).toBeLessThanOrEqual(Math.max(2, rung));
    }
  });

  it("makes no crosses that a later step does not use", () => {
    for (const { steps } of solved)
      steps.forEach(({ marks }, i) => {
        const later = steps.slice(i + 1).flatMap(({ uses }) => uses);
        expect(marks.some((mark) => mark.match || later.some((use) => same(mark, use))) || steps[i]).toBe(true);
      });
  });

  it("goes on from any true marks", () => {
    const [{ random }] = odd;
    for (const { puzzle, answer } of solved.filter(({ grade }, i) => grade !== "beyond-expert" && i % 2 === 0)) {
      const marks = answer
        .flatMap((own, who) => openCells(puzzle.floor).map((cell) => ({ who, cell, match: cell === own })))
        .filter(() => below(random, 5) === 0);
      const steps = [...planRuns(puzzle, marks)].flat();
      expectSound(puzzle, steps, marks);
      expect(placed([{ marks }, ...steps])).toEqual(answer);
    }
  });
});
