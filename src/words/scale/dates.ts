// Puts dates in order. It needs no calendar, since clues count places between dates and never days.
import { monthsOf, roundTheCycle, weekdaysOf } from "./series.ts";

interface Day {
  year?: number;
  /** From 0. */
  month: number;
  day: number;
}

const YEAR_FIRST = /^(\d{4})[-/.年](\d{1,2})(?:[-/.月](\d{1,2})[日号]?|月)?$/;
const CHINESE = /^()(\d{1,2})月(\d{1,2})[日号]$/;
const YEAR_LAST = /^(\d{1,2})[-/.] ?(\d{1,2})(?:[-/.] ?(\d{4}|\d\d)|\.)$/;
const ERA = /^(?:AD (\d{1,5})|(\d{1,5}) ?(?:AD|CE|(BCE?)))$/;

const DAY_FIRST =
  /^(?:(\d{1,2})(?:st|nd|rd|th|er|\.)?[ -]?(?:of |de )?)?([\p{L}\p{M}.]+)(?:,?[ -](?:de )?(\d{4}|\d\d))?$/u;
const MONTH_FIRST = /^([\p{L}.]+) (\d{1,2})(?:st|nd|rd|th)?(?:,? (\d{4}))?$/u;

const yearOf = (typed: string | undefined): number | undefined =>
  typed ? Number(typed) + (typed.length > 2 ? 0 : Number(typed) < 50 ? 2000 : 1900) : undefined;

function ranksOf(days: readonly Day[]): number[] | undefined {
  if (days.some(({ month, day }) => month < 0 || month > 11 || day > 31)) return undefined;
  const inYear = days.map(({ month, day }) => month * 32 + day);
  if (days.every(({ year }) => year === undefined)) return roundTheCycle(inYear, 12 * 32);
  return days.every(({ year }) => year) ? days.map(({ year = 0 }, i) => year * 12 * 32 + inYear[i]) : undefined;
}

function matchAll(labels: readonly string[], pattern: RegExp): RegExpExecArray[] | undefined {
  const matches = labels.map((label) => pattern.exec(label));
  return matches.every((match) => match !== null) ? matches : undefined;
}

function worded(labels: readonly string[]): Day[] | undefined {
  const parts =
    matchAll(labels, MONTH_FIRST)?.map(([, month, day, year]) => [day, month, year]) ??
    matchAll(labels, DAY_FIRST)?.map((match) => match.slice(1));
  const months = parts && monthsOf(parts.map(([, month]) => month));
  return months && parts.map(([day = "0", , year], i) => ({ year: yearOf(year), month: months[i], day: Number(day) }));
}

function withoutWeekdays(labels: readonly string[]): readonly string[] {
  const parts = matchAll(labels, /^([\p{L}\p{M}.]+),? (.*\d.*)$/u);
  return parts && weekdaysOf(parts.map(([, word]) => word)) ? parts.map(([, , rest]) => rest) : labels;
}

function readingsOf(labels: readonly string[]): number[][] {
  const eras = matchAll(labels, ERA);
  if (eras) return [eras.map(([, after, year, before]) => Number(after ?? year) * (before ? -1 : 1))];
  const dayOf = (year: string, month: string, day = "0"): Day => ({
    year: yearOf(year),
    month: Number(month) - 1,
    day: Number(day),
  });
  const yearLast = matchAll(labels, YEAR_LAST);
  return [
    worded(labels),
    (matchAll(labels, YEAR_FIRST) ?? matchAll(labels, CHINESE))?.map(([, year, month, day]) => dayOf(year, month, day)),
    yearLast?.map(([, day, month, year]) => dayOf(year, month, day)),
    yearLast?.filter(([label]) => !label.includes(".")).map(([, month, day, year]) => dayOf(year, month, day)),
  ].flatMap((days) => {
    const ranks = days?.length === labels.length && ranksOf(days);
    return ranks ? [ranks] : [];
  });
}

/** The ways to rank dates or months: none, one, or two where 03/04/2026 may be in March or in April. */
export function readDates(labels: readonly string[]): number[][] {
  const readings = readingsOf(labels);
  return readings.length > 0 ? readings : readingsOf(withoutWeekdays(labels));
}
