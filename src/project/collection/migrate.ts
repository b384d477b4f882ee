// Gives a manifest to a collection that has one of format 1, or none. In doubt, nothing counts as asked for.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../../base/limits.ts";
import { byChapter } from "../../book/chapters.ts";
import { partOf, countOneMore } from "../../generate/slots.ts";
import { filesIn } from "../disk/content.ts";
import { isHosted } from "../site/hosted.ts";
import { publishedFile } from "../published.ts";
import { isBuiltIn, settingsOf, type PuzzleSettings } from "../recipe.ts";
import { hashOf, textHashes } from "./identity.ts";
import { newManifest, type FirstManifest, type Manifest } from "./manifest.ts";
import { isOurs, type CollectionFolder, type Member } from "./member.ts";
import { chaptersPrint, easiestFirst } from "./order.ts";
import { REPLACEMENT_PART, shapingSettings, shapePrint } from "./settings.ts";
import { outlineOf } from "../../family/outlines.ts";

type Found = Pick<CollectionFolder, "name" | "recipe" | "members">;

/** Stands for a date before any site's first day. */
export const LONG_AGO = "2000-01-01";

const printOf = (settings: PuzzleSettings): string => hashOf(JSON.stringify(settingsOf(settings)));

/** A replaced puzzle may have a seed of its own, and the settings one that was never used. */
function commonestSeed(ours: readonly Member[]): string | undefined {
  const seeds = new Map<string | undefined, number>();
  for (const { puzzle } of ours) countOneMore(seeds, puzzle.seed);
  return [...seeds].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** A file that was deleted by hand no longer tells its slot, so the counts are asked too. */
function slotsDealt(ours: readonly Member[], count: number, old?: FirstManifest): number[] {
  const { parts, count: total } = old?.settings ?? {};
  const dealt = old?.dealt ?? (parts ? parts.map((part) => (total === undefined ? part.count : 0)) : [count]);
  for (const { slot = 0 } of ours.map(({ puzzle }) => puzzle)) {
    const part = partOf(slot);
    if (part >= 0 && part < REPLACEMENT_PART) dealt[part] = Math.max(dealt[part] ?? 0, (slot % LIMITS.count) + 1);
  }
  return Array.from(dealt, (made = 0) => made);
}

/** Format 1 has the recipe and the flags merged, and only a fingerprint of the recipe alone. */
function recipeAndFlags(folder: string, { name, recipe }: Found, old: FirstManifest): Partial<Manifest> {
  const { settings, generator } = old;
  if (old.recipe === undefined) return { recipe: settingsOf(recipe ?? {}), flags: shapingSettings(settings) };
  // A built-in recipe changed with the generator, through no act of the user's.
  if (recipe && generator < 2 && isBuiltIn(folder, name)) return { recipe: settingsOf(recipe), shape: undefined };
  if (!recipe || old.recipe === printOf(settings)) return { recipe: settings };
  const { parts, ...shape } = shapingSettings(settings);
  const differing = Object.entries(shape).filter(([key, value]) => `${value}` !== `${recipe[key as "sizes"]}`);
  const flags = old.recipe === printOf(recipe) && !parts ? Object.fromEntries(differing) : {};
  return { recipe: settingsOf(recipe), flags };
}

/** Earlier versions kept no word of what was printed, so the numbers that they gave all stand. */
function numbering({ recipe, members }: Found, { generator }: FirstManifest): Manifest["numbered"] {
  const age = ({ origin, puzzle }: Member): number => (origin !== "own" && puzzle.generator) || generator;
  const sorted = members.toSorted((a, b) => age(a) - age(b) || easiestFirst(a, b));
  return {
    names: byChapter(sorted, recipe?.book, outlineOf).map(({ name }) => name),
    chapters: chaptersPrint(recipe?.book),
  };
}

function exposureOf(folder: string, { name, members }: Found): Manifest["exposure"] {
  const interior = /^(.*)-(?:[\d.]+x[\d.]+|a\d)[\w-]*-interior\.pdf$/;
  const pressed = ["dist/books", "press"]
    .flatMap((place) => filesIn(join(folder, place), interior))
    .some((path) => interior.exec(path.replace(/^.*[\\/]/, ""))?.[1] === name);
  const isPublic = isHosted(folder) || members.some(({ puzzle }) => existsSync(publishedFile(folder, puzzle.id)));
  return { pressed: pressed || undefined, publicSince: isPublic ? LONG_AGO : undefined };
}

export function migrated(folder: string, found: Found, old?: FirstManifest): Manifest {
  const ours = found.members.filter(isOurs);
  const hashes = old?.files ?? Object.fromEntries(ours.map(({ file }) => [file, ""]));
  const count = old?.dealt?.reduce((sum, made) => sum + made, 0) ?? Object.keys(hashes).length;
  // Nothing tells which texts of an edited file are the user's, so all are.
  const texts = new Map(ours.map(({ file, origin, puzzle }) => [file, origin === "edited" ? "" : textHashes(puzzle)]));
  const manifest = {
    ...newManifest(),
    seed: commonestSeed(ours),
    count,
    recipe: settingsOf(found.recipe ?? {}),
    dealt: slotsDealt(ours, count, old),
    files: Object.fromEntries(
      Object.entries(hashes).map(([file, hash]) => [file, { hash, texts: texts.get(file) ?? "" }]),
    ),
  };
  if (!old) return manifest;
  const { settings, volume, removed = [], listed = [] } = old;
  const { series } = settings;
  return {
    ...manifest,
    shape: count > 0 ? shapePrint(settings) : undefined,
    ...recipeAndFlags(folder, found, old),
    volume: series !== undefined && volume !== undefined ? { series, number: volume } : undefined,
    removed,
    listed,
    numbered: numbering(found, old),
    exposure: exposureOf(folder, found),
  };
}
