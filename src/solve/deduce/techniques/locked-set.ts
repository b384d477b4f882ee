import { itemAt } from "../../../puzzle/model.ts";
import type { SolverBoard } from "../board.ts";
import { BIT_COUNT, lowest } from "../bits.ts";
import { ROW } from "../marks.ts";

/** Rung 5: two items that share two options, or three that share three, leave those to no other. */
export function lockedSet(board: SolverBoard): void {
  const { cells, ticks } = board.seen;
  const { positions, categories } = board.size;
  for (let own = 0; own <= categories; own++)
    for (let category = 0; category <= categories; category++) {
      if (category === own) continue;
      const base = itemAt(own, 0) * ROW + category;
      let open = 0;
      let narrow = 0;
      for (let index = 0; index < positions; index++) {
        if ((ticks[itemAt(own, index)] >> category) & 1) continue;
        open |= 1 << index;
        if (BIT_COUNT[cells[base + index * ROW]] <= 3) narrow |= 1 << index;
      }
      // A set of more than half the open items shows as a smaller one, seen from the other category.
      const largest = Math.min(3, BIT_COUNT[open] >> 1);
      if (largest < 2) continue;
      for (let as = narrow; as; as &= as - 1)
        for (let bs = as & (as - 1); bs; bs &= bs - 1) {
          const pair = (as & -as) | (bs & -bs);
          const shared = cells[base + lowest(as) * ROW] | cells[base + lowest(bs) * ROW];
          if (BIT_COUNT[shared] === 2) lock(board, own, pair, category, shared);
          else if (largest === 3 && BIT_COUNT[shared] === 3)
            for (let cs = bs & (bs - 1); cs; cs &= cs - 1)
              if ((cells[base + lowest(cs) * ROW] & ~shared) === 0)
                lock(board, own, pair | (cs & -cs), category, shared);
        }
    }
}

function lock(board: SolverBoard, own: number, members: number, category: number, options: number): void {
  for (let index = 0; index < board.size.positions; index++) {
    const gone = (members >> index) & 1 ? 0 : board.seen.options(itemAt(own, index), category) & options;
    if (gone)
      board.cross(itemAt(own, index), category, gone, board.findings && { form: "locked", category, members, options });
  }
}
