import type { Step } from "../../solve/deduce/step.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { lessonIn } from "../../generate/lesson.ts";
import { lessonSteps } from "../../solve/deduce/lesson.ts";
import type { Spoken } from "../../words/language/dialect.ts";
import type { Language } from "../../words/language/language.ts";
import { wordStep } from "../../words/steps/steps.ts";
import type { Theme } from "../../words/theme/theme.ts";

/** A small puzzle and the solver's own way through it, on a staircase. */
export interface Lesson {
  readonly puzzle: StoredPuzzle;
  readonly steps: readonly { readonly marks: Step["marks"]; readonly text: string }[];
}

/** Where a lesson's words come from. */
export interface LessonSource {
  language(code: string): Spoken;
  themes(language: string, shippedOnly?: boolean): readonly Theme[];
}

/** A theme of the user's serves only in a language that has none of ours, and only if the book shows it anyway. */
function lessonThemes(source: LessonSource, { code }: Language, puzzles: readonly StoredPuzzle[]): readonly Theme[] {
  const shipped = source.themes(code, true);
  if (shipped.length > 0) return shipped;
  const shown = source.themes(code).filter(({ id }) => puzzles.some(({ theme }) => theme === id));
  return [...shown, ...source.themes("en", true)];
}

export function lessonFor(source: LessonSource, language: Language, puzzles: readonly StoredPuzzle[]): Lesson {
  const themes = lessonThemes(source, language, puzzles);
  const codes = new Set(themes.map((theme) => theme.language));
  const puzzle = lessonIn(
    language,
    themes,
    [...codes].map((code) => source.language(code)),
  );
  const spoken = source.language(puzzle.language);
  return {
    puzzle,
    steps: lessonSteps(puzzle).map((step) => ({ marks: step.marks, text: wordStep(step, puzzle, spoken) })),
  };
}
