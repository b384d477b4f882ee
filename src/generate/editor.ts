import type { AnyPuzzle } from "../puzzle/family.ts";
import type { Language } from "../words/language/language.ts";
import type { AnyTheme } from "../words/theme/any-theme.ts";
import type { Rewording } from "./reword/reword.ts";

/** A theme's proofs. */
export interface ThemeProofs {
  /** For `--json`. */
  data: object;
  /** Headings, each with the lines under it. */
  sections: [heading: string, lines: readonly string[]][];
  stories: number;
  /** How many puzzles of a size its stories serve before one comes again. */
  served: { size: string; puzzles: number }[];
  /** What would make a clue false, and what only reads badly. */
  faults: readonly string[];
  queries: readonly string[];
}

/** How a family proofreads a theme, and carries a correction of it into stored puzzles. */
export interface EditorPart<Puzzle extends AnyPuzzle = AnyPuzzle, T extends AnyTheme = AnyTheme> {
  inspect(theme: T, language: Language): ThemeProofs;
  /** Sentences for one of its clues, in the words of its theme if that is at hand. They are not yet read back. */
  wordings(puzzle: Puzzle, index: number, language: Language, theme?: T): string[];
  /** The puzzle in its theme's present words, with its logic and its id. Nothing, if that could make a clue false. */
  reworded(puzzle: Puzzle, rewording: Rewording<T>): Puzzle | undefined;
}
