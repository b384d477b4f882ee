// Finds the pages and pictures that a recipe's `book:` names.
import { dirname, join, relative, resolve } from "node:path";
import { unescape } from "node:querystring";
import { InputError } from "../base/errors.ts";
import { parseDocuments, unfenced, type Path } from "../base/text/document.ts";
import type { Figure } from "../book/own/passages.ts";
import type { Disk } from "./disk/disk.ts";
import { firstInFolder } from "./disk/inside.ts";
import { readText } from "./disk/read.ts";
import { nameInSet } from "./pictures/gallery.ts";
import { findPicture, isFile } from "./pictures/own.ts";
import { recipeFiles } from "./recipe.ts";

const PAGE_BYTES = 200 * 1024;

export function lineInRecipe(folder: string, name: string, path: Path): string {
  const recipe = recipeFiles(folder).get(name);
  if (recipe === undefined) return `The recipe of "${name}"`;
  const [document] = parseDocuments(unfenced(readText(recipe)), relative(folder, recipe));
  return document.where(path);
}

export function figureOf(disk: Disk, typed: string, namedIn?: string): Figure {
  if (/^(https?|data):/i.test(typed))
    throw new InputError(`The picture ${typed.slice(0, 80)} is not a file.`, "Save it in your folder, and name it.");
  if (!isFile(typed)) return { name: nameInSet(typed), icon: true };
  // Editors write a space in a picture's name as %20.
  return { name: findPicture(disk, unescape(typed), namedIn && dirname(join(disk.folder, namedIn))) };
}

export function readPage(disk: Disk, file: string): { path: string; text: string } {
  if (!/\.(md|markdown|txt)$/i.test(file))
    throw new InputError(
      `The page ${file} is not Markdown.`,
      "Name a .md file. It shows a picture with ![](NAME.png).",
    );
  const homes = ["", "content", "content/collections"].map((home) => join(disk.folder, home));
  const found = firstInFolder(disk, homes, file);
  if (!found) throw new InputError(`The page ${file} is outside the project's folder.`, "Copy it into content/pages/.");
  return { path: found.path, text: disk.text(resolve(disk.folder, found.path), PAGE_BYTES) };
}
