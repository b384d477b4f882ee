import { RATINGS } from "../../puzzle/grade.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import type { CoverSettings } from "./settings.ts";
import type { Volume } from "../volume.ts";
import type { Palette } from "./palette.ts";
import type { Measurer } from "../../draw/measurer.ts";
import { byFamily, type PaperOf, type PaperPart } from "../part.ts";
import type { CoverPhrase } from "./part.ts";

/** What a cover needs to know of its book. */
export interface CoverFacts {
  title: string;
  subtitle?: string;
  author?: string;
  language: Phrasebook;
  seed: string;
  puzzles: readonly AnyPuzzle[];
  paperOf: PaperOf;
  settings: CoverSettings;
  largePrint?: boolean;
  /** The built-in parts that the book leaves out, which its cover must not promise. */
  without?: readonly string[];
  series?: { name: string; volume: number };
}

/** What the back and the spine are drawn from. They take the front's colours. */
export interface Jacket {
  readonly book: CoverFacts;
  readonly volume: Volume;
  readonly ground: string;
  readonly palette: Palette;
  readonly measurer: Measurer;
}

export interface FrontWords {
  readonly title: string;
  readonly subtitle: string;
  readonly author: string;
  /** The number of puzzles, and the word under it. */
  readonly count: string;
  readonly unit: string;
  /** Short selling points, such as the grades. */
  readonly points: string;
}

/** The cover is that of the family with the most puzzles. */
export const leadingFamily = ({
  paperOf,
  puzzles,
}: Pick<CoverFacts, "paperOf" | "puzzles">): [PaperPart, AnyPuzzle[]] =>
  byFamily(paperOf, puzzles).reduce((most, next) => (next[1].length > most[1].length ? next : most));

export function coverSays(book: Pick<CoverFacts, "paperOf" | "puzzles" | "language">, what: CoverPhrase): string {
  const { paperOf, puzzles, language } = book;
  const values = { count: puzzles.length };
  // One family's blurb would be untrue of a mixed book.
  if (byFamily(paperOf, puzzles).length > 1) return say(language, `cover.mixed.${what}`, values);
  return paperOf(puzzles[0]).cover.says(language, what, values);
}

export function frontWords(book: CoverFacts): FrontWords {
  const { title, subtitle, author, language, puzzles, largePrint, without = [] } = book;
  const point = largePrint ? "cover.largePrint" : without.includes("answers") ? undefined : "cover.answers";
  const grades = RATINGS.filter((grade) => puzzles.some(({ difficulty }) => difficulty.grade === grade));
  // A child is not to be called a beginner.
  const names = (book.settings.design === "playroom" ? [] : grades).map((grade) => say(language, `grades.${grade}`));
  const range = names.length > 1 ? [say(language, "cover.grades", { from: names[0], to: names.at(-1)! })] : names;
  return {
    title,
    subtitle: subtitle || coverSays(book, "subtitle"),
    author: author ?? "",
    count: String(puzzles.length),
    unit: say(language, "cover.unit", { count: puzzles.length }),
    points: [...range, ...(point ? [say(language, point)] : [])].join(" · "),
  };
}
