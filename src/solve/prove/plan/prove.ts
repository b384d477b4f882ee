import { cellName, culpritOf } from "../../../puzzle/plan/model.ts";
import { planLogicOf, type StoredPlan } from "../../../puzzle/plan/stored.ts";
import { faultInAnswer, refuseUnproved } from "../only-answer.ts";
import { planEncoding } from "./cnf.ts";

type Provable = Pick<StoredPlan, "id" | "title" | "plan" | "people" | "clues" | "solution" | "culprit">;

function faultOf(stored: Provable): string | undefined {
  const { people, solution, culprit } = stored;
  const puzzle = planLogicOf(stored);
  const encoding = planEncoding(puzzle);
  const cells = new Map(encoding.basis.cells.map((cell) => [cellName(cell), cell]));
  const placement = people.items.flatMap((name) => cells.get(solution[name]) ?? []);
  if (placement.length < puzzle.people) return "its solution does not give everyone a cell";
  const fault = faultInAnswer(encoding, puzzle.clues, encoding.literalsOf(placement));
  if (fault !== undefined || !culprit) return fault;
  return culprit.item === people.items[culpritOf(puzzle, placement)!] ? undefined : "its culprit is not its solution's";
}

/** Proves with logic-solver that the stored clues allow the stored solution and culprit, and no other. */
export const provePlan = (stored: Provable): void => refuseUnproved(stored, faultOf(stored));
