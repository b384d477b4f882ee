import { ITEM_SPAN, categoryOf, itemAt } from "../../../puzzle/model.ts";
import type { SolverBoard } from "../board.ts";
import { BIT_COUNT, lowest } from "../bits.ts";
import { bitOf, type Marks } from "../marks.ts";
import type { Reach } from "../readings.ts";

/** Linked lists of the reaches seen so far from each item: `latest` has the heads, and `earlier` the links. */
const latest = new Int32Array(ITEM_SPAN);
const earlier: number[] = [];

/** Rung 4: two order clues that meet at one position, as in A < B < C, or two neighbours of one item. */
export function twoClues(board: SolverBoard): void {
  const { seen } = board;
  const { reaches, inForce } = board.readings;
  latest.fill(-1);
  for (let i = 0; i < reaches.length; i++) {
    const second = reaches[i];
    earlier[i] = latest[second.from];
    if (!inForce[second.clue]) continue;
    // With only the shared item placed, the far ends can still be told apart.
    if (!(seen.ticks[second.from] & seen.ticks[second.to] & (1 << second.on)))
      for (let ticked = seen.ticks[second.from]; ticked; ticked &= ticked - 1) {
        const partner = itemAt(lowest(ticked), lowest(seen.options(second.from, lowest(ticked))));
        for (let j = latest[partner]; j >= 0; j = earlier[j])
          if (reaches[j].on === second.on) combine(board, reaches[j], second);
      }
    latest[second.from] = i;
  }
}

/** What is known where two clues meet: the positions open to the shared item, and to the item at each far end. */
export interface Meeting {
  shared: number;
  first: number;
  second: number;
  /** Whether the far ends have a cross or a tick between them. */
  differ: boolean;
  match: boolean;
}

export const CAN_MATCH = 0x100;
export const CAN_DIFFER = 0x200;

export function meetingOf(seen: Marks, first: Reach, second: Reach): Meeting {
  return {
    shared: seen.options(first.from, first.on),
    first: seen.options(first.to, first.on),
    second: seen.options(second.to, first.on),
    differ: seen.crossed(first.to, second.to),
    match: seen.ticked(first.to, second.to),
  };
}

/** The shared item's positions that suit both clues, with flags for what the far ends can then do. */
export function outcomes(first: Reach, second: Reach, meeting: Meeting): number {
  let possible = 0;
  for (let left = meeting.shared; left; left &= left - 1) {
    const place = left & -left;
    const forFirst = first.table[place] & meeting.first;
    const forSecond = second.table[place] & meeting.second;
    if (!meeting.differ && forFirst & forSecond) possible |= place | CAN_MATCH;
    if (!meeting.match && forFirst && forSecond && BIT_COUNT[forFirst | forSecond] > 1) possible |= place | CAN_DIFFER;
  }
  return possible;
}

function combine(board: SolverBoard, first: Reach, second: Reach): void {
  const meeting = meetingOf(board.seen, first, second);
  const possible = outcomes(first, second, meeting);
  const reason = board.findings && ({ form: "two-reaches", first, second } as const);
  const gone = meeting.shared & ~possible;
  if (gone) board.cross(first.from, first.on, gone, reason);
  if (gone && second.from !== first.from) board.cross(second.from, first.on, gone, reason);
  if (meeting.differ || meeting.match) return;
  if (!(possible & CAN_MATCH)) board.cross(first.to, categoryOf(second.to), bitOf(second.to), reason);
  else if (!(possible & CAN_DIFFER)) board.tick(first.to, second.to, reason);
}
