// What a recipe and the flags ask of a collection that has puzzles. Only what is given now or newly typed asks at all.
import { overridden, recipeFiles, settingsOf, type Overrides, type PuzzleSettings } from "../recipe.ts";
import { hashOf } from "./identity.ts";
import type { Manifest } from "./manifest.ts";
import type { CollectionFolder } from "./member.ts";
import { defined } from "../../base/defined.ts";

/** A replacement is numbered in a part that no recipe has, so that it stands in no slot of the count. */
export const REPLACEMENT_PART = 1000;

/** The settings that shape a new puzzle: all but the seed and the counts. */
export const shapingSettings = (settings: PuzzleSettings): PuzzleSettings =>
  settingsOf({
    ...settings,
    seed: undefined,
    count: undefined,
    parts: settings.parts?.map((part) => ({ ...part, count: 1 })),
  });

export const shapePrint = (settings: PuzzleSettings): string => hashOf(JSON.stringify(shapingSettings(settings)));

const countsOf = ({ count, parts }: PuzzleSettings): number[] =>
  count === undefined ? (parts?.map((part) => part.count) ?? []) : [count];

/** Whether it has yet to get generated puzzles. The user's own files do not stand for them. */
export const isUnmade = ({ members, faults, manifest }: CollectionFolder): boolean =>
  members.length + faults.length === 0 || manifest.seed === undefined;

export interface Wish {
  /** For new puzzles. */
  settings: PuzzleSettings;
  /** For the manifest. */
  remembered: Pick<Manifest, "seed" | "recipe" | "flags">;
  /** Every generated puzzle is to be made again. */
  anew: boolean;
  /** A count was given or newly typed, so a smaller one takes puzzles out. */
  counts: boolean;
  /** How many puzzles some parts have given up, whether or not others have gained them. */
  givenUp: number;
}

export function wishFor(folder: string, stored: CollectionFolder, given: Overrides = {}, fresh = false): Wish {
  const { name, manifest } = stored;
  const [recipe, flags] = [settingsOf(stored.recipe ?? manifest.recipe), defined(given)];
  // A built-in recipe changes between versions through no act of the user's.
  const before = recipeFiles(folder).has(name) ? manifest.recipe : recipe;
  const asked = flags.seed ?? (recipe.seed === before.seed ? undefined : recipe.seed);
  const anew = fresh || isUnmade(stored) || (asked !== undefined && asked !== manifest.seed);

  // Flags last until the recipe is reshaped or the puzzles are made anew. Where they stand in for a recipe, they last
  // until --fresh comes with others.
  const hasShape = shapePrint(recipe) !== shapePrint({});
  const last = hasShape
    ? !anew && shapePrint(recipe) === shapePrint(manifest.recipe)
    : !(fresh && shapePrint(flags) !== shapePrint({}));
  const lasting = overridden(last ? manifest.flags : {}, flags);
  const seed = flags.seed ?? (anew ? recipe.seed : undefined) ?? (last || !anew ? manifest.seed : undefined) ?? name;
  const unsaid = countsOf(recipe).length === 0 && (last || !anew) && manifest.seed !== undefined;
  const count = flags.count ?? (unsaid ? manifest.count : undefined);

  const [now, then] = [countsOf(recipe), countsOf(before)];
  const samePart = flags.count === undefined && now.length === then.length && shapePrint(recipe) === shapePrint(before);
  return {
    settings: overridden(recipe, { ...lasting, seed, count }),
    remembered: { seed, recipe, flags: shapingSettings(lasting) },
    anew,
    counts: flags.count !== undefined || `${now}` !== `${then}`,
    givenUp: samePart && now.length > 1 ? now.reduce((sum, part, i) => sum + Math.max(0, then[i] - part), 0) : 0,
  };
}
