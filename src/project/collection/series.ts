import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { nameKey } from "../../words/theme/theme.ts";
import { puzzlesIn } from "../disk/layout.ts";
import { findRecipe } from "../recipe.ts";
import type { Collection } from "./collection.ts";
import { listCollections } from "./folders.ts";
import { readManifest } from "./manifest.ts";

export const sameSeries = (one: string | undefined, other: string): boolean =>
  one !== undefined && nameKey(one) === nameKey(other);

interface Claim {
  name: string;
  series?: string;
  /** The number in its recipe, and the one that it was made under. */
  stated?: number;
  given?: number;
}

function claimOf(folder: string, name: string, making?: string): Claim {
  const [recipe, manifest] = [findRecipe(folder, name), readManifest(join(puzzlesIn(folder), name))];
  const made =
    manifest?.format === 1 ? { series: manifest.settings.series, number: manifest.volume } : manifest?.volume;
  // A call of the library may have named the series in the recipe's place.
  const series =
    making ?? recipe?.series ?? (manifest?.format === 2 ? manifest.flags.series : recipe ? undefined : made?.series);
  const given = series !== undefined && sameSeries(made?.series, series) ? made?.number : undefined;
  return { name, series, stated: recipe?.volume, given };
}

const numberIn = (name: string): number | undefined => Number(/(?<![\dx.])\d{1,2}$/.exec(name)?.[0]) || undefined;

/**
 * The volumes of a series by their collections' names, lowest first: those that have puzzles, and those `making` now.
 * A number is the recipe's, or the one given before, or the one that ends the name, or the first that is free.
 */
export function volumesOf(folder: string, series: string, making: readonly string[] = []): Map<string, number> {
  const claims = [...new Set([...listCollections(folder), ...making])]
    .map((name) => claimOf(folder, name, making.includes(name) ? series : undefined))
    .filter((claim) => sameSeries(claim.series, series));
  const holders = new Map<number, string>();
  const isWaiting = ({ name }: Claim): boolean => ![...holders.values()].includes(name);
  for (const { name, stated } of claims) {
    if (stated === undefined) continue;
    if (holders.has(stated))
      throw new InputError(
        `"${holders.get(stated)}" and "${name}" are both volume ${stated} of "${series}".`,
        'Change "volume" in one of their recipes.',
      );
    holders.set(stated, name);
  }
  const firstFree = (number = 1): number => (holders.has(number) ? firstFree(number + 1) : number);
  for (const wish of [({ given }: Claim) => given, ({ name }: Claim) => numberIn(name), () => firstFree()])
    for (const claim of claims.filter(isWaiting)) {
      const number = wish(claim);
      if (number !== undefined && !holders.has(number)) holders.set(number, claim.name);
    }
  return new Map([...holders].sort(([a], [b]) => a - b).map(([number, name]) => [name, number]));
}

export function placeInSeries(folder: string, name: string): Collection["series"] {
  const { series } = claimOf(folder, name);
  return series === undefined ? undefined : { name: series, volume: volumesOf(folder, series).get(name) ?? 1 };
}
