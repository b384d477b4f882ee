import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { matchCode } from "../words/language/codes.ts";
import type { Language } from "../words/language/language.ts";
import { languages } from "./built-in.ts";

export const CODES = languages.map(({ code }) => code);

export function languageNamed(typed: string): Language {
  const language = languages.find(({ code }) => code === matchCode(typed, CODES));
  if (language) return language;
  throw new InputError(`There is no language "${typed}".`, suggest(typed, CODES));
}
