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
    text: textSchema,
    /** The item that the question turns on, as `Category: item`. On the axis, it is `first` or `last`, with or without the axis's name. */
    about: textSchema
      .regex(/[:：]|^(first|last)$/i, 'Write it as "Category: item", in quotes, or as first or last.')
      .optional(),
    /** The category that answers the question, if it is not the theme's first. */
    seeks: name.optional(),
    /** Other categories that the text leans on. */
    needs: z.array(name).max(LIMITS.categories).optional(),
    question: textSchema.optional(),
    answer: templateSchema(ANSWER_SLOTS, ANSWER_SLOTS).optional(),
    /** In a mystery: what the clues call the culprit, such as "the thief". */
    culprit: name.optional(),
    /** These are laid over the theme's: its words, and by category its `who`, and its `is` and `isNot`. */
    words: wordsSchema.optional(),
    labels: z.record(name, itemPhrasesSchema).optional(),
    verbs: z.record(name, z.object({ is: itemPhrasesSchema, isNot: itemPhrasesSchema }).strict()).optional(),
    /** These are used beside the theme's, and more readily. */
    sentences: sentencesSchema.optional(),
    asides: z.array(asideSchema).max(MOST_ASIDES).optional(),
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
