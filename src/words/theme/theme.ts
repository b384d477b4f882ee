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
    a: nameSchema.optional().describe("The item with its article, where the language's rule would get it wrong."),
    the: nameSchema
      .optional()
      .describe("The noun with its article, from which its forms are made. A name that is typed so gives it."),
    gender: nameSchema.optional().describe("Where no article shows it."),
    forms: z.record(nameSchema, nameSchema).optional().describe("Those that the language's rules would get wrong."),
    who: ownPhrasesSchema,
    is: ownPhrasesSchema,
    isNot: ownPhrasesSchema,
    picture: z
      .string()
      .trim()
      .min(1)
      .max(LIMITS.nameLength)
      .optional()
      .describe("The name of a built-in picture, an emoji, or an SVG, PNG or JPEG file."),
    fullName: nameSchema.optional().describe('What its card calls it. Clues and grids use its "name".'),
    card: choicesSchema(textSchema).optional().describe("A line of character, or several for different puzzles."),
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
  who: phrasesSchema.describe(
    'What clues call whoever has an item: "the {item} drinker", or "whoever paid {item}". Each phrase may be a list.',
  ),
  is: phrasesSchema.describe(
    'What is said of them: "drank [{item}]". Brackets mark what "either … or" can take, and {a item} adds the article.',
  ),
  isNot: phrasesSchema.describe(
    'Its denial: "did not drink {item}". A phrase that is missing is made from the others.',
  ),
  to: phrasesSchema.describe('The words before whoever has an item, or has it not: "the {item} belonged to".'),
  notTo: phrasesSchema,
  mention: templateSchema(["item"], ["item"]).optional(),
};

export const categoryFields = z
  .object({
    ...phrased,
    items: itemsSchema,
    ask: phrasesSchema,
    named: z
      .boolean()
      .optional()
      .describe('Its phrases serve as names, as "the Dane" does. Bare names need not say so.'),
    optional: z.boolean().optional().describe("Left out unless it is asked for, or the size needs it."),
    traits: z
      .record(nameSchema, textSchema)
      .optional()
      .describe('What is said of whoever has an item with each trait: "heavy: had something heavy".'),
    kind: z
      .enum(SUMMED_KINDS)
      .optional()
      .describe('Makes it a second ordered category, which speaks with its own "words" and "sentences".'),
    values: z.array(z.number()).optional().describe("A number for each item, where it cannot be read from the item."),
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
    kind: z
      .enum(AXIS_KINDS)
      .optional()
      .describe("Row, floor and order count places. The others speak in units, so their items must rise evenly."),
    items: itemsSchema.optional().describe("In order. Without them, the places are numbered from 1."),
    gaps: z
      .array(nameSchema)
      .min(2)
      .optional()
      .describe("One step, two steps and so on, where they cannot be read from the items."),
    rule: textSchema.optional().describe("Replaces the line that says which end is first."),
    inner: countedSchema.optional(),
  })
  .strict();
export type ThemeAxis = z.infer<typeof axisSchema> & ColumnCells;

const variantSchema = z
  .object({
    stories: storiesSchema.optional(),
    titles: titlesSchema.optional(),
    words: wordsSchema.optional(),
    categories: z
      .array(categoryFields.partial().required({ name: true }))
      .optional()
      .describe("Each changes the theme's category of the same name."),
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
    language: nameSchema.optional().describe("By default its folder's, as in themes/zh/, or else en."),
    style: z
      .enum(["row", "grid"])
      .optional()
      .describe("A row is solved on a table, and is the default for rows and floors. A grid is solved on a staircase."),
    ordered: z
      .boolean()
      .optional()
      .describe("Where it is false, the first category takes the axis's place, and no clue speaks of order."),
    mystery: z.boolean().optional().describe("The first category is the suspects, one of whom did it."),
    serial: serialSchema.optional().describe("Its running story, for a collection that is one mystery."),
    onlyWhenNamed: z
      .boolean()
      .optional()
      .describe("It is used only where a recipe or a flag names it, as a murder or Christmas should be."),
    early: z.boolean().optional().describe("For early readers: the easier grades get one simple fact a sentence."),
    stories: storiesSchema.optional(),
    titles: titlesSchema
      .optional()
      .describe("For stories that have none: a list, or patterns with words for their slots."),
    words: wordsSchema
      .optional()
      .describe(
        "Such as person, people, is, are, verb, place, places, which and who. With me, suspects speak of themselves.",
      ),
    terms: termsSchema.optional().describe("Forms of its words and labels that the language's rules would get wrong."),
    axis: axisSchema.default({}).describe("The category whose items stand in order."),
    categories: z.array(categoryFields).min(2).max(MOST_CATEGORIES).superRefine(refuseRepeats),
    sentences: sentencesSchema
      .optional()
      .describe('These replace the language’s, by form: nextTo: "{a} lives next door to {b}."'),
    variants: z
      .record(variantSchema)
      .optional()
      .describe("By name, each with its own stories, words or changes to the categories."),
    join: z
      .array(joinSchema)
      .max(4)
      .optional()
      .describe("Categories that the answer shows as one name, such as First and Last."),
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
    extends: nameSchema.describe(
      "A built-in theme. Stories, categories and items are added to its own, words and sentences are merged, and any other key or a story of the same title replaces.",
    ),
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
