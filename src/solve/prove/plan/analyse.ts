import { culpritOf, type Placement, type PlanClue, type PlanPuzzle } from "../../../puzzle/plan/model.ts";
import { analyseClues, type Analysis, type Asked, type ProofOptions } from "../proof.ts";
import { planEncoding } from "./cnf.ts";

function whoDidIt(puzzle: PlanPuzzle): Asked<PlanClue, Placement> {
  return {
    sameReply: (a, b) => culpritOf(puzzle, a) === culpritOf(puzzle, b),
    anotherReplyThan: (placement) => ({
      kind: "not",
      clues: [{ kind: "at", who: culpritOf(puzzle, placement)!, where: { areaOf: puzzle.aloneWith } }],
    }),
  };
}

/** What a floor plan's clues allow. Its `conflict` is empty where the plan itself leaves no way to place everyone. */
export const analysePlan = (puzzle: PlanPuzzle, options: ProofOptions = {}): Analysis<Placement> =>
  analyseClues(
    planEncoding(puzzle),
    puzzle.clues,
    puzzle.aloneWith === undefined ? undefined : whoDidIt(puzzle),
    options,
  );
