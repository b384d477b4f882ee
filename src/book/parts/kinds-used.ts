// What a book says of clues, it says only of the kinds that its puzzles have.
import type { Rating } from "../../puzzle/grade.ts";
import type { ClueKind } from "../../puzzle/model.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import { partsOf } from "./lists.ts";

/** Tells whether any of the puzzles has a clue of one of some kinds. */
export function usesIn(puzzles: readonly StoredPuzzle[]): (...kinds: ClueKind[]) => boolean {
  const used = new Set(puzzles.flatMap(({ clues }) => partsOf(clues).map(({ kind }) => kind)));
  return (...kinds) => kinds.some((kind) => used.has(kind));
}

/** The kinds that the site's account of a grade gives as examples. */
const EXAMPLES = {
  beginner: ["offset"],
  easy: ["apart", "before", "either"],
  medium: ["before"],
} as const;

const hasExamples = (grade: Rating): grade is keyof typeof EXAMPLES => grade in EXAMPLES;

export function aboutGridGrade(phrasebook: Phrasebook, grade: Rating, puzzles: readonly StoredPuzzle[]): string {
  const uses = usesIn(puzzles);
  return hasExamples(grade) && !EXAMPLES[grade].every((kind) => uses(kind))
    ? say(phrasebook, `book.any-clues.${grade}`)
    : say(phrasebook, `site.grades.${grade}`);
}
