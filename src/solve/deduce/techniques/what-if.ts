import { unknownsOf, type Item } from "../../../puzzle/model.ts";
import { SolverBoard } from "../board.ts";
import { BIT_COUNT, lowest } from "../bits.ts";
import { type Marks } from "../marks.ts";
import { routineRound } from "./routine.ts";

/** A "what if" must reach its contradiction in this many rounds, so that it can be held in the head and written out. */
export const TRIAL_ROUNDS = 3;

const trials = new WeakMap<SolverBoard, SolverBoard>();

/** After how many rounds of rungs 1 to 3 a tick meets a contradiction, if it does within so many. */
export function roundsToClash(board: SolverBoard, from: Marks, a: Item, b: Item, most: number): number | undefined {
  let trial = trials.get(board);
  if (!trial) trials.set(board, (trial = new SolverBoard(board.size, board.readings, "in-rounds")));
  trial.readings = board.readings;
  trial.marks.copy(from).tick(a, b);
  let rounds = 0;
  while (rounds < most && !trial.marks.broken && routineRound(trial)) rounds++;
  return trial.marks.broken ? rounds : undefined;
}

/**
 * Rung 6: tries an item in a position, and calls `refuted` where rungs 1 to 3 soon contradict it.
 * Items with few positions left come first, as they would for a person. `refuted` says whether to go on.
 */
export function whatIf(board: SolverBoard, refuted: (item: Item, position: number, rounds: number) => boolean): void {
  const { size, marks, answer } = board;
  const items = unknownsOf(size);
  for (let count = 2; count <= size.positions; count++)
    for (const item of items) {
      if (BIT_COUNT[marks.options(item, 0)] !== count) continue;
      for (let open = marks.options(item, 0) & ~(answer ? 1 << answer[item] : 0); open; open &= open - 1) {
        const rounds = roundsToClash(board, marks, item, lowest(open), TRIAL_ROUNDS);
        if (rounds !== undefined && !refuted(item, lowest(open), rounds)) return;
      }
    }
}
