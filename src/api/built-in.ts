import { listLanguages, listThemes, themesOfFamily } from "../project/catalogue.ts";
import { PACKAGE_ROOT } from "../project/disk/package.ts";
import type { Language } from "../words/language/language.ts";
import { planThemes } from "../words/plan/theme-part.ts";
import type { AnyTheme } from "../words/theme/any-theme.ts";

// Browsers have no files to read, so in lib/ this module is replaced by the data that it yields.
export const languages: readonly Language[] = listLanguages(PACKAGE_ROOT);
export const themes: readonly AnyTheme[] = [...listThemes(PACKAGE_ROOT), ...themesOfFamily(planThemes, PACKAGE_ROOT)];
