import type { BookSettings } from "../../book/settings.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";

/** A collection as the site and the books see it. Every puzzle in it is proved. */
export interface Collection {
  name: string;
  title: string;
  /** Empty if the recipe gives none. */
  description: string;
  language: string;
  book: BookSettings;
  /** By grade, then size, then score. */
  puzzles: StoredPuzzle[];
  /** In the same order: the absolute path of each puzzle's complete JSON file. */
  files: string[];
}
