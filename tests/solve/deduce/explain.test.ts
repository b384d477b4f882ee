import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fallsToBlocks } from "../../../src/solve/deduce/blocks.ts";
import { SolverBoard } from "../../../src/solve/deduce/board.ts";
import { solutionSteps, nextStep } from "../../../src/solve/deduce/explain.ts";
import { gradePuzzle } from "../../../src/solve/deduce/grade.ts";
import { ROUTINE, round } from "../../../src/solve/deduce/ladder.ts";
import { Readings } from "../../../src/solve/deduce/readings.ts";
import { RUNGS, covers, markOf, type Mark, type Step } from "../../../src/solve/deduce/step.ts";
import { gridEncoding } from "../../../src/solve/prove/cnf.ts";
import { withSolver } from "../../../src/solve/prove/solver.ts";
import { itemsOf, onAxis, type Clue, type Puzzle } from "../../../src/puzzle/model.ts";
import { KINDS, sizes, truePuzzles } from "../../support/arbitraries.ts";
import { batch } from "../../support/generated.ts";

const VIEWS = ["table", "grid"] as const;
const puzzles = batch(["3x2", "4x3", "5x4"], 2);
const larger = batch(["5x5"], 6);
const asClue = ({ a, b, match }: Mark): Clue => ({ kind: match ? "same" : "different", items: [a, b] });
const within = (step: Step): Step[] => [step, ...(step.parts ?? []).flatMap(within)];

/** Asks logic-solver whether what a step cites can hold while one of its marks fails. */
function follows({ size, clues }: Puzzle, step: Step): boolean {
  const encoding = gridEncoding(size);
  return withSolver(encoding.basis, (solver) => {
    const guard = solver.guard();
    const encode = encoding.encoder(solver);
    const denial: Clue = { kind: "not", clues: [{ kind: "all", clues: step.marks.map(asClue) }] };
    for (const clue of [...step.clues.map((index) => clues[index]), ...step.uses.map(asClue), denial])
      encode(clue, guard);
    return !solver.allows(guard);
  });
}

function expectSound(puzzle: Puzzle, steps: readonly Step[], from: readonly Mark[] = []) {
  const made = [...from];
  for (const step of steps) {
    expect(step.marks.length).toBeGreaterThan(0);
    expect(step.uses.filter((use) => !made.some((mark) => covers(mark, use)))).toEqual([]);
    expect(within(step).filter((part) => !follows(puzzle, part))).toEqual([]);
    made.push(...step.marks);
  }
}

/** Each option that a deduction offers, as the tick that it would be. */
function offers({ point, lead }: Step): Mark[] {
  const listed = point?.match ? point.others.map((other) => markOf(point.subject, other, true)) : [];
  if (lead?.form === "trial") return [markOf(lead.supposed.subject, lead.supposed.others[0], true)];
  if (lead?.form !== "choice" && lead?.form !== "unshared") return listed;
  return [...listed, ...lead.options.map((option) => markOf(lead.item, option, true))];
}

/** The options that are offered although the marks before them, carried across, have crossed them out. */
function staleOptions({ size }: Puzzle, steps: readonly Step[], known: Mark[] = []): Mark[] {
  return steps.flatMap((step) => {
    const board = new SolverBoard(size, new Readings(size.positions), "at-once");
    for (const mark of known) board.marks.make(mark);
    while (round(board, ROUTINE));
    const inner = staleOptions({ size, clues: [] }, step.parts ?? [], [
      ...known,
      ...(step.assume ? [step.assume] : []),
    ]);
    known.push(...step.marks);
    return [...offers(step).filter(({ a, b }) => board.marks.crossed(a, b)), ...inner];
  });
}

describe.each(VIEWS)("a worked solution on the %s", (view) => {
  const solutions = puzzles.map((puzzle) => ({ puzzle, steps: solutionSteps(puzzle, view) }));

  test("has steps that follow from what they cite alone, and cite only earlier marks", () => {
    for (const { puzzle, steps } of solutions) expectSound(puzzle, steps);
  });

  test("is as sound for anyone's clues, nested ones too", () => {
    const property = fc.property(truePuzzles(sizes({ positions: 5, categories: 3 }), KINDS, 40), ({ puzzle }) =>
      expectSound(puzzle, solutionSteps(puzzle, view)),
    );
    fc.assert(property, { seed: 3, numRuns: 80 });
  });

  test("offers no option that is already crossed out", () => {
    for (const puzzle of [...puzzles, ...larger]) expect(staleOptions(puzzle, solutionSteps(puzzle, view))).toEqual([]);
    const property = fc.property(truePuzzles(sizes({ positions: 5, categories: 3 }), KINDS, 40), ({ puzzle }) => {
      expect(staleOptions(puzzle, solutionSteps(puzzle, view))).toEqual([]);
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  });

  test("says only what is true, outside a what-if", () => {
    for (const { puzzle, steps } of solutions)
      for (const { point, recalls = [] } of steps.flatMap((step) => (step.assume ? step : (step.parts ?? step))))
        for (const { subject, others, match } of point ? [point, ...recalls] : [])
          expect(others.some((other) => puzzle.answer[other] === puzzle.answer[subject])).toBe(match);
  });

  test("places every item, with no rung above the puzzle's and no step that leads nowhere", () => {
    for (const { puzzle, steps } of solutions) {
      const placed = steps.flatMap((step) => step.marks).filter((mark) => mark.match && onAxis(mark.a));
      const items = itemsOf(puzzle.size).filter((item) => !onAxis(item));
      expect(placed.toSorted((x, y) => x.b - y.b)).toEqual(
        items.map((item) => markOf(item, puzzle.answer[item], true)),
      );
      const highest = Math.max(...steps.map((step) => RUNGS[step.technique]));
      expect(highest).toBeLessThanOrEqual(Math.max(3, gradePuzzle(puzzle).rung));
      steps.forEach((step, i) => {
        const later = steps.slice(i + 1).flatMap((next) => next.uses);
        expect(step.marks.some((mark) => placed.includes(mark) || later.some((use) => covers(mark, use)))).toBe(true);
      });
    }
  });

  test("can be followed one hint at a time, each of them news", () => {
    for (const puzzle of puzzles.filter((_, i) => i % 4 === 0)) {
      const marks: Mark[] = [];
      for (let step = nextStep(puzzle, view, marks); step; step = nextStep(puzzle, view, marks)) {
        expectSound(puzzle, [step], marks);
        expect(step.marks.filter((mark) => marks.some((known) => covers(known, mark)))).toEqual([]);
        marks.push(...step.marks);
      }
      expect(marks.filter((mark) => mark.match && onAxis(mark.a))).toHaveLength(
        puzzle.size.positions * puzzle.size.categories,
      );
    }
  });
});

test("the proof of a step can fail", () => {
  const puzzle = puzzles.at(-1)!;
  const step = solutionSteps(puzzle, "grid").find(({ uses }) => uses.length > 0)!;
  expect(follows(puzzle, { ...step, uses: [] })).toBe(false);
});

test("an easy row's hints make only marks that the table has cells for", () => {
  for (const puzzle of puzzles.filter(({ style, grade }) => style === "row" && ["beginner", "easy"].includes(grade))) {
    const marks: Mark[] = [];
    for (let step = nextStep(puzzle, "table", marks); step; step = nextStep(puzzle, "table", marks)) {
      expect([...step.marks, ...step.uses].filter((mark) => !onAxis(mark.a))).toEqual([]);
      marks.push(...step.marks);
    }
  }
});

describe("at 5x5", () => {
  const solutions = larger.map((puzzle) =>
    solutionSteps(puzzle, puzzle.style === "row" ? "table" : "grid").flatMap(within),
  );

  test("a what-if is written out to its contradiction, and is mostly a handful of deductions", () => {
    const trials = solutions.flat().filter((step) => step.assume);
    expect(trials.length).toBeGreaterThan(5);
    for (const { lead } of trials)
      expect(lead?.form === "trial" && (lead.end.clues.length > 0 || lead.end.empty !== undefined)).toBe(true);
    const lengths = trials.map(({ parts = [] }) => parts.length).sort((a, b) => a - b);
    expect(lengths[lengths.length >> 1]).toBeLessThanOrEqual(5);
  });

  test("blocks are reasoned with, and a puzzle that falls to them gets no what-if", () => {
    expect(solutions.flat().filter(({ lead }) => lead?.form === "blocks").length).toBeGreaterThan(5);
    larger.forEach((puzzle, i) => expect(solutions[i].some(({ assume }) => assume)).toBe(!fallsToBlocks(puzzle)));
  });
});
