import { composePlan, planGradesAt } from "../../src/generate/plan/compose.ts";
import { loadLanguage, themesOfFamily } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import type { Grade } from "../../src/puzzle/grade.ts";
import { planThemes } from "../../src/words/plan/theme-part.ts";

export const settingsIn = (code = "en") => themesOfFamily(planThemes, PACKAGE_ROOT, code);

/** So many seeded floor plans for each of the sides and each grade that it allows, in the built-in settings by turns. */
export function madePlans(sides: readonly number[], each = 1, options: { language?: string; grades?: Grade[] } = {}) {
  const [language, settings] = [loadLanguage(PACKAGE_ROOT, options.language ?? "en"), settingsIn(options.language)];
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
