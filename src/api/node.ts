// The library's part that works on a folder. What it exports is kept for ever.
import { AsyncLocalStorage } from "node:async_hooks";
import { resolve } from "node:path";
import { z } from "zod";
import { documentOf } from "../base/text/document.ts";
import { PAPERS } from "../book/printers.ts";
import { stockSettingsSchema } from "../book/stock-settings.ts";
import { EDITIONS } from "../book/settings.ts";
import { parseWidth } from "../book/volume.ts";
import { filePartFor } from "../family/own.ts";
import { finishOwnPuzzle } from "../project/collection/own-puzzle.ts";
import { refuseMisworded } from "../project/collection/wording.ts";
import { languageOfPuzzle } from "../project/languages.ts";
import { printBook } from "../publish/print/book.ts";
import { loadCollection } from "../project/collection/load.ts";
import { makePuzzles } from "../project/revise/make.ts";
import { silent, type Reporter } from "../base/report.ts";
import { withWorkspace, type Workspace } from "../project/workspace/workspace.ts";
import { findHearerBy, hearerFor, type Hearer } from "../base/text/notes.ts";
import { plainError } from "../project/disk/system-error.ts";
import { recipeSchema } from "../project/recipe.ts";
import { cuttingSvgs } from "../publish/print/cuttings.ts";
import type { Device } from "../puzzle/devices.ts";
import type { AnyPuzzle, FamilyName } from "../puzzle/family.ts";
import type { Grade } from "../puzzle/grade.ts";
import { checked, plainData } from "./checked.ts";
import type { PlanInput, PuzzleInput } from "./input.ts";

export { CheckError, InputError } from "../base/errors.ts";

export interface Place {
  /** It must exist. Left out, the current folder. */
  folder?: string;
  collection: string;
  /** Gets the messages that the command would print. */
  onNote?: (message: string) => void;
}

/** Each overrides the collection's recipe, or stands in for one. */
export interface CollectionOptions extends Place {
  /** "plan" makes floor plans. Left out, that of the themes, or else "grid". */
  family?: FamilyName;
  seed?: string | number;
  sizes?: readonly string[];
  grades?: readonly Grade[];
  count?: number;
  themes?: readonly string[];
  language?: string;
  axis?: string;
  variant?: string;
  with?: readonly string[];
  without?: readonly string[];
  /** Of a list that is not Unicode, such as "windows-1250". */
  encoding?: string;
  /** Gives a picture to each word of a list that has one. */
  pictures?: boolean;
  /** Gives any lists a young child's words and layout. */
  children?: boolean;
  devices?: readonly Device[];
  series?: string;
  /** Makes every puzzle anew, and gives up the running order. */
  fresh?: boolean;
  jobs?: number;
}

export interface BookOptions extends Place {
  trim?: string;
  edition?: "screen" | "print";
  paper?: "white" | "cream";
  printer?: string;
  binding?: string;
  ink?: string;
  /** A folder for the pictures of a shop's listing. With `true`, one in press/. */
  listing?: string | true;
  largePrint?: boolean;
  /** Where to write the book and a print edition's cover, from the folder. A printer's files go to press/ unless they are named. */
  out?: string;
  cover?: string | true;
}

export interface Book {
  /** Absolute paths. */
  file: string;
  cover?: string;
  pages: number;
}

const path = z.string().refine((text) => !text.includes("\0"), "No path has a NUL character.");
const place = { folder: path.default("."), collection: z.string() };
const collectionSchema = recipeSchema
  .omit({
    format: true,
    title: true,
    description: true,
    volume: true,
    parts: true,
    book: true,
    publish: true,
    buy: true,
  })
  .extend({ ...place, fresh: z.boolean().optional(), jobs: z.number().int().min(1).optional() });
const bookSchema = z
  .object({ trim: z.string(), edition: z.enum(EDITIONS), paper: z.enum(PAPERS), largePrint: z.boolean() })
  .extend({
    ...stockSettingsSchema.shape,
    out: path,
    cover: path.or(z.literal(true)),
    listing: path.or(z.literal(true)),
  })
  .partial()
  .extend(place)
  .strict();

/** Calls may overlap, and each hears only its own notes. */
const hearing = new AsyncLocalStorage<Hearer>();
findHearerBy(() => hearing.getStore());

/** Does work in a folder as a command would: its notes are passed on, and a failure of the disk is told plainly. */
async function inFolder<T>(
  folder: string,
  note: Place["onNote"] = silent.note,
  work: (workspace: Workspace, reporter: Reporter) => Promise<T>,
): Promise<T> {
  try {
    return await hearing.run(hearerFor(note), withWorkspace<T>, folder, (workspace) =>
      work(workspace, { ...silent, note }),
    );
  } catch (error) {
    throw plainError(error) ?? error;
  }
}

/** As `zebrapress puzzles --collection`. Returns the collection's puzzles, in their running order. */
export async function generateCollection(call: CollectionOptions): Promise<AnyPuzzle[]> {
  const { folder, collection, jobs, fresh, onNote, ...overrides } = checked(call, collectionSchema);
  return inFolder(folder, onNote, async (workspace, reporter) => {
    const [{ name }] = await makePuzzles(resolve(folder), { collection, jobs, fresh, overrides }, reporter);
    return (await loadCollection(workspace, name, reporter)).puzzles;
  });
}

/** As `zebrapress book --collection`. */
export async function buildBook(call: BookOptions): Promise<Book> {
  const { folder, collection, onNote, ...settings } = checked(call, bookSchema);
  const { file, cover, pages } = await inFolder(folder, onNote, async (workspace, reporter) =>
    printBook(workspace, await loadCollection(workspace, collection, reporter), settings, reporter),
  );
  return { file, cover, pages };
}

export interface SvgExportOptions {
  /** Where the puzzle's own pictures, fonts and language are. Left out, the current folder. */
  folder?: string;
  /** Such as "85mm" or "6.5in". */
  width?: string;
  /** False prints the pictures in one ink. */
  colour?: boolean;
}

const svgSchema = z
  .object({ folder: path.default("."), width: z.string().optional(), colour: z.boolean().optional() })
  .strict();

/** As `zebrapress export --as svg --answer`: the puzzle and its answer, each as an SVG that needs no other file. */
export async function exportSvg(
  puzzle: PuzzleInput | PlanInput,
  options: SvgExportOptions = {},
): Promise<{ puzzle: string; answer: string }> {
  const [{ folder, width, colour }, source] = [checked(options, svgSchema), "The puzzle"];
  const data = plainData(puzzle, source);
  const file = filePartFor(data).read(documentOf(data, source));
  const language = languageOfPuzzle(folder, file);
  const finished = finishOwnPuzzle(file, source, language);
  refuseMisworded(folder, file, source, language);
  return cuttingSvgs(resolve(folder), finished, { width: width === undefined ? undefined : parseWidth(width), colour });
}
