import { canonicalKey } from "./canonical.ts";
import { answerOf, logicOf, sizeOf, type StoredPuzzle } from "./stored.ts";

/** The smallest puzzles with no order have only a handful of shapes, so there other items make another puzzle. */
function isTiny(puzzle: StoredPuzzle): boolean {
  const { positions, categories } = sizeOf(puzzle);
  return categories === 1 || (puzzle.ordered === false && positions * categories <= 6);
}

/** Equal for the same puzzle in other words. */
export const logicText = (puzzle: StoredPuzzle): string =>
  canonicalKey(logicOf(puzzle), answerOf(puzzle)) + (isTiny(puzzle) ? JSON.stringify(puzzle.solution) : "");
