// What every route and component of the archive knows: the job, its languages, and where each page stands.
import { isRenderer, job } from "virtual:zebrapress/job";
import { settingIn } from "../../project/site/settings.ts";
import type { SiteLanguage, SiteJob } from "../archive/job.ts";
import type { Language } from "../../words/language/language.ts";

export const siteJob = (): SiteJob => job as SiteJob;

/** The language of that code, or the site's own where the folder has no such language. */
export function languageOf(code: string): Language {
  const { languages, settings } = siteJob();
  return languages.find((language) => language.code === code) ?? languageOf(settings.language);
}

/** The general pages of a language, or the site's own where it has none. */
export function editionOf({ code }: { code: string }): SiteLanguage {
  const { editions } = siteJob();
  return editions.find(({ language }) => language === code) ?? editions[0];
}

export function siteName({ code }: { code: string }): string {
  const { settings } = siteJob();
  return settingIn(settings.name, code, settings);
}

/** The link to a path of the site, such as `puzzles/ID/`. */
export const href = (path: string): string =>
  siteJob().address.base + path.split("/").map(encodeURIComponent).join("/");

/** The link to a file that Vite has bundled. A renderer was bundled before the base was known. */
export const bundledHref = (url: string): string => (isRenderer ? siteJob().address.base + url.slice(1) : url);

/** The link to a path of the site with the host, where that is known. */
export const wholeHref = (path: string): string => siteJob().address.origin + href(path);

/** The folder of a language's general pages. The site's own language has the root. */
const prefixOf = (code: string): string | undefined => (code === siteJob().settings.language ? undefined : code);

/** The path of a general page, such as `browse/`, in a language. */
export function generalPath({ code }: { code: string }, page: string): string {
  const prefix = prefixOf(editionOf({ code }).language);
  return prefix === undefined ? page : `${prefix}/${page}`;
}

export const generalHref = (language: { code: string }, page: string): string => href(generalPath(language, page));

/** The `getStaticPaths` of a route in src/web/pages/[...lang]: one page for each of the site's languages. */
export function inEveryLanguage(): { params: { lang: string | undefined }; props: { language: Language } }[] {
  return siteJob().editions.map(({ language }) => ({
    params: { lang: prefixOf(language) },
    props: { language: languageOf(language) },
  }));
}
