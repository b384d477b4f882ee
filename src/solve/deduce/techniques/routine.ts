import type { Board } from "../board.ts";
import { CARRY_LANE, carry } from "./carry.ts";
import { LAST_CELL_LANE, lastCell } from "./last-cell.ts";
import { markGivens, rereadClues } from "./read-clue.ts";

/** One round of rungs 1 to 3 together. Only the first for some clues needs their givens. Says whether it made a mark. */
export function routineRound(board: Board, givens = false): boolean {
  const before = board.marks.writes;
  board.begin(LAST_CELL_LANE | CARRY_LANE);
  if (givens) markGivens(board);
  rereadClues(board);
  lastCell(board);
  carry(board);
  return board.marks.writes !== before;
}
