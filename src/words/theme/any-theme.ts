// What the themes of every family have in common. A floor plan's theme is a setting.
import type { Schema } from "../../base/text/data.ts";
import type { FamilyName } from "../../puzzle/family.ts";
import type { Spoken } from "../language/dialect.ts";
import type { ThemeCover } from "./cover.ts";

export interface AnyTheme {
  /** A grid's theme need not say. */
  family?: FamilyName;
  /** Its file's name. */
  id: string;
  name: string;
  language: string;
  description?: string;
  cover?: ThemeCover;
  /** It is for early readers. */
  early?: boolean;
  /** What to tell the user of how it was read. */
  notes?: string[];
  /** What it leaves out of the theme that it translates. */
  leftOut?: string[];
}

export interface AnyStory {
  title?: string;
  text: string;
}

/** The items of each list, by the list's name. */
export type ItemLists = Record<string, string[]>;

export const familyOfTheme = ({ family = "grid" }: Pick<AnyTheme, "family">): FamilyName => family;

/** A theme's file, and one that adds to a built-in theme. */
export interface AnyThemeFile {
  language?: string;
}
export interface AnyExtension extends AnyThemeFile {
  extends: string;
}

/** A file that gives an English theme the words of another language. */
export interface AnyTranslation extends AnyThemeFile {
  translates: string;
}

/** How a family's themes are read from their files. */
export interface ThemePart<
  T extends AnyTheme = AnyTheme,
  File extends AnyThemeFile = AnyThemeFile,
  Extension extends AnyExtension = AnyExtension,
  Translation extends AnyTranslation = AnyTranslation,
> {
  readonly family: FamilyName;
  readonly schema: Schema<File>;
  readonly extensionSchema: Schema<Extension>;
  readonly translationSchema: Schema<Translation>;
  /** The data of a whole file: an English theme's structure in a translation's words. */
  translated(base: T, translation: Translation, language: Spoken): { file: unknown; leftOut: string[] };
  from(file: File, id: string, language: Spoken): T;
  /** The data of a whole file: a built-in theme with what the extension adds. */
  extended(base: T, extension: Extension, language: Spoken): unknown;
  /** A built-in theme as a dialect has it. */
  inDialect(theme: T, language: Spoken): T;
  /** Throws an InputError for what a schema cannot find. */
  check?(theme: T, language: Spoken): void;
  /** The theme with each of its pictures changed. `owner` names what the picture shows. */
  mapPictures(theme: T, change: (picture: string, owner: string) => string): T;
  lists(theme: T): ItemLists;
}
