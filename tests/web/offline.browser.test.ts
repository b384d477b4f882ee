import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../src/publish/serve.ts";
import { addServiceWorker } from "../../src/publish/site/service-worker.ts";
import { dayOf, idOn } from "../../src/web/archive/daily.ts";
import { today } from "../../src/web/play/time.ts";
import { ADDRESS, tempFolder } from "../support/site.ts";
import { classic, count, page, press, ready, says, site, staircase, textOf, useBrowser, visit } from "./browsing.ts";

useBrowser({ offline: true });

const cacheNames = () => page.evaluate(() => caches.keys());

test("the site can be installed from under its path", async () => {
  await visit("");
  const session = await page.createCDPSession();
  const { url, errors, data } = await session.send("Page.getAppManifest");
  expect([url, errors]).toEqual([`${site.url}manifest.webmanifest`, []]);
  const { start_url, scope, display, icons } = JSON.parse(data!);
  expect([start_url, scope, display]).toEqual(["/club/", "/club/", "standalone"]);
  for (const { src, sizes } of icons)
    expect(readFileSync(join(site.out, src.slice("/club/".length))).readUInt32BE(16)).toBe(parseInt(sizes));
});

test("a new build replaces the cache; then visited puzzles, their games and the coming week open with no network", async () => {
  const out = tempFolder();
  onTestFinished(() => rmSync(out, { recursive: true }));
  cpSync(site.out, out, { recursive: true });
  const { url, close } = await serveFolder(out, ADDRESS);
  const play = async (path: string): Promise<void> => void (await page.goto(url + path), await ready());
  await page.setCacheEnabled(false);
  await play(`puzzles/${staircase.id}/`);
  await press("[data-cell]");
  await page.waitForFunction("navigator.serviceWorker.controller");
  const [first] = await cacheNames();

  const file = join(out, "puzzles", staircase.id, "index.html");
  writeFileSync(file, readFileSync(file, "utf8").replace("<h1>", "<h1>Mended: "));
  rmSync(join(out, "sw.js"));
  addServiceWorker(out, { editions: [{ language: "en" }], everydayFonts: [] }, `${ADDRESS.base}assets/`);
  await play(`puzzles/${classic.id}/`);
  await page.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())");
  await expect.poll(cacheNames, { timeout: 60_000 }).not.toContain(first);
  expect(await cacheNames()).toHaveLength(1);
  await close();

  await play(`puzzles/${staircase.id}/`);
  expect([await textOf("h1"), await count("[data-sign]")]).toEqual([`Mended: ${staircase.title}`, 1]);
  await play(`puzzles/${classic.id}/?view=projector`);
  const schedule = JSON.parse(readFileSync(join(out, "daily/en.json"), "utf8"));
  for (const ahead of [1, 4, 7]) await play(`puzzles/${idOn(schedule, dayOf(today()) + ahead)}/`);
  await play("today/");
  await page.goto(url);
  await says(".day-number", "No.");
});
