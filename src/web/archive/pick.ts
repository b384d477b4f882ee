import type { Status } from "../play/progress.ts";
import { distinct, readable, type Listed } from "./puzzle-index.ts";

const DAY = 86_400_000;

/**
 * The same puzzle for every reader of a language on a calendar day, with no repeat until all have had their turn.
 * Ids are hashes, so their order mixes the sizes and grades.
 */
export function puzzleOfTheDay(listed: readonly Listed[], language: string, date: Date): Listed {
  const puzzles = distinct(readable(listed, language)).sort((a, b) => (a.id < b.id ? -1 : 1));
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
  return puzzles[day % puzzles.length];
}

/** One that the reader has not solved, while there are any. */
export function randomPuzzle(
  listed: readonly Listed[],
  language: string,
  progress: ReadonlyMap<string, Status>,
): Listed {
  const own = readable(listed, language);
  const unsolved = own.filter(({ id }) => progress.get(id) !== "solved");
  const puzzles = unsolved.length > 0 ? unsolved : own;
  return puzzles[Math.floor(Math.random() * puzzles.length)];
}
