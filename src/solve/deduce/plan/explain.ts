import type { PlanPuzzle } from "../../../puzzle/plan/model.ts";
import { bitsIn } from "../bits.ts";
import { PlanLadder } from "./ladder.ts";
import { PLAN_CEILINGS, PLAN_RUNGS } from "./rungs.ts";
import type { PlanMark, PlanStep } from "./step.ts";
import { nextRoute } from "./worked/route.ts";
import { Scout } from "./worked/scout.ts";
import { PlanTeller } from "./worked/teller.ts";

/**
 * Solves a plan from some true marks, one placement at a time. Each run holds only the steps that its placement needs,
 * and ends with it. No rung above the plan's grade is used, and beyond the ladder it stops where that does.
 */
export function* planRuns(puzzle: PlanPuzzle, marks: readonly PlanMark[] = []): Generator<PlanStep[]> {
  const { solved, rung } = new PlanLadder(puzzle).climb(puzzle.clues, PLAN_CEILINGS.expert);
  const ceiling = solved ? Math.max(rung, PLAN_RUNGS.placed) : PLAN_CEILINGS.expert;
  const scout = new Scout(puzzle);
  const teller = new PlanTeller(scout);
  const { pencil } = scout;
  for (const mark of marks) teller.accept(mark);
  while (teller.waiting && !pencil.broken) {
    const route = pencil.placed & teller.waiting ? [] : nextRoute(scout, ceiling, teller.waiting);
    const steps = route.map((move) => teller.tell(move));
    const [who] = bitsIn(pencil.placed & teller.waiting).sort((a, b) => teller.newsOf(a) - teller.newsOf(b));
    if (who === undefined) return;
    const [last, placing] = [steps.at(-1), teller.tell(scout.placing(who))];
    const isSaid = last?.argument.leaves?.length === 1 && last.argument.finding?.people[0] === who;
    yield isSaid ? steps.with(-1, { ...last, marks: [...last.marks, ...placing.marks] }) : [...steps, placing];
  }
}
