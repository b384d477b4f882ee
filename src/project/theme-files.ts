// Finds and reads themes' files. The family's part says what is in them.
import { basename, dirname, join, parse, resolve, sep } from "node:path";
import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { checkData, type Schema } from "../base/text/data.ts";
import { documentOf } from "../base/text/document.ts";
import { FAMILY_NAMES, type FamilyName } from "../puzzle/family.ts";
import { baseOf, DEFAULT_LANGUAGE } from "../words/language/codes.ts";
import type { Spoken } from "../words/language/dialect.ts";
import {
  familyOfTheme,
  type AnyExtension,
  type AnyTheme,
  type AnyThemeFile,
  type AnyTranslation,
  type ThemePart,
} from "../words/theme/any-theme.ts";
import { nameKey } from "../words/theme/theme.ts";
import { contentFolders } from "./disk/content.ts";
import type { Disk } from "./disk/disk.ts";
import { readContent } from "./disk/parsed.ts";
import { loadLanguage } from "./languages.ts";
import { themePictureFound } from "./pictures/theme.ts";
import { defined } from "../base/defined.ts";
import { mistakeAt } from "../base/mistake-at.ts";

export const THEME_FILE = /\.(ya?ml|json)$/i;

export const themeIdOf = (path: string): string => parse(path).name.normalize("NFC");

export const calledAnyOf = (ids: readonly string[]) => (path: string) =>
  ids.some((id) => nameKey(id) === nameKey(themeIdOf(path)));

/** What a file has for one of its top keys. Parsing every theme to learn this would take a second. */
const glanceAt = (text: string, key: string): string | undefined =>
  new RegExp(`(?:^\\s*"|^'?|[{,]\\s*")${key}["']?\\s*:[\\s"']*([^"'#,}\\r\\n]*)`, "im").exec(text)?.[1].trim();

const isExtension = (disk: Disk, path: string): boolean => glanceAt(disk.text(path), "extends") !== undefined;

/** The family that a theme's text names, however it is indented or quoted. */
export const familyNamedIn = (text: string): FamilyName | undefined =>
  FAMILY_NAMES.find((name) =>
    new RegExp(`\\bfamily(?<!#.*)["']?\\s*:[\\s"']*${name}["']?\\s*([,}#]|$)`, "im").test(text),
  );

/** The files of the built-in themes of a language. */
function builtInFiles(disk: Disk, code: string): string[] {
  const [home] = contentFolders(disk.folder, "themes");
  return disk.list(baseOf(code) === DEFAULT_LANGUAGE ? home : join(home, baseOf(code)), THEME_FILE);
}

const folderLanguageOf = (path: string): string =>
  basename(dirname(path)) === "themes" ? DEFAULT_LANGUAGE : basename(dirname(path));

/** What a file tells without being parsed: its family, or that of the theme which it extends, and whether it may name a language. */
function headOf(outer: Disk, path: string): { family: FamilyName; mayNameLanguage: boolean } {
  return outer.remember(`head of ${path}`, outer.folder, (disk) => {
    const text = disk.text(path);
    const baseFamily = (): FamilyName | undefined => {
      const base = glanceAt(text, "extends") ?? glanceAt(text, "translates");
      if (base === undefined) return undefined;
      const codes = [glanceAt(text, "language") ?? folderLanguageOf(path), DEFAULT_LANGUAGE];
      const bases = [...codes.flatMap((code) => builtInFiles(disk, code)), ...themePaths(disk, DEFAULT_LANGUAGE)];
      return bases
        .filter(calledAnyOf([base]))
        .map((found) => familyNamedIn(disk.text(found)))
        .find(Boolean);
    };
    const family = familyOfTheme({ family: familyNamedIn(text) ?? baseFamily() });
    return { family, mayNameLanguage: /\blanguage["']?\s*:/.test(text) };
  });
}

export const familyOfThemeFile = (disk: Disk, path: string): FamilyName => headOf(disk, path).family;

type AnyFile = AnyThemeFile | AnyExtension | AnyTranslation;

/** A theme's file is whole, or adds to a built-in theme, or translates an English one. */
export function schemaForTheme(part: ThemePart, text: string): Schema<AnyFile> {
  if (glanceAt(text, "translates") !== undefined) return part.translationSchema;
  return glanceAt(text, "extends") === undefined ? part.schema : part.extensionSchema;
}

function readThemeFile(disk: Disk, part: ThemePart, path: string): AnyFile {
  try {
    return readContent(disk, path, "theme", schemaForTheme(part, disk.text(path)));
  } catch (error) {
    const text = disk.text(path);
    const has = (key: string): boolean => glanceAt(text, key) !== undefined;
    if (!(has("areas") || has("plans")) || familyNamedIn(text) || has("extends") || has("translates")) throw error;
    throw new InputError(
      `${path} has areas, but does not say that it is for floor plans.`,
      'Add the line "family: plan".',
    );
  }
}

const languageIn = (disk: Disk, path: string, code: string): Spoken => mistakeAt(path, () => loadLanguage(disk, code));

const isBuiltIn = (disk: Disk, path: string): boolean =>
  resolve(path).startsWith(resolve(contentFolders(disk.folder, "themes")[0]) + sep);

/** A built-in theme in the language's own form, with what a user's file adds to it. */
function readExtended(disk: Disk, part: ThemePart, path: string, file: AnyExtension, spoken: Spoken): AnyThemeFile {
  const bases = builtInFiles(disk, spoken.code).filter(
    (other) => !isExtension(disk, other) && familyOfThemeFile(disk, other) === part.family,
  );
  const found = bases.find(calledAnyOf([file.extends]));
  if (!found)
    throw new InputError(
      `${path}: there is no built-in theme "${file.extends}" to extend.`,
      suggest(file.extends, bases.map(themeIdOf)),
    );
  const base = defined({ ...readTheme(disk, part, found, spoken.code), leftOut: undefined });
  return checkData(documentOf(part.extended(base, file, spoken), path), part.schema);
}

/** An English theme in a translation's words, and what the translation leaves out. */
function readTranslated(
  disk: Disk,
  part: ThemePart,
  path: string,
  file: AnyTranslation,
  spoken: Spoken,
): { whole: AnyThemeFile; leftOut: string[] } {
  const isWhole = (other: string): boolean => glanceAt(disk.text(other), "translates") === undefined;
  // A user's theme may have replaced the built-in one that ours translates.
  const bases = isBuiltIn(disk, path)
    ? builtInFiles(disk, DEFAULT_LANGUAGE)
    : [...themeFiles(disk, part, DEFAULT_LANGUAGE, isWhole).values()];
  const found = bases.find(calledAnyOf([file.translates]));
  if (!found)
    throw new InputError(
      `${path}: there is no English theme "${file.translates}" to translate.`,
      suggest(file.translates, bases.map(themeIdOf)),
    );
  const base = readTheme(disk, part, found, DEFAULT_LANGUAGE);
  const { file: data, leftOut } = mistakeAt(path, () => part.translated(base, file, spoken));
  return { whole: checkData(documentOf(data, path), part.schema), leftOut };
}

/** `language` holds unless the file names its own. Among dialects, the one that was `chosen` wins. */
export function readTheme<T extends AnyTheme>(
  outer: Disk,
  part: ThemePart<T>,
  path: string,
  language: string,
  chosen = true,
): T {
  return outer.remember(`theme ${path} in ${language} ${chosen}`, outer.folder, (disk) => {
    const file = readThemeFile(disk, part, path);
    const own = languageIn(disk, path, file.language ?? language);
    const spoken = chosen && baseOf(own.code) === baseOf(language) ? loadLanguage(disk, language) : own;
    const { whole, leftOut } =
      "translates" in file
        ? readTranslated(disk, part, path, file, spoken)
        : { whole: "extends" in file ? readExtended(disk, part, path, file, spoken) : file, leftOut: undefined };
    const written = {
      ...part.from({ ...whole, language: spoken.code }, themeIdOf(path), spoken),
      ...(leftOut && { leftOut }),
    };
    const builtIn = !("extends" in file) && isBuiltIn(disk, path);
    const theme = builtIn
      ? part.inDialect(written, spoken)
      : part.mapPictures(written, (picture, owner) => themePictureFound(disk, path, picture, owner));
    // The tests check the themes of an installed copy, and a run needs the sentences of few.
    if (!builtIn || contentFolders(disk.folder, "themes").length === 1) part.check?.(theme, spoken);
    return theme;
  });
}

/** A theme is in the language that it names, or that of its folder, or English. Most need no parsing to tell. */
function languageOf(disk: Disk, part: ThemePart, path: string): string {
  const named = headOf(disk, path).mayNameLanguage ? readThemeFile(disk, part, path).language : undefined;
  return named ? languageIn(disk, path, named).code : folderLanguageOf(path);
}

/** The files, of any family, that may be themes in a language. The user's own come last. */
export const themePaths = (disk: Disk, code: string): string[] =>
  contentFolders(disk.folder, "themes").flatMap((themes) => [
    ...disk.list(themes, THEME_FILE),
    ...disk.list(join(themes, code), THEME_FILE),
  ]);

/** The files of a family's `wanted` themes in a language, by id. A user's theme replaces a built-in one of its id. */
export function themeFiles(
  disk: Disk,
  part: ThemePart,
  code: string,
  wanted: (path: string) => boolean = () => true,
): Map<string, string> {
  const paths = themePaths(disk, code)
    .filter((path) => wanted(path) && familyOfThemeFile(disk, path) === part.family)
    .filter((path) => baseOf(languageOf(disk, part, path)) === baseOf(code));
  return new Map(paths.map((path) => [themeIdOf(path), path]));
}
