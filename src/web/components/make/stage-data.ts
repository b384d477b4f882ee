import { generalHref, siteJob, siteName } from "../../site/paths.ts";
import type { StageData } from "../../play/elements/stage.ts";
import type { Language } from "../../../words/language/language.ts";
import { sectionsOf } from "../../../words/language/say.ts";
import { dataHref, packsFile, phrasesFile, picturesFile, type DataFile } from "../play/data-files.ts";

/** The address of one kind of file in every language. */
export const addressesOf = (fileOf: (language: Language) => DataFile): Record<string, string> =>
  Object.fromEntries(siteJob().languages.map((language) => [language.code, dataHref(fileOf(language))]));

export const stageData = (language: Language): StageData => ({
  phrasebook: sectionsOf(language, "make", "grades"),
  phrases: {
    grid: addressesOf((one) => phrasesFile(one, "grid")),
    plan: addressesOf((one) => phrasesFile(one, "plan")),
  },
  site: siteName(language),
  pictures: dataHref(picturesFile()),
  packs: dataHref(packsFile()),
  opener: generalHref(language, "play/"),
});
