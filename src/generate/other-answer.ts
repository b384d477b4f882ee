import type { SolverBoard } from "../solve/deduce/board.ts";
import { BIT_COUNT, lowest } from "../solve/deduce/bits.ts";
import { Marks } from "../solve/deduce/marks.ts";
import { routineRound } from "../solve/deduce/techniques/routine.ts";
import { CULPRIT, itemAt, type Answer, type Item } from "../puzzle/model.ts";

/** A search that takes more turns than this gives up, and the clue in question counts as spare. */
const MOST_TURNS = 400;

const saved: Marks[] = [];
let turns = 0;

/**
 * Whether the clues in force are found to allow an answer besides this one. It only guides the generator to clues that logic
 * needs; the proof of a finished puzzle is made elsewhere. It leaves the board's marks spoilt.
 */
export function hasOtherAnswer(board: SolverBoard, answer: Answer): boolean {
  turns = 0;
  return search(board, answer, 0, false);
}

function search(board: SolverBoard, answer: Answer, depth: number, strayed: boolean): boolean {
  const { marks } = board;
  if (++turns > MOST_TURNS) return false;
  while (!marks.broken && routineRound(board));
  if (marks.broken) return false;
  if (marks.unplaced === 0) return strayed;

  const item = narrowestItem(board);
  const before = (saved[depth] ??= new Marks()).copy(marks);
  for (let wrong = before.options(item, 0) & ~(1 << answer[item]); wrong; wrong &= wrong - 1) {
    marks.copy(before).tick(item, lowest(wrong));
    if (search(board, answer, depth + 1, true)) return true;
  }
  marks.copy(before).tick(item, answer[item]);
  return search(board, answer, depth + 1, strayed);
}

/** The unplaced item with the fewest positions left, and of those the one that the most order clues name. The culprit comes last. */
function narrowestItem({ marks, size, readings }: SolverBoard): Item {
  let best = 0;
  let fewest = 9;
  for (const { from, clue } of readings.reaches) {
    const count = BIT_COUNT[marks.options(from, 0)];
    if (count > 1 && count < fewest && readings.inForce[clue]) [best, fewest] = [from, count];
  }
  if (best !== 0) return best;
  for (let category = 1; category <= size.categories; category++)
    for (let item = itemAt(category, 0); item < itemAt(category, size.positions); item++) {
      const count = BIT_COUNT[marks.options(item, 0)];
      if (count > 1 && count < fewest) [best, fewest] = [item, count];
    }
  return best === 0 ? CULPRIT : best;
}
