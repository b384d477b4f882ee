import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";
import { suggest } from "../../base/suggest.ts";
import { FAMILY_NAMES } from "../../puzzle/family.ts";
import { AXIS_KINDS, SUMMED_KINDS, countedSchema } from "../language/language.ts";
import { sentencesSchema } from "../language/sentence-schema.ts";
import { choicesSchema, templateSchema, textSchema, wordsSchema } from "../language/template.ts";
import { titlesSchema } from "../language/titles.ts";
import { serialSchema } from "./serial-schema.ts";
import { themeCoverSchema } from "./cover.ts";
import { ITEM_SLOTS, itemPhrasesSchema, storiesSchema, type Story } from "./story-schema.ts";
import type { Schema } from "../../base/text/data.ts";
import { termsSchema } from "../../puzzle/lexicon.ts";

export const FEWEST_ITEMS = 3;
export const MOST_CATEGORIES = 100;
export const MOST_ITEMS = 5000;

export const nameSchema = z.string().trim().min(1).max(LIMITS.nameLength);
const categoryNameSchema = nameSchema.refine((name) => !name.includes(":"), "A category's name cannot hold a colon.");

/** Two items with the same key would be taken for one by a reader. */
export const nameKey = (name: string): string => name.normalize("NFC").toLowerCase().replace(/\s+/g, " ");

export const plainLetters = (name: string): string => nameKey(name).normalize("NFD").replace(/\p{M}/gu, "");

const loosely = (name: string): string =>
  nameKey(name)
    .replace(/[\s_-]/g, "")
    .replace(/s$/, "");

/** People type "bottle-caps" for "Bottle cap". */
export const isCalled = (name: string, typed: string): boolean => loosely(name) === loosely(typed);

const phrasesSchema = itemPhrasesSchema.optional();
const ownPhrasesSchema = choicesSchema(templateSchema(ITEM_SLOTS)).optional();

export const itemFields = z
  .object({
    name: nameSchema,
    /** The item with its article, where the language's rule would get it wrong. */
    a: nameSchema.optional(),
    /** The noun with its article, from which its forms are made. A name that is typed so gives it. */
    the: nameSchema.optional(),
    /** Where no article shows it. */
    gender: nameSchema.optional(),
    /** Those that the language's rules would get wrong. */
    forms: z.record(nameSchema, nameSchema).optional(),
    who: ownPhrasesSchema,
    is: ownPhrasesSchema,
    isNot: ownPhrasesSchema,
    picture: z.string().trim().min(1).max(LIMITS.nameLength).optional(),
    /** What its card calls it. Clues and grids use its `name`. */
    fullName: nameSchema.optional(),
    /** A line of character, or several for different puzzles. */
    card: choicesSchema(textSchema).optional(),
    traits: z.array(nameSchema).optional(),
  })
  .strict();

/** A bare text stands for an entry that has only a name. */
export const orName = <T>(fields: Schema<T>): Schema<T> =>
  z.preprocess((value) => (typeof value === "object" ? value : { name: String(value) }), fields);

const itemSchema = orName(itemFields);
/** `cell` is where a spreadsheet has it. */
export type ThemeItem = z.infer<typeof itemSchema> & { cell?: string };

function refuseRepeats(entries: readonly { name: string }[], context: z.RefinementCtx): void {
  const seen = new Set<string>();
  entries.forEach(({ name }, index) => {
    if (seen.has(nameKey(name)))
      context.addIssue({ code: "custom", path: [index], message: `"${name}" is there twice. Remove or rename one.` });
    seen.add(nameKey(name));
  });
}

const itemsSchema = z.array(itemSchema).min(FEWEST_ITEMS).max(MOST_ITEMS).superRefine(refuseRepeats);

const phrased = {
  name: categoryNameSchema,
  who: phrasesSchema,
  is: phrasesSchema,
  isNot: phrasesSchema,
  /** The words before whoever has an item, or has it not: `the {item} belonged to`. */
  to: phrasesSchema,
  notTo: phrasesSchema,
  mention: templateSchema(["item"], ["item"]).optional(),
};

export const categoryFields = z
  .object({
    ...phrased,
    items: itemsSchema,
    ask: phrasesSchema,
    /** Its phrases serve as names, as "the Dane" does. Bare names need not say so. */
    named: z.boolean().optional(),
    /** Left out unless it is asked for, or the size needs it. */
    optional: z.boolean().optional(),
    /** What is said of whoever has an item with each trait: `heavy: had something heavy`. */
    traits: z.record(nameSchema, textSchema).optional(),
    /** Makes it a second ordered category, which speaks with its own `words` and `sentences`. */
    kind: z.enum(SUMMED_KINDS).optional(),
    /** A number for each item, where it cannot be read from the item. */
    values: z.array(z.number()).optional(),
    words: wordsSchema.optional(),
    sentences: sentencesSchema.optional(),
  })
  .strict();

/** In a spreadsheet: the cell of a column's heading, and that in which the column would go on. */
interface ColumnCells {
  cell?: string;
  nextCell?: string;
}

export type ThemeCategory = Omit<z.infer<typeof categoryFields>, "items"> & ColumnCells & { items: ThemeItem[] };

export const axisSchema = z
  .object({
    ...phrased,
    name: categoryNameSchema.optional(),
    kind: z.enum(AXIS_KINDS).optional(),
    /** In order. Without them, the places are numbered from 1. */
    items: itemsSchema.optional(),
    /** One step, two steps and so on, where they cannot be read from the items. */
    gaps: z.array(nameSchema).min(2).optional(),
    rule: textSchema.optional(),
    inner: countedSchema.optional(),
  })
  .strict();
export type ThemeAxis = z.infer<typeof axisSchema> & ColumnCells;

const variantSchema = z
  .object({
    stories: storiesSchema.optional(),
    titles: titlesSchema.optional(),
    words: wordsSchema.optional(),
    /** Each changes the theme's category of the same name. */
    categories: z.array(categoryFields.partial().required({ name: true })).optional(),
  })
  .strict();

const joinSchema = z
  .object({
    name: categoryNameSchema,
    categories: z.array(nameSchema).min(2),
    separator: z.string().max(5).default(" "),
  })
  .strict();

export const themeFields = z
  .object({
    format: z.literal(1).optional(),
    family: z.enum(FAMILY_NAMES).optional(),
    name: nameSchema.optional(),
    description: textSchema.optional(),
    cover: themeCoverSchema.optional(),
    language: nameSchema.optional(),
    style: z.enum(["row", "grid"]).optional(),
    /** Where it is false, the first category takes the axis's place, and no clue speaks of order. */
    ordered: z.boolean().optional(),
    /** The first category is the suspects, one of whom did it. */
    mystery: z.boolean().optional(),
    /** Its running story, for a collection that is one mystery. */
    serial: serialSchema.optional(),
    /** It is used only where a recipe or a flag names it, as a murder or Christmas should be. */
    onlyWhenNamed: z.boolean().optional(),
    /** For early readers: the easier grades get one simple fact a sentence. */
    early: z.boolean().optional(),
    stories: storiesSchema.optional(),
    titles: titlesSchema.optional(),
    words: wordsSchema.optional(),
    /** Forms of its words and labels that the language's rules would get wrong. */
    terms: termsSchema.optional(),
    axis: axisSchema.default({}),
    categories: z.array(categoryFields).min(2).max(MOST_CATEGORIES).superRefine(refuseRepeats),
    sentences: sentencesSchema.optional(),
    variants: z.record(variantSchema).optional(),
    join: z.array(joinSchema).max(4).optional(),
  })
  .strict();
export type ThemeFile = z.infer<typeof themeFields>;

function checkReferences({ axis, categories, variants = {}, join = [] }: ThemeFile, context: z.RefinementCtx): void {
  const names = categories.map(({ name }) => name);
  const refuse = (path: (string | number)[], message: string): void =>
    context.addIssue({ code: "custom", path, message });
  const checkKnown = (name: string, path: (string | number)[]): void => {
    if (!names.includes(name)) refuse(path, `There is no category "${name}". ${suggest(name, names)}`);
  };
  if (names.some((name) => nameKey(name) === nameKey(axis.name ?? "")))
    refuse(["axis", "name"], `"${axis.name}" is also a category. Rename one of them.`);
  categories.forEach(({ items, traits = {} }, i) =>
    items.forEach((item, index) => {
      const stray = item.traits?.find((trait) => !Object.hasOwn(traits, trait));
      if (stray !== undefined)
        refuse(
          ["categories", i, "items", index],
          `Its category has no trait "${stray}". ${suggest(stray, Object.keys(traits))}`,
        );
    }),
  );
  for (const [id, variant] of Object.entries(variants))
    variant.categories?.forEach((change, i) => {
      checkKnown(change.name, ["variants", id, "categories", i]);
    });
  const joined = new Set<string>();
  join.forEach(({ name: whole, categories: parts }, i) => {
    if ([axis.name, ...names].includes(whole) && !parts.includes(whole))
      refuse(["join", i, "name"], `"${whole}" is also a category. Rename one of them.`);
    parts.forEach((name, part) => {
      checkKnown(name, ["join", i, "categories", part]);
      if (joined.has(name)) refuse(["join", i, "categories", part], `"${name}" is joined twice. Remove one.`);
      joined.add(name);
    });
  });
}

export const themeSchema: z.ZodType<ThemeFile, z.ZodTypeDef, unknown> = themeFields.superRefine(checkReferences);

/** A theme that adds to a built-in one. Its categories may be as little as a name and one more item. */
export const extensionSchema = themeFields
  .extend({
    extends: nameSchema,
    axis: axisSchema.optional(),
    categories: z
      .array(categoryFields.extend({ items: z.array(itemSchema).max(MOST_ITEMS).optional() }))
      .max(MOST_CATEGORIES)
      .optional(),
  })
  .strict();
export type ThemeExtension = z.infer<typeof extensionSchema>;

/** A theme as plain data. Its id is its file's name, and is its own only within its language. */
export interface Theme extends ThemeFile {
  id: string;
  name: string;
  language: string;
  style: "row" | "grid";
  axis: ThemeAxis;
  categories: ThemeCategory[];
  /** Only for a spreadsheet's lists. */
  sheet?: {
    /** What messages call it, and where its next column would start. */
    source: string;
    nextCell: string;
    /** For puzzles with no order, in place of the stories about a line. */
    stories?: Story[];
  };
  /** Its columns that were not read, and what to tell the user of the rows that were not. */
  passedOver?: string[];
  notes?: string[];
  /** The category that has taken the axis's place, in a theme with no order. */
  lead?: ThemeCategory;
  /** The name of the axis that it has replaced. */
  formerAxis?: string;
  /** In a dialect, its categories' new names by their English ones. */
  renamed?: Record<string, string>;
}

export function themeFrom(file: ThemeFile, id: string, language: string): Theme {
  const style = file.style ?? (file.axis.kind === "row" || file.axis.kind === "floor" ? "row" : "grid");
  return { ...file, id, name: file.name ?? id, language: file.language ?? language, style };
}
