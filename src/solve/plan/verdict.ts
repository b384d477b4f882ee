import { holdsOnPlan } from "../../puzzle/plan/holds.ts";
import { cellName } from "../../puzzle/plan/model.ts";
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
  const points = people.items.flatMap((_, who) => (["area", "cell"] as const).map((part) => ({ who, part })));
  const { areas, areaAt } = puzzle.floor;
  return verdictFrom(analysePlan(puzzle, { points }), {
    knownIn: (placement, settled) =>
      placement.flatMap((cell, who) => {
        const known = { person: people.items[who], area: areas[areaAt[cell]] };
        return settled[2 * who] ? { ...known, ...(settled[2 * who + 1] && { cell: cellName(cell) }) } : [];
      }),
    fieldsOf: (placement) => placementFields(file, placement),
    replyIn: ({ culprit }) => culprit?.item,
    grade: () => gradePlan(puzzle),
    againstOwn: () =>
      puzzle.clues.flatMap((clue, index) => (own && !holdsOnPlan(clue, puzzle.floor, own) ? index : [])),
  });
}
