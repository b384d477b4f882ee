import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";
import { sentencesSchema } from "../language/sentence-schema.ts";
import { choicesSchema, templateSchema, textSchema, wordsSchema } from "../language/template.ts";

export const MOST_STORIES = 2000;
const MOST_ASIDES = 20;
const ANSWER_SLOTS = ["who", "answer", "a answer", "is"];
const name = z.string().trim().min(1).max(LIMITS.nameLength);

export const ITEM_SLOTS = ["item", "a item", "ordinal"];
/** Phrases for any item of a list. In `is`, square brackets mark the part that "either … or" can take: `keeps [the {item}]`. */
export const itemPhrasesSchema = choicesSchema(templateSchema(ITEM_SLOTS, ITEM_SLOTS));

/** Words in a clue that tell nothing. `about` keeps it to clues that speak of a category, or of `Category: item`. */
const asideSchema = z.preprocess(
  (value) => (typeof value === "object" ? value : { text: String(value) }),
  z.object({ text: templateSchema([]), about: textSchema.optional() }).strict(),
);

export const storyFields = z
  .object({
    title: textSchema.optional(),
    text: textSchema.describe("The opening. {count} is the number of people."),
    about: textSchema
      .regex(/[:：]|^(first|last)$/i, 'Write it as "Category: item", in quotes, or as first or last.')
      .optional()
      .describe('The item that the question turns on, as "Category: item", or first or last for an end of the axis.'),
    seeks: name.optional().describe("The category that answers the question, if it is not the theme's first."),
    needs: z.array(name).max(LIMITS.categories).optional().describe("Other categories that the text leans on."),
    question: textSchema.optional(),
    answer: templateSchema(ANSWER_SLOTS, ANSWER_SLOTS)
      .optional()
      .describe("The closing sentence, with {who}, {answer}, {a answer} or {is}."),
    culprit: name.optional().describe('In a mystery: what the clues call the culprit, such as "the thief".'),
    words: wordsSchema.optional().describe("These are laid over the theme's."),
    labels: z.record(name, itemPhrasesSchema).optional().describe('By category, these replace its "who".'),
    verbs: z
      .record(name, z.object({ is: itemPhrasesSchema, isNot: itemPhrasesSchema }).strict())
      .optional()
      .describe('By category, these replace its "is" and "isNot".'),
    sentences: sentencesSchema.optional().describe("These are used beside the theme's, and more readily."),
    asides: z
      .array(asideSchema)
      .max(MOST_ASIDES)
      .optional()
      .describe(
        'Words that tell nothing of the answer. One that ends in a comma opens a clue, one with a full stop follows it, and any other stands after a label. "about" keeps it to a category or an item.',
      ),
  })
  .strict();

/** A title, an opening, a question and its answer, written together. A bare text is a story too. */
export type Story = z.infer<typeof storyFields>;

/** Whether a story is about an end of the axis, without naming the axis. */
export const isEnd = (about = ""): boolean => /^(first|last)$/i.test(about);

export const storySchema: z.ZodType<Story, z.ZodTypeDef, unknown> = z.preprocess(
  (value) => (typeof value === "object" ? value : { text: String(value) }),
  storyFields,
);

export const storiesSchema: z.ZodType<Story[], z.ZodTypeDef, unknown> = z.preprocess(
  (value) => (Array.isArray(value) ? value : [value]),
  z.array(storySchema).min(1).max(MOST_STORIES),
);
