import { FAMILY_NAMES, familyOf, type AnyPuzzle } from "./family.ts";
import { RATINGS } from "./grade.ts";
import type { Outline } from "./outline.ts";

/** The order of a book's puzzles: by grade, family, size and score. */
export function byDifficulty(outlineOf: (puzzle: AnyPuzzle) => Outline): (a: AnyPuzzle, b: AnyPuzzle) => number {
  const rankOf = (puzzle: AnyPuzzle): number[] => [
    RATINGS.indexOf(puzzle.difficulty.grade),
    FAMILY_NAMES.indexOf(familyOf(puzzle)),
    outlineOf(puzzle).cells(puzzle),
    outlineOf(puzzle).people(puzzle),
    puzzle.difficulty.score,
  ];
  return (a, b) => {
    const [first, second] = [rankOf(a), rankOf(b)];
    const at = first.findIndex((number, index) => number !== second[index]);
    return at < 0 ? (a.id < b.id ? -1 : 1) : first[at] - second[at];
  };
}
