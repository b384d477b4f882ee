import { parse } from "node:path";
import { InputError } from "../base/errors.ts";
import type { Reporter } from "../base/report.ts";
import { USUAL, contentOf } from "../book/resolve.ts";
import { parseSheet } from "../book/trims.ts";
import { doubtAbout, finishOwnPuzzle } from "../project/collection/own-puzzle.ts";
import { openPuzzles } from "../project/collection/puzzle-files.ts";
import { uncheckedInFile } from "../project/collection/wording-notes.ts";
import { refuseMisworded } from "../project/collection/wording.ts";
import { samePath } from "../project/disk/write.ts";
import { languageOfPuzzle, loadLanguage } from "../project/languages.ts";
import { checkUnpublished } from "../project/press-folder.ts";
import { withWorkspace } from "../project/workspace/workspace.ts";
import { pdfPath } from "../publish/print/output.ts";
import { printWorksheets, type Printed } from "../publish/print/worksheets.ts";
import { checkCount, classOf, wholeClass, type ClassFlags, type Pile } from "./class-set.ts";
import { terminalReporter } from "./reporter.ts";

export interface WorksheetFlags extends ClassFlags {
  key?: boolean;
  browser?: string;
}

const CLASS_FLAGS = [
  "family",
  "theme",
  "size",
  "grade",
  "axis",
  "variant",
  "with",
  "without",
  "devices",
  "pictures",
  "seed",
] as const;

async function handouts(folder: string, path: string, flags: WorksheetFlags, reporter: Reporter): Promise<Pile> {
  const stray = [...CLASS_FLAGS, ...(flags.names ? [] : (["count", "encoding"] as const))].find(
    (flag) => flags[flag] !== undefined,
  );
  if (stray)
    throw new InputError(
      `--${stray} is for a class set, but ${path} is to be printed as it is.`,
      `Leave out the file or --${stray}. A list of words goes after --theme.`,
    );
  const entries = [];
  for (const entry of openPuzzles(path)) checkCount(entries.push(entry), path);
  if (flags.names !== undefined && entries.length > 1)
    throw new InputError(
      `--names gives the class one puzzle, but ${path} holds ${entries.length}.`,
      "Give a file with one puzzle, or leave --names out.",
    );
  const puzzles = entries.map(({ file, source }) => {
    const puzzle = finishOwnPuzzle(file, source, languageOfPuzzle(folder, file, flags.language));
    const doubt = doubtAbout(file, puzzle, source);
    if (doubt) reporter.note(doubt);
    const unread = refuseMisworded(
      folder,
      file,
      source,
      languageOfPuzzle(folder, { language: file.language ?? flags.language }),
    );
    if (unread.length > 0) reporter.note(`${source}: ${uncheckedInFile(unread)}`);
    return puzzle;
  });
  // All have the one puzzle, so their levels do not matter.
  const named = flags.names === undefined ? undefined : await classOf({ ...flags, levelColumn: "none" }, reporter);
  const sheets = named
    ? Array.from({ length: named.count }, (_, index) => ({ puzzle: puzzles[0], pupil: named.pupils.at(index)?.name }))
    : puzzles.map((puzzle) => ({ puzzle }));
  const early = flags.children;
  return { sheets, early, language: loadLanguage(folder, puzzles[0].language), name: `${parse(path).name}-handout` };
}

/** Worksheets may bear pupils' names and their key. */
function privatePath(folder: string, path: string, flag: string): string {
  const file = pdfPath(folder, path, flag);
  checkUnpublished(folder, file, "worksheets", `Name a file outside that folder with ${flag}.`);
  return file;
}

/** Returns the sheets' file, and then the key's if it has its own. */
export async function runWorksheets(
  folder: string,
  path: string | undefined,
  flags: WorksheetFlags,
): Promise<Printed[]> {
  const reporter = terminalReporter();
  const keyFlag = flags.keyOut === undefined ? flags.solutions && "--solutions" : "--key-out";
  if (keyFlag && flags.key === false)
    throw new InputError(`${keyFlag} is for the key, which --no-key leaves out.`, "Give only one of them.");
  const given = flags.out === undefined ? undefined : privatePath(folder, flags.out, "--out");
  const keyFile = flags.keyOut === undefined ? undefined : privatePath(folder, flags.keyOut, "--key-out");
  const { sheets, name, ...pile } =
    path === undefined ? await wholeClass(folder, flags, reporter) : await handouts(folder, path, flags, reporter);
  const file = given ?? privatePath(folder, `${name}.pdf`, "--out");
  if (keyFile !== undefined && samePath(keyFile, file))
    throw new InputError("--out and --key-out name the same file.", "Give the key another name.");
  const options = {
    ...flags,
    ...pile,
    file,
    keyFile,
    key: flags.key ?? Boolean(keyFlag || path === undefined),
    discreet: path === undefined || flags.names !== undefined,
    trim: parseSheet(flags.trim ?? USUAL.trim),
    largePrint: contentOf(flags).largePrint,
  };
  return withWorkspace(folder, (workspace) => printWorksheets(workspace, sheets, options, reporter));
}
