import { composePuzzle, type Order } from "../../generate/compose.ts";
import { proveStored } from "../../solve/prove/prove.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { fileText, hashOf, keyOf } from "./identity.ts";

/** A proved puzzle, ready to be written. */
export interface Finished {
  id: string;
  key: string;
  title: string;
  text: string;
  hash: string;
}

export function finish(puzzle: StoredPuzzle): Finished {
  proveStored(puzzle);
  const text = fileText(puzzle);
  return { id: puzzle.id, key: keyOf(puzzle), title: puzzle.title, text, hash: hashOf(text) };
}

export const finishOrders = (orders: readonly Order[]): Finished[] =>
  orders.map((order) => finish(composePuzzle(order)));
