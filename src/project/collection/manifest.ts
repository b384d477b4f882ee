import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { isFolder } from "../disk/content.ts";
import { recipeSchema, settingsOf, type PuzzleSettings } from "../recipe.ts";
import { fileText, hashOf } from "./identity.ts";

/** Hidden, and not named .json, so that nothing takes it for a puzzle. */
export const MANIFEST = ".manifest";

/** What is remembered of a puzzle, so that nothing repeats it. */
const traceSchema = z.object({ key: z.string(), title: z.string(), theme: z.string(), intro: z.string() });

export type Trace = z.infer<typeof traceSchema>;

const manifestSchema = z.object({
  format: z.literal(1),
  /** Of its oldest puzzle. */
  generator: z.number(),
  /** The settings that the puzzles were made with, flags included. */
  settings: recipeSchema.omit({ book: true }).catch({}),
  /** Fingerprints of the recipe and of the user's own themes, as they stood then. */
  recipe: z.string().optional(),
  themes: z.string().optional(),
  /** Some puzzles were made round others, so that its settings alone would not give them again. */
  grown: z.boolean().optional(),
  /** Its number in its series, which later volumes must not move. */
  volume: z.number().optional(),
  /** With a running order: how many slots of each part were ever made, and the puzzles that were taken out. */
  dealt: z.array(z.number()).optional(),
  removed: z.array(traceSchema).optional(),
  /** The user's own puzzles that have had a line there. One that has none now was dropped, and is not a new one. */
  listed: z.array(z.string()).optional(),
  /** The hash of each file that we wrote. */
  files: z.record(z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** A missing or damaged manifest vouches for nothing: every file then counts as the user's own. */
export function readManifest(home: string): Manifest | undefined {
  try {
    return manifestSchema.parse(JSON.parse(readFileSync(join(home, MANIFEST), "utf8")));
  } catch {
    return undefined;
  }
}

export const writeManifest = (home: string, manifest: Manifest): void =>
  writeFileSync(join(home, MANIFEST), fileText(manifest));

export const fingerprint = (recipe: PuzzleSettings): string => hashOf(JSON.stringify(settingsOf(recipe)));

export const wasWritten = (manifest: Manifest | undefined, file: string): boolean =>
  manifest !== undefined && Object.hasOwn(manifest.files, file);

/** A file's data, if it is still what we wrote. Line ends and indents, which git and formatters change, do not count. */
export function untouched(home: string, file: string, manifest: Manifest | undefined): unknown {
  if (!wasWritten(manifest, file)) return undefined;
  try {
    const text = readFileSync(join(home, file), "utf8");
    const data: unknown = JSON.parse(text);
    const hash = manifest?.files[file];
    return hashOf(text) === hash || hashOf(fileText(data)) === hash ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Editors' hidden companions hold no puzzles. */
export const PUZZLE_FILE = /^[^.~#].*\.(jsonl?|ya?ml)$/i;

/** The files in a collection's folder that hold puzzles. */
export const puzzleFilesIn = (home: string): string[] =>
  isFolder(home)
    ? readdirSync(home)
        .filter((file) => PUZZLE_FILE.test(file))
        .sort()
    : [];
