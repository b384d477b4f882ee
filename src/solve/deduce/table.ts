import { unknownsOf, type Puzzle } from "../../puzzle/model.ts";
import { SolverBoard } from "./board.ts";
import { round } from "./ladder.ts";
import { Marks } from "./marks.ts";
import { Readings } from "./readings.ts";
import { routineRound } from "./techniques/routine.ts";

/** Whether rungs 1 to 3 finish for someone who has only the fill-in table, and so marks nothing but positions. */
export function solvesOnTable({ size, clues }: Puzzle): boolean {
  const board = new SolverBoard(size, new Readings(size.positions, clues), "in-rounds");
  const items = unknownsOf(size);
  round(board, 1);
  const table = new Marks().copy(board.marks);
  for (let before = -1; table.unplaced > 0 && table.writes !== before;) {
    before = table.writes;
    board.marks.copy(table).touchAll(size);
    routineRound(board);
    for (const item of items) {
      const position = board.marks.partner(item, 0);
      if (position === undefined) table.cross(item, 0, ~board.marks.options(item, 0));
      else table.tick(item, position);
    }
  }
  return table.unplaced === 0;
}
