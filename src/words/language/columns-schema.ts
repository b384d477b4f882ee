import { z } from "zod";
import { templateSchema, textSchema, wordsSchema } from "./template.ts";
import { titlesSchema } from "./titles.ts";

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
    /** It is also true under "Favourite …", or without `for`, only there. */
    favourite: z.boolean().optional(),
    /** The heading must name a thing, which `{heading}` gives: any; in the plural; or one that the items describe. */
    noun: z.enum(["any", "plural", "described"]).optional(),
    /** It is only for lists about creatures. */
    creatures: z.boolean().optional(),
    /**
     * What the items must be like: their form, if not words; with capitals; all, some or none of them in a list.
     * Under any heading, "some" is a third.
     */
    forms: z.array(z.enum(ITEM_FORMS)).optional(),
    capitals: z.boolean().optional(),
    /** Each item is typed with its article, which gives its gender. */
    articles: z.boolean().optional(),
    all: wordListSchema.optional(),
    some: wordListSchema.optional(),
    none: wordListSchema.optional(),
    who: phraseSchema.optional(),
    is: phraseSchema,
    isNot: phraseSchema,
    /** What an item is called in lists that only go with each other. */
    mention: templateSchema(["item", "heading"], ["item"]).optional(),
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

/** Headings of a column of people, with what to call them. `{heading}` in `words` is the heading. */
const peopleSchema = z
  .object({
    for: wordListSchema,
    words: wordsSchema.default({}),
    /** They are animals or the like, and this names one whose item has no capital: "the {item}". */
    creatures: templateSchema(["item"], ["item"]).optional(),
  })
  .strict();

/** How to make a noun of a heading. */
const nounsSchema = z
  .object({
    /** Items that describe the heading's thing, and words of a heading that only say how: "Hat colour". */
    adjectives: wordListSchema,
    qualities: wordListSchema,
    /** Headings whose adjectives describe nothing, and words that no heading of a thing has. */
    undescribed: wordListSchema,
    never: wordListSchema.optional(),
    /** Endings of plurals, the longest first, and the nouns that stay plural. */
    singulars: z.record(z.string()).default({}),
    pairs: wordListSchema.optional(),
  })
  .strict();

const childrenSchema = z
  .object({
    stories: storiesSchema,
    titles: titlesSchema,
    /** Names someone by what they have, such as "the cat". */
    who: templateSchema(["part"], ["part"]).optional(),
    /** Easier words for those that a phrase starts with. */
    simpler: z.record(textSchema).default({}),
  })
  .strict();
export type ChildrensWords = z.infer<typeof childrenSchema>;

/** The phrases that a spreadsheet's columns get from their headings. */
export const columnsSchema = z
  .object({
    people: z.array(peopleSchema).min(1),
    /** Under any other heading, these show a column to be of people. */
    givenNames: wordListSchema.optional(),
    /** Headings that show a "Name" to be an animal's or a place's, and what to call those. */
    notPeople: wordListSchema,
    things: wordsSchema,
    who: templateSchema(["person", "who", "phrase"], ["phrase"]),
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
    nouns: nounsSchema.optional(),
    children: childrenSchema.optional(),
  })
  .strict();
export type Columns = z.infer<typeof columnsSchema>;

export const commaListOf = (list = ""): string[] => list.split(/\s*[,，]\s*/).filter(Boolean);
