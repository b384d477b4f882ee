import type { PuzzleFile } from "../puzzle/stored.ts";
import type { Language } from "../wording/language.ts";
import { DEFAULT_LANGUAGE, languageCodes, loadLanguage } from "./languages.ts";

/** The language chosen for a puzzle, or else the one that it names. English serves where that one is not here. */
export function languageOfPuzzle(
  folder: string,
  { language = DEFAULT_LANGUAGE }: PuzzleFile,
  chosen?: string,
): Language {
  if (chosen !== undefined) return loadLanguage(folder, chosen);
  const codes = languageCodes(folder);
  const [code] = [language.replace("_", "-"), language.split(/[-_]/)[0]].flatMap((wanted) =>
    codes.filter((known) => known.toLowerCase() === wanted.toLowerCase()),
  );
  return loadLanguage(folder, code ?? DEFAULT_LANGUAGE);
}
