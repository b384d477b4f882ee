// A cover cannot wait for a module, so on the disk it has every family's reader of themes at hand.
import type { FamilyName } from "../puzzle/family.ts";
import { planThemes } from "../words/plan/theme-part.ts";
import type { ThemePart } from "../words/theme/any-theme.ts";
import { gridThemes } from "../words/theme/grid-part.ts";

export const THEME_PARTS: Readonly<Record<FamilyName, ThemePart>> = { grid: gridThemes, plan: planThemes };
