export const DEFAULT_LANGUAGE = "en";

/** The known code that a user means by "EN", "zh-CN" or "en_GB". Simplified Chinese does not stand in for Traditional. */
export function matchCode(typed: string, codes: readonly string[]): string | undefined {
  const wanted = typed.trim().toLowerCase().replace("_", "-");
  const find = (code: string): string | undefined => codes.find((known) => known.toLowerCase() === code);
  return find(wanted) ?? (/^zh-(tw|hk|hant)/.test(wanted) ? undefined : find(wanted.split("-")[0]));
}

/** Those in the reader's language first, in their order. */
export const ownFirst = <T extends { language: string }>(list: readonly T[], language: string): T[] => [
  ...list.filter((one) => one.language === language),
  ...list.filter((one) => one.language !== language),
];
