import type { StoredPuzzle } from "../../puzzle/stored.ts";
import type { Language } from "../../words/language/language.ts";
import type { Theme } from "../../words/theme/theme.ts";
import type { Address } from "../../project/site/address.ts";
import type { SiteSettings } from "../../project/site/settings.ts";

export interface SiteBook {
  collection: string;
  trim: string;
  /** The names of the PDF and of its cover's picture, in books/. */
  file: string;
  cover: string;
}

export interface SiteCollection {
  name: string;
  /** Its name in addresses. */
  slug: string;
  title: string;
  description: string;
  language: string;
  /** The absolute path of each complete puzzle, in the order of the book. */
  files: string[];
  books: SiteBook[];
  /** The path of the social card for each grade that it has. */
  cards: Record<string, string>;
}

/** All that the archive's routes are given. */
export interface SiteJob {
  settings: SiteSettings;
  address: Address;
  collections: SiteCollection[];
  /** Every language and theme that the folder knows. */
  languages: Language[];
  themes: Theme[];
  /** The themes that the puzzles use. One that came from a spreadsheet is named after its file. */
  themeNames: Pick<Theme, "id" | "name" | "language">[];
  /** The languages that get the general pages: the site's own, then those of its puzzles. */
  editions: Edition[];
  /** The path of the style sheet with the fonts and the site's own colours. */
  stylesheet: string;
}

export interface Edition {
  language: string;
  /** The path of its social card. */
  card: string;
  /** The small puzzle that "How to solve" works through. */
  lesson: StoredPuzzle;
}
