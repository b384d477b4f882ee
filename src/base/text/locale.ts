// What differs by locale in counts and numbers.
import { kept } from "../maps.ts";

export const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"] as const;
type PluralForm = (typeof PLURAL_FORMS)[number];

const rules = new Map<string, Intl.PluralRules>();

/** A code that is no language's, such as "club_style", counts as English does. */
const localesFor = (code: string): string[] => [/^[a-z]{2,3}(?![a-z])/i.exec(code) ?? [], "en"].flat();

const rulesOf = (code: string): Intl.PluralRules => kept(rules, code, () => new Intl.PluralRules(localesFor(code)));

export const withOneDecimal = (code: string, value: number): string =>
  value.toLocaleString(localesFor(code), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/**
 * Of a phrase's plural forms, the one for a count. In every language, 1 takes `one` where there is one. Other counts,
 * such as 21 in Russian, take it only if it shows the count.
 */
export function pluralFor(
  code: string,
  count: number,
  formOf: (form: PluralForm) => string | undefined,
): string | undefined {
  const form = count === 1 ? "one" : rulesOf(code).select(count);
  const text = formOf(form);
  return text !== undefined && (form !== "one" || count === 1 || /\{(count|n)\b/.test(text)) ? text : formOf("other");
}
