// The exports that go to files of their own: cuttings, and a whole collection in any format.
import { extname, join, parse } from "node:path";
import { InputError } from "../base/errors.ts";
import { counted, type Reporter } from "../base/report.ts";
import { FILE_FORMATS, isCuttingFormat } from "../export/format.ts";
import { loadCollection } from "../project/collection/load.ts";
import { endingOf } from "../project/disk/endings.ts";
import { checkReplaceable } from "../project/disk/overwrite.ts";
import { recordBook } from "../project/public/past.ts";
import { withWorkspace } from "../project/workspace/workspace.ts";
import type { Destination } from "../publish/print/cuttings.ts";
import { folderPath } from "../publish/print/output.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import { checkOut, chosenPuzzle, saveTexts, type ExportFlags } from "./export.ts";

const answerBeside = (file: string): string =>
  `${file.slice(0, file.length - extname(file).length)}-answer${extname(file)}`;

async function destinationsOf(
  folder: string,
  name: string,
  flags: ExportFlags,
  reporter: Reporter,
): Promise<Destination[]> {
  if (flags.out === undefined)
    throw new InputError("A collection is exported as a file for each puzzle.", "Name their folder with --out.");
  if (flags.language !== undefined)
    throw new InputError("A collection's puzzles are worded already.", "Leave --language out.");
  folderPath(folder, flags.out, "--out");
  const { out, number } = flags;
  const { puzzles } = await withWorkspace(folder, async (workspace) => {
    const collection = await loadCollection(workspace, name, reporter);
    const { length } = collection.puzzles;
    if (number !== undefined && number > length)
      throw new InputError(`"${name}" holds ${counted(length, "puzzle")}.`, `Give --number from 1 to ${length}.`);
    // The files' names bear the puzzles' numbers.
    await recordBook(workspace, collection);
    return collection;
  });
  const digits = Math.max(3, String(puzzles.length).length);
  const destinationOf = (puzzle: AnyPuzzle, index: number): Destination => ({
    puzzle,
    file: join(out, `${name}-${String(index + 1).padStart(digits, "0")}.${endingOf(FILE_FORMATS[flags.as])}`),
  });
  return puzzles.map(destinationOf).filter((_, index) => number === undefined || index === number - 1);
}

function destinationOfFile(folder: string, path: string, flags: ExportFlags): Destination {
  const file = flags.out ?? `${parse(path).name}.${flags.as}`;
  checkOut(file, flags);
  return { puzzle: chosenPuzzle(folder, path, flags).finished().stored, file };
}

/** Exports a file's puzzle, or with no path the flags' collection, and returns the names of what it wrote. */
export async function exportToFiles(
  folder: string,
  path: string | undefined,
  flags: ExportFlags,
  reporter: Reporter,
): Promise<string[]> {
  const { as, answer, collection = "" } = flags;
  const plain =
    path === undefined
      ? await destinationsOf(folder, collection, flags, reporter)
      : [destinationOfFile(folder, path, flags)];
  if (!isCuttingFormat(as)) return saveTexts(folder, plain, { ...flags, as });
  const { isCutting, writeCuttings } = await import("../publish/print/cuttings.ts");
  const destinations = plain.map((destination) => ({
    ...destination,
    answerFile: answer ? answerBeside(destination.file) : undefined,
  }));
  const files = destinations.flatMap(({ file, answerFile }) => (answerFile ? [file, answerFile] : [file]));
  const name = `a puzzle that was exported as ${FILE_FORMATS[as]}`;
  for (const file of files) checkReplaceable(file, { name, recognises: (bytes) => isCutting(as, bytes) });
  await writeCuttings(folder, destinations, { ...flags, as }, reporter);
  return files;
}
