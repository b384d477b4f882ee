import type { z } from "zod";
import { zodToJsonSchema, type PostProcessCallback } from "zod-to-json-schema";
import { planFileSchema } from "../puzzle/plan/schema.ts";
import { puzzleFileSchema } from "../puzzle/schema.ts";
import { settingExtensionSchema, settingSchema } from "../words/plan/setting-schema.ts";
import { extensionSchema, themeSchema } from "../words/theme/theme.ts";
import { settingTranslationSchema } from "../words/plan/translation.ts";
import { translationSchema } from "../words/theme/translation.ts";
import { recipeSchema } from "./recipe.ts";
import { siteSettingsSchema } from "./site/settings-file.ts";

/** Our readers take `42` as text and one value as a list of one, so an editor must not mark those as wrong. */
const asLenientAsTheReaders: PostProcessCallback = (schema, definition) => {
  if (!schema || "enum" in schema || "const" in schema) return schema;
  const { type } = schema as { type?: unknown };
  const orText = (...types: string[]): typeof schema => Object.assign(schema, { type: [...types, "string", "number"] });
  const takesShorthand = (definition as Partial<z.ZodEffectsDef>).effect?.type === "preprocess";
  if (type === "string") return orText();
  if (type === "array" && takesShorthand) return orText("array");
  return type === "object" && takesShorthand ? orText("object", "array") : schema;
};

const SCHEMAS: Record<string, z.ZodTypeAny> = {
  recipe: recipeSchema,
  theme: themeSchema
    .or(extensionSchema)
    .or(settingSchema)
    .or(settingExtensionSchema)
    .or(translationSchema)
    .or(settingTranslationSchema),
  puzzle: puzzleFileSchema.or(planFileSchema),
  site: siteSettingsSchema,
};

/** The text of a JSON Schema for each kind of file that users write, by file name. */
export function jsonSchemas(): Map<string, string> {
  return new Map(
    Object.entries(SCHEMAS).map(([kind, schema]) => {
      const json = zodToJsonSchema(schema, {
        pipeStrategy: "input",
        removeAdditionalStrategy: "strict",
        postProcess: asLenientAsTheReaders,
      });
      return [`${kind}.schema.json`, `${JSON.stringify({ title: `Zebrapress ${kind}`, ...json }, null, 2)}\n`];
    }),
  );
}
