// Days are counted from a Monday, from 0. A day's public number is one more.

const [FIRST_DAY, DAY] = [Date.UTC(2026, 0, 5), 86_400_000];
export const WEEK = 7;

/** Each week's puzzles by id, from Monday. After the last week, the weeks from `again` on come round for ever. */
export interface Schedule {
  weeks: string[][];
  again: number;
}

export const schedulePath = (language: string): string => `daily/${language}.json`;

export const dayOf = (date: string): number => Math.round((Date.parse(date) - FIRST_DAY) / DAY);
export const dateOfDay = (day: number): string => new Date(FIRST_DAY + day * DAY).toISOString().slice(0, 10);

const modulo = (value: number, by: number): number => ((value % by) + by) % by;

/** The day of the written weeks that a day repeats. */
function writtenDay(day: number, weeks: number, again: number): number {
  return day >= 0 && day < weeks * WEEK ? day : again * WEEK + modulo(day - again * WEEK, (weeks - again) * WEEK);
}

/** Undefined where a language has only children's puzzles. */
export function idOn({ weeks, again }: Schedule, day: number): string | undefined {
  const written = writtenDay(day, weeks.length, again);
  return weeks[Math.floor(written / WEEK)]?.[written % WEEK];
}

/** One puzzle's part of a schedule, which is all that its page needs. */
export interface Turns {
  days: number[];
  weeks: number;
  again: number;
}

export function turnsOf({ weeks, again }: Schedule, id: string): Turns {
  return { days: weeks.flat().flatMap((one, day) => (one === id ? [day] : [])), weeks: weeks.length, again };
}

export const isTurn = ({ days, weeks, again }: Turns, day: number): boolean =>
  days.includes(writtenDay(day, weeks, again));
