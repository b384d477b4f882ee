import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { checkData } from "../base/text/data.ts";
import { documentOf } from "../base/text/document.ts";
import { baseOf, DEFAULT_LANGUAGE } from "../words/language/codes.ts";
import type { Spoken } from "../words/language/dialect.ts";
import { forChildren } from "../words/lists/children.ts";
import { extended } from "../words/theme/extend.ts";
import { rewordingOf, themeInDialect } from "../words/theme/in-dialect.ts";
import { checkTheme } from "../words/theme/stories.ts";
import {
  extensionSchema,
  nameKey,
  themeFrom,
  themeSchema,
  type Theme,
  type ThemeExtension,
  type ThemeFile,
} from "../words/theme/theme.ts";
import { contentFolders } from "./disk/content.ts";
import { PACKAGE_ROOT } from "./disk/package.ts";
import { withPictures, withPicturesFound } from "./pictures/theme.ts";
import { languageCodes, loadLanguage } from "./languages.ts";
import { readContent } from "./disk/parsed.ts";
import { diskOf, type Disk } from "./disk/disk.ts";

export { listLanguages, loadLanguage } from "./languages.ts";

export interface ThemeOptions {
  language?: string;
  /** The column of a spreadsheet that stands in order. */
  axis?: string;
  /** Columns of a spreadsheet that are not to be read. */
  without?: readonly string[];
  /** Of a list that is not Unicode. */
  encoding?: string;
  /** Gives a picture to each word that has one. */
  pictures?: boolean;
  /** Gives it a young child's words, and a spreadsheet in English its pictures too. */
  children?: boolean;
}

const DATA = /\.(ya?ml|json)$/i;
const LISTS = /\.(csv|tsv|txt|xlsx)$/i;

const idOf = (path: string): string => parse(path).name.normalize("NFC");

const calledAnyOf = (ids: readonly string[]) => (path: string) => ids.some((id) => nameKey(id) === nameKey(idOf(path)));

const isExtension = (disk: Disk, path: string): boolean =>
  /^(\s*"|')?extends["']?\s*:|[{,]\s*"extends"\s*:/im.test(disk.text(path));

const readThemeFile = (disk: Disk, path: string): ThemeFile | ThemeExtension =>
  isExtension(disk, path)
    ? readContent(disk, path, "theme", extensionSchema)
    : readContent(disk, path, "theme", themeSchema);

function languageIn(disk: Disk, path: string, code: string): Spoken {
  try {
    return loadLanguage(disk, code);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.problem}`, error.remedy) : error;
  }
}

const isBuiltIn = (disk: Disk, path: string): boolean =>
  resolve(path).startsWith(resolve(contentFolders(disk.folder, "themes")[0]) + sep);

/** A built-in theme in the language's own form, with what a user's file adds to it. */
function readExtended(disk: Disk, path: string, file: ThemeExtension, spoken: Spoken): ThemeFile {
  const [home] = contentFolders(disk.folder, "themes");
  const paths = disk.list(baseOf(spoken.code) === DEFAULT_LANGUAGE ? home : join(home, baseOf(spoken.code)), DATA);
  const bases = paths.filter((other) => !isExtension(disk, other));
  const found = bases.find(calledAnyOf([file.extends]));
  if (!found)
    throw new InputError(
      `${path}: there is no built-in theme "${file.extends}" to extend.`,
      suggest(file.extends, bases.map(idOf)),
    );
  const base = readTheme(disk, found, spoken.code);
  return checkData(documentOf(extended(base, file, rewordingOf(base, spoken)), path), themeSchema);
}

/** `language` holds unless the file names its own. Among dialects, the one that was `chosen` wins. */
function readTheme(outer: Disk, path: string, language: string, chosen = true): Theme {
  return outer.remember(`theme ${path} in ${language} ${chosen}`, outer.folder, (disk) => {
    const file = readThemeFile(disk, path);
    const own = languageIn(disk, path, file.language ?? language);
    const spoken = chosen && baseOf(own.code) === baseOf(language) ? loadLanguage(disk, language) : own;
    const whole = "extends" in file ? readExtended(disk, path, file, spoken) : file;
    const written = themeFrom({ ...whole, language: spoken.code }, idOf(path), spoken.code);
    const builtIn = whole === file && isBuiltIn(disk, path);
    const theme = builtIn
      ? themeInDialect(written, spoken)
      : withPicturesFound(written, disk, path, dirname(resolve(path)));
    // The tests check the themes of an installed copy, and a run needs the sentences of few.
    if (!builtIn || contentFolders(disk.folder, "themes").length === 1) checkTheme(theme, spoken);
    return theme;
  });
}

/** A theme is in the language that it names, or that of its folder, or English. Most need no parsing to tell. */
function languageOf(disk: Disk, path: string): string {
  const named = disk.remember(`language of ${path}`, "", (own) =>
    /\blanguage["']?\s*:/.test(own.text(path)) ? readThemeFile(own, path).language : undefined,
  );
  if (named) return languageIn(disk, path, named).code;
  return basename(dirname(path)) === "themes" ? DEFAULT_LANGUAGE : basename(dirname(path));
}

/** The files of a language's `wanted` themes by id. A user's theme replaces a built-in one of the same id. */
function themeFiles(disk: Disk, code: string, wanted: (path: string) => boolean = () => true): Map<string, string> {
  const paths = contentFolders(disk.folder, "themes")
    .flatMap((themes) => [...disk.list(themes, DATA), ...disk.list(join(themes, code), DATA)])
    .filter((path) => wanted(path) && baseOf(languageOf(disk, path)) === baseOf(code));
  return new Map(paths.map((path) => [idOf(path), path]));
}

/** The built-in themes and the user's own, of one language or of all, by id. Among all, a dialect repeats none. */
export function listThemes(from: Disk | string, language?: string): Theme[] {
  const disk = diskOf(from);
  const codes = language === undefined ? languageCodes(disk) : [loadLanguage(disk, language).code];
  return codes.flatMap((code) => {
    const listed = language === undefined && baseOf(code) !== code ? [...themeFiles(disk, baseOf(code)).values()] : [];
    return [...themeFiles(disk, code)]
      .filter(([, path]) => !listed.includes(path))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, path]) => readTheme(disk, path, code));
  });
}

/** The paths under content/themes of those that we ship. In a clone, a user's own lie among them. */
const SHIPPED_LIST = "content/built-in-themes.txt";

function shippedPaths(disk: Disk): string[] {
  const [home] = contentFolders(disk.folder, "themes");
  return disk
    .text(join(PACKAGE_ROOT, SHIPPED_LIST))
    .split("\n")
    .map((path) => join(home, path));
}

/** A language's themes that we ship, and those of the user's own that are `named`. */
export function shippedThemes(disk: Disk, code: string, named: readonly string[] = []): Theme[] {
  const shipped = shippedPaths(disk);
  const files = themeFiles(disk, code, (path) => shipped.includes(path) || calledAnyOf(named)(path));
  return [...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, path]) => readTheme(disk, path, code));
}

/**
 * The themes of a collection that names none. A user's own may hold a class's names, so those are `leftOut`, with any
 * that they replace, unless the language has no others.
 */
export function usualThemes(folder: string, code: string): { themes: Theme[]; leftOut: string[] } {
  const disk = diskOf(folder);
  const shipped = shippedPaths(disk);
  const leftOut = [...themeFiles(disk, code, (path) => !shipped.includes(path)).keys()].sort();
  const themes = shippedThemes(disk, code).filter(({ id }) => !leftOut.includes(id));
  return themes.length > 0 ? { themes, leftOut } : { themes: listThemes(disk, code), leftOut: [] };
}

function namedTheme(disk: Disk, id: string, language?: string): Theme {
  const wanted = loadLanguage(disk, language ?? DEFAULT_LANGUAGE).code;
  for (const code of [wanted, ...languageCodes(disk)]) {
    const [path] = themeFiles(disk, code, calledAnyOf([id])).values();
    if (path && (code === wanted || language === undefined)) return readTheme(disk, path, code, language !== undefined);
    if (path)
      throw new InputError(
        `The theme "${id}" is in the language "${code}", not "${wanted}".`,
        `Use --language ${code}, or one of: ${[...themeFiles(disk, wanted).keys()].join(", ") || "your own lists"}.`,
      );
  }
  throw new InputError(`There is no theme "${id}".`, suggest(id, [...themeFiles(disk, wanted).keys()]));
}

/** A file is looked for from the folder, then among its themes. Messages name it as the user would. */
function pathOf(disk: Disk, file: string): string {
  const places = [resolve(disk.folder, file), resolve(disk.folder, "content", "themes", file)];
  const path = places.find((place) => disk.target(place)) ?? places[0];
  const near = relative(".", path);
  return near === "" || near.startsWith("..") ? path : near;
}

async function readLists(disk: Disk, path: string, options: ThemeOptions): Promise<Theme> {
  const { readListsFile } = await import("./lists/lists-file.ts");
  const { language = DEFAULT_LANGUAGE, axis, without, encoding } = options;
  disk.watch(path);
  return readListsFile(path, { language: loadLanguage(disk, language), axis, without, encoding });
}

async function findTheme(disk: Disk, nameOrFile: string, options: ThemeOptions): Promise<Theme> {
  const { language, axis } = options;
  const name = nameOrFile.trim();
  if (LISTS.test(name)) return readLists(disk, pathOf(disk, name), options);
  if (
    !DATA.test(name) &&
    /\.[a-z]+$|[\\/]/i.test(name) &&
    themeFiles(disk, DEFAULT_LANGUAGE, calledAnyOf([name])).size === 0
  )
    throw new InputError(`${name} is not a kind of file that can be a theme.`, "Save it as .csv, .xlsx or .yaml.");
  const wanted = loadLanguage(disk, language ?? DEFAULT_LANGUAGE).code;
  const theme = DATA.test(name)
    ? readTheme(disk, pathOf(disk, name), wanted, language !== undefined)
    : namedTheme(disk, name, language);
  if (language !== undefined && theme.language !== wanted)
    throw new InputError(
      `${name} is in the language "${theme.language}", not "${wanted}".`,
      `Use --language ${theme.language}.`,
    );
  if (axis !== undefined && nameKey(axis) !== nameKey(theme.axis.name ?? ""))
    throw new InputError(
      `The theme "${theme.id}" has its own axis, so it cannot take "${axis}".`,
      "Leave out --axis, which is for CSV and Excel files.",
    );
  return theme;
}

/** A theme by its id, or from a YAML, CSV or Excel file. */
export async function loadTheme(from: Disk | string, nameOrFile: string, options: ThemeOptions = {}): Promise<Theme> {
  const disk = diskOf(from);
  const found = await findTheme(disk, nameOrFile, options);
  const theme = options.children ? forChildren(found, loadLanguage(disk, found.language)) : found;
  const pictured = options.pictures ?? (options.children && theme.sheet && baseOf(theme.language) === DEFAULT_LANGUAGE);
  return pictured ? withPictures(theme) : theme;
}
