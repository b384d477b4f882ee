// Whether a file's sentences say what its clues say. It loads the reader of every family.
import { CheckError } from "../../base/errors.ts";
import { proofreadingOf } from "../../family/proofreading.ts";
import type { Wording } from "../../generate/proofread/part.ts";
import type { AnyPuzzle, AnyPuzzleFile } from "../../puzzle/family.ts";
import type { Language } from "../../words/language/language.ts";
import { recordVouched, unvouchedIn } from "./vouched.ts";
import { differs, wordingRemedy, wordingText } from "./wording-notes.ts";

export const wordingOf = (folder: string, file: AnyPuzzleFile, language: Language): Wording[] =>
  unvouchedIn(proofreadingOf(file), folder, file, language);

/** Records that the user has read some sentences against their clues. */
export const vouchFor = (folder: string, read: readonly { file: AnyPuzzleFile; wording: Wording }[]): void =>
  recordVouched(
    folder,
    read.map((one) => ({ ...one, part: proofreadingOf(one.file) })),
  );

export const withTrueAmounts = (puzzle: AnyPuzzle, language: Language): AnyPuzzle =>
  proofreadingOf(puzzle).withTrueAmounts?.(puzzle, language) ?? puzzle;

/** Stops a file whose sentences say other than its clues, and returns those that could not be read. */
export function refuseMisworded(folder: string, file: AnyPuzzleFile, source: string, language: Language): Wording[] {
  const found = wordingOf(folder, file, language);
  const lines = found.filter(differs).map((one) => `${source}, clue ${one.clue}: ${wordingText(one)}`);
  if (lines.length > 0) throw new CheckError(lines.join("\n"), wordingRemedy(found));
  return found;
}
