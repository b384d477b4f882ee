import { z } from "zod";
import { randomFrom, shuffled } from "../../base/random.ts";
import { choicesSchema, textSchema } from "./template.ts";
import { capitalise } from "./splice.ts";
import { slotsOf, splitAtSlots } from "./slots.ts";

const MOST_TITLES = 20_000;

/** Patterns such as "The {thing} on {street}", crossed with a list of words for each slot. */
export interface Titles {
  patterns: string[];
  words: Record<string, string[]>;
}

export const titlesSchema: z.ZodType<Titles, z.ZodTypeDef, unknown> = z.preprocess(
  (value) => (typeof value === "string" || Array.isArray(value) ? { patterns: value } : value),
  z
    .object({
      patterns: z.array(textSchema).min(1).or(choicesSchema(textSchema)),
      words: z.record(z.array(textSchema).min(1)).default({}),
    })
    .strict()
    .superRefine(({ patterns, words }, context) => {
      const stray = patterns.flatMap(slotsOf).find((slot) => !Object.hasOwn(words, slot));
      if (stray !== undefined)
        return context.addIssue({ code: "custom", message: `Add a list for {${stray}} under "words".` });
      const counts = patterns.map((pattern) => slotsOf(pattern).reduce((count, slot) => count * words[slot].length, 1));
      if (counts.reduce((sum, count) => sum + count) > MOST_TITLES)
        context.addIssue({ code: "custom", message: `These make over ${MOST_TITLES} titles. Shorten the lists.` });
    }),
);

export function allTitles({ patterns, words }: Titles): string[] {
  const expand = (pattern: string): string[] =>
    splitAtSlots(pattern).reduce(
      (starts, piece, i) => starts.flatMap((start) => (i % 2 ? words[piece] : [piece]).map((end) => start + end)),
      [""],
    );
  return [...new Set(patterns.flatMap(expand).map(capitalise))];
}

const lastDeal = new WeakMap<Titles, { seed: string; deal: string[] }>();

/** A seed deals the titles in one order, so none comes round again until all have been used. */
export function titleFor(titles: Titles, seed: string, turn: number): string {
  let dealt = lastDeal.get(titles);
  if (dealt?.seed !== seed) {
    dealt = { seed, deal: shuffled(randomFrom("titles", seed), allTitles(titles)) };
    lastDeal.set(titles, dealt);
  }
  return dealt.deal[turn % dealt.deal.length];
}
