import { CULPRIT, itemAt, type Item } from "../../../puzzle/model.ts";
import type { SolverBoard } from "../board.ts";
import { BIT_COUNT, lowest } from "../bits.ts";
import { TRIAL_ROUNDS, roundsToClash } from "./what-if.ts";

// Statements and sums lay out a few cases, and a person tries those long before guessing at a cell.

/** For how many rounds a case is followed. */
interface Patience {
  readonly culprit: number;
  readonly sum: number;
}

/** One round marks what the statements or the sum then say, and one more meets the contradiction. */
const BRIEFLY: Patience = { culprit: 2, sum: 2 };
const AT_LENGTH: Patience = { culprit: Infinity, sum: 2 * TRIAL_ROUNDS };

/** Supposes each of an item's options in turn, and crosses those that meet a contradiction. */
function tryEach(board: SolverBoard, item: Item, category: number, most: number): void {
  for (let open = board.seen.options(item, category); open; open &= open - 1) {
    const option = itemAt(category, lowest(open));
    const rounds = roundsToClash(board, board.seen, item, option, most);
    if (rounds !== undefined)
      board.cross(item, category, open & -open, board.findings && { form: "refuted", option, rounds });
  }
}

function suppose(board: SolverBoard, patience: Patience): void {
  const { seen, size } = board;
  const { statements, reaches, inForce } = board.readings;
  const { suspects } = size;
  // "If Ash is lying, the others tell the truth, so…"
  if (
    suspects !== undefined &&
    BIT_COUNT[seen.options(CULPRIT, suspects)] > 1 &&
    statements.some((clue) => inForce[clue])
  )
    tryEach(board, CULPRIT, suspects, patience.culprit);
  // "They are 2 and 4, or 3 and 6. If 3 and 6, then…"
  for (let i = 0; i < reaches.length; i++) {
    const { sum, from, on, clue } = reaches[i];
    if (sum && inForce[clue] && BIT_COUNT[seen.options(from, on)] === 2) tryEach(board, from, on, patience.sum);
  }
}

/** Rung 4: a suspect, or one of two pairs of values, soon meets a contradiction. */
export const supposeBriefly = (board: SolverBoard): void => suppose(board, BRIEFLY);

/** Rung 5: the same, but much of the grid has to be filled in pencil first. */
export const supposeAtLength = (board: SolverBoard): void => suppose(board, AT_LENGTH);
