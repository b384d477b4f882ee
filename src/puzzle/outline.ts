import { logicText } from "./compare.ts";
import type { AnyPuzzle } from "./family.ts";
import { formatSize } from "./size.ts";
import { sizeOf, type StoredPuzzle } from "./stored.ts";

/** What lists, chapters and running orders know of a family's puzzles. */
export interface Outline<Puzzle extends AnyPuzzle = AnyPuzzle> {
  /** As a recipe writes it, such as `5x4`. */
  size(puzzle: Puzzle): string;
  /** How many people there are to place, and how many cells hold the answer. A book puts smaller puzzles first. */
  people(puzzle: Puzzle): number;
  cells(puzzle: Puzzle): number;
  /** Equal for the same puzzle in other words. */
  logicText(puzzle: Puzzle): string;
}

export const gridOutline: Outline<StoredPuzzle> = {
  size: (puzzle) => formatSize(sizeOf(puzzle)),
  people: (puzzle) => sizeOf(puzzle).positions,
  cells: (puzzle) => sizeOf(puzzle).positions * sizeOf(puzzle).categories,
  logicText,
};
