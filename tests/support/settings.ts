import { parseData } from "../../src/base/text/data.ts";
import { loadLanguage, themesOfFamily } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { settingFrom } from "../../src/words/plan/setting-from.ts";
import { settingSchema } from "../../src/words/plan/setting-schema.ts";
import type { Setting } from "../../src/words/plan/setting.ts";
import { planThemes } from "../../src/words/plan/theme-part.ts";

export const languageCalled = (code = "en") => loadLanguage(PACKAGE_ROOT, code);

export const builtInSettings = (code: string): Setting[] => themesOfFamily(planThemes, PACKAGE_ROOT, code);

/** A setting as a user types it, without its first line. */
export const typedSetting = (text: string, code = "en"): Setting =>
  settingFrom(parseData(`family: plan\n${text}`, "club.yaml", settingSchema), "club", languageCalled(code));
