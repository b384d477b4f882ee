import { z } from "zod";
import { templateSchema, textSchema, wordsSchema } from "./template.ts";

const ITEM_SLOTS = ["item", "a item"];
/** `{heading}` is the heading as `for` has it, and `{category}` as it was typed. */
const phraseSchema = templateSchema([...ITEM_SLOTS, "category", "heading", "person"], ITEM_SLOTS);

/** Words with commas between them. They make a long list shorter to write, and to send to a browser. */
const wordListSchema = textSchema;

const ITEM_FORMS = ["words", "numbers", "measures", "times", "weekdays", "months", "dates"] as const;
export type ItemForm = (typeof ITEM_FORMS)[number];

const usageSchema = z
  .object({
    /** The headings that it suits. Without them, it suits any. */
    for: wordListSchema.optional(),
    /** It is also true under "Favourite …". */
    favourite: z.boolean().optional(),
    /** What the items must be like: their form, if not words; with capitals; all, some or none of them in a list. */
    forms: z.array(z.enum(ITEM_FORMS)).optional(),
    capitals: z.boolean().optional(),
    all: wordListSchema.optional(),
    some: wordListSchema.optional(),
    none: wordListSchema.optional(),
    who: phraseSchema.optional(),
    is: phraseSchema,
    isNot: phraseSchema,
    /** Its items stand in quotation marks. */
    quoted: z.boolean().optional(),
    /** How clues speak of it when it is the axis and steps evenly. */
    axis: z
      .object({ kind: z.enum(["time", "price", "age", "amount"]), words: wordsSchema.default({}) })
      .strict()
      .optional(),
  })
  .strict();

/** One way to speak of a column's items. */
export type Usage = z.infer<typeof usageSchema>;

const storiesSchema = z.array(textSchema).min(1);

/** The phrases that a spreadsheet's columns get from their headings. */
export const columnsSchema = z
  .object({
    /** Headings of a column of people, with what to call them. */
    people: z.array(z.object({ for: wordListSchema, words: wordsSchema.default({}) }).strict()),
    /** Headings that show a "Name" to be an animal's or a place's, and what to call those. */
    notPeople: wordListSchema,
    things: wordsSchema,
    who: templateSchema(["person", "phrase"], ["phrase"]),
    /** For people who stand in numbered places, and for any others. */
    line: z.object({ words: wordsSchema.default({}), stories: storiesSchema }).strict(),
    stories: storiesSchema,
    favourite: wordListSchema,
    /** Words that deny. As items, they would make any phrase false. */
    denials: wordListSchema,
    /** An item that starts with one takes no other article, and a typed phrase that does names somebody. */
    determiners: wordListSchema.optional(),
    /** For a typed phrase, by how it starts: the verb that it lacks, and its negative. */
    verbless: z.record(textSchema).default({}),
    negatives: z.record(wordListSchema).default({}),
    /** The first that suits a column is used. */
    usages: z.array(usageSchema),
  })
  .strict();
export type Columns = z.infer<typeof columnsSchema>;

export const wordsIn = (list = ""): string[] => list.split(/\s*[,，]\s*/).filter(Boolean);
