// What a site serves for printing: fonts, pictures and words. They go many to a file, since hosts count files.
import { SHIPPED_FONTS } from "../../prepare/world.ts";

/** A JSON file of named entries. A font is in base64. */
export type Pack = Readonly<Record<string, unknown>>;

/** The address of each pack that a site has, by its name. */
export type PackAddresses = Readonly<Record<string, string>>;

/** Every printing needs this one. It also says which file of a family has which characters. */
export const LATIN_PACK = "fonts-latin";
export const EMOJI_PACK = "emoji";
/** The parts of which every portrait is made. */
export const PORTRAIT_PACK = "portraits";
export const languagePack = (code: string): string => `language-${code}`;
export const themesPack = (code: string): string => `themes-${code}`;

/** A user's font or picture has a pack to itself. */
export const ownPack = (path: string): string => `own ${path}`;

/** The Chinese font has a hundred numbered parts, in order of how common their characters are. */
const CHINESE_PARTS = 4;
const PICTURE_PACKS = 24;

export function fontPack(path: string): string {
  if (!path.startsWith(SHIPPED_FONTS)) return ownPack(path);
  const [, subset = "latin"] = /\/([^/]+)\/files\/\1-(.+)-\d+-\w+\.woff2$/.exec(path)?.slice(1) ?? [];
  return `fonts-${/^\d/.test(subset) ? Math.floor(Number(subset) / CHINESE_PARTS) : subset}`;
}

/** For one of the built-in set. Its name decides, so no list is needed. */
export function picturePack(name: string, colour: boolean): string {
  const sum = [...name].reduce((total, letter) => total + letter.codePointAt(0)!, 0);
  return `pictures-${colour ? "colour" : "ink"}-${sum % PICTURE_PACKS}`;
}

export const artworkEntry = (name: string, colour: boolean): string => `${name} ${colour ? "colour" : "ink"}`;

/** Its value is a data URL. */
export const bitmapEntry = (name: string, grey: boolean): string => `bitmap ${artworkEntry(name, !grey)}`;
