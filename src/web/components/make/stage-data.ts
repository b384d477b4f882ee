import { generalHref, siteJob, siteName } from "../../site/paths.ts";
import type { Catalogue } from "../../play/elements/request-form.ts";
import type { StageData } from "../../play/elements/stage.ts";
import type { Language } from "../../../words/language/language.ts";
import { sectionsOf } from "../../../words/language/say.ts";
import { dataFile, dataHref, phrasesFile, picturesFile, type DataFile } from "../play/data-files.ts";

/** A language's grammar and themes, for the generator. */
export function catalogueFile(language: Language): DataFile {
  const themes = siteJob().themes.filter((theme) => theme.language === language.code);
  const { code, name, grammar, phrases } = language;
  return dataFile(`themes-${code}`, { language: { code, name, grammar, phrases }, themes } satisfies Catalogue);
}

/** The address of one kind of file in every language. */
export const addressesOf = (fileOf: (language: Language) => DataFile): Record<string, string> =>
  Object.fromEntries(siteJob().languages.map((language) => [language.code, dataHref(fileOf(language))]));

export const stageData = (language: Language): StageData => ({
  phrasebook: sectionsOf(language, "make", "grades"),
  phrases: addressesOf(phrasesFile),
  site: siteName(language),
  pictures: dataHref(picturesFile()),
  opener: generalHref(language, "play/"),
});
