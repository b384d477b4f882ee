import type { Grammar } from "../language/language.ts";
import { fill } from "../language/say.ts";

/** Labels that read as clock times, or as numbers in one unit. */
export interface Scale {
  /** Minutes for a clock; otherwise the numbers, times ten for each of the `decimals`. */
  values: number[];
  clock: boolean;
  currency: string;
  /** With any space before it. */
  unit: string;
  decimals: number;
  point: string;
  thousands: string;
}

const CLOCK = /^(\d{1,2})(?:([:.h])(\d\d)(?::00)?)?\s*(a\.?m\.?|p\.?m\.?|o['’]clock|น\.|点)?$/i;
const NUMBER = /^([A-Z]{0,2}\p{Sc}\s?)?([-−]?)(\d{1,3}(?:[,\s]\d{3})+|\d{1,12})(?:([.,])(\d{1,4}))?(\D*)$/u;
const METRIC = /^(%|°[CF]?|\p{Sc}|[kcm]?[mgl]|[pcsh]|min|km\/h)$/u;
const LONGEST_BREAK = 4 * 60;

function minutesOf(label: string): number | undefined {
  if (/^(noon|midday|12 noon)$/i.test(label)) return 12 * 60;
  const [, hour, mark, minute = "0", half] = CLOCK.exec(label) ?? [];
  if (hour === undefined || Number(hour) > 24 || Number(minute) > 59 || (!half && (!mark || mark === ".")))
    return undefined;
  const hours = /^[ap]/i.test(half ?? "") ? (Number(hour) % 12) + (/^p/i.test(half) ? 12 : 0) : Number(hour);
  return hours * 60 + Number(minute);
}

/** 12:30 then 1:00 passes noon, and 23:30 then 0:00 passes midnight. Such a day starts after its longest break. */
function roundTheDial(read: readonly number[], dial: number): number[] {
  if (stepOf({ values: [...read] })) return [...read];
  const sorted = read.toSorted((a, b) => a - b);
  const breaks = sorted.map((minutes, i) => minutes - (i > 0 ? sorted[i - 1] : sorted[sorted.length - 1] - dial));
  const longest = Math.max(...breaks);
  // Where the breaks leave a choice, the day starts as it was typed.
  const typed = sorted.indexOf(read[0]);
  const start = breaks[0] > LONGEST_BREAK ? 0 : breaks[typed] === longest ? typed : breaks.indexOf(longest);
  return read.map((minutes) => minutes + (minutes < sorted[start] ? dial : 0));
}

function readClock(labels: readonly string[]): Scale | undefined {
  const read = labels.map(minutesOf);
  if (!read.every((minutes) => minutes !== undefined)) return undefined;
  const halves = labels.every((label, i) => !/[ap]\.?m/i.test(label) && read[i] >= 60 && read[i] < 13 * 60);
  return {
    values: roundTheDial(read, (halves ? 12 : 24) * 60),
    clock: true,
    currency: "",
    unit: "",
    decimals: 0,
    point: "",
    thousands: "",
  };
}

function readNumbers(labels: readonly string[]): Scale | undefined {
  const matches = labels.map((label) => NUMBER.exec(label));
  if (!matches.every((match) => match !== null)) return undefined;
  const read = matches.map(([, currency = "", sign, whole, point = "", fraction = "", unit]) => {
    const digits = whole.replace(/\D/g, "");
    return { currency, sign: sign ? -1 : 1, digits, thousands: /\D/.exec(whole)?.[0] ?? "", point, fraction, unit };
  });
  // "1 year" stands among "2 years" and "3 years".
  const plural = read.filter(({ digits, fraction, unit }) => digits !== "1" || fraction !== "" || unit === "");
  const { currency, unit } = plural[0] ?? read[0];
  if (read.some((one) => one.currency !== currency) || plural.some((one) => one.unit !== unit)) return undefined;
  if (read.some((one) => !plural.includes(one) && one.unit.trim()[0] !== unit.trim()[0])) return undefined;
  const decimals = Math.max(...read.map(({ fraction }) => fraction.length));
  return {
    values: read.map(({ sign, digits, fraction }) => sign * Number(digits + fraction.padEnd(decimals, "0"))),
    clock: false,
    currency,
    unit,
    decimals,
    point: read.find((one) => one.point)?.point ?? "",
    thousands: read.find((one) => one.thousands)?.thousands ?? "",
  };
}

export const readScale = (labels: readonly string[]): Scale | undefined => readClock(labels) ?? readNumbers(labels);

/** The rise from each label to the next, if it is always the same. */
export function stepOf({ values }: Pick<Scale, "values">): number | undefined {
  const step = values[1] - values[0];
  return step > 0 && values.every((value, i) => value === values[0] + i * step) ? step : undefined;
}

export const isNumbered = (labels: readonly string[]): boolean => labels.every((label, i) => label === String(i + 1));

function singularOf(unit: string, { singulars }: Grammar): string {
  const [ending] = Object.keys(singulars)
    .filter((candidate) => /^\s\p{Ll}{3,}$/u.test(unit) && unit.endsWith(candidate))
    .sort((a, b) => b.length - a.length);
  return ending === undefined ? unit : unit.slice(0, -ending.length) + singulars[ending];
}

/** Whether a difference makes sense: "3 kg" and "3 laps" are measures, but "3rd", "3B" and "3 May" are not. */
export function isMeasure({ unit }: Scale, grammar: Grammar): boolean {
  const word = unit.trim();
  return word === "" || METRIC.test(word) || grammar.units.includes(word) || singularOf(unit, grammar) !== unit;
}

export const counted = (forms: { one: string; other: string }, count: number, n: string = String(count)): string =>
  fill(count === 1 ? forms.one : forms.other, { n });

/** A difference between two of a scale's values, spelled as its labels are. */
export function differenceOn(scale: Scale, amount: number, grammar: Grammar): string {
  if (scale.clock) {
    const [hours, minutes] = [Math.floor(amount / 60), amount % 60];
    if (hours === 0 || (minutes > 0 && amount <= 90)) return counted(grammar.minutes, amount);
    return counted(grammar.hours, hours) + (minutes > 0 ? grammar.space + counted(grammar.minutes, minutes) : "");
  }
  const digits = String(amount).padStart(scale.decimals + 1, "0");
  const cut = digits.length - scale.decimals;
  const whole = digits.slice(0, cut).replace(/\B(?=(\d{3})+$)/g, scale.thousands);
  const number =
    /[1-9]/.test(digits.slice(cut)) || (scale.currency && scale.decimals)
      ? whole + scale.point + digits.slice(cut)
      : whole;
  return scale.currency + number + (number === "1" ? singularOf(scale.unit, grammar) : scale.unit);
}
