import { CULPRIT, CULPRIT_CATEGORY, itemAt, type Item } from "../../../puzzle/model.ts";
import type { Board } from "../board.ts";
import { ROW, lowest } from "../marks.ts";

export const CARRY_LANE = 0xff00;

/** Rung 3: two items with a tick share all their marks. */
export function carry(board: Board): void {
  const { cells, words, ticks } = board.seen;
  for (let own = board.size.categories; own >= 0; own--)
    for (let stale = (board.stale[own] & CARRY_LANE) >> 8; stale; stale &= stale - 1) {
      const from = itemAt(own, lowest(stale));
      const row = from * 3;
      const low = ~words[row];
      const middle = ~words[row + 1];
      const high = ~words[row + 2];
      for (let ticked = ticks[from] & ~(1 << own); ticked; ticked &= ticked - 1) {
        const category = lowest(ticked);
        const options = cells[from * ROW + category];
        if (options === 0) return;
        const to = itemAt(category, lowest(options));
        const other = to * 3;
        const news = (words[other] & low) | (words[other + 1] & middle) | (words[other + 2] & high);
        if (news !== 0) carryRow(board, from, to);
      }
    }
  for (let ticked = ticks[CULPRIT] & ~(1 << CULPRIT_CATEGORY); ticked; ticked &= ticked - 1) {
    const options = cells[CULPRIT * ROW + lowest(ticked)];
    if (options !== 0) carryRow(board, CULPRIT, itemAt(lowest(ticked), lowest(options)));
  }
}

function carryRow(board: Board, from: Item, to: Item): void {
  const { cells, ticks } = board.seen;
  const reason = board.findings && ({ form: "carry", from } as const);
  for (let category = board.size.categories; category >= 0; category--) {
    const options = cells[from * ROW + category];
    const gone = cells[to * ROW + category] & ~options;
    if (gone === 0) continue;
    if ((ticks[from] >> category) & 1 && options !== 0) board.tick(to, itemAt(category, lowest(options)), reason);
    else board.cross(to, category, gone, reason);
  }
  if (cells[to * ROW + CULPRIT_CATEGORY] & ~cells[from * ROW + CULPRIT_CATEGORY] & 1)
    board.cross(to, CULPRIT_CATEGORY, 1, reason);
}
