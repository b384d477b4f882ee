import { listLanguages, listThemes } from "../project/catalogue.ts";
import { PACKAGE_ROOT } from "../project/disk/package.ts";
import type { Language } from "../words/language/language.ts";
import type { Theme } from "../words/theme/theme.ts";

// Browsers have no files to read, so in lib/ this module is replaced by the data that it yields.
export const languages: readonly Language[] = listLanguages(PACKAGE_ROOT);
export const themes: readonly Theme[] = listThemes(PACKAGE_ROOT);
