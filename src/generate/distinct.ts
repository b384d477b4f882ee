import { logicText } from "../puzzle/compare.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import { composePuzzle, type Order } from "./compose.ts";

/** So many repeats in a row mean that a size has next to nothing new to give at a grade. */
const REPEATS = 100;

/** Tries a slot again until it gives a puzzle that is not taken. Undefined if it gives none. */
export function anotherFor(order: Order, isTaken: (puzzle: StoredPuzzle) => boolean): StoredPuzzle | undefined {
  for (let attempt = 1; attempt <= REPEATS; attempt++) {
    const puzzle = composePuzzle({ ...order, attempt });
    if (!isTaken(puzzle)) return puzzle;
  }
  return undefined;
}

/** A puzzle for each order, and no two the same in other words. It ends early if a slot has nothing new to give. */
export function* composeDistinct(orders: readonly Order[]): Generator<StoredPuzzle> {
  const taken = new Set<string>();
  const isTaken = (puzzle: StoredPuzzle): boolean => taken.has(logicText(puzzle));
  for (const order of orders) {
    const first = composePuzzle(order);
    const puzzle = isTaken(first) ? anotherFor(order, isTaken) : first;
    if (!puzzle) return;
    taken.add(logicText(puzzle));
    yield puzzle;
  }
}
