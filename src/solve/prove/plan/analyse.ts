import { culpritOf, type Person, type Placement, type PlanClue, type PlanPuzzle } from "../../../puzzle/plan/model.ts";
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

/** Asks for someone's cell, or only for their area. */
export interface Whereabouts {
  readonly who: Person;
  readonly part: "cell" | "area";
}

function whereWas({ floor }: PlanPuzzle, { who, part }: Whereabouts): Asked<PlanClue, Placement> {
  const replyIn = (placement: Placement): number => (part === "cell" ? placement[who] : floor.areaAt[placement[who]]);
  return {
    sameReply: (a, b) => replyIn(a) === replyIn(b),
    anotherReplyThan: (placement) => ({
      kind: "not",
      clues: [{ kind: "at", who, where: part === "cell" ? { cells: [placement[who]] } : { area: replyIn(placement) } }],
    }),
  };
}

/** What a floor plan's clues allow. Its `conflict` is empty where the plan itself leaves no way to place everyone. */
export function analysePlan(
  puzzle: PlanPuzzle,
  { points = [], ...options }: ProofOptions & { points?: readonly Whereabouts[] } = {},
): Analysis<Placement> {
  const question = puzzle.aloneWith === undefined ? undefined : whoDidIt(puzzle);
  const inquiry = { question, points: points.map((point) => whereWas(puzzle, point)) };
  return analyseClues(planEncoding(puzzle), puzzle.clues, inquiry, options);
}
