import { InputError } from "../../base/errors.ts";
import { randomFrom } from "../../base/random.ts";
import { isSimple } from "../../puzzle/model.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { plainCast, wordPlainly } from "../../words/clues/plain.ts";
import { wordClueAgain } from "../../words/clues/word.ts";
import type { Language } from "../../words/language/language.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { recast } from "./recast.ts";

const DRAWS = 40;

/** Sentences for one clue, with repeats. The plainest comes last. */
export function wordingsOf(puzzle: StoredPuzzle, index: number, language: Language, theme?: Theme): string[] {
  const [clue, named] = [logicOf(puzzle).clues[index], puzzle.clues[index]];
  const [{ text: plain }] = wordPlainly({ ...puzzle, clues: [{ ...named, text: undefined }] }, language).clues;
  const told = theme && recast(puzzle, theme, language);
  if (!told && !isSimple(clue)) return [plain];
  const [cast, random] = [told ?? plainCast(puzzle, language), randomFrom(puzzle.id, index)];
  try {
    return [...Array.from({ length: DRAWS }, () => wordClueAgain(cast, clue, named.text, random)), plain];
  } catch (error) {
    // The theme has no sentence for it.
    if (error instanceof InputError) return [plain];
    throw error;
  }
}
