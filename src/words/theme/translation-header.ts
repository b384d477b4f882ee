import { themeCoverSchema } from "./cover.ts";
import { nameSchema } from "./theme.ts";

/** The keys that a translation of any family's theme has. */
export const translationHeader = {
  translates: nameSchema,
  name: nameSchema,
  headline: themeCoverSchema.shape.headline,
};
