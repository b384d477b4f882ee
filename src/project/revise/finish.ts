import { composePuzzles, type Order } from "../../generate/compose.ts";
import { proveStored } from "../../solve/prove/prove.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { fileText, hashOf, logicKey, textHashes } from "../collection/identity.ts";
import type { Written } from "../collection/manifest.ts";

/** A proved puzzle, ready to be written. */
export interface Finished {
  id: string;
  key: string;
  title: string;
  text: string;
  written: Written;
}

function filed(puzzle: StoredPuzzle): Finished {
  const text = fileText(puzzle);
  const written = { hash: hashOf(text), texts: textHashes(puzzle) };
  return { id: puzzle.id, key: logicKey(puzzle), title: puzzle.title, text, written };
}

function finishAll(puzzles: readonly StoredPuzzle[]): Finished[] {
  for (const puzzle of puzzles) proveStored(puzzle);
  return puzzles.map(filed);
}

export const finish = (puzzle: StoredPuzzle): Finished => finishAll([puzzle])[0];

export const finishOrders = (orders: readonly Order[]): Finished[] => finishAll(composePuzzles(orders));
