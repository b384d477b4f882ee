import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { GENERATOR } from "../../generate/version.ts";
import { puzzlesIn } from "../disk/layout.ts";
import { isBuiltIn, type PuzzleSettings } from "../recipe.ts";
import { asArgument } from "./folders.ts";
import { fingerprint, readManifest, type Manifest } from "./manifest.ts";
import { readHoldings } from "./members.ts";
import { namedThemes, ownThemesAmong, themesFingerprint } from "./named-themes.ts";
import { planCollection } from "./plan.ts";
import { hasRunningOrder } from "./running-order.ts";
import { isOutdated } from "./staying.ts";

async function themeWasEdited(folder: string, name: string, manifest: Manifest): Promise<boolean> {
  try {
    const { themes } = await namedThemes(folder, manifest.settings);
    const own = ownThemesAmong(folder, themes);
    if (manifest.generator === GENERATOR) return themesFingerprint(own) !== manifest.themes;
    // An older version read themes in its own way, so its fingerprint says nothing now. The puzzles' items do.
    const { members } = await readHoldings(folder, name, undefined, true);
    return members.some(({ origin, puzzle }) => origin === "generated" && isOutdated(puzzle, own));
  } catch (error) {
    // Stored puzzles need no theme, so one that has gone is no fault.
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** What to tell the user if a collection's recipe, or their own theme in it, was edited after its puzzles were made. */
export async function changesSince(folder: string, name: string, recipe: PuzzleSettings): Promise<string[]> {
  const home = join(puzzlesIn(folder), name);
  const manifest = readManifest(home);
  if (!manifest || Object.keys(manifest.files).length === 0) return [];
  const command = `\`zebrapress puzzles --collection ${asArgument(name)}\``;
  const edited = (what: string, stays: boolean): string[] => [
    `${name}: ${what} was edited since the puzzles were made, and they are kept as they are. ` +
      (stays
        ? `${command} adds any that are missing, and with --fresh makes all anew.`
        : `To regenerate them, run ${command}.`),
  ];
  const now = fingerprint(recipe);
  const isUpgrade = manifest.generator < GENERATOR && isBuiltIn(folder, name);
  if (!isUpgrade && now !== fingerprint(manifest.settings) && now !== manifest.recipe) {
    // A recipe that cannot be met is refused now, not when the user next regenerates.
    await planCollection(folder, name, recipe);
    return edited("the recipe", hasRunningOrder(home));
  }
  if (manifest.themes === undefined || !(await themeWasEdited(folder, name, manifest))) return [];
  return edited("a theme", hasRunningOrder(home) || recipe.series !== undefined);
}
