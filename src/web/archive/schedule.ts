import { RATINGS } from "../../puzzle/grade.ts";
import { idOn, WEEK, type Schedule } from "./daily.ts";
import type { Listed } from "./puzzle-index.ts";

type Candidate = Pick<Listed, "id" | "grade" | "score" | "collection">;

const byId = (a: Candidate, b: Candidate): number => (a.id < b.id ? -1 : 1);

/** Spreads each collection's puzzles evenly through a weekday's turns. Each weekday starts them at another place. */
function mixed(band: readonly Candidate[], weekday: number): string[] {
  const names = [...new Set(band.map(({ collection }) => collection))].sort();
  const spread = names.flatMap((name, kind) => {
    const own = band.filter(({ collection }) => collection === name).sort(byId);
    const phase = (((kind + weekday) % names.length) + 0.5) / names.length;
    return own.map(({ id }, index) => ({ id, at: (index + phase) / own.length }));
  });
  return spread.sort((a, b) => a.at - b.at).map(({ id }) => id);
}

/** Seven bands of one size, from Monday's easiest to Sunday's hardest. */
function bandsOf(pool: readonly Candidate[]): string[][] {
  const rising = pool.toSorted(
    (a, b) => RATINGS.indexOf(a.grade) - RATINGS.indexOf(b.grade) || a.score - b.score || byId(a, b),
  );
  const edge = (weekday: number): number => Math.floor((weekday * rising.length) / WEEK);
  return Array.from({ length: WEEK }, (_, weekday) =>
    mixed(rising.slice(edge(weekday), Math.max(edge(weekday + 1), edge(weekday) + 1)), weekday),
  );
}

/** What a schedule must not change. */
export interface Past {
  schedule: Schedule;
  today: number;
  /** Whether a puzzle still has a page, listed or not. */
  hasPage(id: string): boolean;
}

/** The earlier weeks, with a gap for each day that must change. Readers keep the coming week, so that is settled too. */
function settledWeeks({ schedule, today, hasPage }: Past, pool: ReadonlySet<string>): (string | undefined)[][] {
  const settled = Math.floor(today / WEEK) + 2;
  return Array.from({ length: Math.max(settled, schedule.weeks.length) }, (_, week) =>
    Array.from({ length: WEEK }, (_, weekday) => {
      const id = idOn(schedule, week * WEEK + weekday);
      return id !== undefined && (week < settled ? hasPage(id) : pool.has(id)) ? id : undefined;
    }),
  );
}

function isCurrent({ schedule: { weeks, again }, hasPage }: Past, pool: ReadonlySet<string>): boolean {
  const repeating = new Set(weeks.slice(again).flat());
  return repeating.size === pool.size && [...pool].every((id) => repeating.has(id)) && weeks.flat().every(hasPage);
}

/** A schedule that gives every puzzle of the pool a turn, and changes no day that readers may have seen. */
export function scheduleFor(pool: readonly Candidate[], past?: Past): Schedule {
  if (pool.length === 0) return { weeks: [], again: 0 };
  const ids = new Set(pool.map(({ id }) => id));
  if (past && isCurrent(past, ids)) return past.schedule;
  const kept = past ? settledWeeks(past, ids) : [];
  // A puzzle that has left keeps its days, but does not come round again.
  const again = kept.findLastIndex((week) => week.some((id) => id !== undefined && !ids.has(id))) + 1;
  const lastDay = new Map(kept.flat().flatMap((id, day) => (id === undefined ? [] : [[id, day] as const])));
  const bands = bandsOf(pool);
  const longestWaiting = (week: number, weekday: number): string => {
    const id = bands[weekday].reduce((a, b) => ((lastDay.get(b) ?? -1) < (lastDay.get(a) ?? -1) ? b : a));
    lastDay.set(id, Math.max(lastDay.get(id) ?? 0, week * WEEK + weekday));
    return id;
  };
  const weeks = kept.map((days, week) => days.map((id, weekday) => id ?? longestWaiting(week, weekday)));
  while (pool.some(({ id }) => (lastDay.get(id) ?? -1) < again * WEEK))
    weeks.push(bands.map((_, weekday) => longestWaiting(weeks.length, weekday)));
  return { weeks, again };
}
