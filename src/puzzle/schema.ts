import { z } from "zod";
import { LIMITS } from "../base/limits.ts";
import {
  clueExtraFields,
  difficultySchema,
  ifItFits,
  label,
  listFields,
  nameUpTo,
  originFields,
  phraseText,
  storyFields,
  text,
} from "./field-schemas.ts";
import { CLUE_KINDS } from "./kinds.ts";
import { lexiconSchema, termsSchema } from "./lexicon.ts";
import type { Schema } from "../base/text/data.ts";
import type { NamedClue } from "./stored.ts";

const itemName = nameUpTo(LIMITS.nameLength * 2 + 2);

/** A number for sums, which are exact within these limits. */
const amount = (most: number, decimals: number): Schema<number> =>
  z
    .number()
    .min(-most)
    .max(most)
    .refine((value) => hasDecimals(value, decimals), `It must have at most ${decimals} decimal places.`);

export const hasDecimals = (value: number, most: number): boolean => Number(value.toFixed(most)) === value;

const clueSchema: Schema<NamedClue> = z.object({
  kind: z.enum(CLUE_KINDS),
  items: z.array(itemName).optional().describe("Each is Category:item, or a bare item that only one category has."),
  by: z.number().int().optional().describe("For offset and apart: a number of positions."),
  on: label.optional().describe("Format 2: the category whose order or values count, in place of the axis."),
  trait: itemName.optional().describe("For has: Category:trait."),
  times: z.array(amount(LIMITS.factor, LIMITS.factorDecimals)).optional().describe("For sum: a factor for each item."),
  is: amount(LIMITS.total, LIMITS.valueDecimals)
    .optional()
    .describe("For sum: the total. For count: how many parts are true."),
  clues: z
    .array(z.lazy(() => clueSchema))
    .optional()
    .describe("For not, all, any, one, if, count and says: the parts."),
  text: text.describe("The sentence that readers see."),
  ...clueExtraFields,
});

const phrase = phraseText.or(z.array(phraseText).max(LIMITS.positions));

const categorySchema = z.object({
  name: label,
  items: z.array(label).min(2).max(LIMITS.positions),
  mention: text.describe('How worked steps name an item, such as "the {} house".'),
  who: ifItFits(z.boolean()).describe('The mention names whoever has the item, such as "the {} drinker".'),
  layout: ifItFits(z.enum(["row", "floor"])).describe('On the axis: lets worked steps say "left of" or "below".'),
  preposition: text.describe('On an axis with a layout: the word for being in a place, such as "at".'),
  rule: text.describe('Which end is first, such as "Carriage 1 is at the front."'),
  speech: ifItFits(
    z.object({ who: phrase, is: phrase, isNot: phrase, it: phrase.optional(), named: z.boolean().optional() }),
  ).describe(
    'Words for worked steps, such as { who: "the {} owner", is: "keeps the {}", isNot: "does not keep the {}" }.',
  ),
  terms: ifItFits(termsSchema).describe('Forms that no rule gives, such as { Anna: { gender: "f" } }.'),
  ...listFields,
  fullNames: ifItFits(z.array(phraseText)).describe("What each item's card calls it."),
  values: z
    .array(amount(LIMITS.value, LIMITS.valueDecimals))
    .optional()
    .describe("Format 2: a rising number for each item."),
  traits: z
    .record(label, z.array(itemName).max(LIMITS.positions))
    .optional()
    .describe("Format 2: named sets of its items."),
});

/** The shape of a puzzle file. `parsePuzzle` also checks that its names and clues fit together. */
export const puzzleFileSchema = z.object({
  format: ifItFits(z.literal(1).or(z.literal(2))),
  ...originFields,
  style: ifItFits(z.enum(["row", "grid"])).describe(
    "A row is solved on a table, and is the default where the axis is 1, 2, 3. A grid is solved on a staircase.",
  ),
  ...storyFields,
  asks: ifItFits(z.object({ item: itemName, category: label })).describe(
    "The question asks which item of this category goes with this item.",
  ),
  categories: z
    .array(categorySchema)
    .min(2)
    .max(LIMITS.categories + 1)
    .describe("The first is the axis, with its items in order. All have the same number of items."),
  ordered: ifItFits(z.boolean()).describe("False where the first category's order means nothing."),
  culprit: z
    .object({ category: label, item: ifItFits(itemName) })
    .optional()
    .describe('Format 2: the category of the suspects. Clues name the one who did it as "culprit".'),
  joined: ifItFits(
    z.array(z.object({ name: label, categories: z.array(label).min(1), separator: z.string().max(LIMITS.nameLength) })),
  ).describe("Categories that the answer shows as one name."),
  clues: z.array(clueSchema).max(LIMITS.clues),
  solution: ifItFits(z.array(z.array(itemName))).describe("A row for each position and a cell for each category."),
  difficulty: ifItFits(difficultySchema).describe("Worked out again, as the id and the solution are."),
  lexicon: ifItFits(lexiconSchema).describe("The phrases by which its sentences are read back to their logic."),
});
