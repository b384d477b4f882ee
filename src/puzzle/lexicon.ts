import { z } from "zod";
import { LIMITS } from "../base/limits.ts";
import type { Schema } from "../base/text/data.ts";

/** A pattern with `{}` for the item, or a phrase for each item where no pattern fits them all. */
export type Phrase = string | string[];

/** By a phrase: the forms of it that its language's rules cannot make, such as `{ Anna: { gender: "f" } }`. */
export type Terms = Record<string, Record<string, string>>;

/** How clues speak of one category, where that is neither in its `speech` nor in the language. */
export interface LexiconEntry {
  /** By their use, such as `who` or `is`. */
  phrases?: Record<string, Phrase[]>;
  /** What is said of whoever has each trait. */
  traits?: Record<string, string>;
  /** For the axis and any other order: its kind, such as `row` or `price`, and its own words and sentences. */
  kind?: string;
  words?: Record<string, string>;
  sentences?: Record<string, string[]>;
  /** One step along it, two steps and so on; and what lies between two items, with `{n}` for how many. */
  gaps?: string[];
  inner?: string[];
}

/** All that it takes, besides the language, to read a puzzle's sentences back to their logic. */
export interface Lexicon {
  /** By the category's name. */
  categories: Record<string, LexiconEntry>;
  /** What the clues call the culprit. */
  culprit?: string[];
  /** Remarks in the clues that carry no logic. */
  asides?: string[];
}

const MOST_CHOICES = 200;
const text = z.string().max(LIMITS.textLength);
const texts = z.array(text).max(MOST_CHOICES);

export const lexiconSchema: Schema<Lexicon> = z.object({
  categories: z.record(
    z.object({
      phrases: z.record(z.array(text.or(texts)).max(MOST_CHOICES)).optional(),
      traits: z.record(text).optional(),
      kind: text.optional(),
      words: z.record(text).optional(),
      sentences: z.record(texts).optional(),
      gaps: texts.optional(),
      inner: texts.optional(),
    }),
  ),
  culprit: texts.optional(),
  asides: texts.optional(),
});

export const termsSchema: Schema<Terms> = z.record(text, z.record(z.string().regex(/^[\w.]+$/), text));
