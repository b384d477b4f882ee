import { parse } from "node:path";
import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { DEFAULT_LANGUAGE, matchCode } from "../words/language/codes.ts";
import { dialectSchema, type Dialect, type Spoken } from "../words/language/dialect.ts";
import {
  EMPTY_PARTS,
  GRAMMAR_PARTS,
  isNeeded,
  type GrammarFile,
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
import { slotsByPhrase, stemsOf, usablePhrases } from "./phrases.ts";
import { diskOf, type Disk } from "./disk/disk.ts";
import { defined } from "../base/defined.ts";
import { counted } from "../base/report.ts";
import { giveNote } from "../base/text/notes.ts";

const YAML = /\.ya?ml$/i;
export const languageFileSchema = languageSchema.extend({ dialect: dialectSchema.optional() });

interface LanguageFile {
  name?: string;
  grammar?: Partial<GrammarFile>;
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
    const replaced = new Set(stemsOf(phrases.filter(([key]) => !key.endsWith(".one"))));
    const stems = stemsOf(earlier);
    return [...earlier.filter((_, i) => !replaced.has(stems[i])), ...phrases];
  }, []);
  return Object.fromEntries(merged);
}

/** Each part of the grammar comes from the last file that has it. */
const partsIn = (files: readonly LanguageFile[]): Partial<GrammarFile> =>
  Object.assign({}, ...files.map(({ grammar }) => defined(grammar ?? {})));

/** A language can do without these parts, but then lacks whodunits, or phrases for a teacher's lists. */
const FEATURES: readonly (keyof GrammarFile)[] = ["devices", "columns"];

const isEnglish = (code: string): boolean => code.split("-")[0] === DEFAULT_LANGUAGE;

/** English stands in for the parts without which nothing can be worded, and for all if the language has no sentences. */
function grammarOf(code: string, english: readonly LanguageFile[], own: readonly LanguageFile[] = []): Grammar {
  const [usual, given] = [partsIn(english), partsIn(own)];
  const standIns = GRAMMAR_PARTS.filter((part) => isEnglish(code) || !given.sentences || isNeeded(part));
  const parts = Object.fromEntries(standIns.map((part) => [part, usual[part]]));
  return { ...EMPTY_PARTS, ...defined(parts), ...given, code } as Grammar;
}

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
  const grammar = grammarOf(DEFAULT_LANGUAGE, english);
  const reword = rewording(dialect, dialect.phrases, grammar);
  const phrases = english.flatMap((file) => file.phrases);
  return { grammar: rewordGrammar(grammar, reword), phrases: phrases.map(([key, text]) => [key, reword(text)]) };
}

/** A built-in language or the user's own. What it lacks comes from English. A dialect rewords none of the user's text. */
export function readLanguage(from: Disk | string, typed: string): Spoken {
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
    const isOwn = (_: unknown, at: number): boolean => at >= read.length - own.length;
    const [english, its] = [read.filter((file, at) => !isOwn(file, at)), read.filter(isOwn)];
    return {
      code,
      name: written.findLast((file, at) => file.name && own.includes(paths[at]))?.name ?? code,
      grammar: grammarOf(code, english, its),
      phrases: mergePhrases(read),
      ...(dialect && { dialect }),
    };
  });
}

export const languageCodes = (from: Disk | string): string[] => [...languageFiles(diskOf(from)).keys()];

export const listLanguages = (from: Disk | string): Language[] =>
  languageCodes(from).map((code) => readLanguage(from, code));

/** A word or two may be the same in another language, but three in a row are still English. */
const isWordy = (text: string): boolean => /(?<![{\w])[a-z]+ [a-z]+ [a-z]+/i.test(text);

/** What a language has no words of its own for: parts of the grammar, as "grammar.list", and then phrases. */
export function untranslated(from: Disk | string, code: string): string[] {
  const disk = diskOf(from);
  if (isEnglish(code)) return [];
  const files = languageFiles(disk);
  const [english, own] = [DEFAULT_LANGUAGE, code].map((of) =>
    readBeside(disk, shippedFiles(disk.folder, files), files.get(of) ?? []),
  );
  const [usual, given] = [partsIn(english), partsIn(own)];
  const parts = GRAMMAR_PARTS.filter((part) => isNeeded(part) || FEATURES.includes(part)).filter(
    (part) =>
      given[part] === undefined ||
      (isWordy(JSON.stringify(usual[part])) && JSON.stringify(given[part]) === JSON.stringify(usual[part])),
  );
  const englishPhrases = mergePhrases(english);
  // A translator starts from a copy of the English file.
  const done = new Set(
    own.flatMap(({ phrases }) =>
      stemsOf(phrases).filter((_, i) => !isWordy(phrases[i][1]) || phrases[i][1] !== englishPhrases[phrases[i][0]]),
    ),
  );
  const stems = [...new Set(stemsOf(Object.entries(englishPhrases)))];
  return [...parts.map((part) => `grammar.${part}`), ...stems.filter((stem) => !done.has(stem))];
}

/** A language to make something in. The user is told if it is only half done, since English then stands in. */
export function loadLanguage(from: Disk | string, typed: string): Spoken {
  const disk = diskOf(from);
  const language = readLanguage(disk, typed);
  const { code } = language;
  const note = disk.remember(`note on ${code} of ${disk.folder}`, "", (inner) => {
    const lacking = untranslated(inner, code);
    const parts = lacking.filter((key) => key.startsWith("grammar.")).length;
    const counts = [
      parts && `${counted(parts, "part")} of its grammar`,
      lacking.length > parts && counted(lacking.length - parts, "phrase"),
    ];
    return lacking.length === 0
      ? ""
      : `The language "${code}" lacks ${counts.filter(Boolean).join(" and ")}, so some text will be in English. "zebrapress check --language ${code}" shows what to translate.`;
  });
  if (note) giveNote(note);
  return language;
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
