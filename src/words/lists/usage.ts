// Chooses the phrases that suit a column, by its heading and its items.
import { wordsIn, type Columns, type ItemForm, type Usage } from "../language/columns-schema.ts";
import { fill } from "../language/say.ts";
import { readDates } from "../scale/dates.ts";
import { monthsOf, weekdaysOf } from "../scale/series.ts";
import { readScale } from "../theme/scale.ts";
import { isCalled, keyOf, type ThemeCategory } from "../theme/theme.ts";

export const labelsOf = ({ items }: ThemeCategory): string[] => items.map(({ name }) => name);

export const isHeaded = ({ name }: ThemeCategory, headings: string): boolean =>
  wordsIn(headings).some((heading) => isCalled(heading, name));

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

function suitsHeading(usage: Usage, column: ThemeCategory, { favourite }: Columns): boolean {
  if (usage.for === undefined || isHeaded(column, usage.for)) return true;
  const heading = keyOf(column.name);
  const word = usage.favourite ? wordsIn(favourite).find((one) => heading.includes(one)) : undefined;
  return word !== undefined && isHeaded({ ...column, name: heading.replace(word, "") }, usage.for);
}

/** The usages that suit a column, the best first. Those for any heading come last. */
export function usagesFor(column: ThemeCategory, columns: Columns): Usage[] {
  const [labels, form] = [labelsOf(column), formOf(column)];
  const keys = labels.map(keyOf);
  const countIn = (list: string): number => {
    const words = new Set(wordsIn(list));
    return keys.filter((key) => words.has(key)).length;
  };
  const denied = keys.some((key) => /^[-–—?]+$/.test(key) || wordsIn(columns.denials).includes(key.split(" ")[0]));
  const suited = columns.usages.filter(
    (usage) =>
      suitsHeading(usage, column, columns) &&
      (usage.forms ?? ["words"]).includes(form) &&
      (!denied || usage.is.includes("{category}")) &&
      (!usage.capitals || labels.every((label) => /^\p{Lu}/u.test(label))) &&
      (!usage.all || countIn(usage.all) === keys.length) &&
      (!usage.some || countIn(usage.some) > 0) &&
      (!usage.none || countIn(usage.none) === 0),
  );
  return suited.map((usage) => {
    const heading = wordsIn(usage.for).find((word) => isCalled(word, column.name)) ?? column.name;
    return { ...usage, is: fill(usage.is, { heading }), isNot: fill(usage.isNot, { heading }) };
  });
}
