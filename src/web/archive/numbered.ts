import type { Rating } from "../../puzzle/grade.ts";
import { formatSize } from "../../puzzle/size.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";

/** The index fields of a puzzle in a collection. Whole puzzles would not fit in memory, so each page reads its file. */
export interface Numbered {
  id: string;
  collection: string;
  /** Its place in the collection, from 1, as in the book. */
  number: number;
  /** The order in which it was generated; a user's own puzzle has none. */
  slot?: number;
  title: string;
  grade: Rating;
  stars?: number;
  score: number;
  size: string;
  theme: string;
  language: string;
}

export function numberedOf(puzzle: StoredPuzzle, collection: string, number: number): Numbered {
  const { id, slot, title, theme, language, difficulty } = puzzle;
  const { grade, score } = difficulty;
  return { id, collection, number, slot, title, grade, score, size: formatSize(sizeOf(puzzle)), theme, language };
}
