import { CULPRIT, CULPRIT_CATEGORY, itemAt } from "../../../puzzle/model.ts";
import type { SolverBoard } from "../board.ts";
import { lowest } from "../bits.ts";
import { ROW } from "../marks.ts";

/** Rung 4: A has a trait, and nobody with that trait can be D, so A is not D. */
export function throughTrait(board: SolverBoard): void {
  const { seen, findings } = board;
  const { cells } = seen;
  const { traits, inForce } = board.readings;
  for (const trait of traits) {
    const { item, category: own, mask } = trait;
    if (!inForce[trait.clue]) continue;
    const reason = findings && ({ form: "no-trait", trait } as const);
    for (let category = board.size.categories; category >= 0; category--) {
      let gone = cells[item * ROW + category];
      for (let left = mask; left; left &= left - 1) gone &= ~cells[itemAt(own, lowest(left)) * ROW + category];
      if (gone) board.cross(item, category, gone, reason);
    }
    if (!seen.crossed(item, CULPRIT) && !(seen.options(CULPRIT, own) & mask))
      board.cross(item, CULPRIT_CATEGORY, 1, reason);
  }
}
