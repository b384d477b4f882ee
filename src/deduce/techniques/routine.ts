import type { Board } from "../board.ts";
import { CARRY_LANE, carry } from "./carry.ts";
import { LAST_CELL_LANE, lastCell } from "./last-cell.ts";
import { readClues } from "./read-clue.ts";

/** One round of rungs 1 to 3 together. Says whether it made a mark. */
export function routineRound(board: Board): boolean {
  const before = board.marks.writes;
  board.begin(LAST_CELL_LANE | CARRY_LANE);
  readClues(board);
  lastCell(board);
  carry(board);
  return board.marks.writes !== before;
}
