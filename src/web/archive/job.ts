import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import type { Mystery } from "../../puzzle/mystery/mystery.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import type { Language } from "../../words/language/language.ts";
import type { AnyTheme } from "../../words/theme/any-theme.ts";
import type { StepHint } from "../play/subject.ts";
import type { Address } from "../../project/site/address.ts";
import type { ShelvedBook } from "../../project/shelf.ts";
import type { LessonName } from "./lessons.ts";
import type { Schedule } from "../../base/daily.ts";
import type { SiteLink, SiteSettings } from "../../project/site/settings.ts";

export interface SiteCollection {
  name: string;
  /** Its name in addresses. */
  slug: string;
  title: string;
  description: string;
  language: string;
  /** The absolute path of each complete puzzle, in the order of the book. */
  files: string[];
  books: ShelvedBook[];
  /** The path of the social card for each grade that it has. */
  cards: Record<string, string>;
  sample?: Sample;
  /** Its running story, if it is one mystery. */
  mystery?: Mystery;
}

/** What the site says of a book of which it has only the first puzzles. */
export interface Sample {
  total: number;
  buy?: string;
  /** The path of its cover's picture. */
  cover: string;
}

/** A puzzle that has a page, but is in no list. */
export interface Unlisted {
  file: string;
  /** Its place in a book that is for sale. One that has left its collection has none. */
  book?: { title: string; number: number; total: number };
}

/** What gives a theme's pages their character. */
export interface ThemeLook extends Pick<AnyTheme, "id" | "name" | "language"> {
  colour: string;
  /** The path of its picture. */
  picture: string;
}

/** A page from content/site. */
export interface SitePage {
  /** Its name in its address. */
  name: string;
  title: string;
  description: string;
  language: string;
  html: string;
  /** Without a main heading of its own, it is headed by its title. */
  hasHeading: boolean;
}

/** What a club adds to the archive. */
export interface Club {
  pages: SitePage[];
  /** Its addresses have the base. */
  menu: SiteLink[];
  /** Paths in the site. */
  logo?: string;
  stylesheet?: string;
}

/** All that the archive's routes are given. */
export interface SiteJob {
  settings: SiteSettings;
  address: Address;
  club: Club;
  collections: SiteCollection[];
  /** Every language that the folder knows, and the themes that the make page offers. */
  languages: Language[];
  themes: AnyTheme[];
  /** The make page shows its settings as pictures. */
  settingLooks: ThemeLook[];
  /** The themes that the puzzles use. One that came from a spreadsheet is named after its file. */
  themesUsed: ThemeLook[];
  /** The themes whose puzzles show stars in place of a grade, as `LANGUAGE/ID`. */
  starredThemes: string[];
  unlisted: Unlisted[];
  /** The languages that get the general pages: the site's own, then those of its puzzles. */
  editions: SiteLanguage[];
  /** The path of the style sheet with the fonts and the site's own colours. */
  stylesheet: string;
  /** The Chinese font's own, which only a page of Chinese text loads. */
  chineseStylesheet?: string;
  /** The paths of the fonts that every page uses. */
  everydayFonts: string[];
  /** The path of each published picture by its name, and the emoji for every name of the built-in set. */
  pictures: Record<string, string>;
  emoji: Record<string, string>;
  /** The path of each pack of fonts or pictures that a browser typesets with. */
  packs: Record<string, string>;
}

export interface SiteLanguage {
  language: string;
  /** The path of its social card. */
  card: string;
  /** The small puzzles of the tutorial. "How to solve" works through the grid's. */
  lessons: Record<Exclude<LessonName, "plan">, StoredPuzzle> & { plan: StoredPlan };
  /** The moves of the lessons that do not follow the hints. */
  scripts: Partial<Record<LessonName, StepHint[]>>;
  schedule: Schedule;
}
