import { pick, randomFrom } from "../../base/random.ts";
import { readsPlainly } from "../../words/mystery/printed.ts";
import { MOTIF_DESIGNS, PLAIN_DESIGNS, type CoverDesign, type ThemeCover } from "../../words/theme/cover.ts";
import { isOneMystery, mostlyCases, mostlyChildrens } from "./look.ts";
import { RATINGS } from "../../puzzle/grade.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import type { CoverSettings } from "./settings.ts";
import type { Volume } from "../volume.ts";
import type { Palette } from "./palette.ts";
import type { Measurer } from "../../draw/measurer.ts";
import { byFamily, type PaperOf, type PaperPart } from "../part.ts";
import type { CoverPhrase } from "./part.ts";
import type { FrontWords } from "./fronts/parts.ts";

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
  /** What suits its themes. It fills in what the settings leave unsaid. */
  look?: ThemeCover;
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

/** The cover is that of the family with the most puzzles. */
const leadingFamily = ({ paperOf, puzzles }: Pick<CoverFacts, "paperOf" | "puzzles">): [PaperPart, AnyPuzzle[]] =>
  byFamily(paperOf, puzzles).reduce((most, next) => (next[1].length > most[1].length ? next : most));

export function coverSays(book: Pick<CoverFacts, "paperOf" | "puzzles" | "language">, what: CoverPhrase): string {
  const { paperOf, puzzles, language } = book;
  const values = { count: puzzles.length };
  if (isOneMystery(puzzles)) return say(language, `cover.mystery.${what}`, values);
  // One family's blurb would be untrue of a mixed book.
  if (byFamily(paperOf, puzzles).length > 1) return say(language, `cover.mixed.${what}`, values);
  return paperOf(puzzles[0]).cover.says(language, what, values, puzzles);
}

export function headlineOf(book: CoverFacts): string {
  const { settings, look, language, puzzles } = book;
  const named = settings.headline ?? look?.headline;
  if (named) return named;
  if (mostlyChildrens(puzzles)) return say(language, "cover.children.headline");
  const usual = coverSays(book, "headline");
  if (mostlyCases(puzzles)) return usual;
  const others = (["second", "third", "fourth"] as const).map((key) => say(language, `cover.headlines.${key}`));
  return pick(randomFrom(settings.seed ?? book.seed, "cover headline"), [usual, ...others]);
}

export const motifsOf = ({ settings, look }: CoverFacts): readonly string[] | undefined =>
  settings.motifs ?? look?.motifs;

/** The recipe's design, or else one that shows the recipe's motifs, or else what suits the book. */
export function designOfCover(book: CoverFacts): CoverDesign {
  const { settings, look, puzzles } = book;
  if (settings.design) return settings.design;
  const suited = look?.design;
  const own = settings.motifs ? undefined : leadingFamily(book)[0].cover.front?.design;
  const hidesMotifs = settings.motifs && [...PLAIN_DESIGNS, "floor-plan"].includes(suited ?? "");
  const design = own ?? (hidesMotifs ? undefined : suited);
  if (design) return design;
  const motifs = motifsOf(book);
  // A patchwork of few motifs would repeat them too often.
  if (motifs && (motifs.length < 8 || mostlyCases(puzzles) || look?.headline)) return "medallion";
  const random = randomFrom(settings.seed ?? book.seed, "cover design");
  return pick<CoverDesign>(random, motifs ? MOTIF_DESIGNS : PLAIN_DESIGNS);
}

/** Of one mystery, a cover may show only so many of the first cases. */
const OPENING_CASES = 5;

/** Those of the puzzles that can be tried without the book, and that tell nothing of how its story goes on. */
export function showable(book: CoverFacts, puzzles: readonly AnyPuzzle[]): AnyPuzzle[] {
  const open = new Set(isOneMystery(book.puzzles) ? book.puzzles.slice(0, OPENING_CASES) : book.puzzles);
  return puzzles.filter((puzzle) => open.has(puzzle) && readsPlainly(puzzle));
}

export function frontWords(book: CoverFacts): FrontWords {
  const { title, subtitle, author, language, puzzles, largePrint, without = [] } = book;
  const { badge, tagline } = book.settings;
  const point = largePrint ? "cover.largePrint" : without.includes("answers") ? undefined : "cover.answers";
  const grades = RATINGS.filter((grade) => puzzles.some(({ difficulty }) => difficulty.grade === grade));
  // A child is not to be called a beginner.
  const names = (designOfCover(book) === "playroom" ? [] : grades).map((grade) => say(language, `grades.${grade}`));
  const range = names.length > 1 ? [say(language, "cover.grades", { from: names[0], to: names.at(-1)! })] : names;
  return {
    title,
    subtitle: subtitle || coverSays(book, "subtitle"),
    author: author ?? "",
    badge: (badge ?? `${puzzles.length} ${say(language, "cover.unit", { count: puzzles.length })}`) || "",
    points: (tagline ?? [...range, ...(point ? [say(language, point)] : [])].join(" · ")) || "",
  };
}
