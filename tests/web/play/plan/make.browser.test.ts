import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import type { StoredPlan } from "../../../../src/puzzle/plan/stored.ts";
import { packPuzzle } from "../../../../src/web/play/make/link.ts";
import { command } from "../../../support/command.ts";
import { axeViolations, tempFolder } from "../../../support/site.ts";
import { PHONE, bare, count, downloaded, failRequests, follow, openMaker, page, pagesReady } from "../../browsing.ts";
import { press, printedBy, ready, says, site, textOf, typeInto, useBrowser, valueOf, visit } from "../../browsing.ts";
import { square, teaRoom } from "./support.ts";

useBrowser();

async function openPlanMaker(prefix = ""): Promise<void> {
  await visit(`${prefix}make/plan/`);
  await page.waitForSelector("[name=setting]:checked");
}

async function madePuzzle<Puzzle = StoredPlan>(): Promise<Puzzle> {
  await press("[value=one]");
  await ready();
  await press("[name=download]");
  return JSON.parse(readFileSync(await downloaded(), "utf8"));
}

async function byCommand(flags: string): Promise<unknown> {
  const folder = tempFolder();
  await command(folder, `new ${flags} --no-prompts --out made.json`);
  return JSON.parse(readFileSync(join(folder, "made.json"), "utf8"));
}

const openGrades = () =>
  page.$$eval("[name=grade] option:enabled", (options) => options.map((option) => option.getAttribute("value")));

it("makes the command's plan for a seed, which is played, kept, shared and printed", async () => {
  await page.setViewport(PHONE);
  await openMaker();
  await follow('.chips [href$="/make/plan/"]');
  await page.waitForSelector("[name=setting]:checked");
  await press("[name=setting][value=ship]");
  await page.select("[name=side]", "7");
  await page.select("[name=grade]", "hard");
  await typeInto("seed", "gull");
  expect(await axeViolations(page)).toEqual([]);
  const plan = await madePuzzle();
  expect(plan).toEqual(await byCommand("--family plan --theme ship --size 7x7 --grade hard --seed gull"));
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  const placed = `${square(plan.solution[plan.people.items[0]])}[data-who="0"]`;
  await press(square(plan.solution[plan.people.items[0]]));
  await page.reload();
  await page.waitForSelector(placed);
  await page.waitForSelector("[name=setting][value=ship]:checked");
  expect([await valueOf("[name=side]"), await valueOf("[name=grade]")]).toEqual(["7", "hard"]);

  // A game is saved under its puzzle's id, so the link's plan is the same one.
  await page.goto(await valueOf("[name=link]"));
  await page.waitForSelector(placed);
  const [sheet] = await printedBy("[name=print]");
  for (const { text } of plan.clues) expect(sheet).toContain(bare(text));
});

it("makes the command's grid for a seed too, and loads nothing of plans for it", async () => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(new URL(request.url()).pathname));
  await openMaker();
  for (const [name, value] of Object.entries({ theme: "cafe", grade: "easy" }))
    await page.select(`[name=${name}]`, value);
  await typeInto("seed", "gull");
  expect(await madePuzzle()).toEqual(await byCommand("--theme cafe --size 4x3 --grade easy --seed gull"));
  const scripts = loaded.filter((path) => path.endsWith(".js"));
  expect(scripts.filter((path) => path.includes("make.worker"))).toHaveLength(1);
  // All that reads a floor has this property.
  const sourceOf = (path: string) => readFileSync(join(site.out, path.slice("/club/".length)), "utf8");
  expect(scripts.filter((path) => sourceOf(path).includes("areaAt"))).toEqual([]);
  expect(loaded.filter((path) => /plan/i.test(path))).toEqual([]);
});

it("offers only the grades of the size and the settings of the language", async () => {
  await openPlanMaker();
  await page.select("[name=grade]", "expert");
  await page.select("[name=side]", "4");
  await expect.poll(openGrades).toEqual(["beginner", "easy", "medium"]);
  expect(await valueOf("[name=grade]")).toBe("medium");
  await page.select("[name=side]", "5");
  await expect.poll(() => valueOf("[name=grade]")).toBe("expert");

  await page.focus("[name=setting]:checked");
  await page.keyboard.press("ArrowDown");
  await page.waitForSelector(".settings label:nth-child(2) :checked:focus");
  await page.select("[name=language]", "th");
  await page.waitForSelector("[name=setting][value=riverside]:checked");
  expect([await count("[name=setting]"), await count("label[hidden] [name=mixed]")]).toEqual([1, 1]);
  expect(await madePuzzle()).toMatchObject({ language: "th", theme: "riverside", difficulty: { grade: "expert" } });
});

it("makes a class set at the pupils' own levels, and refuses a level that a plan cannot have", async () => {
  await openPlanMaker();
  await page.select("[name=side]", "5");
  await press(".classroom summary");
  await typeInto("pupils", "Name,Level\nAmara,4x3\nBo,1");
  await says(".roll.problem", "this setting does not have");
  await typeInto("pupils", "Name,Level\nAmara,hard 4x4\nBo,1");
  await says(".roll.problem", "this size does not offer");
  await typeInto("pupils", "Name,Level\nAmarantha,hard 6x6\nBonifacio,1");
  await says(".roll", "2 names");
  await press("[value=set]");
  await pagesReady();
  const [first, second, ...key] = await printedBy("[name=print]");
  expect([first, second]).toEqual([expect.stringContaining("Amarantha"), expect.stringContaining("Bonifacio")]);
  expect(key.join()).toMatch(/Amarantha.*Hard.*Bonifacio.*Beginner/i);
  expect(await textOf(".kept")).toContain("Class set of 2");
});

it("makes a book, which is kept, in the page's language", async () => {
  await openPlanMaker("zh/");
  await page.select("[name=side]", "5");
  await typeInto("heading", "石榴案卷");
  await page.locator("[name=puzzles]").fill("3");
  await page.keyboard.press("Enter");
  await pagesReady();
  await page.reload();
  await pagesReady();
  const pages = await printedBy("[name=print]");
  expect(pages[0]).toContain("石榴案卷");
  expect(pages.length).toBeGreaterThan(5);
  expect(await textOf("zebra-maker form")).not.toMatch(/undefined|planMake/);
  expect(await axeViolations(page)).toEqual([]);
});

it("hands a plan's link that is given to the grids' page on to the page for links", async () => {
  await visit(`make/#${await packPuzzle(teaRoom)}`);
  await expect.poll(() => new URL(page.url()).pathname, { timeout: 60_000 }).toBe("/club/play/");
  await says("h1", teaRoom.title);
});

it("says so when the settings are out of reach", async () => {
  await failRequests(/themes-plan/);
  await visit("make/plan/");
  await says(".reading.problem", "The settings could not be loaded");
  await press("[value=one]");
  expect(await count("zebra-player")).toBe(0);
});
