// The themes that a folder has, of every family.
import { join, relative, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { FAMILY_TABLE } from "../family/table.ts";
import type { FamilyName } from "../puzzle/family.ts";
import { baseOf, DEFAULT_LANGUAGE } from "../words/language/codes.ts";
import { forChildren } from "../words/lists/children.ts";
import { familyOfTheme, type AnyTheme, type ThemePart } from "../words/theme/any-theme.ts";
import { gridThemes } from "../words/theme/grid-part.ts";
import { nameKey, type Theme } from "../words/theme/theme.ts";
import { contentFolders } from "./disk/content.ts";
import { diskOf, type Disk } from "./disk/disk.ts";
import { PACKAGE_ROOT } from "./disk/package.ts";
import { languageCodes, loadLanguage } from "./languages.ts";
import { withPictures } from "./pictures/theme.ts";
import {
  THEME_FILE,
  calledAnyOf,
  familyOfThemeFile,
  readTheme,
  themeFiles,
  themeIdOf,
  themePaths,
} from "./theme-files.ts";

export { listLanguages, loadLanguage } from "./languages.ts";

export interface ThemeOptions {
  /** Tells which is meant, where two families have a theme of one name. */
  family?: FamilyName;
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

const LISTS = /\.(csv|tsv|txt|xlsx)$/i;

/** A family's built-in themes and the user's own, of one language or of all, by id. Among all, a dialect repeats none. */
export function themesOfFamily<T extends AnyTheme>(part: ThemePart<T>, from: Disk | string, language?: string): T[] {
  const disk = diskOf(from);
  const codes = language === undefined ? languageCodes(disk) : [loadLanguage(disk, language).code];
  return codes.flatMap((code) => {
    const listed =
      language === undefined && baseOf(code) !== code ? [...themeFiles(disk, part, baseOf(code)).values()] : [];
    return [...themeFiles(disk, part, code)]
      .filter(([, path]) => !listed.includes(path))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, path]) => readTheme(disk, part, path, code));
  });
}

/** The themes for grids. */
export const listThemes = (from: Disk | string, language?: string): Theme[] =>
  themesOfFamily(gridThemes, from, language);

/** The paths under content/themes of those that we ship. In a clone, a user's own lie among them. */
const SHIPPED_LIST = "content/built-in-themes.txt";

export function shippedPaths(disk: Disk): string[] {
  const [home] = contentFolders(disk.folder, "themes");
  return disk
    .text(join(PACKAGE_ROOT, SHIPPED_LIST))
    .split("\n")
    .map((path) => join(home, path));
}

/** A language's themes that we ship, and those of the user's own that are `named`. */
export function shippedOfFamily<T extends AnyTheme>(
  part: ThemePart<T>,
  disk: Disk,
  code: string,
  named: readonly string[] = [],
): T[] {
  const shipped = shippedPaths(disk);
  const files = themeFiles(disk, part, code, (path) => shipped.includes(path) || calledAnyOf(named)(path));
  return [...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, path]) => readTheme(disk, part, path, code));
}

export const shippedThemes = (disk: Disk, code: string): Theme[] => shippedOfFamily(gridThemes, disk, code);

/**
 * The themes of a collection that names none. A user's own may hold a class's names, so those are `leftOut`, with any
 * that they replace, unless the language has no others.
 */
export function usualThemes(part: ThemePart, folder: string, code: string): { themes: AnyTheme[]; leftOut: string[] } {
  const disk = diskOf(folder);
  const shipped = shippedPaths(disk);
  const leftOut = [...themeFiles(disk, part, code, (path) => !shipped.includes(path)).keys()].sort();
  const themes = shippedOfFamily(part, disk, code).filter(({ id }) => !leftOut.includes(id));
  return themes.length > 0 ? { themes, leftOut } : { themes: themesOfFamily(part, disk, code), leftOut: [] };
}

/** The files called `id`, in any language. */
const filesCalled = (disk: Disk, id: string): string[] =>
  languageCodes(disk).flatMap((code) => themePaths(disk, code).filter(calledAnyOf([id])));

async function namedTheme(disk: Disk, id: string, { language, family }: ThemeOptions): Promise<AnyTheme> {
  const wanted = loadLanguage(disk, language ?? DEFAULT_LANGUAGE).code;
  // Where two families have the id, the one that is asked for wins, and else the user's own.
  const having = filesCalled(disk, id).map((path) => familyOfThemeFile(disk, path));
  const families = new Set(family && having.includes(family) ? [family] : having.toReversed());
  const parts = await Promise.all([...families].map((name) => FAMILY_TABLE[name].themes()));
  for (const code of [wanted, ...languageCodes(disk)])
    for (const part of parts) {
      const [path] = themeFiles(disk, part, code, calledAnyOf([id])).values();
      if (path && (code === wanted || language === undefined))
        return readTheme(disk, part, path, code, language !== undefined);
      if (path)
        throw new InputError(
          `The theme "${id}" is in the language "${code}", not "${wanted}".`,
          `Use --language ${code}, or one of: ${[...themeFiles(disk, part, wanted).keys()].join(", ") || "your own lists"}.`,
        );
    }
  const near = family
    ? themeFiles(disk, await FAMILY_TABLE[family].themes(), wanted).keys()
    : themePaths(disk, wanted).map(themeIdOf);
  throw new InputError(`There is no theme "${id}".`, suggest(id, [...new Set(near)]));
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

async function readThemeAt(disk: Disk, path: string, wanted: string, chosen: boolean): Promise<AnyTheme> {
  return readTheme(disk, await FAMILY_TABLE[familyOfThemeFile(disk, path)].themes(), path, wanted, chosen);
}

async function findTheme(disk: Disk, name: string, options: ThemeOptions): Promise<AnyTheme> {
  const { language } = options;
  if (LISTS.test(name)) return readLists(disk, pathOf(disk, name), options);
  if (!THEME_FILE.test(name) && /\.[a-z]+$|[\\/]/i.test(name) && filesCalled(disk, name).length === 0)
    throw new InputError(`${name} is not a kind of file that can be a theme.`, "Save it as .csv, .xlsx or .yaml.");
  const wanted = loadLanguage(disk, language ?? DEFAULT_LANGUAGE).code;
  const theme = THEME_FILE.test(name)
    ? await readThemeAt(disk, pathOf(disk, name), wanted, language !== undefined)
    : await namedTheme(disk, name, options);
  if (language !== undefined && theme.language !== wanted)
    throw new InputError(
      `${name} is in the language "${theme.language}", not "${wanted}".`,
      `Use --language ${theme.language}.`,
    );
  return theme;
}

/** The options are choices about lists of words, which only the themes for grids have. */
const hasLists = (theme: AnyTheme): theme is Theme => familyOfTheme(theme) === gridThemes.family;

function asChosen(disk: Disk, found: Theme, { axis, children, pictures }: ThemeOptions): Theme {
  if (!found.sheet && axis !== undefined && nameKey(axis) !== nameKey(found.axis.name ?? ""))
    throw new InputError(
      `The theme "${found.id}" has its own axis, so it cannot take "${axis}".`,
      "Leave out --axis, which is for CSV and Excel files.",
    );
  const theme = children ? forChildren(found, loadLanguage(disk, found.language)) : found;
  const pictured = pictures ?? (children && theme.sheet && baseOf(theme.language) === DEFAULT_LANGUAGE);
  return pictured ? withPictures(theme) : theme;
}

/** A theme of any family by its id, or from a YAML, CSV or Excel file. */
export async function loadTheme(
  from: Disk | string,
  nameOrFile: string,
  options: ThemeOptions = {},
): Promise<AnyTheme> {
  const disk = diskOf(from);
  const found = await findTheme(disk, nameOrFile.trim(), options);
  return hasLists(found) ? asChosen(disk, found, options) : found;
}
