import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { loadLanguage } from "../catalogue.ts";
import type { Collection } from "./collection.ts";
import { isFolder } from "../disk/content.ts";
import { checkName, puzzlesIn } from "../disk/layout.ts";
import { languageOfPuzzle } from "../languages.ts";
import { readPuzzles } from "./puzzle-files.ts";
import { builtInRecipeFiles, findRecipe, recipeFiles } from "../recipe.ts";
import { InputError } from "../../base/errors.ts";
import { RATINGS } from "../../puzzle/grade.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { suggest } from "../../base/suggest.ts";
import { puzzleFilesIn, readManifest, untouched } from "./manifest.ts";
import { fileText, keyOf } from "./identity.ts";
import { completePuzzle, doubtAbout } from "./own-puzzle.ts";
import { remove, writeFileWhole } from "../disk/write.ts";
import { silent, type Reporter } from "../../base/report.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import type { Workspace } from "../workspace/workspace.ts";

const FOR_CHILDREN = ["first-steps", "picture-puzzles"];

interface Member {
  puzzle: StoredPuzzle;
  /** Its complete JSON file. */
  file: string;
  /** Where the user will find it. */
  source: string;
}

/** The collections that have puzzles. */
export function listCollections(folder: string): string[] {
  const home = puzzlesIn(folder);
  return (isFolder(home) ? readdirSync(home).sort() : [])
    .filter((name) => !name.startsWith(".") && puzzleFilesIn(join(home, name)).length > 0)
    .map((name) => checkName(name, join(home, name)));
}

function missing(folder: string, name: string): InputError {
  if (recipeFiles(folder).has(name) || builtInRecipeFiles().has(name))
    return new InputError(
      `The collection "${name}" has no puzzles yet.`,
      `Make them with \`zebrapress puzzles --collection ${asArgument(name)}\`.`,
    );
  const known = listCollections(folder);
  return new InputError(
    `There is no collection "${name}".`,
    known.length > 0 ? suggest(name, known) : "This folder has no puzzles yet. Make some with `zebrapress puzzles`.",
  );
}

/** A name as it is typed in a shell. */
export const asArgument = (name: string): string => (name.includes(" ") ? `"${name}"` : name);

function inReadingOrder({ puzzle: a }: Member, { puzzle: b }: Member): number {
  const [first, second] = [sizeOf(a), sizeOf(b)];
  return (
    RATINGS.indexOf(a.difficulty.grade) - RATINGS.indexOf(b.difficulty.grade) ||
    first.positions * first.categories - second.positions * second.categories ||
    first.positions - second.positions ||
    a.difficulty.score - b.difficulty.score ||
    (a.id < b.id ? -1 : 1)
  );
}

/** Each puzzle once. The user's own version of it comes first in the list, and so wins. */
function withoutRepeats(entries: readonly Member[], reporter: Reporter): Member[] {
  const byKey = new Map<string, Member>();
  for (const entry of entries) {
    const key = keyOf(entry.puzzle);
    const first = byKey.get(key);
    if (first) reporter.note(`${entry.source} is the same puzzle as ${first.source}, and is left out.`);
    else byKey.set(key, entry);
  }
  return [...byKey.values()];
}

function titleFrom(name: string): string {
  const [first, ...rest] = name.replace(/[-_]+/g, " ").trim();
  return first.toUpperCase() + rest.join("");
}

async function read({ folder, cache }: Workspace, name: string, reporter: Reporter): Promise<Collection> {
  const home = join(puzzlesIn(folder), checkName(name));
  const recipe = findRecipe(folder, name);
  const manifest = readManifest(home);

  // What we wrote was proved then. Everything else is proved, graded and worded now.
  const ours: Member[] = [];
  const others: string[] = [];
  const shown = relative(folder, home);
  for (const file of puzzleFilesIn(home)) {
    const puzzle = untouched(home, file, manifest) as StoredPuzzle | undefined;
    if (puzzle) ours.push({ puzzle, file: join(home, file), source: join(shown, file) });
    else others.push(file);
  }

  let language = ours.at(0)?.puzzle.language ?? recipe?.language;
  const own: Member[] = [];
  const completed = join(cache, "own", name);
  remove(completed);
  for (const file of others) {
    const typed = readPuzzles(join(home, file));
    for (const [index, one] of typed.entries()) {
      const source = join(shown, file) + (typed.length > 1 ? ` (puzzle ${index + 1})` : "");
      const puzzle = await interruptibly(() =>
        completePuzzle(one, source, languageOfPuzzle(folder, { ...one, language: one.language ?? language })),
      );
      const doubt = doubtAbout(one, puzzle, source);
      if (doubt) reporter.note(doubt);
      own.push({ puzzle, file: join(completed, `${puzzle.id}.json`), source });
    }
  }

  const entries = (own.length > 0 ? withoutRepeats([...own, ...ours], reporter) : ours).sort(inReadingOrder);
  if (entries.length === 0) throw missing(folder, name);
  for (const { file, puzzle } of entries) if (file.startsWith(completed)) writeFileWhole(file, fileText(puzzle));
  language = loadLanguage(folder, language ?? entries[0].puzzle.language).code;
  return {
    name,
    title: recipe?.title ?? recipe?.book.title ?? titleFrom(name),
    description: recipe?.description ?? "",
    language,
    children: recipe?.children ?? FOR_CHILDREN.includes(name),
    book: recipe?.book ?? {},
    puzzles: entries.map((entry) => entry.puzzle),
    files: entries.map((entry) => entry.file),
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
