import type { Reporter } from "../base/report.ts";
import type { Collection } from "../project/collection/collection.ts";
import { listCollections, recipeNames } from "../project/collection/folders.ts";
import type { ThreadOptions } from "../project/revise/generate.ts";
import { loadCollection, loadCollections, storedIn } from "../project/collection/load.ts";
import { fillCollections } from "../project/revise/make.ts";
import type { CollectionFolder } from "../project/collection/member.ts";
import { repeatedPuzzles } from "../project/collection/repeats.ts";
import { changesSince } from "../project/revise/review.ts";
import { noRecipeFor, suitedTo } from "../project/revise/suited.ts";
import type { FamilyName } from "../puzzle/family.ts";
import { isUnmade } from "../project/collection/settings.ts";
import { interruptibly } from "../project/workspace/interrupt.ts";
import { withWorkspace, type Workspace } from "../project/workspace/workspace.ts";
import { buildShelf } from "./print/shelf.ts";
import { buildSite, planSite, type BuiltSite } from "./site/site.ts";
import { namedBrowser } from "./browsers/find.ts";

interface GatherOptions extends ThreadOptions {
  /** Of the missing collections, only this family's are made. */
  family?: FamilyName;
}

export interface BuildOptions extends GatherOptions {
  base?: string;
  site?: string;
  browser?: string;
}

/** Makes the missing collections, keeps the others, and says what has changed under them. */
export async function gatherCollections(
  workspace: Workspace,
  options: GatherOptions,
  reporter: Reporter,
): Promise<Collection[]> {
  const { folder } = workspace;
  const present = listCollections(folder);
  // A fault in the puzzles that are there stops the run before anything is written.
  for (const name of present) await loadCollection(workspace, name, reporter);
  const unmade: CollectionFolder[] = [];
  for (const name of new Set([...recipeNames(folder), ...present])) {
    const stored = await storedIn(workspace, name);
    if (!isUnmade(stored)) for (const note of await changesSince(folder, stored)) reporter.note(note);
    else if (recipeNames(folder).includes(name)) unmade.push(stored);
  }
  const { family } = options;
  const wanted = await suitedTo(folder, unmade, { family });
  if (family && wanted.length + present.length === 0) throw noRecipeFor(family);
  if (wanted.length > 0) await fillCollections(workspace, wanted, options, reporter);
  const collections = await loadCollections(workspace, reporter);
  if (collections.length > 1)
    for (const note of await interruptibly(() => repeatedPuzzles(folder, collections))) reporter.note(note);
  return collections;
}

/** The main job: the missing collections, every book, and the site. */
export async function build(
  folder: string,
  options: BuildOptions,
  reporter: Reporter,
): Promise<BuiltSite & { collections: Collection[] }> {
  const { base, site, browser } = options;
  const { address } = planSite(folder, { base, site });
  if (browser !== undefined) namedBrowser({ browser });
  // The books' QR codes follow the site where a flag moves it.
  const moved = (base ?? site) !== undefined && address.origin !== "" ? address.origin + address.base : undefined;
  return withWorkspace(folder, async (workspace) => {
    const collections = await gatherCollections(workspace, options, reporter);
    // A book that fails holds back neither the others nor the site.
    const { failure } = await buildShelf(workspace, collections, reporter, { site: moved, browser });
    const built = await buildSite(workspace, { base, site }, reporter);
    if (failure) throw failure;
    return { ...built, collections };
  });
}
