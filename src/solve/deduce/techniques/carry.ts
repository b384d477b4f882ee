import { CULPRIT, CULPRIT_CATEGORY, itemAt, type Item } from "../../../puzzle/model.ts";
import type { SolverBoard } from "../board.ts";
import { lowest } from "../bits.ts";
import { CARRY_LANE, ROW } from "../marks.ts";

/** Rung 3: two items with a tick share all their marks. */
export function carry(board: SolverBoard): void {
  const { cells, words, ticks } = board.seen;
  for (let own = board.size.categories; own >= 0; own--)
    for (let stale = (board.stale[own] & CARRY_LANE) >> 8; stale; stale &= stale - 1) {
      const from = itemAt(own, lowest(stale));
      const partners = ticks[from] & ~(1 << own);
      if (partners === 0) continue;
      const row = from * 3;
      const low = ~words[row];
      const middle = ~words[row + 1];
      const high = ~words[row + 2];
      for (let ticked = partners; ticked; ticked &= ticked - 1) {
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

/** Visits only the cells in which the rows differ, finding them a word of four categories at a time. */
function carryRow(board: SolverBoard, from: Item, to: Item): void {
  const { cells, ticks, words } = board.seen;
  const reason = board.findings && ({ form: "carry", from } as const);
  for (let word = 2; word >= 0; word--)
    for (let news = words[to * 3 + word] & ~words[from * 3 + word]; news !== 0;) {
      const shift = (31 - Math.clz32(news)) & 24;
      const gone = (news >>> shift) & 0xff;
      news ^= gone << shift;
      const category = word * 4 + (shift >> 3);
      const options = cells[from * ROW + category];
      // A tick with the culprit comes across from the culprit's own row.
      if (category === CULPRIT_CATEGORY) {
        if (gone & 1) board.cross(to, category, 1, reason);
      } else if ((ticks[from] >> category) & 1 && options !== 0)
        board.tick(to, itemAt(category, lowest(options)), reason);
      else board.cross(to, category, gone, reason);
    }
}
