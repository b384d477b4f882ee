import { InputError } from "../base/errors.ts";
import { mistakeAt } from "../base/mistake-at.ts";
import { LASTS, recalled } from "../base/recall.ts";
import { FOR_CHILDREN } from "../book/children/settings.ts";
import { EITHER_PAPER } from "../book/either-paper.ts";
import { inlinesOf, isSpan, plainWords, wordsOfPassages, type Inline } from "../book/own/passages.ts";
import { punctuated } from "../book/own/punctuation.ts";
import { FAMILIES } from "../draw/typefaces.ts";
import type { Manuscript, Piece } from "../book/manuscript.ts";
import { typesetBook } from "../book/typeset.ts";
import type { ResolvedSettings } from "../book/resolve.ts";
import type { Trim } from "../book/trims.ts";
import { inColour, type Stock } from "../book/volume.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import { picturesIn } from "../puzzle/pictures.ts";
import type { Language } from "../words/language/language.ts";
import { lookOf } from "../book/cover/look.ts";
import type { CoverSettings } from "../book/cover/settings.ts";
import { motifsOf, type CoverFacts } from "../book/cover/words.ts";
import type { FontFile } from "./fonts/fonts.ts";
import { MONOSPACE, boldItalicFonts, shippedFiles } from "./fonts/shipped.ts";
import { openTypecase } from "./fonts/typecase.ts";
import { readOwnMatter } from "./own-matter.ts";
import type { BoundPages } from "../book/page/pages.ts";
import type { BookSource } from "./source.ts";
import { fontsWith, wordsIn } from "./texts.ts";
import { countOneMore } from "../generate/slots.ts";
import type { World } from "./world.ts";
import { ciphersIn } from "../puzzle/mystery/cipher.ts";
import { say, sectionsOf, type Phrasebook } from "../words/language/say.ts";
import { asPrinted, decipheredClues, unveiledClues } from "../words/mystery/printed.ts";
import { prepareMystery } from "./mystery.ts";
import { byFamily, type BookFormat } from "../book/part.ts";

/** A book's words and fonts, which are the same on every trim. */
export interface PreparedBook {
  readonly world: World;
  readonly manuscript: Manuscript;
  readonly language: Language;
  readonly fonts: readonly FontFile[];
  /** The recipe's own choice of fonts, whose files are among those. */
  readonly roles?: BookFormat["roles"];
  readonly cover: CoverFacts;
  readonly description: string;
  /** The name of every picture in it. */
  readonly pictures: readonly string[];
}

function punctuatedCover(cover: CoverSettings, language: Phrasebook): CoverSettings {
  const texts = ["badge", "tagline", "volume", "headline", "blurb", "caption", "more"] as const;
  const set = texts.map((key) => [key, cover[key] && punctuated(cover[key], language)]);
  return {
    ...cover,
    ...Object.fromEntries(set),
    bullets: cover.bullets?.map((bullet) => punctuated(bullet, language)),
  };
}

/** The settings with all that the user typed for readers as it is printed. */
function withPunctuation({ cover, ...settings }: ResolvedSettings, language: Phrasebook): ResolvedSettings {
  const texts = ["title", "subtitle", "author", "publisher", "copyright", "dedication", "introduction"] as const;
  return {
    ...settings,
    ...Object.fromEntries(texts.map((key) => [key, punctuated(settings[key], language)])),
    cover: cover && punctuatedCover(cover, language),
  };
}

/** The faces that only Markdown asks for. */
function markdownFonts(world: World, usual: readonly FontFile[], inlines: readonly Inline[]): FontFile[] {
  const spans = inlines.filter(isSpan);
  const code = [...plainWords(spans.filter((span) => span.code)).normalize("NFC")].map((letter) =>
    letter.codePointAt(0)!,
  );
  return [
    ...(spans.some(({ bold, italic }) => bold || italic) ? boldItalicFonts(usual) : []),
    ...shippedFiles(world, MONOSPACE, code.length > 0 ? [0x20, ...new Set(code)] : []),
  ];
}

const motifFound = (world: World, collection: string, typed: string): string =>
  mistakeAt(
    () => world.own.lineInRecipe(collection, ["book", "cover", "motifs"]),
    () => world.own.figure(typed).name,
  );

export function coverFactsOf(world: World, collection: BookSource, typed: ResolvedSettings): CoverFacts {
  const { name, puzzles, series } = collection;
  const language = world.language(collection.language);
  const { title, subtitle, author, largePrint, without, cover = {} } = withPunctuation(typed, language);
  const look = lookOf(
    puzzles,
    (puzzle) =>
      recalled(
        world.recall,
        ["cover", puzzle.format, puzzle.theme, puzzle.language],
        () => world.themeCover(puzzle) ?? {},
        LASTS,
      ),
    () => world.gallery.names(),
  );
  return {
    title: title || punctuated(collection.title, language),
    subtitle,
    author,
    series: series && { ...series, name: punctuated(series.name, language) },
    language,
    seed: `${name} ${puzzles[0].seed ?? ""}`,
    puzzles,
    paperOf: world.paperOf,
    largePrint,
    without,
    settings: { ...cover, motifs: cover.motifs?.map((motif) => motifFound(world, name, motif)) },
    look: { ...look, headline: punctuated(look.headline, language) },
  };
}

/** A theme's joke is printed this often in a book, and then left out. */
const MOST_TELLINGS = 2;

function freshLines(): (line: string) => string {
  const told = new Map<string, number>();
  return (line) => (countOneMore(told, line) < MOST_TELLINGS ? line : "");
}

/** A hint gives way only to an earlier one that it would begin like. */
function freshHints({ paperOf, recall }: World, puzzle: AnyPuzzle, phrasebook: Language, given: Set<string>): string[] {
  if (!recall) return paperOf(puzzle).hintsFor(puzzle, phrasebook, given);
  const beside = (taken: string[]): string[] =>
    recalled(
      recall,
      ["hints", puzzle, taken],
      () => paperOf(puzzle).hintsFor(puzzle, phrasebook, new Set(taken)),
      LASTS,
    );
  const [plain] = beside([]);
  const hints = beside([...given].filter((hint) => hint.startsWith(plain)));
  if (hints.length > 0) given.add(hints[0]);
  return hints;
}

export function prepareBook(world: World, collection: BookSource, typed: ResolvedSettings): PreparedBook {
  const { puzzles, description } = collection;
  const language = world.language(collection.language);
  const settings = withPunctuation(
    collection.mystery ? { ...typed, design: typed.design ?? "casebook" } : typed,
    language,
  );
  const cover = coverFactsOf(world, collection, typed);
  const { title, series } = cover;
  const spoken = new Map(
    [...new Set(puzzles.map((puzzle) => puzzle.language))].map((code) => [code, world.language(code)]),
  );
  const own = readOwnMatter(world, { ...collection, book: settings }, language);
  const [hints, unlessStale] = [new Set<string>(), freshLines()];
  const told = collection.mystery && prepareMystery(world, collection.mystery, puzzles, language);
  // The page of suspects tells each joke first.
  for (const { card } of told?.mystery.cast ?? []) if (card) unlessStale(card);
  const ciphers = ciphersIn(puzzles);
  const pieces = puzzles.map((puzzle, index): Piece => {
    const phrasebook = spoken.get(puzzle.language)!;
    const part = world.paperOf(puzzle);
    const steps = settings.solutions
      ? recalled(world.recall, ["steps", puzzle], () => part.stepsOf(puzzle, phrasebook, true), LASTS)
      : [];
    const [hint, ...strongerHints] = settings.hints ? freshHints(world, puzzle, phrasebook, hints) : [];
    if (hint && told)
      strongerHints.push(
        ...recalled(world.recall, ["more hints", puzzle], () => part.moreHintsFor?.(puzzle, phrasebook) ?? [], LASTS),
      );
    if (strongerHints.length > 0)
      strongerHints[0] = [...decipheredClues(puzzle, phrasebook), strongerHints[0]].join(
        say(phrasebook, "steps.space"),
      );
    const printed = asPrinted(puzzle, phrasebook, false);
    return {
      puzzle: puzzle.generator === undefined ? printed : part.changingCards(printed, unlessStale),
      alias: told?.aliases[index],
      chapter: own.openings[index],
      hint,
      strongerHints,
      steps: steps.length > 0 ? [...unveiledClues(puzzle, phrasebook), ...steps] : undefined,
      url: settings.site && `${settings.site}puzzles/${puzzle.id}/`,
    };
  });
  const [lesson] = byFamily(world.paperOf, puzzles).flatMap(([part, its]) =>
    recalled(
      world.recall,
      ["lesson", language.code, its.map(({ id }) => id).sort()],
      () => part.lessonFor?.(world, language, its) ?? [],
      LASTS,
    ),
  );
  const taught: Piece[] = lesson ? [{ puzzle: lesson.puzzle, steps: lesson.steps.map((step) => step.text) }] : [];
  const { subtitle, author, publisher, copyright, isbn, dedication, introduction } = settings;
  const front = { title, series: series?.name, subtitle, author, publisher, copyright, isbn, dedication, introduction };
  const fonts = fontsWith(world, language, [
    ...Object.entries(front).map(([key, text]) => [`the ${key} of the book "${collection.name}"`, text ?? ""] as const),
    ["the running story", told?.words ?? ""],
    ["the ciphers", ciphers.length > 0 ? Object.values(sectionsOf(language, "mystery.ciphers").phrases).join(" ") : ""],
    ...own.pages.map(({ file, passages }) => [file, wordsOfPassages(passages)] as const),
    ...[...new Set(own.openings)].map(
      ({ title, passages }) => [`the chapter "${title}"`, `${title} ${wordsOfPassages(passages)}`] as const,
    ),
    ...[...pieces, ...taught].map(
      ({ puzzle, hint = "", strongerHints = [], steps = [] }) =>
        [
          `the puzzle "${puzzle.title}" (${puzzle.id})`,
          [wordsIn(world, puzzle), hint, ...strongerHints, ...steps].join(" "),
        ] as const,
    ),
  ]);
  const manuscript = {
    title,
    settings,
    lesson,
    pieces,
    series,
    logo: own.logo,
    own: own.pages,
    mystery: told?.mystery,
    ciphers,
  };
  const inlines = inlinesOf([...own.pages, ...new Set(own.openings)].flatMap(({ passages }) => passages));
  const figures = [own.logo ?? [], inlines].flat().flatMap((each) => (isSpan(each) ? [] : each.name));
  const faces = told?.mystery.cast.flatMap(({ picture }) => picture ?? []) ?? [];
  const pictures = [
    ...picturesIn([...pieces, ...taught].map(({ puzzle }) => puzzle)),
    ...figures,
    ...faces,
    ...(motifsOf(cover) ?? []),
  ];
  const allFonts = [...fonts, ...markdownFonts(world, fonts, inlines), ...own.fonts];
  return { world, manuscript, language, fonts: allFonts, roles: own.roles, cover, description, pictures };
}

export function typecaseOf({ world, language, fonts }: PreparedBook): ReturnType<typeof openTypecase> {
  const chosen = fonts.filter(({ family }) => family === FAMILIES.chosenText || family === FAMILIES.chosenDisplay);
  return recalled(world.recall, ["typecase", language.code, chosen], () => openTypecase(world, language.code, chosen));
}

export function pagesOf(book: PreparedBook, trim: Trim, stock?: Stock): BoundPages {
  const { manuscript, language, roles } = book;
  const { largePrint, clearPrint, design, perPage, staircase, children } = manuscript.settings;
  const format: BookFormat = {
    ...{ trim, language, measurer: typecaseOf(book), paperOf: book.world.paperOf, colour: !stock || inColour(stock) },
    ...{ largePrint, clearPrint, upright: clearPrint, design, roles, perPage, staircase, recall: book.world.recall },
    ...(children && FOR_CHILDREN),
  };
  return typesetBook(format, manuscript, stock);
}

/** The pages that Letter and A4 share. There are none for a book that needs all the room that its paper has. */
export function onEitherPaper(book: PreparedBook): BoundPages | undefined {
  if (book.manuscript.settings.largePrint) return undefined;
  try {
    const bound = pagesOf(book, EITHER_PAPER);
    return bound.compact ? undefined : bound;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
