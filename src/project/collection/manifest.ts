// What we remember of a collection, beside its puzzles.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { readText } from "../disk/read.ts";
import { writeFileWhole } from "../disk/write.ts";
import { recipeSchema } from "../recipe.ts";
import { fileText } from "./identity.ts";

/** Hidden, and not named .json, so that nothing takes it for a puzzle. */
export const MANIFEST = ".manifest";

const settings = recipeSchema.omit({ book: true }).catch({});
const names = z.array(z.string());

/** Enough of a puzzle to keep a new one from repeating it. */
const traceSchema = z.object({
  key: z.string(),
  looks: z.object({ size: z.string(), rough: z.string(), fine: z.string() }).optional(),
  title: z.string(),
  theme: z.string(),
  intro: z.string(),
});
export type Trace = z.infer<typeof traceSchema>;

/** The hash of a file as we wrote it, and a hash for each of its texts, by which an edited one is told. */
export const writtenSchema = z.object({ hash: z.string(), texts: z.string() });
export type Written = z.infer<typeof writtenSchema>;

export const manifestSchema = z.object({
  format: z.literal(2),
  seed: z.string().optional(),
  /** How many puzzles were asked for. Those that the user has taken out since are not made up for. */
  count: z.number(),
  /** The recipe as `puzzles` last saw it, which tells what is newly typed, and the flags that were laid over it. */
  recipe: settings,
  flags: settings,
  /** A fingerprint of the settings that shaped the newest puzzles. */
  shape: z.string().optional(),
  /** The user's own themes as the puzzles follow them: a fingerprint, and the items of each list. */
  themes: z.record(z.object({ print: z.string(), generator: z.number(), lists: z.record(names) })),
  /** The items that `--reword` has renamed, by theme and list, for puzzles that come back with the old names. */
  formerNames: z.record(z.record(z.record(z.string()))).optional(),
  volume: z.object({ series: z.string(), number: z.number() }).optional(),
  /** How many slots of each part were ever made, and the puzzles that were dropped or replaced. */
  dealt: z.array(z.number()),
  removed: z.array(traceSchema),
  /** The user's own puzzles that have had a line in the running order. One that has none now was dropped. */
  listed: names,
  /** The order in which the puzzles were last printed or published, and the chapters that gathered them. */
  numbered: z.object({ names, chapters: z.string() }).optional(),
  /** The puzzles that were added after the others had their numbers. */
  later: names,
  /** What the world may have seen of it. This outlasts its puzzles. */
  exposure: z.object({
    pressed: z.boolean().optional(),
    /** The date from which a site may have shown its puzzles. */
    publicSince: z.string().optional(),
    /** The user has been told that the site leaves it out. */
    told: z.boolean().optional(),
  }),
  files: z.record(writtenSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;

const firstManifestSchema = z.object({
  format: z.literal(1),
  generator: z.number(),
  /** With the flags. The recipe is there as a fingerprint. */
  settings,
  recipe: z.string().optional(),
  volume: z.number().optional(),
  dealt: z.array(z.number()).optional(),
  removed: z.array(traceSchema).optional(),
  listed: names.optional(),
  files: z.record(z.string()),
});
export type FirstManifest = z.infer<typeof firstManifestSchema>;

export const newManifest = (): Manifest => ({
  format: 2,
  count: 0,
  recipe: {},
  flags: {},
  themes: {},
  dealt: [],
  removed: [],
  listed: [],
  later: [],
  exposure: {},
  files: {},
});

export function readManifest(home: string): Manifest | FirstManifest | undefined {
  const path = join(home, MANIFEST);
  if (!existsSync(path)) return undefined;
  const text = readText(path, LIMITS.linesFileBytes);
  try {
    return z.discriminatedUnion("format", [manifestSchema, firstManifestSchema]).parse(JSON.parse(text));
  } catch {
    throw new InputError(
      `${path} is damaged or from a newer Zebrapress. It holds the puzzles' numbers, and tells your edits from our words.`,
      "Bring it back from git or a backup. If you remove it, every puzzle stays, but the numbers may change.",
    );
  }
}

/** The schema gives its keys one order, so that the same state has the same bytes. */
export const manifestText = (manifest: Manifest): string => fileText(manifestSchema.parse(manifest));

export function writeManifest(home: string, manifest: Manifest): void {
  const [path, text] = [join(home, MANIFEST), manifestText(manifest)];
  if (!existsSync(path) || readText(path, LIMITS.linesFileBytes) !== text) writeFileWhole(path, text);
}
