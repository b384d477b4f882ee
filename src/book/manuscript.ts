import type { AnyPuzzle } from "../puzzle/family.ts";
import type { CipherName } from "../puzzle/mystery/cipher.ts";
import type { BookMystery } from "./mystery/story.ts";
import type { Figure, OwnPage } from "./own/passages.ts";
import type { Lesson } from "./parts/lesson.ts";
import type { Opening } from "./sections/opener.ts";
import type { ResolvedSettings } from "./resolve.ts";
import type { Alias, BookPuzzle } from "./parts/book-puzzle.ts";

/** A puzzle with what the book says of it. A section is printed if the puzzles have text for it. */
export interface Piece {
  readonly puzzle: AnyPuzzle;
  readonly hint?: string;
  /** Each says more than the one before. */
  readonly strongerHints?: readonly string[];
  readonly steps?: readonly string[];
  readonly url?: string;
  /** Without one, it goes by its grade. */
  readonly chapter?: Opening;
  /** In a book that is one mystery. */
  readonly alias?: Alias;
}

/** All of a book's words. */
export interface Manuscript {
  readonly title: string;
  readonly settings: ResolvedSettings;
  readonly lesson?: Lesson;
  /** In their running order. */
  readonly pieces: readonly Piece[];
  readonly series?: { readonly name: string; readonly volume: number };
  readonly mystery?: BookMystery;
  /** Those that its clues are in. */
  readonly ciphers?: readonly CipherName[];
  readonly logo?: Figure;
  readonly own?: readonly OwnPage[];
}

export type NumberedPiece = Piece & BookPuzzle & { readonly number: number };
