// How soon the workbench's page shows what the user has done. Times are taken in the browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { writeFileWhole } from "../../src/project/disk/write.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { inEmptyFolder, measure, median, report } from "./measure.ts";

const RECIPE = "sizes: [4x3, 5x3, 5x4]\ncount: 200\nbook: { trim: 6x9 }\n";
const ROUNDS = 3;
const EDITS = 7;
/** Between two edits, as a user would pause. */
const REST_MS = 1500;

/** Runs in the page: from the call that saves something until `shown` is true. */
const TIMER = `window.timed = (call, act, shown) => new Promise((done) => {
  let start;
  const real = window.fetch;
  window.fetch = (url, options) => (url.endsWith(call) && (start ??= performance.now()), real(url, options));
  const look = () => start && shown() ? done(performance.now() - start, (window.fetch = real)) : requestAnimationFrame(look);
  act();
  look();
});
window.onPages = () => [...document.querySelectorAll(".desk .ink > span")].map((host) => host.shadowRoot?.textContent).join();`;

const rest = (): Promise<void> => new Promise((resume) => setTimeout(resume, REST_MS));

async function timeEdits(page: Page): Promise<number[]> {
  const times: number[] = [];
  await page.click('.spot[aria-label^="Story"]');
  for (let edit = 0; edit < EDITS; edit++) {
    await rest();
    const type = `() => { const box = document.querySelector("dialog textarea"); box.value += " Word${edit}."; box.dispatchEvent(new Event("input")); }`;
    times.push(Number(await page.evaluate(`timed("changeText", ${type}, () => onPages().includes("Word${edit}"))`)));
  }
  return times;
}

/** Takes a clue from a copy of a 5x4, and undoes that. Undoing gives the verdict and the grade. */
async function timeVerdicts(page: Page): Promise<number[]> {
  await page.evaluate(`location.hash = "book/big/arrange"`);
  await page.locator("::-p-xpath(//tr[td='5x4' and td='Hard']//button[contains(., 'Copy')])").click();
  const times: number[] = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    await page.locator(`button[aria-label="Remove clue ${edit}"]`).click();
    await page.waitForSelector(".verdict.ambiguous");
    await rest();
    const undo = `() => document.querySelector("header button").click()`;
    times.push(
      Number(await page.evaluate(`timed("goBack", ${undo}, () => document.querySelector(".verdict.unique"))`)),
    );
  }
  return times;
}

export async function benchWorkbench(): Promise<void> {
  const [browser, times] = [
    await launchBrowser(),
    { start: [], open: [], edit: [], verdict: [] } as Record<string, number[]>,
  ];
  for (let round = 0; round < ROUNDS; round++)
    await inEmptyFolder(async (folder) => {
      writeFileWhole(join(folder, "content/collections/big.yaml"), RECIPE);
      await measure(folder, `puzzles --seed ${Date.now()}`);
      const [page, started] = [await browser.newPage(), performance.now()];
      const server = spawn(process.execPath, [join(PACKAGE_ROOT, "bin/zebrapress.mjs"), "dev", "--port", "0"], {
        cwd: folder,
      });
      try {
        const site = String(await once(server.stdout, "data")).trim();
        times.start.push(performance.now() - started);
        await page.setViewport({ width: 1440, height: 900 });
        await page.goto(`${site}workbench/`);
        await page.waitForSelector(".spot");
        times.open.push(Number(await page.evaluate("document.fonts.ready.then(() => performance.now())")));
        await page.evaluate(TIMER);
        times.edit.push(...(await timeEdits(page)));
        times.verdict.push(...(await timeVerdicts(page)));
      } finally {
        await page.close();
        server.kill();
        await once(server, "exit");
      }
    });
  await browser.close();
  const what = {
    start: "dev prints its address",
    open: "First spread of 200",
    edit: "An edit, saved and on the page",
    verdict: "A 5x4's verdict and grade",
  };
  for (const [key, label] of Object.entries(what))
    report(label, `${median(times[key]).toFixed(0).padStart(6)} ms, and at most ${Math.max(...times[key]).toFixed(0)}`);
}
