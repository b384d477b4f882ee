import { defined } from "../../base/text/document.ts";
import { FOR_CHILDREN } from "../../book/children/settings.ts";
import type { InteriorFlags } from "../../book/interior.ts";
import { wordsOfPassages } from "../../book/own/passages.ts";
import { FAMILIES } from "../../draw/typefaces.ts";
import type { Format } from "../../book/page/format.ts";
import type { Manuscript, Piece } from "../../book/manuscript.ts";
import { typesetBook } from "../../book/typeset.ts";
import { contentOf, type ContentFlags, type ResolvedSettings } from "../../book/resolve.ts";
import type { Trim } from "../../book/trims.ts";
import { inColour, type Stock } from "../../book/volume.ts";
import { lessonSteps } from "../../solve/deduce/lesson.ts";
import { listThemes, loadLanguage } from "../../project/catalogue.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { loadSiteSettings } from "../../project/site/settings-file.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { addressFrom } from "../../project/site/address.ts";
import type { Language } from "../../words/language/language.ts";
import { sectionsOf } from "../../words/language/say.ts";
import { firstHint, viewOf, wordStep, workedSolution } from "../../words/steps/steps.ts";
import type { CoverFacts } from "../cover/covers.ts";
import { checkGlyphs, fontsFor, missingGlyphs, type FontFile } from "../fonts/fonts.ts";
import { lessonIn } from "../../generate/lesson.ts";
import { openTypecase } from "../fonts/typecase.ts";
import { readOwnMatter } from "./own-matter.ts";
import type { BoundPages } from "../../book/page/pages.ts";

/** A book's words and fonts, which are the same on every trim. */
export interface Book {
  readonly folder: string;
  readonly manuscript: Manuscript;
  readonly language: Language;
  readonly fonts: readonly FontFile[];
  /** The recipe's own choice of fonts, whose files are among those. */
  readonly roles?: Format["roles"];
  readonly cover: CoverFacts;
  readonly description: string;
}

/** Every word of a puzzle that is printed. */
export function wordsIn({ title, intro, question, answer = "", categories, clues, joined = [] }: StoredPuzzle): string {
  const names = [
    ...categories.flatMap(({ name, items, cards = [], traits = {}, values = [] }) =>
      [name, items, cards, Object.keys(traits), values].flat(),
    ),
    ...joined.map((join) => join.name + join.separator),
  ];
  return [title, intro, question, answer, ...names, ...clues.map((clue) => clue.text)].join(" ");
}

/** The fonts for some texts, each under the name that an error would give it, and for the language's own phrases. */
export function fontsWith(
  folder: string,
  language: Language,
  texts: readonly (readonly [string, string])[],
): FontFile[] {
  const { phrases } = sectionsOf(language, "book", "cover", "grades", "site.solve", "site.grades");
  const all = [...texts, [`the language "${language.code}"`, Object.values(phrases).join(" ")] as const];
  const characters = new Set("0123456789.·•©");
  for (const [, text] of all) for (const character of text.normalize("NFC")) characters.add(character);
  const used = [...characters].join(" ");
  if (missingGlyphs(folder, used).length > 0) for (const [where, text] of all) checkGlyphs(folder, text, where);
  return fontsFor(folder, used, language.code);
}

/** The collection's settings under the flags, with the address of the archive if its puzzles are to have QR codes. */
export function settingsOf(
  folder: string,
  { book }: Collection,
  flags: ContentFlags & InteriorFlags & { site?: string },
): ResolvedSettings {
  const url = book.qr === false ? undefined : (flags.site ?? book.site ?? loadSiteSettings(folder).url);
  const address = url === undefined ? undefined : addressFrom({ site: url });
  // Whichever size of print a flag names overrules the recipe's.
  const clearPrint = flags.clearPrint ?? (flags.largePrint === undefined ? book.clearPrint : undefined);
  const { design, perPage, staircase } = flags;
  const content = contentOf(clearPrint ? { ...flags, largePrint: true } : flags, book);
  return {
    ...content,
    ...defined({ design, perPage, staircase }),
    clearPrint,
    site: address && address.origin + address.base,
  };
}

/** No trim has room for a staircase of more cells across, so a larger puzzle is explained on its table. */
const WIDEST_STAIRCASE = 32;

const lessons = new WeakMap<Language, StoredPuzzle>();

function lessonFor(folder: string, language: Language): Manuscript["lesson"] {
  if (!lessons.has(language)) {
    const own = listThemes(folder, language.code);
    const themes = own.length > 0 ? own : listThemes(folder, "en");
    lessons.set(language, lessonIn(language, themes, [loadLanguage(folder, themes[0].language)]));
  }
  const puzzle = lessons.get(language)!;
  const spoken = loadLanguage(folder, puzzle.language);
  return {
    puzzle,
    steps: lessonSteps(puzzle).map((step) => ({ marks: step.marks, text: wordStep(step, puzzle, spoken) })),
  };
}

export function prepareBook(folder: string, collection: Collection, settings: ResolvedSettings): Book {
  const { puzzles, description, series } = collection;
  const title = settings.title || collection.title;
  const language = loadLanguage(folder, collection.language);
  const spoken = new Map(
    [...new Set(puzzles.map((puzzle) => puzzle.language))].map((code) => [code, loadLanguage(folder, code)]),
  );
  const own = readOwnMatter(folder, { ...collection, book: settings }, language);
  const pieces = puzzles.map((puzzle, index): Piece => {
    const phrasebook = spoken.get(puzzle.language)!;
    const { positions, categories } = sizeOf(puzzle);
    const view = positions * categories > WIDEST_STAIRCASE ? "table" : viewOf(puzzle);
    const steps = settings.solutions ? workedSolution(puzzle, phrasebook, view).map((step) => step.text) : [];
    return {
      puzzle,
      chapter: own.openings[index],
      hint: settings.hints ? firstHint(puzzle, phrasebook, view) : undefined,
      steps: steps.length > 0 ? steps : undefined,
      url: settings.site && `${settings.site}puzzles/${puzzle.id}/`,
    };
  });
  const lesson = lessonFor(folder, language);
  const { subtitle, author, publisher, copyright, isbn, dedication, introduction, largePrint } = settings;
  const front = { title, series: series?.name, subtitle, author, publisher, copyright, isbn, dedication, introduction };
  const fonts = fontsWith(folder, language, [
    ...Object.entries(front).map(([key, text]) => [`the ${key} of the book "${collection.name}"`, text ?? ""] as const),
    ...own.pages.map(({ file, title = "", passages }) => [file, `${title} ${wordsOfPassages(passages)}`] as const),
    ...[...new Set(own.openings)].map(
      ({ title, passages }) => [`the chapter "${title}"`, `${title} ${wordsOfPassages(passages)}`] as const,
    ),
    ...[...pieces, { puzzle: lesson.puzzle, steps: lesson.steps.map((step) => step.text) }].map(
      ({ puzzle, hint = "", steps = [] }: Piece) =>
        [`the puzzle "${puzzle.title}" (${puzzle.id})`, [wordsIn(puzzle), hint, ...steps].join(" ")] as const,
    ),
  ]);
  const seed = `${collection.name} ${puzzles[0].seed ?? ""}`;
  const cover = {
    title,
    subtitle,
    author,
    series,
    language,
    seed,
    puzzles,
    largePrint,
    without: settings.without,
    settings: settings.cover ?? {},
  };
  const manuscript = { title, settings, lesson, pieces, series, logo: own.logo, own: own.pages };
  return { folder, manuscript, language, fonts: [...fonts, ...own.fonts], roles: own.roles, cover, description };
}

export const typecaseOf = ({ folder, language, fonts }: Book): ReturnType<typeof openTypecase> =>
  openTypecase(
    folder,
    language.code,
    fonts.filter(({ family }) => family === FAMILIES.chosenText || family === FAMILIES.chosenDisplay),
  );

export function pagesOf(book: Book, trim: Trim, stock?: Stock): BoundPages {
  const { manuscript, language, roles } = book;
  const { largePrint, clearPrint, design, perPage, staircase, children } = manuscript.settings;
  const format: Format = {
    ...{ trim, language, measurer: typecaseOf(book), colour: !stock || inColour(stock) },
    ...{ largePrint, clearPrint, upright: clearPrint, design, roles, perPage, staircase },
    ...(children && FOR_CHILDREN),
  };
  return typesetBook(format, manuscript, stock);
}
