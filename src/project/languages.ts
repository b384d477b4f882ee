import { parse } from "node:path";
import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { baseOf, DEFAULT_LANGUAGE, matchCode } from "../words/language/codes.ts";
import { dialectSchema, type Dialect, type Spoken } from "../words/language/dialect.ts";
import {
  flatten,
  languageSchema,
  movedRules,
  type Grammar,
  type Language,
  type PhraseTree,
} from "../words/language/language.ts";
import { rewordGrammar, rewording } from "../words/language/reword.ts";
import { contentFolders } from "./disk/content.ts";
import { readContent } from "./disk/parsed.ts";
import { slotsByPhrase, stemOf, usablePhrases } from "./phrases.ts";
import { diskOf, type Disk } from "./disk/disk.ts";

export { stemOf };

const YAML = /\.ya?ml$/i;
export const languageFileSchema = languageSchema.extend({ dialect: dialectSchema.optional() });

interface LanguageFile {
  name?: string;
  grammar?: Grammar;
  dialect?: Dialect;
  phrases: [string, string][];
}

/** Every language file by its code, the built-in one first. English leads the codes. */
function languageFiles(disk: Disk): Map<string, string[]> {
  const files = new Map<string, string[]>([[DEFAULT_LANGUAGE, []]]);
  for (const languages of contentFolders(disk.folder, "languages"))
    for (const path of disk.list(languages, YAML)) {
      const named = parse(path).name;
      const code = [...files.keys()].find((known) => known.toLowerCase() === named.toLowerCase()) ?? named;
      files.set(code, [...(files.get(code) ?? []), path]);
    }
  return files;
}

function readLanguageFile(disk: Disk, path: string): LanguageFile {
  const file = readContent(disk, path, "language", languageFileSchema);
  const sections = Object.entries(file).filter(([key]) => !Object.hasOwn(languageFileSchema.shape, key));
  const { name, grammar, dialect } = file;
  const phrases = [...(grammar ? movedRules(grammar) : []), ...flatten(Object.fromEntries(sections) as PhraseTree)];
  return { name, grammar, dialect, phrases };
}

/** Later files win. One that has a phrase replaces all its plural forms, so no English singular is left over. */
function mergePhrases(files: readonly LanguageFile[]): Record<string, string> {
  const merged = files.reduce<[string, string][]>((earlier, { phrases }) => {
    const replaced = new Set(phrases.filter(([key]) => !key.endsWith(".one")).map(([key]) => stemOf(key)));
    return [...earlier.filter(([key]) => !replaced.has(stemOf(key))), ...phrases];
  }, []);
  return Object.fromEntries(merged);
}

const grammarOf = (files: readonly LanguageFile[]): Grammar =>
  files.findLast((file) => file.grammar)?.grammar as Grammar;

function codeFor(typed: string, codes: readonly string[]): string {
  const code = matchCode(typed, codes);
  if (code === undefined) throw new InputError(`There is no language "${typed}".`, suggest(typed, codes));
  return code;
}

/** The built-in English files, which say what phrases there are. */
function shippedFiles(folder: string, files: Map<string, string[]>): string[] {
  const [builtIn] = contentFolders(folder, "languages");
  return (files.get(DEFAULT_LANGUAGE) ?? []).filter((path) => path.startsWith(builtIn));
}

/** Files with only those of their phrases that the product can fill. */
function readBeside(disk: Disk, shipped: readonly string[], paths: readonly string[]): LanguageFile[] {
  const known = slotsByPhrase(shipped.flatMap((path) => readLanguageFile(disk, path).phrases));
  return paths.map((path) => {
    const file = readLanguageFile(disk, path);
    return shipped.includes(path) ? file : { ...file, phrases: usablePhrases(path, file.phrases, known) };
  });
}

function inDialect(english: readonly LanguageFile[], dialect: Dialect): LanguageFile {
  const grammar = grammarOf(english);
  const reword = rewording(dialect, dialect.phrases, grammar);
  const phrases = english.flatMap((file) => file.phrases);
  return { grammar: rewordGrammar(grammar, reword), phrases: phrases.map(([key, text]) => [key, reword(text)]) };
}

/** A built-in language or the user's own. What it lacks comes from English. A dialect rewords none of the user's text. */
export function loadLanguage(from: Disk | string, typed: string): Spoken {
  const outer = diskOf(from);
  const code = codeFor(typed, languageCodes(outer));
  return outer.remember(`language ${code} of ${outer.folder}`, "", (disk) => {
    const files = languageFiles(disk);
    const own = files.get(code) ?? [];
    const paths = [...new Set([...(files.get(DEFAULT_LANGUAGE) ?? []), ...own])];
    const shipped = shippedFiles(disk.folder, files);
    const written = readBeside(disk, shipped, paths);
    const dialect = written.findLast((file) => file.dialect)?.dialect;
    const read = dialect
      ? [inDialect(written.slice(0, shipped.length), dialect), ...written.slice(shipped.length)]
      : written;
    return {
      code,
      name: written.findLast((file, at) => file.name && own.includes(paths[at]))?.name ?? code,
      grammar: grammarOf(read),
      phrases: mergePhrases(read),
      ...(dialect && { dialect }),
    };
  });
}

export const languageCodes = (from: Disk | string): string[] => [...languageFiles(diskOf(from)).keys()];

export const listLanguages = (from: Disk | string): Language[] =>
  languageCodes(from).map((code) => loadLanguage(from, code));

/** The English phrases that a language has no words of its own for. */
export function untranslated(folder: string, code: string): string[] {
  const disk = diskOf(folder);
  const files = languageFiles(disk);
  const stems = (of: string): string[] =>
    readBeside(disk, shippedFiles(folder, files), files.get(of) ?? []).flatMap(({ phrases }) =>
      phrases.map(([key]) => stemOf(key)),
    );
  const own = new Set(stems(baseOf(code)));
  return [...new Set(stems(DEFAULT_LANGUAGE))].filter((stem) => !own.has(stem));
}

/** The language chosen for a puzzle, or else the one that it names. English serves where that one is not here. */
export function languageOfPuzzle(
  from: Disk | string,
  { language = "" }: { language?: string },
  chosen?: string,
): Language {
  const disk = diskOf(from);
  return loadLanguage(disk, chosen ?? matchCode(language, languageCodes(disk)) ?? DEFAULT_LANGUAGE);
}
