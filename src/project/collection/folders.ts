import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { suggest } from "../../base/suggest.ts";
import { isFolder } from "../disk/content.ts";
import { checkName, puzzlesIn } from "../disk/layout.ts";
import { builtInRecipeFiles, recipeFiles } from "../recipe.ts";
import { puzzleFilesIn } from "./manifest.ts";

/** The collections that have puzzles. */
export function listCollections(folder: string): string[] {
  const home = puzzlesIn(folder);
  return (isFolder(home) ? readdirSync(home).sort() : [])
    .filter((name) => !name.startsWith(".") && puzzleFilesIn(join(home, name)).length > 0)
    .map((name) => checkName(name, join(home, name)));
}

export const noPuzzlesYet = (): InputError =>
  new InputError("This folder has no puzzles yet.", "Make some with `zebrapress puzzles`.");

export function noSuchCollection(folder: string, name: string): InputError {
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
