import { CheckError } from "../../../base/errors.ts";
import type { Clue, Puzzle } from "../../../puzzle/model.ts";
import { findAnswers } from "../../../puzzle/search.ts";
import { inkOf, type Signs } from "../marks.ts";

/** Little enough work to do at every mark. A clue that would take more is not flagged. */
const WORK = 200_000;

function isPossible(puzzle: Puzzle): boolean {
  try {
    return findAnswers(puzzle, 1, WORK).length > 0;
  } catch (error) {
    if (error instanceof CheckError) return true;
    throw error;
  }
}

/** The clues that cannot be true, each by itself, if the player's marks are. Marks that clash among themselves blame none. */
export function brokenClues(puzzle: Puzzle, signs: Signs): number[] {
  const marks = inkOf(signs).map(({ a, b, match }): Clue => ({ kind: match ? "same" : "different", items: [a, b] }));
  const allow = (...clues: Clue[]): boolean => isPossible({ ...puzzle, clues: [...clues, ...marks] });
  return allow() ? puzzle.clues.flatMap((clue, index) => (allow(clue) ? [] : [index])) : [];
}
