import { z } from "zod";
import { InputError } from "../../base/errors.ts";
import { type Phrasebook } from "./say.ts";
import { fillSlots } from "./slots.ts";
import { sentencesSchema } from "./sentence-schema.ts";
import { columnsSchema } from "./columns-schema.ts";
import { asPrinted } from "./splice.ts";
import { inflectorOf } from "./inflect.ts";
import { choicesSchema, formsSchema, templateSchema, textSchema, wordsSchema } from "./template.ts";
import { titlesSchema } from "./titles.ts";

/** On these axes, clues count places. */
export const PLACE_KINDS = ["row", "floor", "order"] as const;
/** On these, clues speak in units, so the items must step evenly. */
const UNIT_KINDS = ["time", "price", "age", "amount", "value"] as const;
/** The values of these can be added up. */
export const SUMMED_KINDS = ["price", "amount", "age"] as const;
export const AXIS_KINDS = [...PLACE_KINDS, ...UNIT_KINDS] as const;
export type AxisKind = (typeof AXIS_KINDS)[number];

/** Language files of earlier releases have these in their grammar. */
const movedToRules = textSchema.optional();
const glue = z.string().max(20);
const pairSchema = templateSchema(["a", "b"], ["b"]);
export const countedSchema = z
  .object({ one: textSchema, other: textSchema })
  .extend({ two: textSchema.optional(), few: textSchema.optional(), many: textSchema.optional() })
  .strict();
export type Counted = z.infer<typeof countedSchema>;

const axisGrammarSchema = z
  .object({
    /** Another kind, which supplies whatever this one leaves out. */
    like: z.enum(AXIS_KINDS).optional(),
    words: wordsSchema.default({}),
    /** Says which end is first; `listed` does so for places that are not numbered. */
    rule: textSchema.optional(),
    listed: textSchema.optional(),
    /** What lies between two items, if that is not simply places. */
    inner: countedSchema.optional(),
    who: choicesSchema(textSchema).optional(),
    is: choicesSchema(textSchema).optional(),
    isNot: choicesSchema(textSchema).optional(),
    mention: textSchema.optional(),
    sentences: sentencesSchema.default({}),
  })
  .strict();
export type AxisGrammar = z.infer<typeof axisGrammarSchema>;

const joiningSchema = choicesSchema(templateSchema(["a", "who", "x", "y"], ["y"]));

/** Sentences that say two things of one subject, `{a}`: a fact, `{x}`, and then anything, `{y}`. */
const joinedSchema = z
  .object({
    /** For either kind of fact. One is used only where all of its slots can be filled. */
    aside: joiningSchema.optional(),
    /** The fact affirms; it affirms and `{y}` denies; it denies. */
    and: joiningSchema,
    but: joiningSchema,
    denied: joiningSchema,
    /** One of the two denies, and the other does not answer it. Without this, `but` and `denied` serve. */
    besides: joiningSchema.optional(),
    /** The fact affirms, and `{y}` gives the order, without the verb that both start with. */
    shortened: joiningSchema.optional(),
    /** What opens a clause that would take in the words after it, such as " who ". */
    relatives: z.array(z.string().min(1)).default([]),
    /** What follows a sentence's first slot where that is not the whole of its subject, such as " and ". */
    shared: z.array(z.string().min(1)).default([]),
  })
  .strict();
export type Joined = z.infer<typeof joinedSchema>;

/** For whodunits and magazine puzzles, and for anyone's puzzle in format 2. */
const devicesSchema = z
  .object({
    /** Twice, and three times. */
    times: z.array(textSchema).length(2),
    count: countedSchema,
    culprit: textSchema,
    question: textSchema,
    story: textSchema,
    guilty: movedToRules,
    liar: movedToRules,
    says: templateSchema(["a", "statement"], ["statement"]),
    statement: templateSchema(["a", "x"], ["x"]),
    unmasking: templateSchema(["a", "list"], ["a"]),
    /** For clues that come with no words. */
    trait: templateSchema(["trait", "category"], ["trait"]),
    on: templateSchema(["a", "category"], ["a"]),
    sum: templateSchema(["a", "category"], ["a"]),
    claims: pairSchema,
  })
  .strict();
export type DeviceGrammar = z.infer<typeof devicesSchema>;

/** For lists that bring no phrases, and for anyone's puzzle. */
const plainSchema = z
  .object({
    axisNames: choicesSchema(textSchema),
    quoted: templateSchema(["item"], ["item"]),
    toldApart: templateSchema(["item", "category"], ["category"]),
    numbered: templateSchema(["item", "category"], ["item"]),
    /** An item with one of these words in it is quoted, so that it reads as one thing. */
    connectives: z.array(textSchema).default([]),
    who: textSchema,
    is: textSchema,
    isNot: textSchema,
    ask: textSchema,
    askAll: textSchema,
    once: movedToRules,
    /** What to call the numbers of a column: by its heading where that is known, else by `value`. */
    value: templateSchema(["category"]),
    headings: z.record(textSchema).default({}),
    /** Headings that are the unit of their column's numbers, so that 10 under "Minutes" reads "10 minutes". */
    unitHeadings: z.array(textSchema).default([]),
    yearHeadings: z.array(textSchema).default([]),
    years: wordsSchema.default({}),
    stories: choicesSchema(textSchema),
    titles: titlesSchema,
    sentences: sentencesSchema,
    /** The sentences for odd and even places, where the axis is not numbered from 1. */
    counting: sentencesSchema.default({}),
    compound: z
      .object({
        not: textSchema,
        notOrder: textSchema,
        all: textSchema,
        any: textSchema,
        one: textSchema,
        if: pairSchema,
        part: templateSchema(["a"], ["a"]),
        between: glue,
      })
      .strict(),
  })
  .strict();

/** What helps to read sentences that we did not write, or no longer write. None of it is ever written. */
const readingSchema = z
  .object({
    /** Words that may stand for others, or for nothing. */
    alike: z.record(z.string()).default({}),
    /** Likely values of a theme's words, for a puzzle that does not carry them. */
    likely: z.record(z.array(textSchema)).default({}),
    /** Words that stand where a name could, but are none. */
    vague: z.array(textSchema).default([]),
    /** Words in a heading or a phrase that show its numbers to be ages. */
    ages: z.array(textSchema).default([]),
    /** Pairs of words that point opposite ways. */
    opposites: z.array(z.array(textSchema).length(2)).default([]),
    sentences: sentencesSchema.default({}),
    axes: z.record(z.enum(AXIS_KINDS), sentencesSchema).default({}),
    joined: joiningSchema.optional(),
  })
  .strict();

const grammarSchema = z
  .object({
    /** One to nine, and first to eighth. */
    numbers: z.array(textSchema).length(9),
    ordinals: z.array(textSchema).length(8),
    /** Each article, with the beginnings of the words that take it. The longest beginning wins. */
    articles: z.record(z.array(z.string())).default({}),
    /** The rules that make each form of a phrase, such as its dative, and that join two phrases. */
    forms: formsSchema.optional(),
    /** What stands between sentences, and what ends one. */
    space: glue,
    stop: glue,
    /** Earlier releases asked for this. Spacing now goes by the script. */
    spaceBeforeLatin: z.boolean().optional(),
    list: z.object({ between: glue, last: glue, pair: glue.optional() }).strict(),
    either: pairSchema,
    neither: pairSchema.optional(),
    /** Two things under one verb, as in "one paid £8 and the other £11". */
    each: pairSchema.optional(),
    /** A number of places, and of other units. */
    places: countedSchema,
    minutes: countedSchema,
    hours: countedSchema,
    years: countedSchema,
    /** The singular of a unit, by its ending. The longest ending wins. */
    singulars: z.record(z.string()).default({}),
    /** Gaps as a writer would put them, such as "half an hour" for "30 minutes". */
    amountsInWords: z.record(textSchema).default({}),
    /** Where a sentence has had a label's noun, `pronoun` takes the place of `noun`, and nothing follows `owner`. */
    again: z.object({ noun: textSchema, pronoun: textSchema, owner: textSchema }).strict().optional(),
    /** For a theme that has asides, and so speaks informally. */
    contractions: z.record(textSchema).optional(),
    /** A verb's form for two subjects, such as "cost" for "costs", by its ending. */
    pluralVerbs: z.record(z.string()).default({}),
    /** Words after a number that make it a measure, besides those with a singular and the metric ones. */
    units: z.array(textSchema).default([]),
    words: wordsSchema,
    once: movedToRules,
    onceSimply: movedToRules,
    ask: textSchema,
    askAxis: textSchema,
    /** A category's phrases, made from the ones that it has. */
    derived: z.object({ who: textSchema, is: textSchema, isNot: textSchema }).strict(),
    sentences: sentencesSchema,
    /** Without it, every clue says one thing. */
    joined: joinedSchema.optional(),
    devices: devicesSchema.optional(),
    axes: z.record(z.enum(AXIS_KINDS), axisGrammarSchema),
    plain: plainSchema,
    columns: columnsSchema.optional(),
    reading: readingSchema.optional(),
  })
  .strict();
export type GrammarFile = z.infer<typeof grammarSchema>;

export interface Grammar extends GrammarFile {
  /** The language whose plural rules it counts by. */
  readonly code: string;
}

export const GRAMMAR_PARTS = Object.keys(grammarSchema.shape) as (keyof GrammarFile)[];

/** The parts that are empty where no file has them. */
export const EMPTY_PARTS = { articles: {}, singulars: {}, amountsInWords: {}, pluralVerbs: {}, units: [] };

/** Whether nothing can be worded without a part. */
export const isNeeded = (part: keyof GrammarFile): boolean => !grammarSchema.shape[part].isOptional();

export function deviceGrammar({ devices }: Grammar): DeviceGrammar {
  if (devices) return devices;
  throw new InputError(
    "The language has no sentences for traits, sums, counts or a culprit.",
    'Copy "grammar.devices" from the English file into its file, and translate it.',
  );
}

/** The rules that an earlier release's language file has in its grammar, as the phrases that they now are. */
export function movedRules({ once, plain, devices }: Partial<GrammarFile>): [string, string][] {
  const liar = devices?.liar && asPrinted(fillSlots(devices.liar, { culprit: devices.culprit }));
  const rules = { once: once?.includes("{") ? plain?.once : once, guilty: devices?.guilty, liar };
  return Object.entries(rules).flatMap(([key, text]) => (text && !text.includes("{") ? [[`rules.${key}`, text]] : []));
}

export interface Language extends Phrasebook {
  /** Its name in itself, such as "ไทย". */
  readonly name: string;
  readonly grammar: Grammar;
}

/** A kind of axis's grammar, with what it takes from the kind that it is like. */
export function grammarOf(kind: AxisKind, { code, grammar }: Language): AxisGrammar {
  const own = grammar.axes[kind];
  if (!own)
    throw new InputError(
      `The language "${code}" has no sentences for an axis of kind "${kind}".`,
      `Add them under grammar.axes.${kind}.`,
    );
  const base = own.like && grammar.axes[own.like];
  if (!base) return own;
  return {
    ...base,
    ...own,
    words: { ...base.words, ...own.words },
    sentences: { ...base.sentences, ...own.sentences },
  };
}

export interface PhraseTree {
  [key: string]: string | PhraseTree;
}
const phrasesSchema: z.ZodType<string | PhraseTree> = z.union([z.string(), z.record(z.lazy(() => phrasesSchema))]);

/** A language's file: its name, its grammar, and a section of phrases for each part of the product. */
export const languageSchema = z
  .object({ format: z.literal(1).optional(), name: textSchema.optional(), grammar: grammarSchema.partial().optional() })
  .catchall(phrasesSchema);

/** Nested phrases under dotted keys. */
export function flatten(tree: PhraseTree, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

export function listOf(grammar: Grammar, entries: readonly string[]): string {
  const { between, last, pair = last } = grammar.list;
  const glueAt = (i: number): string => (i < entries.length - 1 ? between : i === 1 ? pair : last);
  const pieces = entries.slice(0, 1);
  for (let i = 1; i < entries.length; i++) pieces.push(glueAt(i), entries[i]);
  return inflectorOf(grammar).joined(pieces);
}
