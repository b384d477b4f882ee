import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchBrowser } from "../../src/publish/browser.ts";
import { serveFolder } from "../../src/publish/serve.ts";
import type { PlayerData } from "../../src/web/play/elements/player.ts";
import { formatSize } from "../../src/puzzle/size.ts";
import { sizeOf } from "../../src/puzzle/stored.ts";

const HINT = '.tools [data-do="hint"]';

/** The hardest 5x5 of a built site, whose hints take the most work. */
function hardestPage(siteFolder: string): PlayerData {
  const pages = readdirSync(join(siteFolder, "puzzles")).flatMap((id) => {
    const html = readFileSync(join(siteFolder, "puzzles", id, "index.html"), "utf8");
    const [, json] = /<zebra-player.*?<script type="application\/json">(.*?)<\/script>/s.exec(html) ?? [];
    const data = JSON.parse(json) as PlayerData;
    return formatSize(sizeOf(data.puzzle)) === "5x5" ? [data] : [];
  });
  if (pages.length === 0) throw new Error(`${siteFolder} has no 5x5 puzzle to measure.`);
  return pages.reduce((a, b) => (b.puzzle.difficulty.score > a.puzzle.difficulty.score ? b : a));
}

/**
 * Solves that puzzle by hints alone in Chromium. `scriptBytes` is the gzipped JavaScript loaded by the time that the
 * first hint shows, and `hintMs` is the slowest press of Hint, from the click to the end of layout.
 */
export async function benchPlay(siteFolder: string): Promise<{ scriptBytes: number; hintMs: number }> {
  const { puzzle, phrases } = hardestPage(siteFolder);
  const server = await serveFolder(siteFolder, { base: phrases.slice(0, phrases.lastIndexOf("play/data/")) });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const loaded: Promise<Uint8Array>[] = [];
    page.on("response", (response) => response.request().resourceType() === "script" && loaded.push(response.buffer()));
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(`${server.url}puzzles/${puzzle.id}/`, { waitUntil: "networkidle0" });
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
    const scripts = [...(await Promise.all(loaded)), ...inline];
    while (!(await page.$("[data-solved]"))) {
      if (times.length > 4000) throw new Error(`Hints do not finish the puzzle ${puzzle.id}.`);
      times.push(await press());
    }
    return { scriptBytes: scripts.reduce((sum, code) => sum + gzipSync(code).length, 0), hintMs: Math.max(...times) };
  } finally {
    await browser.close();
    await server.close();
  }
}
