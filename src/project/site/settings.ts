import { baseOf } from "../../words/language/codes.ts";
import type { Colours } from "./colours.ts";

/** One text for all readers, or one for each language code. */
export type Translated = string | Record<string, string>;

export interface SiteLink {
  text: Translated;
  url: string;
}

/** content/site.yaml, with the built-in settings for whatever it leaves out. */
export interface SiteSettings {
  name: Translated;
  description: Translated;
  footer: Translated;
  language: string;
  /** The public address, with the base. */
  url?: string;
  colours: { light: Colours; dark: Colours };
  links: SiteLink[];
  /** More entries for the masthead: links, or the names of pages in content/site. */
  menu?: (SiteLink | string)[];
  /** The user's own themes that the make page offers. */
  make?: string[];
  /** Files, as the user named them. */
  logo?: string;
  css?: string | string[];
  /** One family for the whole site, or one for each use. */
  font?: string | Partial<Record<"text" | "display" | "labels", string>>;
}

type InLanguage = Pick<SiteSettings, "language">;

/** Which of a text's translations a reader of a language gets. */
export const codeShown = (text: Record<string, string>, code: string, { language }: InLanguage): string =>
  [code, baseOf(code), language, baseOf(language)].find((one) => Object.hasOwn(text, one)) ??
  Object.keys(text)[0] ??
  language;

/** A setting in the reader's language, else in the site's, else in the first that it has. */
export const settingIn = (text: Translated, code: string, settings: InLanguage): string =>
  typeof text === "string" ? text : (text[codeShown(text, code, settings)] ?? "");
