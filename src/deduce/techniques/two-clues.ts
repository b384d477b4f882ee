import { categoryOf } from "../../puzzle/model.ts";
import type { Board } from "../board.ts";
import { BIT_COUNT, bitOf, lowest } from "../marks.ts";
import type { Reach } from "../readings.ts";

/** Rung 4: two order clues that meet at one position, as in A < B < C, or two neighbours of one item. */
export function twoClues(board: Board): void {
  const { seen } = board;
  const { reaches, inForce } = board.readings;
  for (let i = 1; i < reaches.length; i++) {
    const second = reaches[i];
    // Once the shared item has its position, each clue says as much alone.
    if (seen.ticks[second.from] & 1 || !inForce[second.clue]) continue;
    for (let j = 0; j < i; j++) {
      const first = reaches[j];
      if (seen.ticked(first.from, second.from) && inForce[first.clue]) combine(board, first, second);
    }
  }
}

function combine(board: Board, first: Reach, second: Reach): void {
  const { seen } = board;
  const a = first.to;
  const b = second.to;
  const differ = seen.crossed(a, b);
  const match = seen.ticked(a, b);
  const open = seen.options(first.from, 0);
  let [fits, together, apart] = [0, false, false];
  for (let left = open; left; left &= left - 1) {
    const place = 1 << lowest(left);
    const forA = first.table[place] & seen.options(a, 0);
    const forB = second.table[place] & seen.options(b, 0);
    const canMatch = !differ && (forA & forB) !== 0;
    const canDiffer = !match && forA !== 0 && forB !== 0 && BIT_COUNT[forA | forB] > 1;
    if (canMatch || canDiffer) fits |= place;
    together ||= canMatch;
    apart ||= canDiffer;
  }

  const reason = board.findings && ({ form: "two-reaches", first, second } as const);
  if (fits !== open) board.cross(first.from, 0, open & ~fits, reason);
  if (differ || match) return;
  if (!together) board.cross(a, categoryOf(b), bitOf(b), reason);
  else if (!apart) board.tick(a, b, reason);
}
