import { idOn, modulo, WEEK, type Schedule } from "../../base/daily.ts";
import { RATINGS, type Rating } from "../../puzzle/grade.ts";

export interface DailyCandidate {
  id: string;
  grade: Rating;
  score: number;
  collection: string;
}

const byId = (a: DailyCandidate, b: DailyCandidate): number => (a.id < b.id ? -1 : 1);

/** Spreads each collection's puzzles evenly through a weekday's turns. Each weekday starts them at another place. */
function mixed(band: readonly DailyCandidate[], weekday: number): string[] {
  const names = [...new Set(band.map(({ collection }) => collection))].sort();
  const spread = names.flatMap((name, kind) => {
    const own = band.filter(({ collection }) => collection === name).sort(byId);
    const phase = (((kind + weekday) % names.length) + 0.5) / names.length;
    return own.map(({ id }, index) => ({ id, at: (index + phase) / own.length }));
  });
  return spread.sort((a, b) => a.at - b.at).map(({ id }) => id);
}

/** Seven bands, from Monday's easiest to Sunday's hardest. Their sizes differ by one at most. */
function bandsOf(pool: readonly DailyCandidate[]): string[][] {
  const rising = pool.toSorted(
    (a, b) => RATINGS.indexOf(a.grade) - RATINGS.indexOf(b.grade) || a.score - b.score || byId(a, b),
  );
  const edge = (weekday: number): number => Math.floor((weekday * rising.length) / WEEK);
  return Array.from({ length: WEEK }, (_, weekday) =>
    mixed(rising.slice(edge(weekday), Math.max(edge(weekday + 1), edge(weekday) + 1)), weekday),
  );
}

const inTurn = (bands: readonly string[][], count: number, from = 0): string[][] =>
  Array.from({ length: count }, (_, week) => bands.map((band) => band[modulo(week - from, band.length)] ?? ""));

const longest = (bands: readonly string[][]): number => Math.max(...bands.map(({ length }) => length));

/** Up to this many puzzles a weekday, a round lasts until the longer bands and the shorter end together. */
const FEW = 10;

/** Weeks that can repeat for ever with no puzzle coming back soon. The week `from` has each band's first. */
function roundOf(bands: readonly string[][], from = 0): string[][] {
  const most = longest(bands);
  if (bands.every(({ length }) => length === most)) return inTurn(bands, Math.max(1, most), from);
  if (most <= FEW) return inTurn(bands, most * (most - 1), from);
  const evened = bands.map((band) => (band.length < most ? [...band, band[band.length >> 1]] : band));
  return inTurn(evened, most, from);
}

/** What an earlier version dealt where it found no record. */
export function unrecordedSchedule(pool: readonly DailyCandidate[]): Schedule {
  const bands = bandsOf(pool);
  return { first: 0, again: 0, weeks: inTurn(bands, longest(bands)) };
}

/** What a schedule must not change. */
export interface PastDays {
  schedule?: Schedule;
  today: number;
  /** Whether a puzzle may stay on a day that it has been given. `first` is the site's first day. */
  mayKeep(id: string, day: number, first: number): boolean;
}

function isCurrent({ weeks, again, first }: Schedule, pool: readonly DailyCandidate[], { mayKeep }: PastDays): boolean {
  const round = weeks.slice(again);
  const repeating = new Set(round.flat().filter(Boolean));
  const comesBackAtOnce = round.some((week, i) => week.some((id, day) => id === round[(i + 1) % round.length][day]));
  return (
    repeating.size === pool.length &&
    pool.every(({ id }) => repeating.has(id)) &&
    !(comesBackAtOnce && pool.length >= 2 * WEEK) &&
    weeks.flat().every((id, day) => id === "" || mayKeep(id, day, first))
  );
}

/** A schedule that gives every puzzle of the pool a turn, and changes no day that readers may have seen. */
export function scheduleFor(pool: readonly DailyCandidate[], past: PastDays): Schedule {
  const { schedule, today, mayKeep } = past;
  const [bands, thisWeek] = [bandsOf(pool), Math.floor(today / WEEK)];
  if (schedule && isCurrent(schedule, pool, past)) return schedule;

  // Readers keep the coming week, so that is settled too.
  const settled = Array.from({ length: Math.max(0, thisWeek + 2) * WEEK }, (_, day) => {
    const id = schedule && idOn({ ...schedule, first: 0 }, day);
    return id && mayKeep(id, day, schedule.first) ? id : "";
  });
  if (!schedule || !settled.some((id, day) => id && day >= schedule.first))
    return { first: today, again: 0, weeks: pool.length > 0 ? roundOf(bands, thisWeek) : [] };
  const lastDay = new Map(settled.map((id, day) => [id, day]));
  const byWait = (band: readonly string[]): string[] =>
    band.toSorted((a, b) => (lastDay.get(a) ?? -1) - (lastDay.get(b) ?? -1));
  const filled = settled.map((id, day) => {
    const given = id || (byWait(bands[day % WEEK])[0] ?? "");
    lastDay.set(given, Math.max(day, lastDay.get(given) ?? 0));
    return given;
  });
  const weeks = Array.from({ length: filled.length / WEEK }, (_, week) => filled.slice(week * WEEK, (week + 1) * WEEK));
  return { first: schedule.first, again: weeks.length, weeks: [...weeks, ...roundOf(bands.map(byWait))] };
}
