import { z } from "zod";
import { RATINGS } from "../../puzzle/grade.ts";
import { formatSize } from "../../puzzle/size.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";

/** The index fields of a puzzle in a collection. Whole puzzles would not fit in memory, so each page reads its file. */
export const numberedSchema = z.object({
  id: z.string().regex(/^[0-9a-f]{12}$/),
  collection: z.string().min(1),
  /** Its place in the collection, from 1, as in the book. */
  number: z.number().int().positive(),
  /** The order in which it was generated; a user's own puzzle has none. */
  slot: z.number().int().optional(),
  title: z.string(),
  grade: z.enum(RATINGS),
  stars: z.number().int().optional(),
  score: z.number(),
  size: z.string().regex(/^\dx\d$/),
  theme: z.string(),
  language: z.string(),
});

export type Numbered = z.infer<typeof numberedSchema>;

export function numberedOf(puzzle: StoredPuzzle, collection: string, number: number): Numbered {
  const { id, slot, title, theme, language, difficulty } = puzzle;
  const { grade, score } = difficulty;
  return { id, collection, number, slot, title, grade, score, size: formatSize(sizeOf(puzzle)), theme, language };
}
