import { CULPRIT, itemAt, type Item } from "../../../puzzle/model.ts";
import type { SolverBoard } from "../board.ts";
import { BIT_COUNT, lowest } from "../bits.ts";
import { LAST_CELL_LANE, ROW } from "../marks.ts";

/** Rung 2: the last open cell of a row or column takes the tick. */
export function lastCell(board: SolverBoard): void {
  const { categories, suspects } = board.size;
  const every = (2 << categories) - 1;
  for (let own = 0; own <= categories; own++)
    for (let stale = board.stale[own] & LAST_CELL_LANE; stale; stale &= stale - 1)
      fillRow(board, itemAt(own, lowest(stale)), every);
  if (suspects !== undefined) fillRow(board, CULPRIT, every);
}

function fillRow(board: SolverBoard, item: Item, categories: number): void {
  const { cells, ticks } = board.seen;
  for (let open = categories & ~ticks[item]; open; open &= open - 1) {
    const category = lowest(open);
    const options = cells[item * ROW + category];
    if (BIT_COUNT[options] === 1)
      board.tick(item, itemAt(category, lowest(options)), board.findings && { form: "last-cell" });
  }
}
