import { join } from "node:path";
import { silent, type Reporter } from "../../base/report.ts";
import { loadLanguage } from "../catalogue.ts";
import { remove, writeFileWhole } from "../disk/write.ts";
import { findRecipe } from "../recipe.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Collection } from "./collection.ts";
import { listCollections, noSuchCollection } from "./folders.ts";
import { fileText } from "./identity.ts";
import { asPublished, inRunningOrder, readHoldings } from "./members.ts";
import { placeInSeries } from "./series.ts";

const FOR_CHILDREN = ["first-steps", "picture-puzzles"];

function titleFrom(name: string): string {
  const [first, ...rest] = name.replace(/[-_]+/g, " ").trim();
  return first.toUpperCase() + rest.join("");
}

async function read({ folder, cache }: Workspace, name: string, reporter: Reporter): Promise<Collection> {
  const holdings = await readHoldings(folder, name, reporter);
  if (holdings.members.length === 0) throw noSuchCollection(folder, name);
  const recipe = findRecipe(folder, name);
  const members = await interruptibly(() => inRunningOrder(holdings, reporter));
  const puzzles = members.map(asPublished);

  // Where the user's file is not what is published, a finished copy stands in for it.
  const copies = join(cache, "own", name);
  remove(copies);
  const files = puzzles.map((puzzle, index) => {
    const { origin, file, puzzle: stored } = members[index];
    if (origin === "generated" && puzzle === stored) return join(holdings.home, file);
    const copy = join(copies, `${puzzle.id}.json`);
    writeFileWhole(copy, fileText(puzzle));
    return copy;
  });
  return {
    name,
    title: recipe?.title ?? recipe?.book.title ?? titleFrom(name),
    description: recipe?.description ?? "",
    language: loadLanguage(folder, holdings.language ?? puzzles[0].language).code,
    series: placeInSeries(folder, name),
    children: recipe?.children ?? FOR_CHILDREN.includes(name),
    book: recipe?.book ?? {},
    puzzles,
    files,
  };
}

const loaded = new WeakMap<Workspace, Map<string, Promise<Collection>>>();

/** A collection's puzzles, all proved. It is read once in a run. */
export function loadCollection(workspace: Workspace, name: string, reporter: Reporter = silent): Promise<Collection> {
  const known = loaded.get(workspace) ?? new Map<string, Promise<Collection>>();
  const collection = known.get(name) ?? read(workspace, name, reporter);
  loaded.set(workspace, known.set(name, collection));
  return collection;
}

export function forgetCollection(workspace: Workspace, name: string): void {
  loaded.get(workspace)?.delete(name);
}

/** Every collection that has puzzles. */
export async function loadCollections(workspace: Workspace, reporter: Reporter = silent): Promise<Collection[]> {
  const collections: Collection[] = [];
  for (const name of listCollections(workspace.folder))
    collections.push(await loadCollection(workspace, name, reporter));
  return collections;
}
