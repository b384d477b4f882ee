// Where the workbench finds and puts things. The page gives names, and never paths.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { parsed, parseData } from "../../base/text/data.ts";
import { keptFolder } from "../../project/collection/kept.ts";
import { checkName, puzzlesIn, recipesIn } from "../../project/disk/layout.ts";
import { readText } from "../../project/disk/read.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { builtInRecipeFiles, recipeFiles, recipeSchema } from "../../project/recipe.ts";
import { editFile } from "./change.ts";

export const plainName = parsed(checkName);
export const inBook = z.object({ book: plainName });
export const inPuzzle = inBook.extend({ puzzle: z.string().min(1) });
export const pathSchema = z
  .array(z.union([z.number().int().min(0), z.string().regex(/^(?!__proto__$|constructor$)/)]))
  .min(1)
  .max(8);

export const recipePath = (folder: string, book: string): string =>
  recipeFiles(folder).get(book) ?? join(recipesIn(folder), `${book}.yaml`);

/** All that a change to a book's puzzles may touch. */
export const pathsOfBook = (folder: string, book: string): string[] => [
  recipePath(folder, book),
  join(puzzlesIn(folder), book),
  keptFolder(folder, book),
];

/** A built-in recipe is copied into the folder when it is first changed. */
export function editRecipe(folder: string, book: string, change: (data: unknown) => unknown): void {
  const [path, builtIn] = [recipePath(folder, book), builtInRecipeFiles().get(book)];
  if (builtIn && !existsSync(path)) writeFileWhole(path, readText(builtIn));
  editFile(path, change, (text) => parseData(text, path, recipeSchema));
}

/** A name for a new file, from some words. */
export function freshName(words: string, taken: readonly string[], otherwise: string): string {
  const slug = (
    words
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []
  ).join("-");
  const stem = plainName.safeParse([...slug].slice(0, 30).join("").replace(/-$/, "")).data ?? otherwise;
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem}-${number}` : stem;
    if (!taken.some((other) => other.toLowerCase() === name)) return name;
  }
}
