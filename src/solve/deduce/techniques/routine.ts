import type { SolverBoard } from "../board.ts";
import { CARRY_LANE, LAST_CELL_LANE } from "../marks.ts";
import { carry } from "./carry.ts";
import { lastCell } from "./last-cell.ts";
import { markGivens, rereadClues } from "./read-clue.ts";

/** One round of rungs 1 to 3 together. Only the first for some clues needs their givens. Says whether it made a mark. */
export function routineRound(board: SolverBoard, givens = false): boolean {
  const { marks } = board;
  const before = marks.writes;
  if (!marks.fillLastCells) board.begin(LAST_CELL_LANE | CARRY_LANE);
  if (givens) markGivens(board);
  rereadClues(board);
  if (marks.fillLastCells) marks.fillLastCells();
  else {
    lastCell(board);
    carry(board);
  }
  return marks.writes !== before;
}
