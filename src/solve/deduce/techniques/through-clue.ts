import { CULPRIT, CULPRIT_CATEGORY } from "../../../puzzle/model.ts";
import type { SolverBoard } from "../board.ts";
import { ROW } from "../marks.ts";

/** Rung 4: A is B or C, and neither can be D, so A is not D. */
export function throughClue(board: SolverBoard): void {
  const { seen } = board;
  const { cells } = seen;
  const whodunit = board.size.suspects !== undefined;
  const { choices, inForce } = board.readings;
  for (let i = 0; i < choices.length; i++) {
    const choice = choices[i];
    if (!inForce[choice.clue]) continue;
    const { item, first, second } = choice;
    for (let category = board.size.categories; category >= 0; category--) {
      const gone = cells[item * ROW + category] & ~(cells[first * ROW + category] | cells[second * ROW + category]);
      if (gone) board.cross(item, category, gone, board.findings && { form: "neither-choice", choice });
    }
    if (whodunit && !seen.crossed(item, CULPRIT) && seen.crossed(first, CULPRIT) && seen.crossed(second, CULPRIT))
      board.cross(item, CULPRIT_CATEGORY, 1, board.findings && { form: "neither-choice", choice });
  }
}
