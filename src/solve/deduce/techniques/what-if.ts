import { itemAt, type Item } from "../../../puzzle/model.ts";
import { Board } from "../board.ts";
import { BIT_COUNT, lowest } from "../marks.ts";
import { routineRound } from "./routine.ts";

/** A "what if" must reach its contradiction in this many rounds, so that it can be held in the head and written out. */
const TRIAL_ROUNDS = 3;

const trials = new WeakMap<Board, Board>();

/**
 * Rung 6: tries an item in a position, and calls `refuted` where rungs 1 to 3 soon contradict it.
 * Items with few positions left come first, as they would for a person. `refuted` says whether to go on.
 */
export function whatIf(board: Board, refuted: (item: Item, position: number, rounds: number) => boolean): void {
  const { size, marks } = board;
  const trial = trials.get(board) ?? new Board(size, board.readings, "in-rounds");
  trials.set(board, trial);
  trial.readings = board.readings;
  for (let count = 2; count <= size.positions; count++)
    for (let category = 1; category <= size.categories; category++)
      for (let item = itemAt(category, 0); item < itemAt(category, size.positions); item++) {
        if (BIT_COUNT[marks.options(item, 0)] !== count) continue;
        for (let open = marks.options(item, 0); open; open &= open - 1) {
          trial.marks.copy(marks).tick(item, lowest(open));
          let rounds = 0;
          while (rounds < TRIAL_ROUNDS && !trial.marks.broken && routineRound(trial)) rounds++;
          if (trial.marks.broken && !refuted(item, lowest(open), rounds)) return;
        }
      }
}
