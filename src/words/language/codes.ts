export const DEFAULT_LANGUAGE = "en";

/** The language whose themes a code speaks: its own, unless it is only a dialect of English. */
export const baseOf = (code: string): string => (code === "en-US" ? DEFAULT_LANGUAGE : code);

/** The known code that a user means by "EN", "zh-CN" or "en_GB". Simplified Chinese does not stand in for Traditional. */
export function matchCode(typed: string, codes: readonly string[]): string | undefined {
  const wanted = typed.trim().toLowerCase().replace("_", "-");
  const find = (code: string): string | undefined => codes.find((known) => known.toLowerCase() === code);
  return find(wanted) ?? (/^zh-(tw|hk|hant)/.test(wanted) ? undefined : find(wanted.split("-")[0]));
}

/** Those in the reader's language first, then those in another dialect of it, each in their order. */
export function ownFirst<T extends { language: string }>(list: readonly T[], language: string): T[] {
  const distance = (one: T): number =>
    Number(one.language !== language) + Number(baseOf(one.language) !== baseOf(language));
  return list.toSorted((a, b) => distance(a) - distance(b));
}

/** Those in the reader's language, or all if there are none. */
export function inReadersLanguage<T extends { language: string }>(list: readonly T[], language: string): readonly T[] {
  const own = list.filter((one) => baseOf(one.language) === baseOf(language));
  return own.length > 0 ? own : list;
}
