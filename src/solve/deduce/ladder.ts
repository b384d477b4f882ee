import type { SolverBoard } from "./board.ts";
import { CARRY_LANE, CROSS_ELIMINATION_LANE, LAST_CELL_LANE } from "./marks.ts";
import { carry } from "./techniques/carry.ts";
import { crossElimination } from "./techniques/cross-elimination.ts";
import { lastCell } from "./techniques/last-cell.ts";
import { lockedSet } from "./techniques/locked-set.ts";
import { supposeAtLength, supposeBriefly } from "./techniques/suppose.ts";
import { throughTrait } from "./techniques/through-trait.ts";
import { weighConditions } from "./techniques/read-condition.ts";
import { markGivens, rereadClues } from "./techniques/read-clue.ts";
import { routineRound } from "./techniques/routine.ts";
import { throughClue } from "./techniques/through-clue.ts";
import { twoClues } from "./techniques/two-clues.ts";
import { whatIf } from "./techniques/what-if.ts";

export const ROUTINE = 3;
export const WHAT_IF = 6;

/** Rungs 1 to 5. Every technique finds at least as much from more marks, so their order never changes the outcome. */
const LADDER: readonly { lanes: number; techniques: readonly ((board: SolverBoard) => void)[] }[] = [
  { lanes: 0, techniques: [markGivens, rereadClues] },
  { lanes: LAST_CELL_LANE, techniques: [lastCell] },
  { lanes: CARRY_LANE, techniques: [carry] },
  { lanes: 0, techniques: [throughClue, throughTrait, weighConditions, twoClues, supposeBriefly] },
  { lanes: CROSS_ELIMINATION_LANE, techniques: [crossElimination, lockedSet, supposeAtLength] },
];

/** One round of one rung below "what if". Says whether it made a mark. */
export function round(board: SolverBoard, rung: number): boolean {
  const { lanes, techniques } = LADDER[rung - 1];
  const before = board.marks.writes;
  board.begin(lanes);
  for (let i = 0; i < techniques.length; i++) techniques[i](board);
  return board.marks.writes !== before;
}

function refuteOne(board: SolverBoard): boolean {
  const before = board.marks.writes;
  whatIf(board, (item, position) => {
    board.marks.cross(item, 0, 1 << position);
    board.trials++;
    return false;
  });
  return board.marks.writes !== before;
}

/**
 * Marks all that the rungs up to a ceiling (3 or more) can, cheapest first. If every item then has its position,
 * returns the highest rung that it took, or 3 if that is higher.
 */
export function climb(board: SolverBoard, ceiling: number): number | undefined {
  const { marks } = board;
  let highest = ROUTINE;
  for (let first = true; marks.unplaced > 0 && !marks.broken; first = false) {
    if (routineRound(board, first)) continue;
    let rung = ROUTINE + 1;
    while (rung <= ceiling && !(rung < WHAT_IF ? round(board, rung) : refuteOne(board))) rung++;
    if (rung > ceiling) return undefined;
    highest = Math.max(highest, rung);
  }
  return marks.broken ? undefined : highest;
}
