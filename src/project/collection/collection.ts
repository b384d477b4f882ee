import type { BookSettings } from "../../book/settings.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Mystery } from "../../puzzle/mystery/mystery.ts";
import type { Publish } from "../recipe.ts";

/** A collection as the site and the books see it. Every puzzle in it is proved. */
export interface Collection {
  name: string;
  title: string;
  /** Empty if the recipe gives none. */
  description: string;
  language: string;
  series?: { name: string; volume: number };
  /** Its puzzles are never the puzzle of the day. */
  children?: boolean;
  /** What the site has of it, and where its book is sold. */
  publish: Publish;
  buy?: string;
  book: BookSettings;
  /** Its running story, if it is one mystery. Its chain is then proved too. */
  mystery?: Mystery;
  /** In their running order, which is by grade, size and score until the user arranges it. */
  puzzles: AnyPuzzle[];
  /** How many of the last were added after the others had their numbers. */
  later: number;
  /** In the same order: the absolute path of each puzzle's finished JSON file. */
  files: string[];
}
