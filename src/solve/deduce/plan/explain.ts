import type { PlanPuzzle } from "../../../puzzle/plan/model.ts";
import { bitsIn } from "../bits.ts";
import { PlanLadder } from "./ladder.ts";
import { PLAN_CEILINGS, PLAN_RUNGS } from "./rungs.ts";
import type { Argument, PlanMark, PlanStep } from "./step.ts";
import { leastBy, routesOn } from "./worked/route.ts";
import { Scout, type PlanMove } from "./worked/scout.ts";
import { PlanTeller } from "./worked/teller.ts";

/** About how many words an argument takes, in any language: its reason, and each person's card and losses. */
const wordsFor = ({ standings, target, reason }: Argument): number =>
  [...standings, ...(target ? [target] : [])].reduce(
    (sum, { card, taken, found }) =>
      sum + 5 * card.length + 2 * taken.length + 6 * found.length + (taken.length + found.length > 0 ? 8 : 0),
    reason.form === "trial"
      ? 10 + wordsFor(reason.end)
      : reason.form === "placed"
        ? 0
        : reason.form === "confined"
          ? 6
          : reason.form === "count"
            ? 22
            : 14,
  );

const lengthOf = (steps: readonly PlanStep[]): number =>
  steps.reduce((sum, { argument, parts = [] }) => sum + wordsFor(argument) + lengthOf(parts), 0);

/**
 * Solves a plan from some true marks, one placement at a time. Each run holds only the steps that its placement needs,
 * and ends with it. No rung above the plan's grade is used, and beyond the ladder it stops where that does.
 */
export function* planRuns(puzzle: PlanPuzzle, marks: readonly PlanMark[] = []): Generator<PlanStep[]> {
  const { solved, rung } = new PlanLadder(puzzle).climb(puzzle.clues, PLAN_CEILINGS.expert);
  const ceiling = solved ? Math.max(rung, PLAN_RUNGS.placed) : PLAN_CEILINGS.expert;
  const scout = new Scout(puzzle);
  const teller = new PlanTeller(scout);
  const [{ pencil }, { ledger }] = [scout, teller];
  for (const mark of marks) ledger.enterMark(mark);
  const run = (route: readonly PlanMove[]): PlanStep[] => {
    const steps = teller.tellAll(route);
    const who = leastBy(bitsIn(pencil.placed & ledger.waiting), (person) => teller.newsOf(person))!;
    return teller.tellAll([scout.placing(who)], steps);
  };
  const cost = (route: readonly PlanMove[]): number => ledger.aside(() => lengthOf(run(route)));
  while (ledger.waiting && !pencil.broken) {
    const routes = pencil.placed & ledger.waiting ? [[]] : routesOn(scout, ceiling, ledger.waiting);
    if (routes.length === 0) return;
    yield run(routes.length === 1 ? routes[0] : leastBy(routes, cost)!);
  }
}
