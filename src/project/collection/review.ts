import { join } from "node:path";
import type { Collection } from "./collection.ts";
import { puzzlesIn } from "../disk/layout.ts";
import type { PuzzleSettings } from "../recipe.ts";
import { InputError } from "../../base/errors.ts";
import { asArgument } from "./load.ts";
import { counted } from "../../base/report.ts";
import { fingerprint, readManifest } from "./manifest.ts";
import { namedThemes, ownThemesPrint, planCollection } from "./plan.ts";
import { keyOf } from "./identity.ts";

/** What to tell the user if a collection's recipe, or their own theme in it, was edited after its puzzles were made. */
export async function changesSince(folder: string, name: string, recipe: PuzzleSettings): Promise<string[]> {
  const manifest = readManifest(join(puzzlesIn(folder), name));
  if (!manifest) return [];
  const edited = (what: string): string[] => [
    `${name}: ${what} was edited since the puzzles were made, and they are kept as they are. ` +
      `To regenerate them, run \`zebrapress puzzles --collection ${asArgument(name)}\`.`,
  ];
  const now = fingerprint(recipe);
  const asMade = now === fingerprint(manifest.settings);
  if (!asMade && now !== manifest.recipe) {
    // A recipe that cannot be met is refused now, not when the user next regenerates.
    await planCollection(folder, name, recipe);
    return edited("the recipe");
  }
  if (manifest.themes === undefined) return [];
  try {
    const { themes } = await namedThemes(folder, manifest.settings);
    return ownThemesPrint(folder, themes) === manifest.themes ? [] : edited("a theme");
  } catch (error) {
    // Stored puzzles need no theme, so one that has gone is no fault.
    if (error instanceof InputError) return [];
    throw error;
  }
}

const LISTED = 10;

/** A line for each puzzle that occurs in two collections, even in other words. */
export function repeatsAcross(collections: readonly Collection[]): string[] {
  if (collections.length < 2) return [];
  const firstAt = new Map<string, string>();
  const notes: string[] = [];
  for (const { name, puzzles } of collections)
    for (const puzzle of puzzles) {
      const [key, here] = [keyOf(puzzle), `${name}/${puzzle.id}`];
      const first = firstAt.get(key);
      if (first === undefined) firstAt.set(key, here);
      else notes.push(`The same puzzle occurs in two collections: ${first} and ${here}.`);
    }
  if (notes.length <= LISTED) return notes;
  return [...notes.slice(0, LISTED), `The same is true of ${counted(notes.length - LISTED, "more puzzle")}.`];
}
