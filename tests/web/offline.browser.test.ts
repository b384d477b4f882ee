import { once } from "node:events";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { dayOf, idOn, today } from "../../src/base/daily.ts";
import { ADDRESS, axeViolations, tempFolder } from "../support/site.ts";
import { classic, count, follow, listed, page, press, puzzlesOf, ready, says } from "./browsing.ts";
import { site, staircase, textOf, useBrowser, visit } from "./browsing.ts";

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

/** A copy of the site on a host that can be told to misbehave, with a game begun there and the worker in charge. */
async function hosted() {
  const out = tempFolder();
  cpSync(site.out, out, { recursive: true });
  const files = sirv(out, { dev: true });
  const host = {
    out,
    url: "",
    fault: (() => false) as (path: string, response: ServerResponse) => unknown,
    close,
    play,
    rebuild,
  };
  const server = createServer((request, response) => {
    request.url = request.url!.slice(ADDRESS.base.length - 1);
    response.setHeader("cache-control", "no-store");
    if (!host.fault(request.url, response)) files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${ADDRESS.base}`;
  onTestFinished(() => (close(), rmSync(out, { recursive: true })));

  function close(): void {
    server.close().closeAllConnections();
  }
  async function play(path: string): Promise<void> {
    await page.goto(host.url + path);
    await ready();
  }
  /** Mends a title, and gives the state in which the worker of that build ends. */
  function rebuild(): Promise<string> {
    const edit = (path: string, from: string, to: string) =>
      writeFileSync(join(out, path), readFileSync(join(out, path), "utf8").replace(from, to));
    edit(`puzzles/${staircase.id}/index.html`, "<h1>", "<h1>Mended: ");
    edit("sw.js", '"version":"', '"version":"next');
    return page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing!;
      while (!["activated", "redundant"].includes(worker.state))
        await new Promise((changed) => (worker.onstatechange = changed));
      return worker.state;
    });
  }

  await play(`puzzles/${staircase.id}/`);
  await press("[data-cell]");
  await page.waitForFunction("navigator.serviceWorker.controller");
  return host;
}

test("a make page that has made one floor plan makes more with no network, and gives its hints", async () => {
  const { url, close } = await hosted();
  const address = `${url}make/plan/`;
  await page.goto(address);
  await page.waitForFunction((address) => caches.match(address), { polling: 100 }, address);
  await press("[value=one]");
  await ready();
  close();

  await page.goto(address);
  await page.locator("[name=setting][value=farm]").click();
  await press("[value=one]");
  await ready();
  await press('.tools [data-do="hint"]');
  await says(".advice", "part 1 of 3");
});

const answering = (status: number, body: string) => (path: string, response: ServerResponse) =>
  !path.includes(".js") && response.writeHead(status, { "content-type": "text/html" }).end(body);

test("a new build replaces the cache; then visited puzzles, their games and the coming week open with no network", async () => {
  const { out, url, play, rebuild, close } = await hosted();
  const [first] = await cacheNames();
  await play(`puzzles/${classic.id}/`);
  expect(await rebuild()).toBe("activated");
  expect(await cacheNames()).toEqual([expect.not.stringContaining(first)]);
  close();

  await play(`puzzles/${staircase.id}/`);
  expect([await textOf("h1"), await count("[data-sign]")]).toEqual([`Mended: ${staircase.title}`, 1]);
  await press('[data-do="check"]');
  await play(`puzzles/${classic.id}/?view=projector`);
  const schedule = JSON.parse(readFileSync(join(out, "daily/en.json"), "utf8"));
  for (const ahead of [1, 4, 7]) await play(`puzzles/${idOn(schedule, dayOf(today()) + ahead)}/`);
  await play("today/");
  await page.goto(url);
  await says(".day-number", "No.");
});

test.each([
  ["503 for every page", answering(503, "Down")],
  [
    "503 for the puzzles",
    (path: string, to: ServerResponse) => path.startsWith("/puzzles/") && to.writeHead(503).end(),
  ],
  ["404 for every page", answering(404, "Nothing here")],
  ["a page of its own", answering(200, "Back soon")],
])("a host that answers %s during an update leaves the old cache whole", async (_, fault) => {
  const host = await hosted();
  host.fault = fault;
  expect(await host.rebuild()).toBe("redundant");
  host.close();
  await host.play(`puzzles/${staircase.id}/`);
  expect([await textOf("h1"), await count("[data-sign]")]).toEqual([staircase.title, 1]);
});

test("an update ends though many kept pages have gone, and a host that is down gives the kept page", async () => {
  const host = await hosted();
  // Each of these error bodies is left open, which would use up the browser's connections if they were not cancelled.
  host.fault = (path, response) =>
    path.startsWith("/puzzles/") && !path.includes(staircase.id) && (response.writeHead(404).write("Gone"), true);
  expect(await host.rebuild()).toBe("activated");
  host.fault = answering(503, "Down");
  await host.play(`puzzles/${staircase.id}/`);
  expect(await textOf("h1")).toBe(`Mended: ${staircase.title}`);
});

test("offline, a page that is not kept lists the puzzles that are", async () => {
  const { url, close } = await hosted();
  const [unseen] = puzzlesOf("first-steps");
  close();
  await page.goto(`${url}puzzles/${unseen.id}/`);
  await page.waitForSelector("kept-puzzles:not([hidden])");
  const ids = await listed();
  expect([await textOf("h1"), ids.includes(staircase.id), ids.includes(unseen.id)]).toEqual([
    "You are offline",
    true,
    false,
  ]);
  expect(await axeViolations(page)).toEqual([]);
  await follow("[data-puzzle]");
  await ready();
});

test("the worker leaves another site's files alone, and goes when its own site has", async () => {
  const host = await hosted();
  const fetched = () => page.evaluate(async (url) => (await fetch(url)).text(), `${host.url}assets/site-banner12.js`);
  for (const text of ["first", "second"]) {
    host.fault = (path, response) => path.includes("banner") && response.end(text);
    expect(await fetched()).toBe(text);
  }
  host.fault = (path, response) =>
    response.writeHead(path === "/sw.js" ? 404 : 200, { "content-type": "text/html" }).end("New");
  await page.goto(host.url);
  const left = () =>
    page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()].flat().length);
  await expect.poll(left, { timeout: 60_000 }).toBe(0);
});
