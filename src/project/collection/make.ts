import { join } from "node:path";
import { distance } from "fastest-levenshtein";
import { InputError } from "../../base/errors.ts";
import type { Reporter } from "../../base/report.ts";
import { nearest } from "../../base/suggest.ts";
import { defined } from "../../base/text/document.ts";
import { checkName, puzzlesIn } from "../disk/layout.ts";
import {
  builtInRecipeFiles,
  findRecipe,
  overridden,
  readRecipe,
  recipeFiles,
  type Overrides,
  type PuzzleSettings,
} from "../recipe.ts";
import { withWorkspace } from "../workspace/workspace.ts";
import { checkNoTwin } from "./folders.ts";
import { generateCollections, type GenerateOptions } from "./generate.ts";
import { jobsFor, type Request } from "./jobs.ts";
import { puzzleFilesIn, readManifest } from "./manifest.ts";
import { planCollection } from "./plan.ts";
import { hasRunningOrder } from "./running-order.ts";

export type { Overrides };

export interface PuzzlesOptions extends GenerateOptions {
  /** Left out, every collection that has a recipe. */
  collection?: string;
  overrides?: Overrides;
  /** Keeps no puzzle in place, and no running order. */
  fresh?: boolean;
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

function chosenRecipes(folder: string, collection: string | undefined): [string, PuzzleSettings | undefined][] {
  if (collection === undefined) {
    const own = recipeFiles(folder);
    return [...(own.size > 0 ? own : builtInRecipeFiles())].map(([name, path]) => [name, readRecipe(path)]);
  }
  const name = checkName(collection.normalize("NFC"));
  return [[name, findRecipe(folder, name)]];
}

/** What stands in for a recipe: the flags, or where the call builds on the puzzles that are there, their settings. */
function withoutRecipe(folder: string, name: string, { overrides = {}, fresh }: PuzzlesOptions): PuzzleSettings {
  const home = join(puzzlesIn(folder), name);
  const hasFlags = Object.keys(defined(overrides)).length > 0;
  const asMade = (fresh ? !hasFlags : hasRunningOrder(home)) ? readManifest(home)?.settings : undefined;
  if (asMade && Object.keys(asMade).length > 0) return asMade;
  if (!hasFlags) checkMeant(folder, name);
  return {};
}

/** Regenerates collections from their recipes and the flags. Returns how many puzzles each then has of ours. */
export function makePuzzles(
  folder: string,
  options: PuzzlesOptions,
  reporter: Reporter,
): Promise<{ name: string; count: number }[]> {
  const { collection, overrides: flags = {}, fresh } = options;
  return withWorkspace(folder, async (workspace) => {
    const requests: Request[] = [];
    for (const [name, recipe] of chosenRecipes(folder, collection)) {
      checkNoTwin(folder, name);
      const settings = overridden(recipe ?? withoutRecipe(folder, name, options), flags);
      requests.push({ plan: await planCollection(folder, name, settings), recipe, flags, fresh });
    }
    const jobs = await jobsFor(folder, requests);
    await generateCollections(workspace, jobs, options, reporter);
    return jobs.map(({ name, orders, count = orders.length }) => ({ name, count }));
  });
}
