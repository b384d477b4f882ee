import { holdsOnPlan } from "../../puzzle/plan/holds.ts";
import { placementFields, placementOf, planLogicOf, type PlanFile, type StoredPlan } from "../../puzzle/plan/stored.ts";
import { verdictFrom, type VerdictWith } from "../any-verdict.ts";
import { gradePlan } from "../deduce/plan/grade.ts";
import { analysePlan } from "../prove/plan/analyse.ts";

/** A solution gives each person's cell. */
export type PlanVerdict = VerdictWith<StoredPlan["solution"]>;

/** Solves and grades a floor plan from its clues alone. */
export function solvePlan(file: PlanFile): PlanVerdict {
  const { people, solution } = file;
  const [puzzle, own] = [planLogicOf(file), solution && placementOf({ people, solution })];
  return verdictFrom(analysePlan(puzzle), {
    fieldsOf: (placement) => placementFields(file, placement),
    replyIn: ({ culprit }) => culprit?.item,
    grade: () => gradePlan(puzzle),
    againstOwn: () =>
      puzzle.clues.flatMap((clue, index) => (own && !holdsOnPlan(clue, puzzle.floor, own) ? index : [])),
  });
}
