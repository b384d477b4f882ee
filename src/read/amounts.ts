// Reads an amount in a sentence against a category's items as they are shown.
import type { Category } from "../puzzle/stored.ts";
import type { Grammar } from "../words/language/language.ts";
import { shortAgeUnit } from "../words/scale/ages.ts";
import { readClock } from "../words/scale/clock.ts";
import { exact, readMixedUnits } from "../words/scale/mixed-units.ts";
import { readNumbers } from "../words/scale/numbers.ts";
import { after, spelledPhrase } from "./spelling.ts";
import { namesOfUnit } from "../words/scale/units.ts";

/** An amount, and the items' values in the same unit. */
export interface Quantity {
  readonly amount: number;
  readonly values: readonly number[];
}

/** What stands round a number, and how much one of it is. */
interface Unit {
  readonly before: string;
  readonly behind: string;
  readonly size: number;
  /** It is one of its kind, and has no number: "una casa". */
  readonly single?: boolean;
}

/** One way to take a list's items as numbers. */
export interface Gauge {
  readonly values: readonly number[];
  readonly units: readonly Unit[];
  readonly point: string;
  /** Its units add up, as in "1 hour 30 minutes". */
  readonly adds?: boolean;
}

/** A unit for one of it and for several. */
function formsOf(unit: string, { singulars }: Grammar): string[] {
  const changed = Object.entries(singulars).flatMap(([many, one]) => [
    ...(unit.endsWith(many) ? [unit.slice(0, unit.length - many.length) + one] : []),
    ...(unit !== "" && unit.endsWith(one) ? [unit.slice(0, unit.length - one.length) + many] : []),
  ]);
  return [...new Set([unit, ...changed, ...namesOfUnit(unit)])];
}

const unitsFor = (before: string, behind: string, size: number, grammar: Grammar): Unit[] =>
  formsOf(spelledPhrase(behind), grammar).map((form) => ({ before: spelledPhrase(before), behind: form, size }));

/** The units of templates such as "{n} minutes". */
export const unitsIn = (templates: readonly string[], size = 1): Unit[] =>
  [...new Set(templates)].map((template) => {
    const [before, behind = ""] = template.split("{n}").map(spelledPhrase);
    return { before, behind, size, single: !template.includes("{n}") };
  });

const rises = (values: readonly number[]): boolean => values.every((value, i) => i === 0 || value > values[i - 1]);

export function stepIn(values: readonly number[]): number | undefined {
  const step = exact(values[1] - values[0]);
  return step > 0 && values.every((value, i) => exact(value - values[0]) === exact(i * step)) ? step : undefined;
}

/** A bare number may be given the unit that its heading or its phrases name. Years need no naming. */
function bareUnits(name: string, phrases: readonly string[], grammar: Grammar): Unit[] {
  const short = shortAgeUnit(name, phrases);
  return [
    ...unitsIn(["{n}"]),
    ...(short === undefined ? unitsIn(Object.values(grammar.years)) : unitsFor("", short, 1, grammar)),
    ...unitsFor("", name, 1, grammar),
  ];
}

function numberGauge(
  { name, items, values }: Category,
  phrases: readonly string[],
  grammar: Grammar,
): Gauge | undefined {
  const readings = readNumbers(items).filter((reading) => rises(reading.values));
  const read = readings.find((reading) => stepIn(reading.values)) ?? readings.at(0);
  if (read) {
    const { currency, unit, decimals, point } = read;
    const units = currency + unit === "" ? bareUnits(name, phrases, grammar) : unitsFor(currency, unit, 1, grammar);
    return { values: read.values.map((value) => value / 10 ** decimals), units, point };
  }
  const mixed = readMixedUnits(items);
  // Items that are words are shown with their values.
  if (!mixed) return values && { values, units: unitsIn(["{n}"]), point: "." };
  const own = items.map((item) => readNumbers([item])[0]);
  const units = own.flatMap(({ currency, unit, decimals, values: [digits] }, i) =>
    digits === 0 ? [] : unitsFor(currency, unit, exact((mixed.values[i] * 10 ** decimals) / digits), grammar),
  );
  return { values: mixed.values, units, point: own.find(({ decimals }) => decimals > 0)?.point ?? "." };
}

/** The ways to take a category's items as amounts. `timed` says that "9.30" is a time. */
export function gaugesOf(category: Category, phrases: readonly string[], timed: boolean, grammar: Grammar): Gauge[] {
  const minutes = readClock(category.items, timed);
  const units = [...unitsIn(Object.values(grammar.minutes)), ...unitsIn(Object.values(grammar.hours), 60)];
  const numbers = numberGauge(category, phrases, grammar);
  return [...(minutes ? [{ values: minutes, units, point: ".", adds: true }] : []), ...(numbers ? [numbers] : [])];
}

const DIGITS = /\d(?:[\d.,' ]{0,20}\d)?/y;

/** The numbers that start at a place in the text, in digits or as one of `words`, which count from one. */
export function numbersAt(text: string, at: number, words: readonly string[], point = "."): [number, end: number][] {
  if (at < 0) return [];
  DIGITS.lastIndex = text.charCodeAt(at) === 32 ? at + 1 : at;
  const digits = DIGITS.exec(text)?.[0];
  if (digits === undefined) {
    const found: [number, number][] = [];
    for (let i = 0; i < words.length; i++) {
      const end = after(text, at, words[i]);
      if (end >= 0) found.push([i + 1, end]);
    }
    return found;
  }
  const [whole, fraction = "0", more] = digits.split(point);
  const grouped = /^\d+$|^\d{1,3}(\D\d{2,3})*\D\d{3}$/.test(whole) && /^\d+$/.test(fraction) && more === undefined;
  return grouped ? [[Number(`${whole.replace(/\D/g, "")}.${fraction}`), DIGITS.lastIndex]] : [];
}

/** The amounts that start at a place in the text, each with where it ends. */
export function amountsAt(text: string, at: number, gauge: Gauge, words: readonly string[]): [Quantity, end: number][] {
  const { values, units, point, adds } = gauge;
  const unsigned = Math.max(at, after(text, at, "-"), after(text, at, "−"));
  const found: [Quantity, number][] = [];
  for (const { before, behind, size, single } of units) {
    const start = after(text, unsigned, before);
    for (const [number, next] of single ? [[1, start]] : numbersAt(text, start, words, point)) {
      const [end, amount] = [after(text, next, behind), exact((unsigned > at ? -number : number) * size)];
      if (end < 0) continue;
      found.push([{ amount, values }, end]);
      if (adds && size > 1)
        for (const [more, last] of amountsAt(text, end, { ...gauge, adds: false }, words))
          found.push([{ amount: amount + more.amount, values }, last]);
    }
  }
  return found;
}
