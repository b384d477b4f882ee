import { generalHref, siteJob, siteName } from "../../site/paths.ts";
import type { StageData } from "../../play/elements/stage.ts";
import { FAMILY_NAMES, type FamilyName } from "../../../puzzle/family.ts";
import type { Language } from "../../../words/language/language.ts";
import { sectionsOf } from "../../../words/language/say.ts";
import { dataHref, packsFile, phrasesFile, picturesFile, type DataFile } from "../play/data-files.ts";

/** The address of one kind of file in each language. */
export const addressesOf = (
  fileOf: (language: Language) => DataFile,
  languages: readonly Language[] = siteJob().languages,
): Record<string, string> =>
  Object.fromEntries(languages.map((language) => [language.code, dataHref(fileOf(language))]));

export const stageData = (language: Language, families: readonly FamilyName[] = FAMILY_NAMES): StageData => ({
  phrasebook: sectionsOf(language, "make", "grades"),
  phrases: Object.fromEntries(families.map((family) => [family, addressesOf((one) => phrasesFile(one, family))])),
  site: siteName(language),
  pictures: dataHref(picturesFile()),
  packs: dataHref(packsFile()),
  opener: generalHref(language, "play/"),
});
