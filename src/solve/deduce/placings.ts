// Reads a claim about order or a sum by trying its items in each of the places that they have left.
import { ITEM_SPAN, categoryOf, type Item } from "../../puzzle/model.ts";
import type { SolverBoard, Reason } from "./board.ts";
import type { Fit } from "./claims.ts";
import { BIT_COUNT, lowest } from "./bits.ts";
import { bitOf, type Marks } from "./marks.ts";

/** With more ways than this to place its items, a claim waits for more marks. */
const MOST_PLACINGS = 4096;

export const fewPlacings = (items: readonly Item[], marks: Marks, on: number): boolean =>
  items.reduce((ways, item) => ways * BIT_COUNT[marks.options(item, on)], 1) <= MOST_PLACINGS;

/** Calls `visit` with each way to place a claim's items that keeps to the marks among them. */
export function eachPlacing({ items, on }: Fit, marks: Marks, visit: (placing: Uint8Array) => void): void {
  const placing = new Uint8Array(ITEM_SPAN);
  const place = (depth: number): void => {
    if (depth === items.length) return visit(placing);
    const item = items[depth];
    let open = marks.options(item, on);
    for (let i = 0; i < depth; i++) {
      if (marks.crossed(item, items[i])) open &= ~(1 << placing[items[i]]);
      else if (marks.ticked(item, items[i])) open &= 1 << placing[items[i]];
    }
    for (; open; open &= open - 1) {
      placing[item] = lowest(open);
      place(depth + 1);
    }
  };
  place(0);
}

/** Marks whatever is so in every way of placing a claim's items that gives it this truth. */
export function markCommon(board: SolverBoard, fit: Fit, truth: boolean, reason: Reason | undefined): void {
  const { items, on } = fit;
  const { seen } = board;
  const count = items.length;
  const places = new Uint8Array(count);
  const together = new Uint8Array(count * count);
  const apart = new Uint8Array(count * count);
  const note = (placing: Uint8Array): void => {
    if (fit.passes(placing) !== truth) return;
    for (let i = 0; i < count; i++) {
      places[i] |= 1 << placing[items[i]];
      for (let j = 0; j < i; j++) (placing[items[i]] === placing[items[j]] ? together : apart)[i * count + j] = 1;
    }
  };
  eachPlacing(fit, seen, note);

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
