// The fields that every family's file has.
import { z } from "zod";
import { LIMITS } from "../base/limits.ts";
import type { Schema } from "../base/text/data.ts";
import { RATINGS, type Difficulty } from "./grade.ts";
import { CIPHERS } from "./mystery/cipher.ts";

export const isScalar = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);

/** Control characters would reach terminals, feeds and PDFs, and none of them shows. */
export const cleaned = (value: unknown): string =>
  String(value)
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n]|\p{Cs}|[\ufffe\uffff]/gu, " ")
    .normalize("NFC")
    .trim();

/** A name may be typed as a number. */
export const nameUpTo = (longest: number): Schema<string> =>
  z.preprocess(
    (value) => (isScalar(value) ? cleaned(value).replaceAll("\n", " ") : value),
    z.string().min(1).max(longest),
  );
export const label = nameUpTo(LIMITS.nameLength);

/** Another program may use one of our optional fields for something else. That is no reason to refuse its puzzle. */
export const ifItFits = <T>(schema: Schema<T>): Schema<T | undefined> => schema.optional().catch(undefined);
export const text = z.preprocess(
  (value) => (isScalar(value) ? cleaned(value) || undefined : undefined),
  z.string().max(LIMITS.textLength).optional(),
);

export const phraseText = z.string().max(LIMITS.textLength).transform(cleaned);

/** What a list of items or people may have besides their names. */
export const listFields = {
  pictures: ifItFits(z.array(label.or(z.literal("")))).describe("A picture's name for each item."),
  cards: ifItFits(z.array(phraseText)).describe("A line of character for each item."),
};

/** The figures behind a score may differ between versions. Whatever needs them grades the puzzle again. */
export const difficultySchema = z
  .object({ grade: z.enum(RATINGS), score: z.number() })
  .catchall(z.number())
  .transform((figures) => figures as unknown as Difficulty);

export const originFields = {
  id: text,
  renamed: text,
  seed: text,
  generator: ifItFits(z.number().int()),
  slot: ifItFits(z.number().int()),
  theme: text,
  variant: text,
  language: text,
};

export const clueExtraFields = {
  from: text.describe("The id of an earlier puzzle of its collection, whose answer is an item that the clue names."),
  gap: ifItFits(z.object({ words: nameUpTo(LIMITS.textLength), item: label })).describe(
    'With "from": the words of the text that stand for that item.',
  ),
  cipher: ifItFits(z.enum(CIPHERS)).describe("The cipher in which it is shown. Its text stays plain."),
};

export const storyFields = {
  children: ifItFits(z.boolean()).describe("True gives it a young child's layout."),
  title: text,
  intro: text,
  question: text,
  answer: text.describe("The question's answer, as a sentence."),
};
