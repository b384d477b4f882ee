import type { Trim } from "../../book/trims.ts";
import { typesetWorksheets, type Worksheet } from "../../book/worksheets.ts";
import { composeClassSet } from "../../generate/class-set.ts";
import type { Order } from "../../generate/compose.ts";
import { proveStored } from "../../solve/prove/prove.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import type { Language } from "../../words/language/language.ts";
import { say } from "../../words/language/say.ts";
import { namedBrowser } from "../browser.ts";
import { openTypecase } from "../fonts/typecase.ts";
import { fontsWith, printable, wordsIn } from "./manuscript.ts";
import { Press } from "./press.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import type { Reporter } from "../../base/report.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";

export interface WorksheetOptions {
  /** The PDF's absolute path. */
  file: string;
  language: Language;
  /** Adds the teacher's key. */
  key: boolean;
  title?: string;
  trim: Trim;
  largePrint: boolean;
  browser?: string;
}

/** A proved puzzle for each pupil: the same items, but other clues and another answer. */
export function classSet(order: Omit<Order, "slot" | "collection">, count: number, reporter: Reporter): StoredPuzzle[] {
  const progress = reporter.progress("Making puzzles", count);
  try {
    return Array.from(composeClassSet({ ...order, collection: "worksheets" }, count), (puzzle) => {
      proveStored(puzzle);
      progress.advance();
      return puzzle;
    });
  } finally {
    progress.done();
  }
}

/** Prints a sheet for each puzzle, and returns the number of pages. */
export async function printWorksheets(
  workspace: Workspace,
  sheets: readonly Worksheet[],
  options: WorksheetOptions,
  reporter: Reporter,
): Promise<number> {
  const { file, language, key, trim, largePrint } = options;
  namedBrowser(options);
  const title = options.title || (sheets.length === 1 ? sheets[0].puzzle.title : say(language, "book.worksheet.title"));
  const fonts = fontsWith(workspace.folder, language, [
    ["the title", title],
    ...sheets.map(({ pupil = "" }) => [`the name "${pupil}"`, pupil] as const),
    ...sheets.map(({ puzzle }) => [`the puzzle "${puzzle.title}"`, wordsIn(puzzle)] as const),
  ]);
  const format = { trim, language, largePrint, measurer: openTypecase(workspace.folder, language.code) };
  const { bound, doubled } = await interruptibly(() =>
    typesetWorksheets(format, { title, sheets, key, headed: Boolean(options.title) }),
  );
  if (doubled)
    reporter.note(`The puzzles are too large for one page of ${trim.name}, so each has two. Print them on one side.`);
  const press = new Press(workspace);
  press.add({ title, language: language.code, ...printable(bound), fonts, metadata: { title } }, (pdf) =>
    writeFileWhole(file, pdf),
  );
  await press.run(options, reporter);
  return bound.pages.length;
}
