// The puzzle of the day. Days are counted from a Monday, from 0.

const [DAY_ZERO, DAY] = [Date.UTC(2026, 0, 5), 86_400_000];
export const WEEK = 7;

/** Each week's puzzles by id, from Monday. After the last week, the weeks from `again` on come round for ever. */
export interface Schedule {
  /** The day of No. 1. */
  first: number;
  weeks: string[][];
  again: number;
}

/** The reader's own date, such as `2027-03-05`. */
export const dateOf = (now: Date): string =>
  new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);

export const today = (): string => dateOf(new Date());

export const dayOf = (date: string): number => Math.round((Date.parse(date) - DAY_ZERO) / DAY);
export const dateOfDay = (day: number): string => new Date(DAY_ZERO + day * DAY).toISOString().slice(0, 10);

/** A reader further west may not have reached the first day yet, and gets No. 1 early. */
export const dailyNumber = ({ first }: { first: number }, day: number): number => Math.max(1, day - first + 1);

export const modulo = (value: number, by: number): number => ((value % by) + by) % by;

/** The day of the written weeks that a day repeats. */
function writtenDay(day: number, weeks: number, again: number): number {
  return day >= 0 && day < weeks * WEEK ? day : again * WEEK + modulo(day - again * WEEK, (weeks - again) * WEEK);
}

/** Undefined where the site has no puzzle for the day. */
export function idOn({ first, weeks, again }: Schedule, day: number): string | undefined {
  const written = writtenDay(Math.max(day, first), weeks.length, again);
  return weeks[Math.floor(written / WEEK)]?.[written % WEEK] || undefined;
}

/** One puzzle's part of a schedule, which is all that its page needs. */
export interface Turns extends Omit<Schedule, "weeks"> {
  days: number[];
  weeks: number;
}

export function turnsOf({ first, weeks, again }: Schedule, id: string): Turns {
  return { days: weeks.flat().flatMap((one, day) => (one === id ? [day] : [])), first, weeks: weeks.length, again };
}

export const isTurn = ({ days, first, weeks, again }: Turns, day: number): boolean =>
  days.includes(writtenDay(Math.max(day, first), weeks, again));
