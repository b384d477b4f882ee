import { InputError } from "../../base/errors.ts";

/** Where the site will stand. Without an origin, links that should be whole start at the host's root instead. */
export interface Address {
  /** Such as `https://example.org`, or empty. */
  origin: string;
  /** Such as `/` or `/club/`. */
  base: string;
}

const SEGMENT = /^(?!\.+$)[\p{L}\p{M}\p{N}._~ -]+$/u;

/** Takes `club`, `/club` and `/club/` alike. */
function parseBase(text: string): string {
  const segments = decodedPath(text.trim()).split("/").filter(Boolean);
  if (!segments.every((segment) => SEGMENT.test(segment)))
    throw new InputError(
      `"${text}" is not a path that a site can stand under.`,
      "Write a path such as /club/, of letters, digits and hyphens. A whole address belongs in --site.",
    );
  return `/${segments.map((segment) => `${encodeURIComponent(segment)}/`).join("")}`;
}

export function decodedPath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A user's link as a page has it: `/about/` starts from the site's base, unless they have typed the base themselves. */
export const linkUnder = (base: string, url: string): string =>
  /^\/(?!\/)/.test(url) && !decodedPath(url).startsWith(decodedPath(base)) ? base + url.slice(1) : url;

export function parseSiteUrl(text: string): Address {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password)
    throw new InputError(
      `"${text}" is not the address of a site.`,
      "Write it whole, with no query or password, such as https://example.org/club/.",
    );
  return { origin: url.origin, base: parseBase(url.pathname) };
}

/** The flags come before the settings' address. A path in `site` stands for the base. */
export function addressFrom(flags: { base?: string; site?: string }, settingsUrl?: string): Address {
  const url = flags.site ?? settingsUrl;
  const address = url === undefined ? { origin: "", base: "/" } : parseSiteUrl(url);
  if (flags.base === undefined) return address;
  const base = parseBase(flags.base);
  if (flags.site !== undefined && address.base !== "/" && address.base !== base)
    throw new InputError(
      `--site puts the site under ${address.base}, but --base puts it under ${base}.`,
      "Give the same path in both, or leave --base out.",
    );
  return { ...address, base };
}
