import { composePlan, planGradesAt } from "../../src/generate/plan/compose.ts";
import type { Grade } from "../../src/puzzle/grade.ts";
import { builtInSettings, languageCalled } from "./settings.ts";

/** So many seeded floor plans for each of the sides and each grade that it allows, in the built-in settings by turns. */
export function madePlans(sides: readonly number[], each = 1, options: { language?: string; grades?: Grade[] } = {}) {
  const [language, settings] = [languageCalled(options.language), builtInSettings(options.language ?? "en")];
  const orders = sides.flatMap((side) =>
    (options.grades ?? planGradesAt(side)).flatMap((grade) => Array.from({ length: each }, () => ({ side, grade }))),
  );
  return orders.map((order, slot) =>
    composePlan({
      ...order,
      seed: "test",
      collection: "test",
      slot,
      setting: settings[slot % settings.length],
      language,
    }),
  );
}
