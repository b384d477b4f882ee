import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dateOfDay, dayOf, idOn, type Schedule } from "../../../src/base/daily.ts";
import { monthOf } from "../../../src/web/archive/calendar.ts";
import { dateText } from "../../../src/web/play/time.ts";
import { axeViolations } from "../../support/site.ts";
import { axisCells } from "../play/support.ts";
import {
  count,
  downloaded,
  follow,
  following,
  HINT,
  isInSight,
  listed,
  open,
  page,
  PHONE,
  press,
  puzzles,
  puzzlesOf,
  ready,
  savedGame,
  says,
  site,
  staircase,
  textOf,
  tick,
  travelTo,
  useBrowser,
  visit,
} from "../browsing.ts";

useBrowser();

const schedule = (): Schedule => JSON.parse(readFileSync(join(site.out, "daily/en.json"), "utf8"));
const puzzleOn = (date: string) => puzzles.find(({ id }) => id === idOn(schedule(), dayOf(date)))!;

/** A day of a month after the one in which the site was built. */
const dateAt = (day: number, months = 2): string => dateOfDay(monthOf(schedule().first, months) + day - 1);
const numberOn = (date: string): number => dayOf(date) - schedule().first + 1;
const titleOn = (date: string): string => `Daily No. ${numberOn(date)} · ${dateText(date, "en")}`;

async function solveOn(date: string): Promise<void> {
  await travelTo(date);
  await visit("today/");
  await ready();
  expect(page.url()).toBe(site.urlOf(puzzleOn(date)));
  await finish(date);
}

async function finish(date: string): Promise<void> {
  await tick(axisCells(puzzleOn(date)));
  if (puzzleOn(date).culprit) await press('[data-do="accuse"][value="2"]');
}

test("the days have every English puzzle, the whodunit too, but none for children", () => {
  const expected = puzzles.filter(
    (puzzle) => puzzle.language === "en" && !["first-steps", "picture-puzzles"].flatMap(puzzlesOf).includes(puzzle),
  );
  expect(new Set(schedule().weeks.flat())).toEqual(new Set(expected.map(({ id }) => id)));
});

test("a new site's first daily is No. 1, and its calendar has no earlier day", async () => {
  const first = dateOfDay(schedule().first);
  await solveOn(first);
  await press(".share");
  expect(await textOf(".result")).toContain("Daily No. 1 ·");
  await visit("");
  await page.waitForSelector("daily-puzzle[data-ready]");
  expect([await textOf(".day-number"), await count(".week a")]).toEqual(["No. 1", 1]);
  await visit("progress/");
  await page.waitForSelector("player-diary[data-ready]");
  expect([await count("td a"), await count("[name=earlier][aria-disabled=true]")]).toEqual([1, 1]);
});

test("a phone's home page opens on the day's puzzle and the game under way", async () => {
  await page.setViewport(PHONE);
  await travelTo(dateAt(5));
  const other = puzzleOn(dateAt(5)) === staircase ? following : staircase;
  await open(other);
  await page.tap("[data-cell]");
  await visit("");
  await page.waitForSelector("daily-puzzle[data-ready]");
  expect(await page.$eval("daily-puzzle h2", (heading) => heading.textContent)).toBe(
    `Puzzle of the day · ${dateText(dateAt(5), "en")}`,
  );
  expect([await textOf(".day-number"), await listed()]).toEqual([
    `No. ${numberOn(dateAt(5))}`,
    [puzzleOn(dateAt(5)).id, other.id],
  ]);
  expect([await isInSight("daily-puzzle .button"), await isInSight(".continue a")]).toEqual([true, true]);
});

test("a finish gives a result with the day's number, and nothing of the answer", async () => {
  await solveOn(dateAt(5));
  await press(".share");
  const [result, { solution, title }] = [await textOf(".result"), puzzleOn(dateAt(5))];
  expect(result).toContain(titleOn(dateAt(5)));
  expect(result).toMatch(/ · 5 \w+\n.*\n⏱️ 0:\d\d\n🦓 No hints\nhttp/);
  expect(
    solution.flatMap((row) => row.slice(1)).filter((item) => result.replace(title, "").split(/\s/).includes(item)),
  ).toEqual([]);
});

test("a daily that was solved on an earlier day is a fresh try, with its own number and time", async () => {
  const { id } = puzzleOn(dateAt(5));
  const dates = Array.from({ length: 400 }, (_, ahead) => dateOfDay(dayOf(dateAt(6)) + ahead));
  const later = dates.find((date) => puzzleOn(date).id === id)!;
  const invitation = async (): Promise<string> => {
    await visit("");
    await page.waitForSelector("daily-puzzle[data-ready]");
    return textOf("daily-puzzle");
  };
  await solveOn(dateAt(5));
  expect(await invitation()).toMatch(/Solved[^]*See your result/);
  await travelTo(later);
  expect(await invitation()).toMatch(/^((?!Solved)[^])*Solve this puzzle/);
  await follow("daily-puzzle .button");
  await ready();
  expect([await count("[data-sign]"), await textOf(".clock")]).toEqual([0, "0:00"]);
  await press(HINT);
  await finish(later);
  await press(".share");
  expect(await textOf(".result")).toMatch(new RegExp(`No\\. ${numberOn(later)} [^]*1 hint`));
  expect((await savedGame({ id })).solves).toMatchObject([{ on: dateAt(5) }, { on: later, hints: 1 }]);
});

test("a daily that is finished after midnight keeps its number and the streak, and says so", async () => {
  await travelTo(dateAt(5));
  await open(puzzleOn(dateAt(5)));
  await press('[data-clue="0"]');
  await travelTo(dateAt(6));
  await open(puzzleOn(dateAt(5)));
  await finish(dateAt(5));
  await press(".share");
  expect(await textOf(".coach")).toMatch(new RegExp(`counts for that day[^]*${titleOn(dateAt(5))}`));
  await visit("");
  await says(".streak", "1 day in a row");
});

test("two days make a streak, which export and import carry with the calendar and the times", async () => {
  for (const date of [dateAt(4), dateAt(5)]) await solveOn(date);
  await follow('.sections [href$="/progress/"]');
  await page.waitForSelector("player-diary[data-ready]");
  const diary = async () => [
    await textOf("[data-figure=current]"),
    await count("td [data-day=on-time]"),
    await textOf(".times div"),
  ];
  const before = await diary();
  expect([before, await count("td a")]).toEqual([["2", 2, expect.stringMatching(/×\d \w+\s+\d\s+0:\d\d/)], 5]);
  expect(await axeViolations(page)).toEqual([]);
  await press("[name=export]");
  const file = await downloaded();
  await page.evaluate("localStorage.clear()");
  await page.reload();
  await says(".times", "Solve a puzzle");
  await (await page.$("zebra-progress input"))!.uploadFile(file);
  await expect.poll(diary).toEqual(before);
  await press("[name=earlier]");
  await follow("td a");
  expect([page.url(), await page.$eval("daily-number", (day) => day.textContent)]).toEqual([
    `${site.urlOf(puzzleOn(dateAt(1, 1)))}?day=${numberOn(dateAt(1, 1))}`,
    titleOn(dateAt(1, 1)),
  ]);
});
