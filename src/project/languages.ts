import { parse } from "node:path";
import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { DEFAULT_LANGUAGE, matchCode } from "../words/language/codes.ts";
import { flatten, languageSchema, type Grammar, type Language, type PhraseTree } from "../words/language/language.ts";
import { slotsOf } from "../words/language/template.ts";
import { contentFolders, fileCache, filesIn } from "./disk/content.ts";
import { readData } from "./disk/read.ts";

const YAML = /\.ya?ml$/i;

interface LanguageFile {
  name?: string;
  grammar?: Grammar;
  phrases: [string, string][];
}

/** Every language file by its code, the built-in one first. */
function languageFiles(folder: string): Map<string, string[]> {
  const files = new Map<string, string[]>();
  for (const languages of contentFolders(folder, "languages"))
    for (const path of filesIn(languages, YAML)) {
      const [code] = parse(path).name.split(".");
      files.set(code, [...(files.get(code) ?? []), path]);
    }
  return files;
}

const cachedFile = fileCache<LanguageFile>();

function readLanguageFile(path: string): LanguageFile {
  return cachedFile(path, [path], () => {
    const file = readData(path, languageSchema);
    const sections = Object.entries(file).filter(([key]) => !Object.hasOwn(languageSchema.shape, key));
    return { name: file.name, grammar: file.grammar, phrases: flatten(Object.fromEntries(sections) as PhraseTree) };
  });
}

/** A phrase's key without its plural form. */
export const stemOf = (key: string): string => key.replace(/\.(one|other)$/, "");

/** Each phrase's slots, which are all that the product fills in. */
function slotsByPhrase(phrases: Iterable<[string, string]>): Map<string, string[]> {
  const slots = new Map<string, string[]>();
  for (const [key, text] of phrases) slots.set(stemOf(key), [...(slots.get(stemOf(key)) ?? []), ...slotsOf(text)]);
  return slots;
}

function checkPhrases(path: string, phrases: [string, string][], known: Map<string, string[]>): void {
  for (const [key, text] of phrases) {
    const slots = known.get(stemOf(key));
    if (!slots) throw new InputError(`${path}: there is no phrase "${key}".`, suggest(key, [...known.keys()]));
    const stray = slotsOf(text).find((slot) => !slots.includes(slot));
    if (stray !== undefined) throw new InputError(`${path}: "${key}" has no slot {${stray}}.`, suggest(stray, slots));
  }
}

/** Later files win. One that has a phrase replaces all its plural forms, so no English singular is left over. */
function mergePhrases(files: readonly LanguageFile[]): Record<string, string> {
  const merged = files.reduce<[string, string][]>((earlier, { phrases }) => {
    const replaced = new Set(phrases.filter(([key]) => !key.endsWith(".one")).map(([key]) => stemOf(key)));
    return [...earlier.filter(([key]) => !replaced.has(stemOf(key))), ...phrases];
  }, []);
  return Object.fromEntries(merged);
}

function codeFor(typed: string, codes: readonly string[]): string {
  const code = matchCode(typed, codes);
  if (code === undefined) throw new InputError(`There is no language "${typed}".`, suggest(typed, codes));
  return code;
}

const cachedLanguage = fileCache<Language>();

/** A built-in language or the user's own. What it lacks comes from English. */
export function loadLanguage(folder: string, typed: string): Language {
  const files = languageFiles(folder);
  const code = codeFor(typed, [...files.keys()]);
  const own = files.get(code) ?? [];
  const paths = [...new Set([...(files.get(DEFAULT_LANGUAGE) ?? []), ...own])];
  return cachedLanguage(`${folder}\n${code}`, paths, () => {
    const [builtIn] = contentFolders(folder, "languages");
    const shipped = (files.get(DEFAULT_LANGUAGE) ?? []).filter((path) => path.startsWith(builtIn));
    const known = slotsByPhrase(shipped.flatMap((path) => readLanguageFile(path).phrases));
    for (const path of paths.filter((candidate) => !shipped.includes(candidate)))
      checkPhrases(path, readLanguageFile(path).phrases, known);
    const read = paths.map(readLanguageFile);
    return {
      code,
      name: own.map(readLanguageFile).findLast((file) => file.name)?.name ?? code,
      grammar: read.findLast((file) => file.grammar)?.grammar as Grammar,
      phrases: mergePhrases(read),
    };
  });
}

export const languageCodes = (folder: string): string[] => [...languageFiles(folder).keys()];

export const listLanguages = (folder: string): Language[] =>
  languageCodes(folder).map((code) => loadLanguage(folder, code));

/** The English phrases that a language has no words of its own for. */
export function untranslated(folder: string, code: string): string[] {
  const files = languageFiles(folder);
  const stems = (of: string): string[] =>
    (files.get(of) ?? []).flatMap((path) => readLanguageFile(path).phrases.map(([key]) => stemOf(key)));
  const own = new Set(stems(code));
  return [...new Set(stems(DEFAULT_LANGUAGE))].filter((stem) => !own.has(stem));
}

/** The language chosen for a puzzle, or else the one that it names. English serves where that one is not here. */
export const languageOfPuzzle = (folder: string, { language = "" }: { language?: string }, chosen?: string): Language =>
  loadLanguage(folder, chosen ?? matchCode(language, languageCodes(folder)) ?? DEFAULT_LANGUAGE);
