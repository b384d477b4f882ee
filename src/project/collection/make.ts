import { join } from "node:path";
import { distance } from "fastest-levenshtein";
import { checkName, puzzlesIn } from "../disk/layout.ts";
import { builtInRecipeFiles, findRecipe, readRecipe, recipeFiles, type PuzzleSettings } from "../recipe.ts";
import { defined } from "../../base/text/document.ts";
import { InputError } from "../../base/errors.ts";
import { nearest } from "../../base/suggest.ts";
import { generateCollections, type GenerateOptions, type Job } from "./generate.ts";
import { puzzleFilesIn, settingsOf } from "./manifest.ts";
import { planCollection } from "./plan.ts";
import { listCollections } from "./load.ts";
import type { Reporter } from "../../base/report.ts";
import { withWorkspace } from "../workspace/workspace.ts";

/** What flags can say in a recipe's place. */
export type Overrides = Omit<PuzzleSettings, "parts">;

export interface PuzzlesOptions extends GenerateOptions {
  /** Left out, every collection that has a recipe. */
  collection?: string;
  overrides?: Overrides;
}

/** The recipe's settings with the flags laid over them. */
export function overridden(recipe: PuzzleSettings, overrides: Overrides): PuzzleSettings {
  const flags = defined(overrides);
  let settings = settingsOf(recipe);
  // The recipe's choices within a theme mean nothing to another theme.
  if (flags.themes)
    settings = {
      ...settings,
      ...{ axis: undefined, variant: undefined, with: undefined, without: undefined },
      parts: settings.parts?.map((part) => ({ ...part, themes: undefined })),
    };
  // Sizes or grades from flags are spread evenly, so the parts become one.
  if (settings.parts && (flags.sizes || flags.grades)) {
    const parts = settings.parts.map((part) => ({ ...settings, ...defined(part) }));
    const all = <T>(lists: (T[] | undefined)[]): T[] | undefined =>
      lists.every((list) => list !== undefined) ? [...new Set(lists.flat())] : undefined;
    settings = {
      ...settings,
      sizes: all(parts.map((part) => part.sizes)),
      grades: all(parts.map((part) => part.grades)),
      themes: all(parts.map((part) => part.themes)),
      count: settings.count ?? settings.parts.reduce((sum, part) => sum + part.count, 0),
      parts: undefined,
    };
  }
  return settingsOf({ ...settings, ...flags });
}

/** With neither recipe nor flags, a name is most likely a slip, and the defaults would replace what is there. */
function checkMeant(folder: string, name: string): void {
  if (puzzleFilesIn(join(puzzlesIn(folder), name)).length > 0)
    throw new InputError(
      `The collection "${name}" has no recipe to regenerate it from.`,
      `Write content/collections/${name}.yaml, or give flags such as --size 4x3 --count 20.`,
    );
  const guess = nearest(name, [...recipeFiles(folder).keys(), ...builtInRecipeFiles().keys()]);
  if (guess !== undefined && distance(name.toLowerCase(), guess.toLowerCase()) <= 2)
    throw new InputError(
      `There is no recipe "${name}".`,
      `Did you mean "${guess}"? To start a new collection, give flags such as --size 4x3 --count 20.`,
    );
}

/** Windows and macOS would take two names that differ only in case for one folder. */
function checkNoTwin(folder: string, name: string): void {
  const known = [...recipeFiles(folder).keys(), ...listCollections(folder)];
  const twin = known.find((other) => other !== name && other.toLowerCase() === name.toLowerCase());
  if (twin !== undefined && !known.includes(name))
    throw new InputError(
      `"${name}" differs only in capitals from "${twin}".`,
      `Write "${twin}", or choose another name.`,
    );
}

function chosenRecipes(folder: string, options: PuzzlesOptions): [string, PuzzleSettings | undefined][] {
  if (options.collection === undefined) {
    const own = recipeFiles(folder);
    return [...(own.size > 0 ? own : builtInRecipeFiles())].map(([name, path]) => [name, readRecipe(path)]);
  }
  const name = checkName(options.collection.normalize("NFC"));
  checkNoTwin(folder, name);
  const recipe = findRecipe(folder, name);
  if (!recipe && Object.keys(defined(options.overrides ?? {})).length === 0) checkMeant(folder, name);
  return [[name, recipe]];
}

/** Regenerates collections from their recipes and the flags. Returns how many puzzles were made for each. */
export async function makePuzzles(
  folder: string,
  options: PuzzlesOptions,
  reporter: Reporter,
): Promise<{ name: string; count: number }[]> {
  const jobs: Job[] = [];
  for (const [name, recipe] of chosenRecipes(folder, options))
    jobs.push({ ...(await planCollection(folder, name, overridden(recipe ?? {}, options.overrides ?? {}))), recipe });
  await withWorkspace(folder, (workspace) => generateCollections(workspace, jobs, options, reporter));
  return jobs.map(({ name, orders }) => ({ name, count: orders.length }));
}
