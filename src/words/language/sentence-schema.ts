import { z } from "zod";
import { choicesSchema, textSchema } from "./template.ts";
import { slotsOf } from "./slots.ts";

/** Each form of sentence, with the slots that it cannot do without. `a` to `d` are the clue's items. */
const FORMS = {
  same: ["a", "b"],
  different: ["a", "b"],
  neither: ["a", "b", "c"],
  allDifferent: ["list"],
  everyone: ["list"], // `allDifferent`, where that is all of them
  either: ["a", "b", "c"],
  or: ["a", "b", "c"], // it may be read as "or both"
  eitherOf: ["a", "b", "c"], // b and c share a category, so "not both" goes without saying
  pairs: ["a", "b", "c", "d"],
  before: ["a", "b"],
  between: ["a", "b", "c"],
  chain: ["list"], // `before` with four items or more
  directly: ["a", "b"],
  offset: ["a", "b", "gap"],
  nextTo: ["a", "b"],
  apart: ["a", "b", "gap"],
  end: ["a"],
  odd: ["a"],
  even: ["a"],
  has: ["a", "trait"],
  total: ["a", "b", "total"],
  multiple: ["a", "b", "times"], // a is the larger
  evidence: ["a", "b"], // a is the culprit
} as const;
export type Form = keyof typeof FORMS;
export type Sentences = Partial<Record<Form, string[]>>;

/** What a slot tells the reader: `{b.either}` names both b and c, and `{inner}` gives the gap. */
function covers(slot: string): string[] {
  if (slot === "b.either" || slot === "b.neither") return ["b", "c"];
  if (slot === "c.each") return ["c", "d"];
  return [slot === "inner" ? "gap" : slot.split(".")[0]];
}

function sentenceSchema(needed: readonly string[]): z.ZodType<string> {
  return textSchema.superRefine((sentence, context) => {
    const covered = slotsOf(sentence).flatMap(covers);
    const missing = needed.find((slot) => !covered.includes(slot));
    const stray = covered.find((slot) => /^([a-d]|list)$/.test(slot) && !needed.includes(slot));
    if (missing) context.addIssue({ code: "custom", message: `This sentence must contain {${missing}}.` });
    if (stray) context.addIssue({ code: "custom", message: `This kind of clue has no {${stray}}.` });
  });
}

const forms = Object.entries(FORMS).map(([form, needed]) => [form, choicesSchema(sentenceSchema(needed)).optional()]);

export const sentencesSchema: z.ZodType<Sentences, z.ZodTypeDef, unknown> = z
  .object(Object.fromEntries(forms) as Record<Form, z.ZodOptional<z.ZodType<string[], z.ZodTypeDef, unknown>>>)
  .strict();
