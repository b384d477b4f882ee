import { existsSync, readdirSync, realpathSync } from "node:fs";
import { extname, join } from "node:path";
import { z } from "zod";
import { bookSettingsSchema } from "../book/settings.ts";
import { parsed } from "../base/text/data.ts";
import { InputError } from "../base/errors.ts";
import { DEVICES } from "../puzzle/devices.ts";
import { FAMILY_NAMES } from "../puzzle/family.ts";
import { GRADES } from "../puzzle/grade.ts";
import { LIMITS } from "../base/limits.ts";
import { formatSize, parseAnySize } from "../puzzle/size.ts";
import { parseEncoding } from "./disk/decode.ts";
import { checkName, recipesIn } from "./disk/layout.ts";
import { PACKAGE_ROOT } from "./disk/package.ts";
import { readData } from "./disk/read.ts";
import { defined } from "../base/defined.ts";

const RECIPE_FORMAT = 1;
const LIST = 200;

/** A list, which may also be typed as a flag takes it: `easy, hard`. */
function listOf<T>(entry: z.ZodType<T, z.ZodTypeDef, unknown>): z.ZodType<T[], z.ZodTypeDef, unknown> {
  const split = (value: unknown): unknown => (typeof value === "string" ? value.split(/\s*,\s*/) : value);
  return z.preprocess(split, z.array(entry).min(1).max(LIST));
}

const size = parsed((text) => formatSize(parseAnySize(text)));
const inLowerCase = (value: unknown): unknown => (typeof value === "string" ? value.toLowerCase() : value);
const grade = z.preprocess(inLowerCase, z.enum(GRADES));
const name = z.string().trim().min(1).max(1000);
const count = z.number().int().min(0).max(LIMITS.count);

const mix = {
  family: z
    .preprocess(inLowerCase, z.enum(FAMILY_NAMES))
    .optional()
    .describe("Grids or floor plans. Left unsaid: that of the themes, or else grid."),
  sizes: listOf(size)
    .optional()
    .describe("For grids, positions x categories, from 3x1 to 8x8. For floor plans, cells a side, from 4x4 to 12x12."),
  grades: listOf(grade).optional().describe("Left unsaid: every grade that the size allows."),
  themes: listOf(name).optional().describe("Themes or files, used in turn. Left unsaid: all that are large enough."),
  devices: listOf(z.enum(DEVICES)).optional().describe("More to reason with. Left unsaid: none, or a mystery's own."),
};

const PUBLISH = ["all", "sample", "links", "none"] as const;
export type Publish = (typeof PUBLISH)[number];

export const recipeSchema = z
  .object({
    format: z
      .number()
      .int()
      .max(RECIPE_FORMAT, "This recipe is in a newer format. Update Zebrapress to read it.")
      .optional()
      .describe("The version of the recipe format."),
    title: z.string().trim().min(1).max(200).optional().describe("Left unsaid: the collection's name."),
    description: z.string().trim().max(LIMITS.textLength).optional().describe("A sentence or two for the archive."),
    series: z.string().trim().min(1).max(200).optional().describe("Its volumes share no puzzle, title or story."),
    volume: z.number().int().min(1).max(999).optional().describe("Its number in the series."),
    publish: z
      .enum(PUBLISH)
      .optional()
      .describe(
        "What the site has: everything, a few puzzles and a link to buy, only the pages for QR codes, or nothing. " +
          "Left unsaid: links for a book that is for sale, and otherwise all.",
      ),
    buy: z
      .string()
      .trim()
      .regex(/^https?:\/\/\S+$/, "Give an address that starts with https://")
      .optional()
      .describe("Where the book is sold."),
    children: z.boolean().optional().describe("A young child's words and layout. It is never the puzzle of the day."),
    finale: z.boolean().optional().describe("Makes it one mystery, in which every case leads to the last puzzle."),
    seed: z.string().trim().min(1).max(LIMITS.textLength).optional().describe("Any number or word."),
    language: name.optional().describe("A language's code, such as en, en-US, de, es, zh or th."),
    ...mix,
    count: count.optional().describe("The total, spread evenly over sizes and grades. 0 makes none."),
    parts: z
      .array(z.object({ ...mix, count: count.min(1).describe("How many puzzles this part has.") }).strict())
      .min(1)
      .max(LIST)
      .optional()
      .describe("Groups with their own counts. What a part leaves unsaid comes from the recipe."),
    axis: name.optional().describe("The column of a spreadsheet theme whose items stand in order."),
    encoding: parsed(parseEncoding)
      .optional()
      .describe("The encoding of a list that is not Unicode, such as windows-1250."),
    pictures: z.boolean().optional().describe("Gives a picture to each word of a spreadsheet that has one."),
    variant: name.optional().describe("A variant of the theme."),
    with: listOf(name).optional().describe("Optional categories to switch on."),
    without: listOf(name).optional().describe("Categories to leave out."),
    book: bookSettingsSchema.default({}).describe("How the collection's book is made."),
  })
  .strict();

export type Recipe = z.infer<typeof recipeSchema>;

/** The part of a recipe that decides its puzzles. */
export type PuzzleSettings = Omit<Recipe, "format" | "title" | "description" | "volume" | "publish" | "buy" | "book">;

export const readRecipe = (path: string): Recipe => readData(path, recipeSchema);

/** The recipe files of a folder, by their collections' names. */
export function recipeFiles(folder: string): Map<string, string> {
  const home = recipesIn(folder);
  const files = new Map<string, string>();
  for (const file of existsSync(home) ? readdirSync(home).sort() : []) {
    // Editors and macOS leave hidden companions beside a file.
    if (!/^[^.~#].*\.(ya?ml|json)$/i.test(file)) continue;
    const path = join(home, file);
    const name = checkName(file.slice(0, -extname(file).length).normalize("NFC"), path);
    const twin = [...files.keys()].find((known) => known.toLowerCase() === name.toLowerCase());
    if (twin !== undefined)
      throw new InputError(`${files.get(twin)} and ${path} are recipes for one collection.`, "Rename or remove one.");
    files.set(name, path);
  }
  return files;
}

export const builtInRecipeFiles = (): Map<string, string> => recipeFiles(PACKAGE_ROOT);

/** A collection's recipe: the folder's own, or else the built-in one of that name. */
export function findRecipe(folder: string, name: string): Recipe | undefined {
  // macOS may hand a folder's name back with its accents decomposed.
  const path = recipeFiles(folder).get(name.normalize("NFC")) ?? builtInRecipeFiles().get(name);
  return path === undefined ? undefined : readRecipe(path);
}

/** Whether a collection's recipe is one of ours. In a clone of the project, the folder's recipes are. */
export function isBuiltIn(folder: string, name: string): boolean {
  const [own, builtIn] = [recipeFiles(folder).get(name), builtInRecipeFiles().get(name)];
  return builtIn !== undefined && (own === undefined || realpathSync(own) === realpathSync(builtIn));
}

/** What decides the puzzles and nothing else, in one order of keys. */
export function settingsOf(recipe: PuzzleSettings & Partial<Pick<Recipe, "book">>): PuzzleSettings {
  const { seed, language, sizes, grades, themes, count, axis, variant, without, encoding, series, devices } = recipe;
  const parts = recipe.parts?.map(({ sizes, grades, themes, devices, count, family }) => ({
    count,
    ...defined({ sizes, grades, themes, devices, family }),
  }));
  return defined({
    seed,
    language,
    sizes,
    grades,
    themes,
    count,
    parts,
    axis,
    variant,
    with: recipe.with,
    without,
    encoding,
    pictures: recipe.pictures,
    series,
    devices,
    children: recipe.children ?? recipe.book?.children,
    family: recipe.family,
    finale: recipe.finale || undefined,
  });
}

/** What flags can say in a recipe's place. */
export type Overrides = Omit<PuzzleSettings, "parts">;

type RecipePart = NonNullable<Recipe["parts"]>[number];

/** One part in the place of several. What they all leave to the recipe, it does too. */
function merged(parts: readonly RecipePart[], recipe: PuzzleSettings): RecipePart {
  const all = <Key extends "sizes" | "grades" | "themes">(key: Key): RecipePart[Key] => {
    const lists = parts.map((part) => part[key] ?? recipe[key]);
    const isOwn = parts.some((part) => part[key]) && lists.every((list) => list !== undefined);
    return isOwn ? ([...new Set(lists.flat())] as RecipePart[Key]) : undefined;
  };
  const devices = new Set(parts.map((part) => `${part.devices ?? recipe.devices}`));
  return {
    sizes: all("sizes"),
    grades: all("grades"),
    themes: all("themes"),
    devices: devices.size === 1 ? parts[0].devices : undefined,
    count: parts.reduce((sum, part) => sum + part.count, 0),
  };
}

/** The recipe's settings with the flags laid over them. */
export function overridden(recipe: PuzzleSettings, overrides: Overrides): PuzzleSettings {
  const flags = defined(overrides);
  let settings = settingsOf(recipe);
  // The recipe's choices within a theme mean nothing to another theme.
  if (flags.themes)
    settings = {
      ...settings,
      ...{ axis: undefined, variant: undefined, with: undefined, without: undefined },
      parts: settings.parts?.map((part) => ({ ...part, themes: undefined })),
    };
  if (flags.devices) settings.parts = settings.parts?.map((part) => ({ ...part, devices: undefined }));
  if (flags.family) settings.parts = settings.parts?.map((part) => ({ ...part, family: undefined }));
  // Sizes or grades from flags are spread evenly, so the parts of each family become one.
  if (settings.parts && (flags.sizes || flags.grades)) {
    const parts = settings.parts.map((part) => ({ family: settings.family, ...defined(part) }));
    const [first, ...others] = [...new Set(parts.map(({ family }) => family))].map((family) => {
      const kin = parts.filter((part) => part.family === family);
      return { ...merged(kin, settings), ...defined({ sizes: flags.sizes, grades: flags.grades }), family };
    });
    settings =
      others.length > 0
        ? { ...settings, parts: [first, ...others] }
        : { ...settings, ...defined(first), count: settings.count ?? first.count, parts: undefined };
  }
  return settingsOf({ ...settings, ...flags });
}
