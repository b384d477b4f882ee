// Which of a folder's collections some flags are meant for, where none is named.
import { defined } from "../../base/defined.ts";
import { InputError } from "../../base/errors.ts";
import type { Reporter } from "../../base/report.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { familyAsked } from "../../generate/family-asked.ts";
import { CHOICES } from "../../generate/menu.ts";
import { FAMILY_CALLED, FAMILY_NAMES, type FamilyName } from "../../puzzle/family.ts";
import { formatSize } from "../../puzzle/size.ts";
import type { CollectionFolder } from "../collection/member.ts";
import { wishFor } from "../collection/settings.ts";
import type { Overrides } from "../recipe.ts";
import { mixesOf } from "./mixes.ts";
import { namedThemes } from "./named-themes.ts";

async function familiesOf(folder: string, stored: CollectionFolder): Promise<FamilyName[]> {
  const { settings } = wishFor(folder, stored);
  const mixes = (settings.parts ?? [settings]).map((part) => ({ ...settings, ...part }));
  // Themes are read only where they alone can tell.
  if (mixes.every(({ family, themes }) => family ?? !themes)) return mixes.map(({ family }) => familyAsked(family));
  return (await mixesOf(settings, (await namedThemes(folder, settings)).themes)).map(({ family }) => family);
}

/** The families that can take all of the flags. */
async function familiesTaking(folder: string, flags: Overrides): Promise<readonly FamilyName[]> {
  const { family, themes, sizes = [] } = flags;
  if (family) return [family];
  if (themes) return [familyAsked(undefined, [...(await namedThemes(folder, flags)).themes.values()])];
  if (sizes.length === 0 && !CHOICES.some((choice) => flags[choice])) return FAMILY_NAMES;
  const taking: FamilyName[] = [];
  for (const name of FAMILY_NAMES) {
    const menu = await FAMILY_TABLE[name].menu();
    const hasSizes = sizes.every((size) => menu.sizes.map(formatSize).includes(size));
    if (hasSizes && CHOICES.every((choice) => !flags[choice] || menu.choices.includes(choice))) taking.push(name);
  }
  return taking;
}

/** Those of the collections that have puzzles of a family which can take the flags. */
export async function suitedTo(
  folder: string,
  collections: readonly CollectionFolder[],
  flags: Overrides,
): Promise<CollectionFolder[]> {
  const [taking, suited] = [await familiesTaking(folder, flags), [] as CollectionFolder[]];
  if (taking.length === FAMILY_NAMES.length) return [...collections];
  for (const stored of collections)
    if ((await familiesOf(folder, stored)).some((family) => taking.includes(family))) suited.push(stored);
  return suited;
}

/** A mystery is made as a whole, so flags that are meant for a whole folder pass it over. Only a seed suits any. */
export function withoutMysteries(
  collections: readonly CollectionFolder[],
  flags: Overrides,
  reporter: Reporter,
): CollectionFolder[] {
  const mysteries = collections.filter(({ story, recipe }) => story ?? recipe?.finale);
  const reshapes = Object.keys(defined({ ...flags, seed: undefined })).length > 0;
  if (!reshapes || mysteries.length === collections.length) return [...collections];
  for (const { name } of mysteries)
    reporter.note(`${name}: it is one mystery, and takes those flags only with --collection.`);
  return collections.filter((one) => !mysteries.includes(one));
}

export const noRecipeFor = (family: FamilyName): InputError =>
  new InputError(
    `No collection here has ${FAMILY_CALLED[family]}.`,
    `Start one with \`zebrapress puzzles --collection NAME --family ${family}\`.`,
  );
