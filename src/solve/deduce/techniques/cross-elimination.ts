import { CULPRIT, itemAt } from "../../../puzzle/model.ts";
import type { SolverBoard } from "../board.ts";
import { lowest } from "../bits.ts";
import { CROSS_ELIMINATION_LANE, ROW } from "../marks.ts";

/** Rung 5: two items with no option in common, in some third category, do not match. */
export function crossElimination(board: SolverBoard): void {
  const { cells, ticks } = board.seen;
  const { categories } = board.size;
  const every = (2 << categories) - 1;
  for (let own = 0; own <= categories; own++)
    for (let stale = (board.stale[own] & CROSS_ELIMINATION_LANE) >> 16; stale; stale &= stale - 1) {
      const item = itemAt(own, lowest(stale));
      const open = every & ~ticks[item];
      // Where the item has a tick, carrying it has done this work.
      for (let thirds = open; thirds; thirds &= thirds - 1) {
        const third = lowest(thirds);
        // The items that can go with any of its options there, a word of categories at a time.
        let low = 0;
        let middle = 0;
        let high = 0;
        const { words } = board.seen;
        for (let options = cells[item * ROW + third]; options; options &= options - 1) {
          const row = itemAt(third, lowest(options)) * 3;
          low |= words[row];
          middle |= words[row + 1];
          high |= words[row + 2];
        }
        if (((words[item * 3] & ~low) | (words[item * 3 + 1] & ~middle) | (words[item * 3 + 2] & ~high)) !== 0)
          eliminate(board, item, third);
      }
    }
  if (board.size.suspects === undefined) return;
  for (let thirds = every & ~ticks[CULPRIT]; thirds; thirds &= thirds - 1) eliminate(board, CULPRIT, lowest(thirds));
}

function eliminate(board: SolverBoard, item: number, third: number): void {
  const { cells } = board.seen;
  for (let category = board.size.categories; category >= 0; category--) {
    let gone = cells[item * ROW + category];
    for (let options = cells[item * ROW + third]; options; options &= options - 1)
      gone &= ~cells[itemAt(third, lowest(options)) * ROW + category];
    if (gone) board.cross(item, category, gone, board.findings && { form: "nothing-shared", category: third });
  }
}
