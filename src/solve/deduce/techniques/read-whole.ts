import { categoryOf, type Item } from "../../../puzzle/model.ts";
import type { Board } from "../board.ts";
import { BIT_COUNT, bitOf, type Marks } from "../marks.ts";
import { eachPlacing } from "../placings.ts";
import type { Whole } from "../readings.ts";

/** With more ways than this to place its items, a clue waits for more marks. */
const MOST_PLACINGS = 4096;

export const fewPlacings = (items: readonly Item[], marks: Marks): boolean =>
  items.reduce((ways, item) => ways * BIT_COUNT[marks.options(item, 0)], 1) <= MOST_PLACINGS;

/** Marks whatever is so in every way of making the clue true. */
export function readWhole(board: Board, whole: Whole): void {
  const { seen } = board;
  const { items } = whole;
  if (!board.readings.inForce[whole.clue] || !fewPlacings(items, seen)) return;

  const count = items.length;
  const places = new Uint8Array(count);
  const together = new Uint8Array(count * count);
  const apart = new Uint8Array(count * count);
  eachPlacing(items, [whole.part], seen, board.size.positions, (placing) => {
    for (let i = 0; i < count; i++) {
      places[i] |= 1 << placing[items[i]];
      for (let j = 0; j < i; j++) (placing[items[i]] === placing[items[j]] ? together : apart)[i * count + j] = 1;
    }
  });

  const reason = board.findings && ({ form: "whole", whole } as const);
  items.forEach((item, i) => {
    const gone = seen.options(item, 0) & ~places[i];
    if (gone) board.cross(item, 0, gone, reason);
    if (places[i] === 0) return;
    items.slice(0, i).forEach((other, j) => {
      if (seen.crossed(item, other) || seen.ticked(item, other)) return;
      if (!together[i * count + j]) board.cross(item, categoryOf(other), bitOf(other), reason);
      else if (!apart[i * count + j]) board.tick(item, other, reason);
    });
  });
}
