// The library's part that works on a folder. What it exports is kept for ever.
import { resolve } from "node:path";
import { z } from "zod";
import { PAPERS } from "../book/rules.ts";
import { EDITIONS } from "../book/settings.ts";
import { buildBook as printBook } from "../publish/print/book.ts";
import { loadCollection } from "../project/collection/load.ts";
import { makePuzzles } from "../project/collection/make.ts";
import { silent, type Reporter } from "../base/report.ts";
import { withWorkspace } from "../project/workspace/workspace.ts";
import { recipeSchema } from "../project/recipe.ts";
import type { Grade } from "../puzzle/grade.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import { checked } from "./checked.ts";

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
  jobs?: number;
}

export interface BookOptions extends Place {
  trim?: string;
  edition?: "screen" | "print";
  paper?: "white" | "cream";
  largePrint?: boolean;
  /** Where to write the book and a print edition's cover, from the folder. */
  out?: string;
  cover?: string;
}

export interface Book {
  /** Absolute paths. */
  file: string;
  cover?: string;
  pages: number;
}

const place = { folder: z.string().default("."), collection: z.string() };
const collectionSchema = recipeSchema
  .omit({
    format: true,
    title: true,
    description: true,
    series: true,
    volume: true,
    children: true,
    parts: true,
    book: true,
  })
  .extend({ ...place, jobs: z.number().int().min(1).optional() });
const bookSchema = z
  .object({ trim: z.string(), edition: z.enum(EDITIONS), paper: z.enum(PAPERS), largePrint: z.boolean() })
  .extend({ out: z.string(), cover: z.string() })
  .partial()
  .extend(place)
  .strict();

const reporterFor = (onNote: Place["onNote"]): Reporter => ({ ...silent, note: onNote ?? silent.note });

/** As `zebrapress puzzles --collection`. Returns the collection's puzzles, easiest first. */
export async function generateCollection(call: CollectionOptions): Promise<StoredPuzzle[]> {
  const { onNote, ...options } = { ...call };
  const { folder, collection, jobs, ...overrides } = checked(options, collectionSchema);
  const reporter = reporterFor(onNote);
  return withWorkspace(folder, async (workspace) => {
    const [{ name }] = await makePuzzles(resolve(folder), { collection, jobs, overrides }, reporter);
    return (await loadCollection(workspace, name, reporter)).puzzles;
  });
}

/** As `zebrapress book --collection`. */
export async function buildBook(call: BookOptions): Promise<Book> {
  const { onNote, ...options } = { ...call };
  const { folder, collection, ...settings } = checked(options, bookSchema);
  const reporter = reporterFor(onNote);
  const { file, cover, pages } = await withWorkspace(folder, async (workspace) =>
    printBook(workspace, await loadCollection(workspace, collection, reporter), settings, reporter),
  );
  return { file, cover, pages };
}
