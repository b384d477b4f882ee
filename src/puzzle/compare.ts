import { canonicalKey } from "./canonical.ts";
import { RATINGS } from "./grade.ts";
import { answerOf, logicOf, sizeOf, type StoredPuzzle } from "./stored.ts";

/** The smallest puzzles with no order have only a handful of shapes, so there other items make another puzzle. */
function isTiny(puzzle: StoredPuzzle): boolean {
  const { positions, categories } = sizeOf(puzzle);
  return categories === 1 || (puzzle.ordered === false && positions * categories <= 6);
}

/** Equal for the same puzzle in other words. */
export const logicText = (puzzle: StoredPuzzle): string =>
  canonicalKey(logicOf(puzzle), answerOf(puzzle)) + (isTiny(puzzle) ? JSON.stringify(puzzle.solution) : "");

/** The order of a book's puzzles. */
export function byDifficulty(a: StoredPuzzle, b: StoredPuzzle): number {
  const [first, second] = [sizeOf(a), sizeOf(b)];
  return (
    RATINGS.indexOf(a.difficulty.grade) - RATINGS.indexOf(b.difficulty.grade) ||
    first.positions * first.categories - second.positions * second.categories ||
    first.positions - second.positions ||
    a.difficulty.score - b.difficulty.score ||
    (a.id < b.id ? -1 : 1)
  );
}
