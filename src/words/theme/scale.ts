import type { Counted, Grammar } from "../language/language.ts";
import { fillSlots } from "../language/slots.ts";
import { readClock, readDurations } from "../scale/clock.ts";
import { readDates } from "../scale/dates.ts";
import { digitsFor, readNumbers, type Numbers } from "../scale/numbers.ts";
import { monthsOf, ordinalsOf, roundTheCycle, weekdaysOf } from "../scale/series.ts";
import { pluralFor } from "../../base/text/locale.ts";
import { unitFor } from "../scale/units.ts";

/** Labels that read as clock times, whose values are minutes, or as numbers in one unit. */
export interface Scale extends Numbers {
  clock: boolean;
  /** A reader could work out another difference between two labels, or none. So clues must count places. */
  doubtful: boolean;
}

/** What is known of a list besides its labels. */
export interface Hints {
  heading?: string;
  /** Its theme says that it holds times. */
  timed?: boolean;
}

const METRIC = /^(%|°[CF]?|\p{Sc}|[kcm]?[mgl]|[pcsh]|min|km\/h)$/u;
const TIME_HEADING = /\b(times?|start|arrival|departure|slot|heure|(uhr)?zeit|hora|ora|tijd)\b|时间|เวลา/i;
const DURATION_HEADING =
  /\b(duration|length|lap|race|run(ning)?|pace|best|record|result|elapsed|taken|durée|dauer|duración)\b|时长|用时|成绩|ระยะเวลา/i;

const NO_NOTATION = { currency: "", unit: "", decimals: 0, padded: false, point: "", thousands: "" };

export const isRising = (values: readonly number[]): boolean =>
  values.every((value, i) => i === 0 || value > values[i - 1]);

/** The indices of some values, from the least to the greatest. */
export const orderBy = (values: readonly number[]): number[] =>
  [...values.keys()].sort((a, b) => values[a] - values[b]);

function readTimes(labels: readonly string[], { heading = "", timed = false }: Hints): Scale | undefined {
  const scale = (values: number[] | undefined, doubtful: boolean): Scale | undefined =>
    values && { ...NO_NOTATION, values, clock: true, doubtful };
  const durations = scale(readDurations(labels), true);
  if (durations && !timed && DURATION_HEADING.test(heading)) return durations;
  const plain = scale(readClock(labels), false) ?? durations;
  const [padded, headed] = [labels.some((label) => /^0\d\.?\d\d/.test(label)), TIME_HEADING.test(heading)];
  if (plain || !(timed || headed || padded)) return plain;
  // Under "Time", 12.15 may be seconds; and 1900 may be a year.
  const sure = padded ? timed || headed : timed && (headed || labels[0].includes("."));
  return scale(readClock(labels, true), !sure);
}

/** Of two ways to read "750, 1,000, 1,250", only one makes a series. */
function likeliest(readings: readonly Numbers[]): Numbers[] {
  const even = readings.filter(({ values }) => stepOf({ values: values.toSorted((a, b) => a - b) }));
  const rising = readings.filter(({ values }) => isRising(values));
  return [even, rising].find(({ length }) => length > 0) ?? [...readings];
}

/** "3rd", "3 May", "1990s" and "3½" start with a number, but what follows is no unit. */
const lacksUnit = (labels: readonly string[], { unit }: Numbers): boolean =>
  unit !== "" &&
  (labels.every((label) => /^\d{3}0['’]?s$|\d ?\p{No}/u.test(label)) ||
    ordinalsOf(labels) !== undefined ||
    readDates(labels).length > 0);

export function readScale(labels: readonly string[], hints: Hints = {}): Scale | undefined {
  const times = readTimes(labels, hints);
  if (times) return times;
  const [numbers, other] = likeliest(readNumbers(labels));
  if (!numbers) return undefined;
  // Both ways, 1.000 and 3.000 are 2.000 apart. But 1.250 and 1.500 are either 250 or 0.250.
  const gaps = (reading: Numbers): string => {
    const sorted = reading.values.toSorted((a, b) => a - b);
    return sorted
      .map((value) => digitsFor(value - sorted[0], reading))
      .slice(1)
      .join(" ");
  };
  const twoWays = other !== undefined && gaps(other) !== gaps(numbers);
  return { ...numbers, clock: false, doubtful: twoWays || lacksUnit(labels, numbers) };
}

/** The ways to rank labels that have an order of their own: times, numbers, dates, months, weekdays or ordinals. */
export function rankingsOf(labels: readonly string[], hints: Hints = {}): number[][] {
  const times = readTimes(labels, hints);
  if (times) return [times.values];
  const [days, months] = [weekdaysOf(labels), monthsOf(labels)];
  if (days) return [roundTheCycle(days, 7)];
  if (months) return [roundTheCycle(months, 12)];
  const numbers = likeliest(readNumbers(labels));
  // 2024.5 could be a month, and 300 BC comes before 200 BC.
  const dates = numbers[0]?.unit === "" ? [] : readDates(labels);
  if (dates.length > 0) return dates;
  if (numbers.length > 0) return numbers.map(({ values }) => values);
  const ranks = ordinalsOf(labels);
  return ranks ? [ranks] : [];
}

/** The rise from each label to the next, if it is always the same. */
export function stepOf({ values }: Pick<Scale, "values">): number | undefined {
  const step = values[1] - values[0];
  return step > 0 && values.every((value, i) => value === values[0] + i * step) ? step : undefined;
}

export const isNumbered = (labels: readonly string[]): boolean => labels.every((label, i) => label === String(i + 1));

/** A word with the longest of the endings that it has changed. */
export function withEnding(word: string, endings: Readonly<Record<string, string>>): string {
  const [ending] = Object.keys(endings)
    .filter((candidate) => word.endsWith(candidate))
    .sort((a, b) => b.length - a.length);
  return ending === undefined ? word : word.slice(0, -ending.length) + endings[ending];
}

export type Endings = Pick<Grammar, "singulars">;

/** By the language's endings, or else as one of the units that are known by name. */
export function singularOf(unit: string, grammar: Endings): string {
  const own = /^\s\p{L}\p{Ll}{2,}$/u.test(unit) ? withEnding(unit, grammar.singulars) : unit;
  return own === unit ? unitFor(1, unit) : own;
}

/** Whether a difference makes sense: "3 kg" and "3 laps" are measures, but "3rd", "3B" and "3 May" are not. */
export function isMeasure({ unit }: Scale, grammar: Grammar): boolean {
  const word = unit.trim();
  return word === "" || METRIC.test(word) || grammar.units.includes(word) || singularOf(unit, grammar) !== unit;
}

export const withNumber = ({ code }: Grammar, forms: Counted, count: number, n: string = String(count)): string =>
  fillSlots(
    pluralFor(code, count, (form) => (form === "zero" ? undefined : forms[form]))!,
    { n },
  );

/** So many minutes, as hours where that is shorter. */
export function durationOf(amount: number, grammar: Grammar): string {
  const [hours, minutes] = [Math.floor(amount / 60), amount % 60];
  if (hours === 0 || (minutes > 0 && amount <= 90)) return withNumber(grammar, grammar.minutes, amount);
  return (
    withNumber(grammar, grammar.hours, hours) +
    (minutes > 0 ? grammar.space + withNumber(grammar, grammar.minutes, minutes) : "")
  );
}

/** A difference between two of a scale's numbers, spelled as its labels are. */
export function differenceOn(scale: Scale, amount: number, grammar: Endings): string {
  const number = digitsFor(amount, scale);
  return scale.currency + number + (number === "1" ? singularOf(scale.unit, grammar) : scale.unit);
}
