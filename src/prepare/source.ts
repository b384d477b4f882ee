import type { BookSettings } from "../book/settings.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import type { Mystery } from "../puzzle/mystery/mystery.ts";

/** What a book is made from: a stored collection, or puzzles that were made in a browser. */
export interface BookSource {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly language: string;
  readonly series?: { name: string; volume: number };
  readonly book: BookSettings;
  readonly puzzles: readonly AnyPuzzle[];
  readonly mystery?: Mystery;
  /** How many of the last were added after the others had their numbers. */
  readonly later?: number;
}
