import { listLanguages, listThemes } from "../files/catalogue.ts";
import { PACKAGE_ROOT } from "../files/package.ts";
import type { Language } from "../wording/language.ts";
import type { Theme } from "../wording/theme.ts";

// Browsers have no files to read, so in lib/ this module is replaced by the data that it yields.
export const languages: readonly Language[] = listLanguages(PACKAGE_ROOT);
export const themes: readonly Theme[] = listThemes(PACKAGE_ROOT);
