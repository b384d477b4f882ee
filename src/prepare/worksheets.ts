import { FOR_CHILDREN } from "../book/children/settings.ts";
import { punctuated } from "../book/own/punctuation.ts";
import type { BoundPages } from "../book/page/pages.ts";
import type { Trim } from "../book/trims.ts";
import { typesetKey, typesetWorksheets, type Worksheet } from "../book/worksheets.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import type { Language } from "../words/language/language.ts";
import { say } from "../words/language/say.ts";
import { printedAlone } from "../words/mystery/printed.ts";
import { missingGlyphs, type FontFile } from "./fonts/fonts.ts";
import { openTypecase } from "./fonts/typecase.ts";
import { fontsWith, wordsIn } from "./texts.ts";
import type { World } from "./world.ts";

export interface SheetSettings {
  language: Language;
  /** Where the teacher's key goes: after the sheets, or on pages of its own. There is none unless this is given. */
  key?: "after" | "apart";
  /** The key has worked solutions. */
  solutions?: boolean;
  discreet?: boolean;
  origin?: string;
  /** The sheets are for early readers. Left out, they are if all their puzzles are. */
  early?: boolean;
  /** Of the pictures, which are otherwise in one ink. */
  colour?: boolean;
  title?: string;
  trim: Trim;
  largePrint: boolean;
}

export interface PreparedSheets {
  readonly title: string;
  readonly fonts: readonly FontFile[];
  readonly sheets: BoundPages;
  /** The key, if it is to be apart. */
  readonly key?: BoundPages;
  /** Whether each pupil has two pages. */
  readonly doubled: boolean;
}

/** A seed or a file's name is no reason to refuse a set, so a letter that no font has is given by its number. */
function inOurFonts(world: World, text: string): string {
  const missing = missingGlyphs(world, text);
  const numbered = (letter: string): string => `(U+${letter.codePointAt(0)!.toString(16).toUpperCase()})`;
  return [...text].map((letter) => (missing.includes(letter) ? numbered(letter) : letter)).join("");
}

/** A puzzle of an earlier release does not say so itself, and then its theme tells. */
const isChilds = (world: World, puzzle: AnyPuzzle): boolean =>
  puzzle.children ??
  (world.paperOf(puzzle).mayBeChilds(puzzle) &&
    world.themes(puzzle.language).some(({ id, early }) => id === puzzle.theme && early));

/** Sets a sheet for each pupil, and the key. */
export function prepareWorksheets(
  world: World,
  unsolved: readonly Worksheet[],
  settings: SheetSettings,
): PreparedSheets {
  const { language, trim, largePrint, discreet, colour } = settings;
  const puzzles = [...new Set(unsolved.map(({ puzzle }) => puzzle))];
  const stepsOf = (puzzle: AnyPuzzle): string[] =>
    settings.solutions ? world.paperOf(puzzle).stepsOf(puzzle, world.language(puzzle.language), false) : [];
  const steps = new Map(puzzles.map((puzzle) => [puzzle, stepsOf(puzzle)]));
  const printed = new Map(puzzles.map((puzzle) => [puzzle, printedAlone(puzzle, world.language(puzzle.language))]));
  const sheets = unsolved.map((sheet) => ({
    ...sheet,
    puzzle: printed.get(sheet.puzzle)!,
    steps: steps.get(sheet.puzzle),
  }));
  const title =
    punctuated(settings.title, language) ||
    (sheets.length === 1 ? puzzles[0].title : say(language, "book.worksheet.title"));
  const origin = settings.origin && inOurFonts(world, settings.origin);
  const fonts = fontsWith(world, language, [
    ["the title", title],
    ["the key", origin ?? ""],
    ...sheets.map(({ pupil = "" }) => [`the name "${pupil}"`, pupil] as const),
    ...[...steps].map(
      ([puzzle, own]) =>
        [`the puzzle "${puzzle.title}"`, [wordsIn(world, printed.get(puzzle)!), ...own].join(" ")] as const,
    ),
  ]);
  const measurer = openTypecase(world, language.code);
  const early = settings.early ?? puzzles.every((puzzle) => isChilds(world, puzzle));
  const format = { ...(early && FOR_CHILDREN), trim, language, largePrint, colour, measurer, paperOf: world.paperOf };
  const set = { title, sheets, key: settings.key === "after", headed: Boolean(settings.title), discreet, origin };
  const { bound, doubled } = typesetWorksheets(format, set);
  return { title, fonts, sheets: bound, doubled, key: settings.key === "apart" ? typesetKey(format, set) : undefined };
}
