import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { suggest } from "../../base/suggest.ts";
import { isFolder } from "../disk/content.ts";
import { checkName, puzzlesIn } from "../disk/layout.ts";
import { builtInRecipeFiles, recipeFiles } from "../recipe.ts";

/** Editors' hidden companions hold no puzzles, and nor does a mystery's running story. */
export const PUZZLE_FILE = /^(?!running-story\.yaml$)[^.~#].*\.(jsonl?|ya?ml)$/i;

/** The files in a collection's folder that hold puzzles. */
export const puzzleFilesIn = (home: string): string[] =>
  (isFolder(home) ? readdirSync(home) : []).filter((file) => PUZZLE_FILE.test(file)).sort();

/** The collections that have puzzles. */
export function listCollections(folder: string): string[] {
  const home = puzzlesIn(folder);
  return (isFolder(home) ? readdirSync(home).sort() : [])
    .filter((name) => !name.startsWith(".") && puzzleFilesIn(join(home, name)).length > 0)
    .map((name) => checkName(name, join(home, name)));
}

/** A folder's own recipes. The built-in ones serve a folder with nothing of its own, or that has begun with them. */
export function recipeNames(folder: string): string[] {
  const [own, builtIn, present] = [recipeFiles(folder), builtInRecipeFiles(), listCollections(folder)];
  const takesBuiltIn = own.size === 0 && (present.length === 0 || present.some((name) => builtIn.has(name)));
  return [...(takesBuiltIn ? builtIn : own).keys()];
}

export const noPuzzlesYet = (): InputError =>
  new InputError("This folder has no puzzles yet.", "Make some with `zebrapress puzzles`.");

export function noSuchCollection(folder: string, name: string): InputError {
  if (recipeFiles(folder).has(name) || builtInRecipeFiles().has(name))
    return new InputError(`The collection "${name}" has no puzzles yet.`, `Make them with ${puzzlesCommand(name)}.`);
  const known = listCollections(folder);
  return new InputError(
    `There is no collection "${name}".`,
    known.length > 0 ? suggest(name, known) : "This folder has no puzzles yet. Make some with `zebrapress puzzles`.",
  );
}

/** A name as it is typed in a shell. */
export const asArgument = (name: string): string => (name.includes(" ") ? `"${name}"` : name);

export const puzzlesCommand = (name: string, ...flags: string[]): string =>
  `\`${["zebrapress puzzles --collection", asArgument(name), ...flags].join(" ")}\``;

/** The collection that a command means: the one named, or the folder's only one. */
export function chosenCollection(folder: string, name: string | undefined): string {
  const known = listCollections(folder);
  if (name === undefined) {
    if (known.length === 1) return known[0];
    if (known.length === 0) throw noPuzzlesYet();
    throw new InputError("This folder has several collections.", `Say which with --collection: ${known.join(", ")}.`);
  }
  const found = known.find((other) => other.normalize("NFC") === name.normalize("NFC"));
  if (found === undefined) throw noSuchCollection(folder, checkName(name));
  return found;
}

/** Windows and macOS would take two names that differ only in case for one folder, and replace it. */
export function checkNoTwin(folder: string, name: string): void {
  const present = listCollections(folder);
  const known = [...recipeFiles(folder).keys(), ...present];
  const twin = known.find((other) => other !== name && other.toLowerCase() === name.toLowerCase());
  if (twin !== undefined && !present.includes(name))
    throw new InputError(
      `"${name}" differs only in capitals from "${twin}".`,
      `Write "${twin}", or choose another name.`,
    );
}
