import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { isFolder } from "../disk/content.ts";
import { recipeSchema, type PuzzleSettings } from "../recipe.ts";
import { defined } from "../../base/text/document.ts";
import { fileText, hashOf } from "./identity.ts";

/** Hidden, and not named .json, so that nothing takes it for a puzzle. */
export const MANIFEST = ".manifest";

const manifestSchema = z.object({
  format: z.literal(1),
  generator: z.number(),
  /** The settings that the puzzles were made with, flags included. */
  settings: recipeSchema.omit({ book: true }).catch({}),
  /** Fingerprints of the recipe and of the user's own themes, as they stood then. */
  recipe: z.string().optional(),
  themes: z.string().optional(),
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

/** What decides the puzzles and nothing else, in one order of keys. */
export function settingsOf(recipe: PuzzleSettings): PuzzleSettings {
  const { seed, language, sizes, grades, themes, count, axis, variant, without } = recipe;
  const parts = recipe.parts?.map(({ sizes, grades, themes, count }) => ({
    count,
    ...defined({ sizes, grades, themes }),
  }));
  return defined({ seed, language, sizes, grades, themes, count, parts, axis, variant, with: recipe.with, without });
}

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

/** The files in a collection's folder that hold puzzles. Editors' hidden companions do not. */
export const puzzleFilesIn = (home: string): string[] =>
  isFolder(home)
    ? readdirSync(home)
        .filter((file) => /^[^.~#].*\.(jsonl?|ya?ml)$/i.test(file))
        .sort()
    : [];
