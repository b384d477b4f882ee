import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";
import { suggest } from "../../base/suggest.ts";
import { bareSlot, slotsOf } from "./slots.ts";
import { rulesIn } from "./form-rules.ts";

export const textSchema = z.string().trim().min(1).max(LIMITS.textLength);

/** Text that may use only the `allowed` slots, and must use one of the `needed`. */
export function templateSchema(allowed: readonly string[], needed: readonly string[] = []): z.ZodType<string> {
  const braced = allowed.map((slot) => `{${slot}}`);
  return textSchema.superRefine((template, context) => {
    const slots = slotsOf(template).map(bareSlot);
    const stray = slots.find((slot) => !allowed.includes(slot));
    if (stray !== undefined)
      context.addIssue({ code: "custom", message: `It has no slot {${stray}}. ${suggest(`{${stray}}`, braced)}` });
    else if (needed.length > 0 && !slots.some((slot) => needed.includes(slot)))
      context.addIssue({ code: "custom", message: `It must contain {${needed[0]}}.` });
  });
}

/** One text, or several to choose from. */
export function choicesSchema(text: z.ZodType<string>): z.ZodType<string[], z.ZodTypeDef, unknown> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(text).min(1).max(200));
}

/** Words that a sentence takes from its theme, such as `verb` and `place`. */
export const wordsSchema = z.record(z.string().regex(/^\w+$/), z.string().max(LIMITS.nameLength));
export type Words = z.infer<typeof wordsSchema>;

/** The rules of each form, by its name. */
export const formsSchema = z.record(
  z.string().regex(/^\w+$/),
  z.string().superRefine((lines, context) => {
    try {
      rulesIn(lines);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      context.addIssue({ code: "custom", message: `${error.message}\nWrite each rule as "pattern => new text".` });
    }
  }),
);
