// Finds the pages and pictures that a recipe's `book:` names.
import { dirname, join, relative, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import { parseDocuments, unfenced, type Path } from "../base/text/document.ts";
import type { Figure } from "../book/own/passages.ts";
import { INCH } from "../book/trims.ts";
import type { Disk } from "./disk/disk.ts";
import { firstInFolder } from "./disk/inside.ts";
import { readText } from "./disk/read.ts";
import { nameInSet } from "./pictures/gallery.ts";
import { isFile, isSvg, locate, readBitmap, readSvg } from "./pictures/own.ts";
import { recipeFiles } from "./recipe.ts";

const PAGE_BYTES = 200 * 1024;
/** A little over the 300 that printers ask for, so that rounding never takes it under. */
const DPI = 301;

export function lineInRecipe(folder: string, name: string, path: Path): string {
  const recipe = recipeFiles(folder).get(name);
  if (recipe === undefined) return `The recipe of "${name}"`;
  const [document] = parseDocuments(unfenced(readText(recipe)), relative(folder, recipe));
  return document.where(path);
}

/** Editors write a space in a picture's name as %20. */
const unescaped = (name: string): string => name.replaceAll("%20", " ");

export function figureOf(disk: Disk, typed: string, namedIn?: string): Figure {
  if (/^(https?|data):/i.test(typed))
    throw new InputError(`The picture ${typed.slice(0, 80)} is not a file.`, "Save it in your folder, and name it.");
  if (!isFile(typed)) return { name: nameInSet(typed), widest: 1.25 * INCH };
  const name = locate(disk, unescaped(typed), namedIn && dirname(join(disk.folder, namedIn)));
  if (!isSvg(name)) return { name, widest: (readBitmap(disk, name).width / DPI) * INCH };
  readSvg(disk, name);
  return { name, widest: Infinity };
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
