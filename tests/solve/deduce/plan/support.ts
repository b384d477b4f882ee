import { below, pick, randomFrom, shuffled } from "../../../../src/base/random.ts";
import { holdsOnPlan } from "../../../../src/puzzle/plan/holds.ts";
import type { Placement, PlanClue, PlanPuzzle } from "../../../../src/puzzle/plan/model.ts";
import { everyPlacement, oddClue, oddScene } from "../../../support/random-plans.ts";

const SHAPES = [
  [4, 4, 4],
  [4, 4, 3],
  [4, 5, 4],
  [5, 4, 4],
  [4, 4, 4],
  [5, 5, 5],
];

/** An odd floor with every placement on it, and true clues of every shape that leave only the answer. */
export function oddCase(seed: number) {
  const random = randomFrom("odd case", seed);
  const [rows, columns, people] = SHAPES[seed % SHAPES.length];
  for (;;) {
    const scene = oddScene(random, rows, columns, people);
    const placements = everyPlacement(scene);
    if (placements.length === 0) continue;
    const answer = pick(random, placements);
    const clues: PlanClue[] = [];
    for (let left = placements; left.length > 1;) {
      const drawn = oddClue(random, scene, below(random, 4));
      const clue: PlanClue = holdsOnPlan(drawn, scene.floor, answer) ? drawn : { kind: "not", clues: [drawn] };
      const fewer = left.filter((placement: Placement) => holdsOnPlan(clue, scene.floor, placement));
      if (fewer.length < left.length) clues.push(clue);
      left = fewer;
    }
    const puzzle: PlanPuzzle = { ...scene, clues: shuffled(random, clues) };
    return { random, puzzle, placements, answer };
  }
}

export const oddCases = (count: number) => Array.from({ length: count }, (_, seed) => oddCase(seed));
