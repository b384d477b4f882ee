import { categoryOf, type Clue, type Item } from "../../../puzzle/model.ts";
import type { Board, Reason } from "../board.ts";
import { BIT_COUNT, bitOf, type Marks } from "../marks.ts";
import { eachPlacing } from "../placings.ts";
import type { Whole } from "../readings.ts";

/** With more ways than this to place its items, a clue waits for more marks. */
const MOST_PLACINGS = 4096;

export const fewPlacings = (items: readonly Item[], marks: Marks, on = 0): boolean =>
  items.reduce((ways, item) => ways * BIT_COUNT[marks.options(item, on)], 1) <= MOST_PLACINGS;

export function readWhole(board: Board, whole: Whole): void {
  if (board.readings.inForce[whole.clue] && fewPlacings(whole.items, board.seen))
    markCommon(board, whole.items, 0, whole.part, board.findings && { form: "whole", whole });
}

/** Marks whatever is so in every way of placing the items, in the order of `on`, that makes the clue true. */
export function markCommon(
  board: Board,
  items: readonly Item[],
  on: number,
  clue: Clue,
  reason: Reason | undefined,
): void {
  const { seen } = board;
  const count = items.length;
  const places = new Uint8Array(count);
  const together = new Uint8Array(count * count);
  const apart = new Uint8Array(count * count);
  const note = (placing: Uint8Array): void => {
    for (let i = 0; i < count; i++) {
      places[i] |= 1 << placing[items[i]];
      for (let j = 0; j < i; j++) (placing[items[i]] === placing[items[j]] ? together : apart)[i * count + j] = 1;
    }
  };
  eachPlacing(items, [clue], seen, board.size.positions, note, on);

  items.forEach((item, i) => {
    const gone = seen.options(item, on) & ~places[i];
    if (gone) board.cross(item, on, gone, reason);
    if (places[i] === 0) return;
    items.slice(0, i).forEach((other, j) => {
      if (seen.crossed(item, other) || seen.ticked(item, other)) return;
      if (!together[i * count + j]) board.cross(item, categoryOf(other), bitOf(other), reason);
      else if (!apart[i * count + j]) board.tick(item, other, reason);
    });
  });
}
