// What can be ordered of a family, and whether a theme can fill it. Nothing here makes a puzzle.
import type { Grade } from "../puzzle/grade.ts";
import type { Size } from "../puzzle/model.ts";
import type { Language } from "../words/language/language.ts";
import type { AnyStory, AnyTheme } from "../words/theme/any-theme.ts";
import type { CastOptions } from "../words/theme/fit.ts";

/** The choices that a recipe or a flag can make besides sizes, grades and themes. */
export const CHOICES = ["axis", "encoding", "pictures", "children", "variant", "with", "without", "devices"] as const;
export type Choice = (typeof CHOICES)[number];

/** A story, as an order is given it. */
export interface AnyTelling {
  readonly story: AnyStory;
  /** The collection has told it before. */
  readonly retold?: boolean;
}

/** What a theme is asked for. With `children`, it is for a young child. */
export interface Asked extends CastOptions {
  children?: boolean;
}

export interface MenuPart<T extends AnyTheme = AnyTheme> {
  /** Those of the CHOICES that mean something to it. */
  readonly choices: readonly Choice[];
  /** The sizes that can be generated. `checkSize` refuses any other, unless a theme that is `named` brings it. */
  readonly sizes: readonly Size[];
  checkSize(size: Size, named?: readonly T[]): void;
  describeSize(size: Size): string;
  /** How many suspects a case of a size has. */
  suspectsAt(size: Size): number;
  /** The sizes to try where none is asked for, the likeliest first: for a collection, or for a `single` puzzle. */
  usualSizes(theme: T | undefined, single: boolean): readonly Size[];
  /** The id of a single puzzle's theme where none is asked for. Without one, it is the first that fits. */
  readonly usualTheme?: string;
  gradesAt(size: Size): Grade[];
  checkGrade(size: Size, grade: Grade): void;
  describeGrade(grade: Grade): string;
  /** The most puzzles of one grade that a tiny size gives. */
  mostOfAGrade(size: Size): number | undefined;
  /** Those of the themes that are on offer where none is named. */
  offered(themes: readonly T[], size: Size, asked: Asked): readonly T[];
  forChildren(theme: T, language: Language): T;
  fits(theme: T, size: Size, options?: CastOptions): boolean;
  checkFits(theme: T, size: Size, options: CastOptions): void;
  /** What to tell the user of a theme that they have named. */
  notesOn(theme: T, size: Size, options: CastOptions): string[];
  /** What can be chosen within a theme. */
  choicesIn(theme: T): ThemeChoices;
  /** For `list themes`. */
  describeTheme(theme: T): { style: string; largest: string[]; stories: number; categories: string[] };
  /** All of a theme's stories, as the same list each time, and those that a puzzle of a size can have. */
  tellings(theme: T, size?: Size): readonly AnyTelling[];
  tellingsAt(theme: T, size: Size, options?: CastOptions): readonly AnyTelling[];
  /** Whether it has only general openings and no way to be given more, so that a series may repeat them. */
  mayRetell(theme: T): boolean;
  /** The titles for a story that has none of its own. */
  titles(theme: T, language: Language, variant?: string): string[];
}

export interface ThemeChoices {
  variants: string[];
  optional: string[];
  /** The devices that it has the words for. */
  devices: string[];
  /** It brings its devices unasked. */
  mystery?: boolean;
}
