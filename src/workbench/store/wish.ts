// From the choices for a new book to its recipe.
import { z } from "zod";
import { defined } from "../../base/defined.ts";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { checkData } from "../../base/text/data.ts";
import { documentOf } from "../../base/text/document.ts";
import { listCollections } from "../../project/collection/folders.ts";
import { filesIn } from "../../project/disk/content.ts";
import { builtInRecipeFiles, recipeFiles, recipeSchema, type Recipe } from "../../project/recipe.ts";
import { themeIdOf } from "../../project/theme-files.ts";
import type { Language } from "../../words/language/language.ts";
import { themeFromText } from "../../words/lists/text.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { BOOK_KINDS, KIND_NAMES, themesOfKind } from "./kinds.ts";
import { freshName } from "./places.ts";
import { themesIn } from "./themes.ts";

const words = z.array(z.string()).max(200);

export const wishSchema = z.object({
  kind: z.enum(KIND_NAMES),
  title: z.string().trim().min(1).max(200),
  language: z.string(),
  themes: words,
  lists: z.string().max(LIMITS.fileBytes),
  sizes: words,
  grades: words,
  count: z.number().int().min(1).max(LIMITS.count),
  seed: z.string(),
  trim: z.string(),
  design: z.string().optional(),
  largePrint: z.boolean().optional(),
  solutions: z.boolean().optional(),
});
export type BookWish = z.infer<typeof wishSchema>;

export const themeOfLists = (text: string, language: Language): Theme =>
  themeFromText(text, { language, source: "Your lists" });

/** The new book's name, and the name of the file for its pasted lists. */
export function namesFor(folder: string, { title }: BookWish): { name: string; listsFile: string } {
  const books = [...listCollections(folder), ...recipeFiles(folder).keys(), ...builtInRecipeFiles().keys()];
  const name = freshName(title, [...books, ...filesIn(themesIn(folder), /\.csv$/i).map(themeIdOf)], "book");
  return { name, listsFile: `${name}.csv` };
}

/** `lists` is how the recipe is to name the file of pasted lists. A new book is not public until its owner says so. */
export async function recipeFor(folder: string, wish: BookWish, lists: string): Promise<Recipe> {
  const { kind, title, language, sizes, grades, count, seed, trim, design, largePrint, solutions } = wish;
  const offered = (await themesOfKind(folder, kind, language)).map(({ id }) => id);
  const themes = kind === "lists" ? [lists] : wish.themes.filter((id) => offered.includes(id));
  for (const [what, chosen] of Object.entries({ theme: themes, size: sizes, grade: grades }))
    if (chosen.length === 0) throw new InputError(`No ${what} is chosen.`, "Choose at least one.");
  const book = defined({ trim, design, largePrint: largePrint || undefined, solutions: solutions || undefined });
  const data = {
    title,
    publish: "none",
    seed,
    language,
    ...BOOK_KINDS[kind].recipe,
    themes,
    sizes,
    grades,
    count,
    book,
  };
  return checkData(documentOf(data, "The new book"), recipeSchema);
}
