import type { AnyPuzzle } from "../../puzzle/family.ts";
import { picturesIn } from "../../puzzle/pictures.ts";
import type { AnyTheme } from "../../words/theme/any-theme.ts";
import type { Theme } from "../../words/theme/theme.ts";

export interface PicturesPart<Puzzle extends AnyPuzzle = AnyPuzzle, T extends AnyTheme = AnyTheme> {
  /** The pictures that a puzzle's web page needs files for. `builtIn` gives the names of the set. */
  filed(puzzle: Puzzle, builtIn: () => ReadonlySet<string>): string[];
  /** The same for the puzzles that the make page can make of a theme. */
  filedOfTheme(theme: T, hasEmoji: (name: string) => boolean): string[];
}

function filedOfTheme({ axis, lead, categories, variants = {} }: Theme): string[] {
  const lists = [axis, lead, ...categories, ...Object.values(variants).flatMap((variant) => variant.categories ?? [])];
  return lists.flatMap((list) => list?.items?.flatMap(({ picture }) => picture ?? []) ?? []);
}

export const gridPictures: PicturesPart<AnyPuzzle, Theme> = { filed: (puzzle) => picturesIn([puzzle]), filedOfTheme };
