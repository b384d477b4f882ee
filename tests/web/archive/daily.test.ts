import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRADES } from "../../../src/puzzle/grade.ts";
import { dateOf, dateOfDay, dayOf, idOn, isTurn, turnsOf, type Schedule } from "../../../src/base/daily.ts";
import { statusOn, streaksOf, timesOf } from "../../../src/web/archive/habit.ts";
import type { Listed } from "../../../src/web/archive/puzzle-index.ts";
import { scheduleFor as dealt, unrecordedSchedule } from "../../../src/project/public/schedule.ts";
import { NEW_GAME, play, undo, type Game, type Solve } from "../../../src/web/play/game.ts";
import { parseSavedGame, savedFrom } from "../../../src/web/play/saved-game.ts";
import { asDaily, withSolve } from "../../../src/web/play/solves.ts";
import { fixture } from "../play/support.ts";

const puzzleAt = (index: number): Listed => ({
  id: `p${index}`,
  title: "",
  grade: GRADES[index % 5],
  score: (index % 5) * 1000 + index,
  size: "4x3",
  theme: "",
  language: "en",
  collection: ["grids", "houses", "whodunits"][index % 3],
  number: index + 1,
});
const poolOf = (count: number): Listed[] => Array.from({ length: count }, (_, index) => puzzleAt(index));
const scheduleFor = (
  pool: Listed[],
  { schedule = undefined as Schedule | undefined, today = 0, hasPage = (id: string) => id !== "" } = {},
) => dealt(pool, { schedule, today, mayKeep: hasPage });
const daysOf = (schedule: Schedule, count: number, from = 0) =>
  Array.from({ length: count }, (_, day) => idOn(schedule, from + day));

describe("the puzzle of the day", () => {
  test("holds from midnight to midnight, and weeks start on Monday", () => {
    expect([0, 23].map((hour) => dateOf(new Date(2027, 2, 5, hour)))).toEqual(["2027-03-05", "2027-03-05"]);
    expect([dayOf("2027-03-01") % 7, dateOfDay(dayOf("2028-02-29"))]).toEqual([0, "2028-02-29"]);
  });

  test.each([1, 3, 7, 40, 210])("of %i puzzles gets harder through each week, and all have a turn", (count) => {
    const pool = poolOf(count);
    const schedule = scheduleFor(pool);
    for (const week of schedule.weeks) {
      const scores = week.map((id) => pool.find((puzzle) => puzzle.id === id)!.score);
      expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    }
    expect(new Set(daysOf(schedule, Math.ceil(count / 7) * 7)).size).toBe(count);
  });

  test.each([24, 40, 100, 858])("of %i puzzles has none again for weeks, however often they come round", (count) => {
    const ids = daysOf(scheduleFor(poolOf(count), { today: 400 }), 2000, 400);
    const waits = ids.flatMap((id, day) => (ids.includes(id, day + 1) ? ids.indexOf(id, day + 1) - day : []));
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(count < 70 ? Math.floor(count / 7) * 7 : count / 2 - 7);
  });

  test("of an earlier version stops coming back after seven days", () => {
    const schedule = unrecordedSchedule(poolOf(24));
    const ids = daysOf(scheduleFor(poolOf(24), { schedule, today: 30 }), 200, 42);
    expect([idOn(schedule, 21), ids.filter((id, day) => id === ids[day + 7])]).toEqual([idOn(schedule, 28), []]);
  });

  test("mixes the collections in every week", () => {
    for (const week of scheduleFor(poolOf(210)).weeks)
      expect(new Set(week.map((id) => Number(id.slice(1)) % 3)).size).toBeGreaterThan(1);
  });

  test("stays, for the past and the coming week, however puzzles are added or retired", () => {
    const edit = fc.record({ wait: fc.nat(200), pool: fc.subarray(poolOf(60), { minLength: 1 }) });
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      let [schedule, today] = [scheduleFor(poolOf(20)), 0];
      for (const { wait, pool } of edits) {
        today += wait;
        const next = scheduleFor(pool, { schedule, today, hasPage: () => true });
        expect(daysOf(next, today + 8)).toEqual(daysOf(schedule, today + 8));
        expect(new Set(daysOf(next, next.weeks.length * 7, today + 14 + next.weeks.length * 7))).toEqual(
          new Set(pool.map(({ id }) => id)),
        );
        expect(scheduleFor(pool, { schedule: next, today: today + 99, hasPage: () => true })).toBe(next);
        schedule = next;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("changes only the days of a puzzle that has lost its page", () => {
    const schedule = scheduleFor(poolOf(20));
    const next = scheduleFor(poolOf(19), { schedule, today: 50, hasPage: (id) => id !== "p19" });
    const changed = daysOf(schedule, 58).filter((id, day) => id !== idOn(next, day));
    expect([new Set(changed), next.weeks.flat().includes("p19")]).toEqual([new Set(["p19"]), false]);
  });

  test("is known to its own page", () => {
    const schedule = scheduleFor(poolOf(20));
    expect(daysOf(schedule, 99).map((_, day) => isTurn(turnsOf(schedule, "p4"), day))).toEqual(
      daysOf(schedule, 99).map((id) => id === "p4"),
    );
  });
});

describe("a player's games", () => {
  const schedule = scheduleFor(poolOf(70));
  const solved = (...solves: Solve[]) => savedFrom({ ...NEW_GAME, solved: true, solves }, 1);

  test("make a streak of the days solved on time, which today does not break", () => {
    const on = (day: number, late = 0) =>
      [idOn(schedule, day)!, solved({ on: dateOfDay(day + late), seconds: 9, hints: 0 })] as const;
    const games = new Map([on(1), on(2), on(3), on(4, 1), on(5), on(6)]);
    expect([6, 7, 8].map((today) => streaksOf(schedule, games, today))).toEqual(
      [2, 2, 0].map((current) => ({ current, best: 3 })),
    );
  });

  const tried = (day: number, opened: number, from = NEW_GAME): Game => ({
    ...play(asDaily(from, dateOfDay(day), dateOfDay(opened)), { write: [[0, 8, "tick"]] }),
    seconds: day,
  });
  const finished = (game: Game, on: number): Game => withSolve({ ...game, solved: true }, dateOfDay(on));
  const gamesOf = (...days: [number, Game][]) =>
    new Map(days.map(([day, game]) => [idOn(schedule, day)!, parseSavedGame(savedFrom(game, 1))!]));

  test("keep a streak through midnight, but only for a puzzle that was opened on its day", () => {
    const streakOn = (today: number, game: Game) =>
      streaksOf(schedule, gamesOf([1, finished(tried(1, 1), 1)], [2, game]), today).current;
    expect([
      streakOn(3, tried(2, 2)),
      streakOn(3, finished(tried(2, 2), 3)),
      streakOn(3, finished(tried(2, 3), 3)),
      streakOn(4, tried(2, 2)),
    ]).toEqual([1, 2, 0, 0]);
    expect(statusOn(schedule, gamesOf([2, finished(tried(2, 2), 4)]), 2)).toBe("solved");
  });

  test("keep a streak over a day that had no puzzle", () => {
    const gapped = { ...schedule, weeks: schedule.weeks.map((week) => week.with(2, "")) };
    const games = gamesOf([1, finished(tried(1, 1), 1)], [3, finished(tried(3, 3), 3)]);
    expect([schedule, gapped].map((one) => streaksOf(one, games, 3).current)).toEqual([1, 2]);
  });

  test("open afresh as the puzzle of a later day, and keep the earlier solve", () => {
    const first = finished(tried(2, 2), 2);
    expect(asDaily(first, dateOfDay(2), dateOfDay(5))).toBe(first);
    const fresh = asDaily(first, dateOfDay(9), dateOfDay(9));
    expect(fresh).toMatchObject({ seconds: 0, finish: undefined, day: dateOfDay(9) });
    expect(undo(fresh)).toMatchObject({ seconds: 2, finish: first.finish, day: dateOfDay(2) });
    const again = tried(9, 9, first);
    expect([first, again, finished(again, 9)].map((game) => statusOn(schedule, gamesOf([9, game]), 9))).toEqual([
      "new",
      "started",
      "on-time",
    ]);
    expect(finished(again, 9).solves!.map(({ seconds }) => seconds)).toEqual([2, 9]);
  });

  test("give times by size and grade, from first solves, with a best only where there was no help", () => {
    const solve = (seconds: number, hints = 0): Solve => ({ on: "2027-01-01", seconds, hints });
    const old = parseSavedGame(JSON.parse(fixture("progress-1.json")).games["0123456789ab"])!;
    const games = new Map(
      Object.entries({
        p0: solved(solve(50, 1)),
        p5: solved(solve(70), solve(5)),
        p10: solved(solve(90)),
        p1: solved({ ...solve(8), peeked: true }),
        p2: old,
      }),
    );
    expect(timesOf(poolOf(20), games)).toEqual([
      { size: "4x3", grade: "beginner", solved: 3, best: 70, median: 70 },
      { size: "4x3", grade: "easy", solved: 1, best: undefined, median: 8 },
      { size: "4x3", grade: "medium", solved: 1, best: 12, median: 12 },
    ]);
  });
});
