import { parse } from "node:path";
import { contentOf, trimOf } from "../book/resolve.ts";
import type { Worksheet } from "../book/worksheets.ts";
import { finishOwnPuzzle, doubtAbout } from "../project/collection/own-puzzle.ts";
import { pdfPath } from "../publish/print/output.ts";
import { counted, type Reporter } from "../base/report.ts";
import { classSet, printWorksheets } from "../publish/print/worksheets.ts";
import { withWorkspace } from "../project/workspace/workspace.ts";
import { loadLanguage, languageOfPuzzle } from "../project/languages.ts";
import { readClassList } from "../project/lists/class-list.ts";
import { openPuzzles } from "../project/collection/puzzle-files.ts";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { formatSize } from "../puzzle/size.ts";
import { leftOutNotes } from "../words/theme/cast.ts";
import type { Language } from "../words/language/language.ts";
import { seedFrom } from "./flags.ts";
import { choose, unasked, type NewFlags } from "./new/choices.ts";
import { terminalReporter } from "./reporter.ts";

export interface WorksheetFlags extends Omit<NewFlags, "answer" | "prompts"> {
  count?: number;
  names?: string;
  key?: boolean;
  title?: string;
  trim?: string;
  largePrint?: boolean;
  browser?: string;
}

interface Pile {
  sheets: Worksheet[];
  language: Language;
  /** The PDF's name, if --out gives none. */
  name: string;
}

const USUAL_CLASS = 30;
const CLASS_FLAGS = [
  "theme",
  "size",
  "grade",
  "count",
  "names",
  "encoding",
  "axis",
  "variant",
  "with",
  "without",
  "seed",
] as const;

function checkCount(count: number, source: string): void {
  if (count > LIMITS.worksheets)
    throw new InputError(
      `${source} would make more than ${LIMITS.worksheets} worksheets.`,
      "Split it into several sets.",
    );
}

function handouts(folder: string, path: string, flags: WorksheetFlags, reporter: Reporter): Pile {
  const stray = CLASS_FLAGS.find((flag) => flags[flag] !== undefined);
  if (stray)
    throw new InputError(
      `--${stray} is for a class set, but ${path} is to be printed as it is.`,
      `Leave out the file or --${stray}. A list of words goes after --theme.`,
    );
  const entries = [];
  for (const entry of openPuzzles(path)) checkCount(entries.push(entry), path);
  const sheets = entries.map(({ file, source }) => {
    const spoken = languageOfPuzzle(folder, file, flags.language);
    const puzzle = finishOwnPuzzle(file, source, spoken);
    const doubt = doubtAbout(file, puzzle, source);
    if (doubt) reporter.note(doubt);
    return { puzzle };
  });
  return { sheets, language: loadLanguage(folder, sheets[0].puzzle.language), name: `${parse(path).name}-handout` };
}

async function wholeClass(folder: string, flags: WorksheetFlags, reporter: Reporter): Promise<Pile> {
  const decoding = { encoding: flags.encoding, language: flags.language };
  const pupils = flags.names === undefined ? [] : (await readClassList(flags.names, decoding)).map(({ name }) => name);
  checkCount(pupils.length, flags.names ?? "");
  const count = flags.count ?? (pupils.length || USUAL_CLASS);
  if (count < pupils.length)
    throw new InputError(
      `${flags.names} has ${counted(pupils.length, "name")}, but --count is ${count}.`,
      "Leave --count out, or make it larger to have spare sheets.",
    );
  const choices = await choose(folder, { ...flags, answer: true, prompts: false }, unasked);
  const { theme, size, grade, language } = choices;
  for (const note of leftOutNotes(theme, size)) reporter.note(note);
  if (pupils.length > 0) reporter.note(`${counted(pupils.length, "name")}, from "${pupils[0]}" to "${pupils.at(-1)}".`);
  const seed = seedFrom(flags.seed ?? true)!;
  const sheets = classSet({ ...choices, seed }, count, reporter).map((puzzle, at) => ({
    puzzle,
    pupil: pupils.at(at),
  }));
  // With the seed in its name, a new set does not replace the key to sheets that were handed out.
  const name = ["worksheets", theme.id, formatSize(size), grade, seed].map((part) => part.slice(0, 24)).join("-");
  return { sheets, language, name: name.replace(/[^\p{L}\p{M}\p{N}-]+/gu, "-") };
}

export async function runWorksheets(
  folder: string,
  path: string | undefined,
  flags: WorksheetFlags,
): Promise<{ file: string; pages: number }> {
  const reporter = terminalReporter();
  const { sheets, language, name } =
    path === undefined ? await wholeClass(folder, flags, reporter) : handouts(folder, path, flags, reporter);
  const file = pdfPath(folder, flags.out ?? `${name}.pdf`, "--out");
  const options = {
    ...flags,
    file,
    language,
    key: flags.key ?? path === undefined,
    trim: trimOf(flags),
    largePrint: contentOf(flags).largePrint,
  };
  return {
    file,
    pages: await withWorkspace(folder, (workspace) => printWorksheets(workspace, sheets, options, reporter)),
  };
}
