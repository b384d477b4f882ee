// The site's main screens. The puzzles are stored ones and the date is fixed, so only a change to the site moves them.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { load, total } from "../../scripts/bench/play.ts";
import { dayOf } from "../../src/base/daily.ts";
import { silent } from "../../src/base/report.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { serveFolder, type Served } from "../../src/publish/serve.ts";
import { buildSite } from "../../src/publish/site/site.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { pairOf } from "../../src/web/play/marks.ts";
import { expectPicture } from "../support/pictures.ts";
import { ADDRESS, tempFolder, writeFiles } from "../support/site.ts";
import { page, PHONE, travelTo, useBrowser } from "./browsing.ts";
import { axisCells } from "./play/support.ts";

useBrowser();

const stored = (name: string) => JSON.parse(readFileSync(`tests/fixtures/pictures/${name}.json`, "utf8"));
const puzzlesIn = (name: string): StoredPuzzle[] => stored(name).pieces.map(({ puzzle }) => puzzle);
const grids = puzzlesIn("en");
const { whodunit, child } = stored("illustrated");
const COLLECTIONS: Record<string, StoredPuzzle[]> = {
  club: grids,
  cases: [whodunit],
  little: [child],
  hanzi: puzzlesIn("zh"),
  siam: puzzlesIn("th"),
};

const week = [0, 1, 3, 2, 4, 1, 0].map((index) => grids[index].id).join(" ");
const DAYS = { format: 1, languages: { en: { first: dayOf("2026-03-02"), again: 0, weeks: [week] } } };

/** The first two days were solved on the day, and today's puzzle is under way. */
const saved = (puzzle: StoredPuzzle, ticks: number, on?: string) => {
  const moves = axisCells(puzzle)
    .slice(0, ticks)
    .map((cell) => ({ write: [[...pairOf(cell), "tick"]] }));
  const solves = on ? [{ on, seconds: 200 + moves.length, hints: 0 }] : [];
  const game = {
    version: 1,
    status: on ? "solved" : "started",
    moves,
    made: moves.length,
    seconds: 200 + moves.length,
    solves,
  };
  return [`zebrapress:game:${puzzle.id}`, JSON.stringify(game)];
};
const GAMES = [saved(grids[0], 99, "2026-03-02"), saved(grids[1], 99, "2026-03-03"), saved(grids[2], 3)];

const SCREENS = {
  home: "",
  browse: "browse/",
  collection: "collections/club/",
  puzzle: `puzzles/${grids[2].id}/`,
  solved: `puzzles/${grids[1].id}/`,
  whodunit: `puzzles/${whodunit.id}/`,
  child: `puzzles/${child.id}/`,
  progress: "progress/",
};

let folder: string;
let served: Served;

beforeAll(async () => {
  const files = Object.entries(COLLECTIONS).flatMap(([name, puzzles]) =>
    puzzles.map((puzzle, index) => [`content/puzzles/${name}/${index}.json`, JSON.stringify(puzzle)]),
  );
  writeFiles((folder = tempFolder()), { ...Object.fromEntries(files), "content/daily.json": JSON.stringify(DAYS) });
  await withWorkspace(folder, (workspace) => buildSite(workspace, ADDRESS, silent));
  served = await serveFolder(join(folder, "dist"), ADDRESS);
});

afterAll(async () => {
  await served?.close();
  rmSync(folder, { recursive: true, force: true });
});

test("a whodunit's page weighs at most 150 kB with its pictures", async () => {
  const files = await (await load(page, served.url + SCREENS.whodunit))();
  expect(files.filter(({ type }) => type === "image").length).toBeGreaterThan(15);
  expect(total(files)).toBeLessThanOrEqual(150_000);
});

describe.each([
  ["phone", PHONE],
  ["desktop", { width: 1280, height: 900 }],
])("on a %s", (device, viewport) => {
  test.each(Object.entries(SCREENS))("the %s screen looks as it did", async (name, path) => {
    await page.setViewport(viewport);
    await travelTo("2026-03-05");
    // The game's clock must stand still.
    await page.evaluateOnNewDocument(
      `setInterval = () => 0; ${JSON.stringify(GAMES)}.map((game) => localStorage.setItem(...game))`,
    );
    await page.goto(served.url + path, { waitUntil: "networkidle0" });
    await page.waitForFunction(
      '!document.querySelector(":is(daily-puzzle, player-diary, zebra-player):not([data-ready])")',
    );
    await page.evaluate("document.fonts.ready.then(() => document.getAnimations().forEach((one) => one.finish()))");
    await expectPicture(`site/${name}-${device}`, await page.screenshot(), 0.001);
  });
});
