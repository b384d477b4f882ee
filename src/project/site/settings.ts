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

/** A setting in the reader's language, else in the site's, else in the first that it has. */
export function settingIn(text: Translated, code: string, { language }: Pick<SiteSettings, "language">): string {
  if (typeof text === "string") return text;
  const known = [code, baseOf(code), language, baseOf(language)].find((candidate) => Object.hasOwn(text, candidate));
  return known === undefined ? (Object.values(text)[0] ?? "") : text[known];
}
