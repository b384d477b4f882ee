import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { gzipSync } from "node:zlib";
import { launchBrowser } from "../../src/publish/browser.ts";
import { serveFolder } from "../../src/publish/serve.ts";
import type { PlayerData } from "../../src/web/play/elements/player.ts";
import { formatSize } from "../../src/puzzle/size.ts";
import { familyOf } from "../../src/puzzle/family.ts";
import { sizeOf, type StoredPuzzle } from "../../src/puzzle/stored.ts";

type GridData = PlayerData & { puzzle: StoredPuzzle };

const HINT = '.tools [data-do="hint"]';

/** The hardest 5x5 of a built site, whose hints take the most work. */
function hardestPage(siteFolder: string): GridData {
  const pages = readdirSync(join(siteFolder, "puzzles")).flatMap((id) => {
    const html = readFileSync(join(siteFolder, "puzzles", id, "index.html"), "utf8");
    const [, json] = /<zebra-player.*?<script type="application\/json">(.*?)<\/script>/s.exec(html) ?? [];
    // A case that needs earlier answers has its data sealed.
    if (json === undefined) return [];
    const data = JSON.parse(json) as GridData;
    return familyOf(data.puzzle) === "grid" && formatSize(sizeOf(data.puzzle)) === "5x5" && !data.puzzle.culprit
      ? [data]
      : [];
  });
  if (pages.length === 0) throw new Error(`${siteFolder} has no 5x5 puzzle to measure.`);
  return pages.reduce((a, b) => (b.puzzle.difficulty.score > a.puzzle.difficulty.score ? b : a));
}

/** Loads a page, and gives each file's type and its size as a host would send it. Fonts come compressed already. */
export async function load(page: Page, url: string): Promise<() => Promise<{ type: string; bytes: number }[]>> {
  const files: Promise<{ type: string; bytes: number }>[] = [];
  page.on("response", (response) => {
    const type = response.request().resourceType();
    files.push(response.buffer().then((body) => ({ type, bytes: Math.min(body.length, gzipSync(body).length) })));
  });
  await page.setCacheEnabled(false);
  // What the service worker stores for later is no part of the page.
  await page.evaluateOnNewDocument("delete Navigator.prototype.serviceWorker");
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(url, { waitUntil: "networkidle0" });
  return () => Promise.all(files);
}

export const total = (files: readonly { bytes: number }[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

/**
 * Solves that puzzle by hints alone in Chromium. `scriptBytes` is the gzipped JavaScript loaded by the time that the
 * first hint shows, `pageBytes` all that its page has loaded by then, `homeBytes` all that the home page loads, and
 * `hintMs` is the slowest press of Hint, from the click to the end of layout.
 */
export async function benchPlay(
  siteFolder: string,
): Promise<Record<"scriptBytes" | "pageBytes" | "homeBytes" | "hintMs", number>> {
  const { puzzle, phrases } = hardestPage(siteFolder);
  const server = await serveFolder(siteFolder, { base: phrases.slice(0, phrases.lastIndexOf("play/data/")) });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const loaded = await load(page, `${server.url}puzzles/${puzzle.id}/`);
    await page.waitForSelector(HINT);
    const press = (): Promise<number> =>
      page.$eval(HINT, (button) => {
        const start = performance.now();
        (button as HTMLElement).click();
        document.body.getBoundingClientRect();
        return performance.now() - start;
      });
    const times = [await press()];
    const inline = await page.$$eval('script:not([src], [type$="json"])', (all) =>
      all.map((script) => script.innerHTML),
    );
    const files = await loaded();
    const scriptBytes = total(files.filter(({ type }) => type === "script")) + gzipSync(inline.join("")).length;
    while (!(await page.$("[data-solved]"))) {
      if (times.length > 4000) throw new Error(`Hints do not finish the puzzle ${puzzle.id}.`);
      times.push(await press());
    }
    const home = await load(await browser.newPage(), server.url);
    return { scriptBytes, pageBytes: total(files), homeBytes: total(await home()), hintMs: Math.max(...times) };
  } finally {
    await browser.close();
    await server.close();
  }
}
