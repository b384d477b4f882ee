// Chooses the phrases that suit a column, by its heading and its items.
import { commaListOf, type Columns, type ItemForm, type Usage } from "../language/columns-schema.ts";
import { fillSlots } from "../language/slots.ts";
import { readDates } from "../scale/dates.ts";
import { monthsOf, weekdaysOf } from "../scale/series.ts";
import { readScale } from "../theme/scale.ts";
import { isCalled, nameKey, type ThemeCategory } from "../theme/theme.ts";
import { inflectorOf } from "../language/inflect.ts";
import type { Grammar } from "../language/language.ts";

export const labelsOf = ({ items }: ThemeCategory): string[] => items.map(({ name }) => name);

const isAmong = (name: string, headings?: string): boolean => commaListOf(headings).some((one) => isCalled(one, name));

export const isHeaded = ({ name }: ThemeCategory, headings: string): boolean => isAmong(name, headings);

export const hasCapitals = (column: ThemeCategory): boolean =>
  labelsOf(column).every((label) => /^\p{Lu}/u.test(label));

export const hasArticles = (column: ThemeCategory, grammar: Grammar): boolean =>
  labelsOf(column).every((label) => inflectorOf(grammar).articled(label));

export function formOf(column: ThemeCategory): ItemForm {
  const labels = labelsOf(column);
  const scale = readScale(labels, { heading: column.name });
  if (scale?.clock) return scale.doubtful ? "measures" : "times";
  if (labels.every((label) => /^[-−]?\d[\d.,]*$/.test(label))) return "numbers";
  if (weekdaysOf(labels)) return "weekdays";
  if (monthsOf(labels)) return "months";
  if (readDates(labels).length > 0) return "dates";
  return scale ? "measures" : "words";
}

const withoutAny = (text: string, words?: string): string =>
  commaListOf(words)
    .reduce((rest, word) => rest.replace(word, ""), text)
    .trim();

/** The thing that a heading names, if it reads as one: "rocket" for "Rockets", and for "Rocket colour" if `described`. */
export function nounOf({ name }: ThemeCategory, { nouns, favourite }: Columns, described = false): string | undefined {
  if (!nouns) return undefined;
  const heading = withoutAny(withoutAny(nameKey(name), favourite), described ? nouns.qualities : "");
  const words = heading.split(" ");
  const barred = commaListOf(nouns.never).some((word) => words.includes(word));
  if (barred || !/^[\p{L}\p{M}-]{2,}( [\p{L}-]{2,})?$/u.test(heading)) return undefined;
  if (described && isAmong(heading, nouns.undescribed)) return undefined;
  if (commaListOf(nouns.pairs).includes(words[words.length - 1])) return heading;
  const [plural, singular] = Object.entries(nouns.singulars).find(([end]) => heading.endsWith(end)) ?? ["", ""];
  return heading.slice(0, heading.length - plural.length) + singular;
}

function suitsHeading(usage: Usage, column: ThemeCategory, columns: Columns): boolean {
  const heading = nameKey(column.name);
  const bare = withoutAny(heading, columns.favourite);
  if (usage.for === undefined && usage.favourite && bare === heading) return false;
  if (!usage.noun)
    return usage.for === undefined || isAmong(heading, usage.for) || (!!usage.favourite && isAmong(bare, usage.for));
  const noun = nounOf(column, columns, usage.noun === "described");
  if (noun === undefined || (usage.for !== undefined && !isAmong(noun, usage.for))) return false;
  return usage.noun === "plural" ? noun !== bare : true;
}

/** The usages that suit a column, the best first. `ofCreatures` says that the lists are about animals, and not people. */
export function usagesFor(column: ThemeCategory, grammar: Grammar, ofCreatures = false): Usage[] {
  const { columns } = grammar;
  if (!columns) return [];
  const [labels, form] = [labelsOf(column), formOf(column)];
  const keys = labels.map(nameKey);
  const countIn = (list?: string, among = keys): number => {
    const words = new Set(commaListOf(list));
    return among.filter((key) => words.has(key)).length;
  };
  // "dark blue" is an adjective as "blue" is.
  const lastWords = keys.map((key) => key.replace(/.* /, ""));
  const described = countIn(columns.nouns?.adjectives, lastWords) * 2 > keys.length;
  const denied = keys.some((key) => /^[-–—?]+$/.test(key) || commaListOf(columns.denials).includes(key.split(" ")[0]));
  const suited = columns.usages.filter(
    (usage) =>
      suitsHeading(usage, column, columns) &&
      (usage.forms ?? ["words"]).includes(form) &&
      (!denied || usage.is.includes("{category}")) &&
      (!usage.creatures || ofCreatures) &&
      (usage.noun !== "described" || usage.some || described) &&
      (!usage.capitals || hasCapitals(column)) &&
      (!usage.articles || hasArticles(column, grammar)) &&
      (!usage.all || countIn(usage.all) === keys.length) &&
      (!usage.some || countIn(usage.some) >= (usage.for ? 1 : keys.length / 3)) &&
      (!usage.none || countIn(usage.none) === 0),
  );
  return suited.map((usage) => {
    const noun = usage.noun && usage.noun !== "plural" && nounOf(column, columns, usage.noun === "described");
    const heading =
      noun || (commaListOf(usage.for).find((word) => isCalled(word, column.name)) ?? nameKey(column.name));
    const named = (phrase: string): string => fillSlots(phrase, { heading });
    const { is, isNot, who, mention } = usage;
    return { ...usage, is: named(is), isNot: named(isNot), who: who && named(who), mention: mention && named(mention) };
  });
}
