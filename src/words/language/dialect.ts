import { z } from "zod";
import type { Language } from "./language.ts";

const list = z.array(z.string());
const wordListSchema = z.record(z.string().min(1), z.string().min(1));
export type WordList = z.infer<typeof wordListSchema>;

/** Words that change only beside certain others, as "flat" does. A "." stands for any stop, or the text's edge. */
const senseSchema = z
  .object({
    after: list.optional(),
    notAfter: list.optional(),
    before: list.optional(),
    notBefore: list.optional(),
    words: wordListSchema,
  })
  .strict();
export type Sense = z.infer<typeof senseSchema>;

/** What turns the built-in English into another English, such as American. */
export const dialectSchema = z
  .object({
    /** Each stem with each ending, wherever in a word it stands. */
    spellings: z.array(z.object({ stems: list, endings: wordListSchema }).strict()),
    words: wordListSchema,
    senses: z.array(senseSchema),
    /** More words, for the phrases of books and the site, and for each theme by its id. */
    phrases: wordListSchema,
    themes: z.record(wordListSchema),
  })
  .strict();
export type Dialect = z.infer<typeof dialectSchema>;

export type Spoken = Language & { readonly dialect?: Dialect };
