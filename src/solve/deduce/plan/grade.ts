import { GRADES, type Difficulty } from "../../../puzzle/grade.ts";
import { openCells } from "../../../puzzle/plan/floor.ts";
import type { PlanPuzzle } from "../../../puzzle/plan/model.ts";
import { scored } from "../score.ts";
import { PlanLadder } from "./ladder.ts";
import { PLAN_CEILINGS, PLAN_RUNGS } from "./rungs.ts";

/**
 * The grade, score and figures of a plan with one answer. The order of its clues and people changes none of them.
 * A ladder that has seen these clues saves time.
 */
export function gradePlan(puzzle: PlanPuzzle, ladder = new PlanLadder(puzzle)): Difficulty {
  const { clues, people, floor } = puzzle;
  ladder.climb(clues, PLAN_RUNGS.clue);
  const counts = Array.from({ length: people }, (_, person) => Math.max(1, ladder.countLeft(person)));
  // Sorted, since the order of a product of large numbers can change its last digit.
  const choices = Math.log2(counts.sort((a, b) => a - b).reduce((product, count) => product * count, 1));
  const { solved, rung, rounds, stuck, narrowest } = ladder.climb(clues, PLAN_CEILINGS.expert);
  const grade = GRADES.find((name) => solved && rung <= PLAN_CEILINGS[name]) ?? "beyond-expert";
  const figures = {
    rung: solved ? rung : PLAN_CEILINGS.expert + 1,
    clues: clues.length,
    choices: Math.round(choices),
    steps: rounds,
    stuck,
    narrowest: solved ? Math.max(1, narrowest) : 0,
  };
  const unclued = Math.max(1, people * Math.log2(openCells(floor).length));
  return scored(grade, figures, { stuck: stuck / people, choice: choices / unclued });
}
