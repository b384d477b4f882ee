import type { PuzzleFile } from "../puzzle/stored.ts";
import type { Language } from "../wording/language.ts";
import { DEFAULT_LANGUAGE, languageCodes, loadLanguage } from "./languages.ts";

/** The language that a puzzle names. Someone else's may name one that is not here, and then English serves. */
export function languageOfPuzzle(folder: string, { language = DEFAULT_LANGUAGE }: PuzzleFile): Language {
  const codes = languageCodes(folder);
  const [code] = [language.replace("_", "-"), language.split(/[-_]/)[0]].flatMap((wanted) =>
    codes.filter((known) => known.toLowerCase() === wanted.toLowerCase()),
  );
  return loadLanguage(folder, code ?? DEFAULT_LANGUAGE);
}
