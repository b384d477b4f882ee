import type { Trim } from "../../book/trims.ts";
import { FOR_CHILDREN } from "../../book/children/settings.ts";
import { typesetKey, typesetWorksheets, type Worksheet } from "../../book/worksheets.ts";
import { composeClassSet } from "../../generate/class-set.ts";
import type { Order } from "../../generate/compose.ts";
import { proveStored } from "../../solve/prove/prove.ts";
import { loadLanguage } from "../../project/languages.ts";
import type { Grade } from "../../puzzle/grade.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import type { Language } from "../../words/language/language.ts";
import { say } from "../../words/language/say.ts";
import { workedSolution } from "../../words/steps/steps.ts";
import { namedBrowser } from "../browser.ts";
import { missingGlyphs } from "../fonts/fonts.ts";
import { openTypecase } from "../fonts/typecase.ts";
import { printable } from "./document.ts";
import { fontsWith, wordsIn } from "./manuscript.ts";
import { Press } from "./press.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import type { Reporter } from "../../base/report.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { BoundPages } from "../../book/page/pages.ts";

export interface WorksheetOptions {
  /** The PDF's absolute path. */
  file: string;
  language: Language;
  /** Adds the teacher's key. */
  key: boolean;
  /** The key's own PDF, if it is not to follow the sheets. */
  keyFile?: string;
  /** The key has worked solutions. */
  solutions?: boolean;
  discreet?: boolean;
  origin?: string;
  /** The sheets are for early readers. */
  early?: boolean;
  /** Of the pictures, which are otherwise in one ink. */
  colour?: boolean;
  title?: string;
  trim: Trim;
  largePrint: boolean;
  browser?: string;
}

/** A proved puzzle for each pupil: the same items, but other clues and another answer. */
export function classSet(
  order: Omit<Order, "slot" | "collection">,
  count: number,
  reporter: Reporter,
  grades?: readonly Grade[],
): StoredPuzzle[] {
  const progress = reporter.progress("Making puzzles", count);
  try {
    return Array.from(composeClassSet({ ...order, collection: "worksheets" }, count, grades), (puzzle) => {
      proveStored(puzzle);
      progress.advance();
      return puzzle;
    });
  } finally {
    progress.done();
  }
}

export interface Printed {
  file: string;
  pages: number;
}

/** A seed or a file's name is no reason to refuse a set, so a letter that no font has is given by its number. */
function inOurFonts(folder: string, text: string): string {
  const missing = missingGlyphs(folder, text);
  const numbered = (letter: string): string => `(U+${letter.codePointAt(0)!.toString(16).toUpperCase()})`;
  return [...text].map((letter) => (missing.includes(letter) ? numbered(letter) : letter)).join("");
}

/** Prints a sheet for each pupil, and the key. */
export async function printWorksheets(
  workspace: Workspace,
  unsolved: readonly Worksheet[],
  options: WorksheetOptions,
  reporter: Reporter,
): Promise<Printed[]> {
  const { folder } = workspace;
  const { file, keyFile, language, trim, largePrint, discreet } = options;
  namedBrowser(options);
  const puzzles = [...new Set(unsolved.map(({ puzzle }) => puzzle))];
  const stepsOf = (puzzle: StoredPuzzle): string[] =>
    options.solutions ? workedSolution(puzzle, loadLanguage(folder, puzzle.language)).map((step) => step.text) : [];
  const steps = new Map(puzzles.map((puzzle) => [puzzle, stepsOf(puzzle)]));
  const sheets = unsolved.map((sheet) => ({ ...sheet, steps: steps.get(sheet.puzzle) }));
  const title = options.title || (sheets.length === 1 ? puzzles[0].title : say(language, "book.worksheet.title"));
  const origin = options.origin && inOurFonts(folder, options.origin);
  const fonts = fontsWith(folder, language, [
    ["the title", title],
    ["the key", origin ?? ""],
    ...sheets.map(({ pupil = "" }) => [`the name "${pupil}"`, pupil] as const),
    ...[...steps].map(
      ([puzzle, own]) => [`the puzzle "${puzzle.title}"`, [wordsIn(puzzle), ...own].join(" ")] as const,
    ),
  ]);
  const format = {
    ...(options.early && FOR_CHILDREN),
    trim,
    language,
    largePrint,
    colour: options.colour,
    measurer: openTypecase(folder, language.code),
  };
  const set = { title, sheets, key: options.key && !keyFile, headed: Boolean(options.title), discreet, origin };
  const { bound, doubled } = await interruptibly(() => typesetWorksheets(format, set));
  if (doubled)
    reporter.note(`The puzzles are too large for one page of ${trim.name}, so each has two. Print them on one side.`);
  const press = new Press(workspace);
  const queue = (pages: BoundPages, path: string): Printed => {
    const document = { title, language: language.code, ...printable(pages), fonts, metadata: { title } };
    press.add(document, (pdf) => writeFileWhole(path, pdf));
    return { file: path, pages: pages.pages.length };
  };
  const printed = [queue(bound, file), ...(keyFile ? [queue(typesetKey(format, set), keyFile)] : [])];
  await press.run(options, reporter);
  return printed;
}
