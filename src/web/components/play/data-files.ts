import { createHash } from "node:crypto";
import { kept } from "../../../base/maps.ts";
import type { FamilyName } from "../../../puzzle/family.ts";
import type { SiteJob } from "../../archive/job.ts";
import { languagePack, themesPack } from "../../paper/packs.ts";
import type { Catalogue } from "../../play/make/part.ts";
import type { Pictures } from "../../play/subject.ts";
import { href, siteJob } from "../../site/paths.ts";
import type { Language } from "../../../words/language/language.ts";
import { familyOfTheme } from "../../../words/theme/any-theme.ts";
import { sectionsOf } from "../../../words/language/say.ts";

/** JSON that many pages share. Its name changes with its content, so a cached copy is never stale. */
export interface DataFile {
  name: string;
  json: string;
}

function dataFile(stem: string, value: unknown): DataFile {
  const json = JSON.stringify(value);
  return { name: `${stem}.${createHash("sha256").update(json).digest("hex").slice(0, 8)}`, json };
}

export const dataHref = ({ name }: DataFile): string => href(`play/data/${name}.json`);

const SECTIONS = ["play", "steps", "rules", "grades", "make.handout", "make.paper"];

/** What a family's player says besides. */
const OWN_SECTIONS: Record<FamilyName, string[]> = {
  grid: [],
  plan: ["planPlay", "planRules", "planNames", "planClues", "planSteps"],
};

const phraseFiles = new WeakMap<Language, Map<FamilyName, DataFile>>();

/** All that a family's player says in one language. */
export function phrasesFile(language: Language, family: FamilyName): DataFile {
  const files = kept(phraseFiles, language, () => new Map<FamilyName, DataFile>());
  const sections = [...SECTIONS, ...OWN_SECTIONS[family]];
  return kept(files, family, () => dataFile(`phrases-${family}-${language.code}`, sectionsOf(language, ...sections)));
}

export function picturesCalled(names: readonly string[]): Pictures {
  const { pictures } = siteJob();
  return Object.fromEntries(
    names.filter((name) => Object.hasOwn(pictures, name)).map((name) => [name, href(pictures[name])]),
  );
}

const pictureLists = new WeakMap<SiteJob, Pictures>();

/** Every picture that the site can show: as a file, or else as an emoji. */
export function allPictures(): Pictures {
  const job = siteJob();
  return kept(pictureLists, job, () => ({ ...job.emoji, ...picturesCalled(Object.keys(job.pictures)) }));
}

/** For a puzzle that is made or opened in the browser. */
export const picturesFile = (): DataFile => dataFile("pictures", allPictures());

/** A language's grammar and a family's themes, for the generator. */
export function catalogueFile(language: Language, family: FamilyName): DataFile {
  const themes = siteJob().themes.filter(
    (theme) => theme.language === language.code && familyOfTheme(theme) === family,
  );
  const { code, name, grammar, phrases } = language;
  return dataFile(`themes-${family}-${code}`, {
    language: { code, name, grammar, phrases },
    themes,
  } satisfies Catalogue);
}

/** The same without the themes, for the typesetter. */
export const languageFile = ({ code, name, grammar, phrases }: Language): DataFile =>
  dataFile(`language-${code}`, { language: { code, name, grammar, phrases } });

const packLists = new WeakMap<SiteJob, DataFile>();

/** Where a browser finds all that it typesets with. */
export function packsFile(): DataFile {
  const job = siteJob();
  return kept(packLists, job, () => {
    const files = Object.entries(job.packs).map(([name, path]) => [name, href(path)]);
    const words = job.languages.flatMap((language) => [
      [languagePack(language.code), dataHref(languageFile(language))],
      [themesPack(language.code), dataHref(catalogueFile(language, "grid"))],
    ]);
    return dataFile("packs", Object.fromEntries([...files, ...words]));
  });
}
