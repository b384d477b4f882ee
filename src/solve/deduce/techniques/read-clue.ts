import { itemAt } from "../../../puzzle/model.ts";
import type { SolverBoard } from "../board.ts";
import { BIT_COUNT, lowest } from "../bits.ts";
import { ROW } from "../marks.ts";
import { readCondition } from "./read-condition.ts";

/** Rung 1: mark what the clues say outright. A second time finds nothing more. */
export function markGivens(board: SolverBoard): void {
  const { seen, findings } = board;
  const { cells } = seen;
  const { matches, bans, inForce } = board.readings;
  for (let i = 0; i < matches.length; i++) {
    const { clue, a, b } = matches[i];
    if (!seen.ticked(a, b) && inForce[clue]) board.tick(a, b, findings && { form: "given", clue });
  }
  for (let i = 0; i < bans.length; i++) {
    const { clue, item, category, mask } = bans[i];
    const gone = cells[item * ROW + category] & mask;
    if (gone && inForce[clue]) board.cross(item, category, gone, findings && { form: "given", clue });
  }
}

/** Rung 1: reread the other clues in the light of the marks. */
export function rereadClues(board: SolverBoard): void {
  const { seen, findings } = board;
  const { cells } = seen;
  const { reaches, choices, conditions, inForce } = board.readings;
  const everywhere = (1 << board.size.positions) - 1;
  for (let i = 0; i < reaches.length; i++) {
    const reach = reaches[i];
    const { on } = reach;
    const left = reach.table[cells[reach.from * ROW + on]] & everywhere;
    const gone = cells[reach.to * ROW + on] & ~left;
    if (gone === 0 || !inForce[reach.clue]) continue;
    const reason = findings && ({ form: "reach", reach } as const);
    if (BIT_COUNT[left] === 1) board.tick(reach.to, itemAt(on, lowest(left)), reason);
    else board.cross(reach.to, on, gone, reason);
  }
  for (let i = 0; i < choices.length; i++) {
    const choice = choices[i];
    const { item, first, second } = choice;
    if (!inForce[choice.clue]) continue;
    if (seen.crossed(item, first) && !seen.ticked(item, second))
      board.tick(item, second, findings && { form: "other-choice", choice, failed: first });
    if (seen.crossed(item, second) && !seen.ticked(item, first))
      board.tick(item, first, findings && { form: "other-choice", choice, failed: second });
  }
  for (let i = 0; i < conditions.length; i++) readCondition(board, conditions[i], false);
}
