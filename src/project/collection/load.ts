import { join } from "node:path";
import { kept } from "../../base/maps.ts";
import { silent, type Reporter } from "../../base/report.ts";
import { loadLanguage } from "../languages.ts";
import { remove, writeFileWhole } from "../disk/write.ts";
import { publishingOf } from "./publishing.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { chainOf, type Chain } from "./chain.ts";
import type { Collection } from "./collection.ts";
import { listCollections, noSuchCollection } from "./folders.ts";
import { fileText } from "./identity.ts";
import { writeManifest, type Manifest } from "./manifest.ts";
import type { CollectionFolder } from "./member.ts";
import { readCollectionFolder } from "./members.ts";
import { addedLater, asPublished, chaptersPrint, inOrder } from "./order.ts";
import { falseCluesError, uncheckedIn } from "./proofread.ts";
import { placeInSeries } from "./series.ts";

const FOR_CHILDREN = ["first-steps", "picture-puzzles"];

function titleFrom(name: string): string {
  const [first, ...rest] = name.replace(/[-_]+/g, " ").trim();
  return first.toUpperCase() + rest.join("");
}

interface Opened {
  stored: Promise<CollectionFolder>;
  loaded?: Promise<Collection>;
}

/** What a run has read, so that each collection is proved once. */
const read = new WeakMap<Workspace, Map<string, Opened>>();

function entryFor(workspace: Workspace, name: string): Opened {
  const known = kept(read, workspace, () => new Map<string, Opened>());
  return kept(known, name, () => ({ stored: readCollectionFolder(workspace.folder, name) }));
}

export const storedIn = (workspace: Workspace, name: string): Promise<CollectionFolder> =>
  entryFor(workspace, name).stored;

export const forgetCollection = (workspace: Workspace, name: string): void => void read.get(workspace)?.delete(name);

/** For a command that changes a collection, which must see its folder as it is now. */
export function readAgain(workspace: Workspace, name: string): Promise<CollectionFolder> {
  forgetCollection(workspace, name);
  return storedIn(workspace, name);
}

/** All of a collection that can be known without writing to its folder. */
export function unfiledCollection(
  folder: string,
  stored: CollectionFolder,
  { members, mystery }: Chain,
): Omit<Collection, "files"> {
  const { name, recipe, language } = stored;
  const puzzles = members.map(asPublished);
  return {
    name,
    title: recipe?.title ?? recipe?.book.title ?? titleFrom(name),
    description: recipe?.description ?? "",
    language: loadLanguage(folder, language ?? puzzles[0].language).code,
    series: placeInSeries(folder, name),
    children: recipe?.children ?? (FOR_CHILDREN.includes(name) || puzzles.every(({ children }) => children)),
    publish: publishingOf(stored),
    buy: recipe?.buy,
    book: recipe?.book ?? {},
    ...(mystery && { mystery }),
    puzzles,
    later: addedLater(stored, members).length,
  };
}

export function collectionOf({ folder, cache }: Workspace, stored: CollectionFolder, chain: Chain): Collection {
  const [{ name, home }, { members }, collection] = [stored, chain, unfiledCollection(folder, stored, chain)];

  // Where the user's file is not what is published, a finished copy stands in for it.
  const copies = join(cache, "own", name);
  remove(copies);
  const files = collection.puzzles.map((puzzle, index) => {
    const { origin, file, puzzle: asFiled, mended } = members[index];
    if (origin === "generated" && !mended && puzzle === asFiled) return join(home, file);
    const copy = join(copies, `${puzzle.id}.json`);
    writeFileWhole(copy, fileText(puzzle));
    return copy;
  });
  return { ...collection, files };
}

async function load(workspace: Workspace, name: string, reporter: Reporter): Promise<Collection> {
  const stored = await storedIn(workspace, name);
  const members = await interruptibly(() => inOrder(stored, reporter));
  if (members.length === 0) throw noSuchCollection(workspace.folder, name);
  const falseClues = falseCluesError(stored, members);
  if (falseClues) throw falseClues;
  for (const note of [...members.map(({ doubt }) => doubt), uncheckedIn(stored, members)])
    if (note) reporter.note(note);
  const chain = await interruptibly(() => chainOf(workspace.folder, stored, members));
  const mended = chain.members.flatMap((member, place) => (member.mended ? place + 1 : []));
  if (mended.length > 0)
    reporter.note(
      `${name}: the carried clues are brought in line with its cases as they now stand, in ${mended.join(", ")}.`,
    );
  return collectionOf(workspace, stored, chain);
}

/** A collection's puzzles, all proved. */
export function loadCollection(workspace: Workspace, name: string, reporter: Reporter = silent): Promise<Collection> {
  return (entryFor(workspace, name).loaded ??= load(workspace, name, reporter));
}

/** Every collection that has puzzles. */
export async function loadCollections(workspace: Workspace, reporter: Reporter = silent): Promise<Collection[]> {
  const collections: Collection[] = [];
  for (const name of listCollections(workspace.folder))
    collections.push(await loadCollection(workspace, name, reporter));
  return collections;
}

/** Adds to what a collection's manifest says of it, and changes no puzzle. */
export function remember(stored: CollectionFolder, facts: Partial<Manifest>): void {
  stored.manifest = { ...stored.manifest, ...facts };
  writeManifest(stored.home, stored.manifest);
}

/** Records that a collection's numbers are printed or published, so that new puzzles go after them. */
export function fixNumbers(stored: CollectionFolder, exposure: Manifest["exposure"] = {}): void {
  const members = inOrder(stored);
  remember(stored, {
    numbered: { names: members.map(({ name }) => name), chapters: chaptersPrint(stored.recipe?.book) },
    later: addedLater(stored, members).map(({ name }) => name),
    exposure: { ...stored.manifest.exposure, ...exposure },
  });
}
