import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { dailyNumber, dayOf, idOn, type Schedule } from "../../src/base/daily.ts";
import { silent } from "../../src/base/report.ts";
import { loadCollections } from "../../src/project/collection/load.ts";
import { recordBuiltSite } from "../../src/project/public/past.ts";
import { PUBLISHED } from "../../src/project/published.ts";
import { publicView, unlistedPuzzles, type PublicView } from "../../src/project/public/view.ts";
import { withhold } from "../../src/project/public/withhold.ts";
import { commissionFor, themesOf } from "../../src/project/revise/commission.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { change, idsIn, load, make, printed, replace } from "../support/collections.ts";
import { tempFolder, write } from "../support/folders.ts";

const recipe = (keys = "", name = "club") => ({
  [`content/collections/${name}.yaml`]: `sizes: 3x2\nthemes: houses, cafe\ncount: 14\n${keys}`,
});
const WORKFLOW = { ".github/workflows/pages.yml": readFileSync(".github/workflows/pages.yml", "utf8") };
const URL = { "content/site.yaml": "url: https://example.org/" };

function on(date: string): number {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${date}T12:00`) });
  return dayOf(date);
}
afterEach(() => void vi.useRealTimers());

/** What a build would publish. Only one that is built here can record that. */
const view = (folder: string, isBuiltHere = false): Promise<PublicView> =>
  withWorkspace(folder, async (workspace) => {
    const all = await loadCollections(workspace);
    if (isBuiltHere) await withhold(workspace, all, silent);
    const shown = await publicView(workspace, all, true);
    if (isBuiltHere) await recordBuiltSite(workspace, shown, true);
    return shown;
  });
const listedIn = ({ collections }: PublicView): string[] =>
  collections.flatMap(({ puzzles }) => puzzles.map(({ id }) => id));
const days = (schedule: Schedule, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, day) => idOn(schedule, from + day));

test("a puzzle with a QR code outlives its collection, and the user is told", async () => {
  const folder = tempFolder(recipe());
  await make(folder);
  expect(existsSync(join(folder, PUBLISHED))).toBe(false);
  await printed(folder, "club", { codes: true });
  const { puzzles } = await load(folder);
  const notes = await make(folder, { overrides: { seed: "other" } });
  expect(notes).toContainEqual(
    expect.stringMatching(/14 puzzles that left, so each keeps its page.*content\/published/),
  );
  const { unlisted } = await view(folder);
  expect(unlistedPuzzles(folder, [], unlisted).map(({ puzzle }) => puzzle)).toEqual(expect.arrayContaining(puzzles));

  writeFileSync(join(folder, PUBLISHED, `${puzzles[1].id}.json`), JSON.stringify({ ...puzzles[1], clues: [] }));
  expect(() => unlistedPuzzles(folder, [], unlisted)).toThrow(/is no longer the puzzle that was published/);
});

describe("`publish`", () => {
  test.each([
    ["", "all", 14, 0],
    ["series: S", "links", 0, 14],
    ["book: { isbn: 978-0-306-40615-7 }", "links", 0, 14],
    ["series: S\nbook: { qr: false }", "links", 0, 0],
    ["series: S\npublish: all", "all", 14, 0],
    ["publish: sample", "sample", 3, 11],
    ["publish: none", "none", 0, 0],
  ])("with %j is %s", async (keys, publish, listed, unlisted) => {
    const folder = tempFolder(recipe(keys));
    await make(folder);
    const shown = await view(folder);
    const dailies = new Set(shown.schedules.en.weeks.flat()).size;
    expect([(await load(folder)).publish, listedIn(shown).length, shown.unlisted.length]).toEqual([
      publish,
      listed,
      unlisted,
    ]);
    expect(dailies).toBe(publish === "all" ? 14 : 0);
  });

  test("is `links` for good once a collection has gone to a press, and no day has it if none had", async () => {
    const folder = tempFolder({ ...recipe(), ...URL });
    await make(folder);
    await printed(folder, "club", { pressed: true, codes: true });
    await make(folder, { overrides: { count: 15 } });
    const shown = await view(folder);
    expect([listedIn(shown), shown.unlisted.length, shown.schedules.en.weeks.flat()]).toEqual([[], 15, []]);
    write(folder, recipe("publish: none"));
    expect((await view(folder)).unlisted).toEqual([]);
  });

  test.each([
    ["publish: none", "a build", 0],
    ["publish: none", "puzzles", 0],
    ["publish: links\nbook: { qr: false }", "a build", 0],
    ["publish: sample\nbook: { qr: false }", "puzzles", 3],
  ])("%j, seen by %s on the day that the puzzles were made, holds on later days", async (keys, by, listed) => {
    on("2027-03-03");
    const folder = tempFolder({ ...recipe(), ...URL });
    await make(folder);
    await replace(folder, ["1"]);
    write(folder, recipe(keys));
    await (by === "puzzles" ? make(folder) : view(folder, true));
    on("2027-03-05");
    const shown = await view(folder, true);
    expect([listedIn(shown).length, shown.unlisted, shown.schedules.en.weeks.flat()]).toEqual([listed, [], []]);
  });

  test("`none` keeps the pages that a printed book's codes have led to", async () => {
    const folder = tempFolder({ ...recipe("series: S"), ...URL });
    await make(folder);
    await printed(folder, "club", { pressed: true, codes: true });
    const before = await view(folder, true);
    write(folder, recipe("series: S\npublish: none"));
    expect([before.unlisted.length, (await view(folder, true)).unlisted]).toEqual([14, before.unlisted]);
  });

  test("keeps the pages and the days that were public, and gives it no more days", async () => {
    const first = on("2027-03-03");
    const folder = tempFolder({ ...recipe(), ...recipe("", "free") });
    await make(folder);
    const [before, ids] = [await view(folder, true), await idsIn(folder)];
    const now = on("2027-03-20");
    write(folder, recipe("publish: none"));
    const after = await view(folder);
    expect(after.unlisted).toEqual(ids.toSorted());
    expect(days(after.schedules.en, first, now)).toEqual(days(before.schedules.en, first, now));
    expect(days(after.schedules.en, now + 1, now + 400).filter((id) => !id || ids.includes(id))).toEqual([]);
  });
});

describe.each([
  ["the workflow", WORKFLOW],
  ["an address", URL],
])("a site that is built elsewhere, in a folder with %s,", (_, files) => {
  test("starts at No. 1, and keeps its days, links and numbers through every command", async () => {
    const first = on("2027-03-03");
    const folder = tempFolder({ ...recipe(), ...files });
    await make(folder);
    const steps = [
      () => make(folder, { overrides: { count: 15 } }),
      () => replace(folder, ["1", "2"]),
      () => change(folder, { kind: "drop", puzzles: ["3"] }),
      async () => (rmSync(join(folder, "content/puzzles/club", `${(await idsIn(folder))[0]}.json`)), make(folder)),
      () => make(folder, { overrides: { seed: "other" } }),
    ];
    for (const [month, step] of steps.entries()) {
      const now = on(`2027-0${month + 4}-10`);
      const before = await view(folder);
      await step();
      const after = await view(folder);
      expect(days(after.schedules.en, first, now + 7)).toEqual(days(before.schedules.en, first, now + 7));
      expect(dailyNumber(after.schedules.en, first + 1)).toBe(2);
      expect([...listedIn(after), ...after.unlisted]).toEqual(
        expect.arrayContaining([...listedIn(before), ...before.unlisted]),
      );
      if (month === 0) expect(listedIn(after).slice(0, 14)).toEqual(listedIn(before));
      // A later build, which can record nothing, deals the same days.
      on(`2027-0${month + 5}-09`);
      expect((await view(folder)).schedules).toEqual(after.schedules);
    }
  });

  test("keeps the numbers of puzzles that were made before it was hosted", async () => {
    const folder = tempFolder(recipe());
    await make(folder);
    const before = await idsIn(folder);
    write(folder, files);
    await make(folder, { overrides: { count: 28 } });
    expect((await idsIn(folder)).slice(0, 14)).toEqual(before);
  });

  test("keeps the days that the last release dealt it with no record", async () => {
    const now = on("2027-03-03");
    const folder = tempFolder(files);
    cpSync("tests/fixtures/folder-2", folder, { recursive: true });
    const released = JSON.parse(readFileSync("tests/fixtures/site/daily-1.json", "utf8")).languages.en;
    const schedule = { ...released, first: 0, weeks: released.weeks.map((week: string) => week.split(" ")) };
    const ids = await idsIn(folder);
    await make(folder, { collection: "club", overrides: { seed: "other" } });
    const { schedules, unlisted } = await view(folder);
    expect(days(schedules.en, 0, now + 7)).toEqual(days(schedule, 0, now + 7));
    expect([dailyNumber(schedules.en, now), unlisted]).toEqual([now + 1, ids.toSorted()]);
  });
});

test("a released schedule keeps its numbers and its days", async () => {
  const now = on("2027-03-03");
  const text = readFileSync("tests/fixtures/site/daily-1.json", "utf8");
  const folder = tempFolder({ "content/daily.json": text });
  cpSync("tests/fixtures/folder-2", folder, { recursive: true });
  const { en } = (await view(folder)).schedules;
  expect([dailyNumber(en, now), days(en, 0, 13).join(" ")]).toEqual([
    now + 1,
    JSON.parse(text).languages.en.weeks.join(" "),
  ]);
});

test("a clone that commits no puzzles records none for its workflow", async () => {
  const folder = tempFolder({ ...recipe(), ...WORKFLOW, ".gitignore": readFileSync(".gitignore", "utf8") });
  await make(folder);
  expect(existsSync(join(folder, PUBLISHED))).toBe(false);
});

test("a collection that names no theme gets none of the user's own", async () => {
  const pupils = "categories: [{ name: A, items: [Pupila, Pupilb, Pupilc] }, { name: B, items: [x, y, z] }]";
  const folder = tempFolder({
    "content/collections/club.yaml": "sizes: 3x2\ngrades: easy\ncount: 2",
    "content/themes/a-class.yaml": pupils,
    "content/themes/cafe.yaml": pupils,
  });
  expect(await make(folder)).toEqual([expect.stringContaining("your own themes (a-class, cafe) are used only where")]);
  const drawnOn = themesOf(await commissionFor(folder, "club", { sizes: ["3x2"] }));
  expect(drawnOn.length).toBeGreaterThan(10);
  expect(JSON.stringify(drawnOn)).not.toContain("Pupila");
});
