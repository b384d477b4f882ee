import { expect, test } from "vitest";
import { CheckError } from "../../../../src/base/errors.ts";
import { below, pick, randomFrom } from "../../../../src/base/random.ts";
import { holdsOnPlan } from "../../../../src/puzzle/plan/holds.ts";
import { CELL_SPAN, cellAt, culpritOf, type PlanClue, type PlanPuzzle } from "../../../../src/puzzle/plan/model.ts";
import { findPlacements } from "../../../../src/puzzle/plan/search.ts";
import { analysePlan } from "../../../../src/solve/prove/plan/analyse.ts";
import { everyPlacement, oddClue, oddScene } from "../../../support/random-plans.ts";

test("the proof and the search agree with the checker on odd plans and clues of every shape", () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 160; seed++) {
    const random = randomFrom("plan opinions", seed);
    const [rows, columns, people] = pick(random, [
      [4, 4, 4],
      [4, 4, 4],
      [4, 5, 3],
      [5, 4, 2],
    ]);
    const scene = oddScene(random, rows, columns, people);
    const all = everyPlacement(scene);
    const allowedBy = (some: readonly PlanClue[]) =>
      all.filter((placement) => some.every((clue) => holdsOnPlan(clue, scene.floor, placement)));
    // Mostly clues that are true of one placement, so that not every plan is impossible.
    const clues = Array.from({ length: below(random, 40) }, () => oddClue(random, scene)).filter(
      (clue) => all.length === 0 || holdsOnPlan(clue, scene.floor, all[seed % all.length]) || below(random, 40) === 0,
    );
    const [puzzle, answers] = [{ ...scene, clues }, allowedBy(clues)];
    const without = (kept: number[], dropped: number) =>
      allowedBy(kept.filter((i) => i !== dropped).map((i) => clues[i]));
    expect(findPlacements(puzzle, Infinity).map(String).sort(), `seed ${seed}`).toEqual(answers.map(String).sort());

    const analysis = analysePlan(puzzle);
    seen.add(analysis.status + (analysis.status === "ambiguous" && analysis.settled ? ", settled" : ""));
    if (answers.length === 1) {
      const indexes = [...clues.keys()];
      const redundant = indexes.filter((i) => without(indexes, i).length === 1);
      expect(analysis, `seed ${seed}`).toEqual({ status: "unique", answer: answers[0], redundant });
    } else if (answers.length > 1) {
      const culprits = new Set(answers.map((answer) => culpritOf(scene, answer)));
      const [count, settled] = [Math.min(answers.length, 1000), scene.aloneWith !== undefined && culprits.size === 1];
      expect(analysis, `seed ${seed}`).toMatchObject({ status: "ambiguous", count, settled });
      for (const example of analysis.examples) expect(answers).toContainEqual(example);
    } else {
      expect(analysis.status, `seed ${seed}`).toBe("impossible");
      expect(without(analysis.conflict, -1)).toEqual([]);
      for (const i of analysis.conflict) expect(without(analysis.conflict, i)).not.toEqual([]);
    }
  }
  expect([...seen].sort()).toEqual(["ambiguous", "ambiguous, settled", "impossible", "unique"]);
});

const hall = { rows: 12, columns: 12, areas: ["hall"], areaAt: new Int8Array(CELL_SPAN), things: [] };

test.each([
  [12, 12],
  [12, 7],
  [11, 11],
  [10, 10],
])("of %i people, %i cannot share fewer rows, and the proof sees it within its limit", (people, crowd) => {
  const cells = Array.from({ length: (crowd - 1) * 12 }, (_, i) => cellAt(Math.floor(i / 12), i % 12));
  const clues = Array.from({ length: crowd }, (_, who): PlanClue => ({ kind: "at", who, where: { cells } }));
  expect(analysePlan({ floor: hall, people, clues }).status).toBe("impossible");
});

test("the proof and the search give up at their limits of work, and the next proof is none the worse", () => {
  const random = randomFrom("endless plan");
  const bearing = (): PlanClue => ({
    kind: "compass",
    who: below(random, 12),
    of: below(random, 12),
    way: pick(random, ["north", "west"]),
  });
  const clues = Array.from({ length: 45 }, (): PlanClue => ({ kind: "one", clues: [bearing(), bearing(), bearing()] }));
  const endless: PlanPuzzle = { floor: hall, people: 12, clues };
  expect(analysePlan(endless, { work: 1000 })).toEqual({ status: "gave-up" });
  expect(() => findPlacements(endless, 2, 10_000)).toThrow(CheckError);
  expect(analysePlan({ ...endless, clues: [] })).toEqual(expect.objectContaining({ status: "ambiguous", count: 1000 }));
});
