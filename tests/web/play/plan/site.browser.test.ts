import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { dayOf, idOn, today } from "../../../../src/base/daily.ts";
import { silent } from "../../../../src/base/report.ts";
import { withWorkspace } from "../../../../src/project/workspace/workspace.ts";
import { serveFolder, type Served } from "../../../../src/publish/serve.ts";
import { buildSite } from "../../../../src/publish/site/site.ts";
import type { StoredPlan } from "../../../../src/puzzle/plan/stored.ts";
import { madePlans } from "../../../support/plans.ts";
import { ADDRESS, axeViolations, tempFolder, writeFiles } from "../../../support/site.ts";
import { HINT, bare, count, downloaded, failRequests, isSolved, page, press, printedBy } from "../../browsing.ts";
import { ready, savedGame, says, textOf, useBrowser } from "../../browsing.ts";
import { square } from "./support.ts";

useBrowser({ offline: true });

const folder = tempFolder();
let plans: StoredPlan[];
let served: Served;

beforeAll(async () => {
  plans = madePlans([6], 1, { grades: ["beginner", "easy", "medium", "hard"] });
  writeFiles(
    folder,
    Object.fromEntries(plans.map((plan) => [`content/puzzles/plans/${plan.id}.json`, JSON.stringify(plan)])),
  );
  await withWorkspace(folder, (workspace) => buildSite(workspace, ADDRESS, silent));
  served = await serveFolder(join(folder, "dist"), ADDRESS);
});

afterAll(async () => {
  await served?.close();
  rmSync(folder, { recursive: true, force: true });
});

const withoutWorker = () => page.evaluateOnNewDocument("delete Navigator.prototype.serviceWorker");

async function openPlan({ id }: StoredPlan, { url } = served): Promise<void> {
  await page.goto(`${url}puzzles/${id}/`);
  await ready();
}

const accuse = ({ people, culprit }: StoredPlan) =>
  press(`[data-do=accuse][value="${people.items.indexOf(culprit!.item!)}"]`);

async function placeFirst(count: number, { people, solution }: StoredPlan): Promise<void> {
  for (const [who, name] of people.items.slice(0, count).entries()) {
    await press(`[name=card][value="${who}"]`);
    await press(square(solution[name]));
  }
}

test("with no script, a page has the plan, its cards and its worked solution, and shows no answer", async () => {
  const [plan] = plans;
  await page.setJavaScriptEnabled(false);
  await page.goto(`${served.url}puzzles/${plan.id}/`);
  const text = await textOf(".puzzle");
  for (const clue of plan.clues) expect(text).toContain(clue.text);
  expect(text).not.toContain(plan.answer);
  expect(await page.$eval(".blank .plan use", (drawing) => drawing.getBoundingClientRect().width)).toBeGreaterThan(400);
  expect([await count(".blank .face"), await count(".answer .face")]).toEqual([0, 6]);
  await press(".solution summary");
  for (const cell of Object.values(plan.solution)) expect(await textOf(".solution")).toContain(cell);
});

test("hints are fetched only when asked for, and if that fails the page says so and counts none", async () => {
  await withoutWorker();
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await failRequests(/assets\/help\./);
  await openPlan(plans[0]);
  await placeFirst(1, plans[0]);
  expect(asked.join()).not.toMatch(/assets\/help\./);
  await press(HINT);
  await says(".advice", "The hints did not load");
  expect((await savedGame(plans[0])).hints).toBe(0);
});

test("a visited plan is solved by hints with no network, and its steps can then be walked through", async () => {
  const [plan, host] = [plans[3], await serveFolder(join(folder, "dist"), ADDRESS)];
  onTestFinished(() => host.close().catch(() => {}));
  await openPlan(plan, host);
  await page.waitForFunction("navigator.serviceWorker.controller");
  await host.close();
  await (await page.createCDPSession()).send("Network.clearBrowserCache");
  await openPlan(plan, host);
  await press(HINT);
  await says(".advice", "part 1 of 3");
  await press(HINT, 2);
  expect([await count("[data-light=target]"), await axeViolations(page)]).toEqual([expect.toSatisfy(Boolean), []]);
  await page.$eval(HINT, (button) => {
    for (let presses = 0; presses < 500 && !document.querySelector("[data-do=accuse]"); presses++)
      (button as HTMLElement).click();
  });
  await accuse(plan);
  expect(await textOf(".advice")).toContain(plan.answer);
  await page.$eval(".replies [data-do=walk]", (button) => (button as HTMLElement).click());
  await says(".advice", "Step 1 of");
  expect(await count("[data-who]")).toBeLessThan(2);
});

test("a plan is the puzzle of the day, counts in the streak, and goes through a progress file", async () => {
  await withoutWorker();
  const schedule = JSON.parse(readFileSync(join(folder, "dist/daily/en.json"), "utf8"));
  const plan = plans.find(({ id }) => id === idOn(schedule, dayOf(today())))!;
  await openPlan(plan);
  await placeFirst(6, plan);
  await accuse(plan);
  await page.$eval(".share", (button) => (button as HTMLElement).click());
  const result = await textOf(".result");
  expect(result).toMatch(/Daily No\. \d+[^]*6×6[^]*No hints/);
  expect(result.replace(plan.title, "")).not.toContain(plan.culprit!.item);
  await page.goto(`${served.url}progress/`);
  await page.waitForSelector("player-diary[data-ready]");
  await press("zebra-progress [name=export]");
  const file = await downloaded();
  await page.evaluate("localStorage.clear()");
  await (await page.$("zebra-progress input"))!.uploadFile(file);
  await says("zebra-progress p", "Imported one game");
  await expect.poll(() => count("player-diary a[data-day=on-time]"), { timeout: 60_000 }).toBe(1);
  await openPlan(plan);
  expect(await isSolved()).toBe(true);
});

test("Print sets a sheet with the plan's clues, and so does the browser's own menu", async () => {
  await withoutWorker();
  const [plan] = plans;
  await openPlan(plan);
  const plain = await printedBy(() => page.evaluate("print()"));
  const typeset = await printedBy("[data-do=print]");
  expect(typeset).toHaveLength(1);
  for (const sheets of [plain, typeset]) {
    for (const { text } of plan.clues) expect(sheets[0]).toContain(bare(text));
    expect(sheets.join()).not.toContain(bare(plan.answer!));
  }
});
