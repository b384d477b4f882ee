import { join } from "node:path";
import { puzzlesIn } from "../project/disk/layout.ts";
import { builtInRecipeFiles, readRecipe, recipeFiles, type Recipe } from "../project/recipe.ts";
import type { Collection } from "../project/collection/collection.ts";
import { buildShelf } from "./print/shelf.ts";
import { namedBrowser } from "./browser.ts";
import { generateCollections, type GenerateOptions } from "../project/collection/generate.ts";
import { checkNoTwin, listCollections } from "../project/collection/folders.ts";
import { jobsFor, type Request } from "../project/collection/jobs.ts";
import { repeatedPuzzles } from "../project/collection/repeats.ts";
import { puzzleFilesIn, readManifest } from "../project/collection/manifest.ts";
import { planCollection } from "../project/collection/plan.ts";
import { changesSince } from "../project/collection/review.ts";
import { loadCollection, loadCollections } from "../project/collection/load.ts";
import type { Reporter } from "../base/report.ts";
import { buildSite, planSite } from "./site/site.ts";
import { interruptibly } from "../project/workspace/interrupt.ts";
import { withWorkspace, type Workspace } from "../project/workspace/workspace.ts";

export interface BuildOptions extends GenerateOptions {
  base?: string;
  site?: string;
  browser?: string;
}

/** A folder's own recipes. The built-in ones serve a folder with nothing of its own, or that has begun with them. */
function recipesToBuild(folder: string): Map<string, Recipe> {
  const [own, builtIn, present] = [recipeFiles(folder), builtInRecipeFiles(), listCollections(folder)];
  const takesBuiltIn = own.size === 0 && (present.length === 0 || present.some((name) => builtIn.has(name)));
  return new Map([...(takesBuiltIn ? builtIn : own)].map(([name, path]) => [name, readRecipe(path)]));
}

/** Whether the recipe's puzzles are still to be made. The user's own files in the folder do not stand for them. */
function isMissing(folder: string, name: string): boolean {
  const home = join(puzzlesIn(folder), name);
  const [files, manifest] = [puzzleFilesIn(home), readManifest(home)];
  // Arranging a collection of only the user's own puzzles gives it a manifest with no settings.
  const wasMade = manifest && (manifest.recipe !== undefined || Object.keys(manifest.settings).length > 0);
  return files.length === 0 || !(wasMade || files.some((file) => /^[0-9a-f]{12}\.json$/.test(file)));
}

/** Makes the missing collections, keeps the others, and says what has changed under them. */
export async function gatherCollections(
  workspace: Workspace,
  options: GenerateOptions,
  reporter: Reporter,
): Promise<Collection[]> {
  const { folder } = workspace;
  const requests: Request[] = [];
  for (const [name, recipe] of recipesToBuild(folder)) {
    if (isMissing(folder, name)) requests.push({ plan: await planCollection(folder, name, recipe), recipe });
    else for (const note of await changesSince(folder, name, recipe)) reporter.note(note);
  }
  // A fault in the puzzles that are there stops the run before anything is written.
  for (const name of listCollections(folder)) await loadCollection(workspace, name, reporter);
  const wanted = requests.filter(({ plan }) => plan.orders.length > 0);
  for (const { plan } of wanted) checkNoTwin(folder, plan.name);
  await generateCollections(workspace, await jobsFor(folder, wanted), options, reporter);
  const collections = await loadCollections(workspace, reporter);
  if (collections.length > 1)
    for (const note of await interruptibly(() => repeatedPuzzles(folder, collections))) reporter.note(note);
  return collections;
}

/** The main job: the missing collections, every book, and the site. */
export async function build(folder: string, options: BuildOptions, reporter: Reporter): Promise<Collection[]> {
  const { base, site, browser } = options;
  const { address } = planSite(folder, { base, site });
  if (browser !== undefined) namedBrowser({ browser });
  // The books' QR codes follow the site where a flag moves it.
  const moved = (base ?? site) !== undefined && address.origin !== "" ? address.origin + address.base : undefined;
  return withWorkspace(folder, async (workspace) => {
    const collections = await gatherCollections(workspace, options, reporter);
    // A book that fails holds back neither the others nor the site.
    const { failure } = await buildShelf(workspace, collections, reporter, { site: moved, browser });
    await buildSite(workspace, { base, site }, reporter);
    if (failure) throw failure;
    return collections;
  });
}
