import { formatSize } from "../../puzzle/size.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import type { Listed } from "./puzzle-index.ts";

/** The index fields of a puzzle in a collection. Whole puzzles would not fit in memory, so each page reads its file. */
export interface Numbered extends Listed {
  /** The order in which it was generated; a user's own puzzle has none. */
  slot?: number;
}

export function numberedOf(puzzle: StoredPuzzle, collection: string, number: number): Numbered {
  const { id, slot, title, theme, language, difficulty } = puzzle;
  const { grade, score } = difficulty;
  return { id, collection, number, slot, title, grade, score, size: formatSize(sizeOf(puzzle)), theme, language };
}
