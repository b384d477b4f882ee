import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { Browser, BrowserContext, Page } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from "vitest";
import { launchBrowser } from "../../src/publish/browser.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { serveFolder, type Served } from "../../src/publish/serve.ts";
import { ADDRESS, sharedSite, tempFolder, type SharedSite } from "../support/site.ts";
import { axisCells } from "./play/support.ts";

export const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };
export const HINT = '.tools [data-do="hint"]';

export let site: SharedSite & Served & { urlOf(puzzle: { id: string }): string };
let scratch: string;
let browser: Browser;
let context: BrowserContext;
export let page: Page;
let downloads: string;
/** Script errors, failed requests and requests to other hosts. No test may cause one. */
let troubles: string[];
export let staircase: StoredPuzzle, following: StoredPuzzle, classic: StoredPuzzle, whodunit: StoredPuzzle;
export let puzzles: StoredPuzzle[];

export const puzzlesOf = (wanted: string): StoredPuzzle[] =>
  site.collections.find(({ name }) => name === wanted)!.puzzles;

/** One browser for a file, and a fresh profile for each test. The service worker runs only where it is tested. */
export function useBrowser({ offline = false } = {}): void {
  beforeAll(async () => {
    const shared = await sharedSite();
    const served = await serveFolder(shared.out, ADDRESS);
    site = { ...shared, ...served, urlOf: ({ id }) => `${served.url}puzzles/${id}/` };
    scratch = tempFolder();
    puzzles = [...new Map(site.collections.flatMap((one) => one.puzzles).map((one) => [one.id, one])).values()];
    [staircase, following, classic] = ["grids", "houses"].flatMap(puzzlesOf);
    whodunit = puzzlesOf("cases").find(({ culprit }) => culprit)!;
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
    rmSync(scratch, { recursive: true, force: true });
  });

  beforeEach(async ({ task }) => {
    mkdirSync((downloads = join(scratch, task.id)), { recursive: true });
    context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath: downloads } });
    page = await context.newPage();
    page.setDefaultTimeout(60_000);
    if (!offline) await page.evaluateOnNewDocument("delete Navigator.prototype.serviceWorker");
    await page.setViewport({ width: 1280, height: 900 });
    troubles = [];
    page.on("pageerror", (error) => troubles.push(String(error)));
    page.on("response", (response) => response.status() >= 400 && troubles.push(response.url()));
    page.on(
      "request",
      (sent) => /^http/.test(sent.url()) && !sent.url().startsWith("http://127.0.0.1:") && troubles.push(sent.url()),
    );
  });

  afterEach(async () => {
    await context.close();
    expect(troubles).toEqual([]);
  });
}

export const at = (cell: number): string => `[data-cell="${cell}"]`;
export const ready = () => page.waitForSelector("zebra-player[data-ready]");
export const textOf = (selector: string) =>
  page.evaluate((selector) => document.querySelector<HTMLElement>(selector)!.innerText, selector);
export const count = (selector: string) =>
  page.evaluate((selector) => document.querySelectorAll(selector).length, selector);
export const signAt = (cell: number) => page.$eval(at(cell), (element) => element.getAttribute("data-sign"));
export const isSolved = async () => (await count("[data-solved]")) === 1;
export const says = (selector: string, words: string) => page.waitForSelector(`${selector}::-p-text(${words})`);

export async function open(puzzle: StoredPuzzle): Promise<void> {
  await page.goto(site.urlOf(puzzle));
  await ready();
}

/** A real click or tap, once the element is out from under the clues and the tools. */
export async function press(selector: string, times = 1): Promise<void> {
  for (let time = 0; time < times; time++) {
    // Puppeteer's own click takes a dozen messages and several frames to find this point.
    const [x, y] = await page.evaluate(
      (selector, scroll) => {
        const element = document.querySelector(selector);
        if (scroll) element?.scrollIntoView({ block: "center" });
        const box = [...(element?.getClientRects() ?? [])].find(({ width, height }) => width >= 1 && height >= 1);
        if (!box) throw new Error(`${selector} is not there to be pressed.`);
        return [box.left + box.width / 2, box.top + box.height / 2];
      },
      selector,
      time === 0,
    );
    await (page.viewport()?.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
}

export async function solveByHints(): Promise<void> {
  await page.$eval(HINT, (button) => {
    for (let presses = 0; presses < 1000 && !document.querySelector("[data-solved]"); presses++)
      (button as HTMLElement).click();
  });
  expect(await textOf(".advice")).toMatch(/Solved![^]*hints?\./);
}

/** Ticks cells at once. Each is sought in its turn, since a mark may bring back the view that a hint had put aside. */
export const tick = (cells: readonly number[]) =>
  page.evaluate((selectors) => {
    for (const selector of selectors)
      document.querySelector(selector)?.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
  }, cells.map(at));

export const visit = (path: string) => page.goto(site.url + path);
export const follow = (selector: string) => Promise.all([page.waitForNavigation(), press(selector)]);
export const valueOf = (selector: string) => page.$eval(selector, (field) => (field as HTMLInputElement).value);
export const listed = () =>
  page.$$eval("[data-puzzle]", (links) => links.map((link) => link.getAttribute("data-puzzle")!));
export const shows = (ids: string[]) => expect.poll(listed, { timeout: 60_000 }).toEqual(ids);
export const savedGame = async ({ id }: { id: string }) =>
  JSON.parse((await page.evaluate((key) => localStorage.getItem(key), `zebrapress:game:${id}`)) ?? "{}");

/** Whether an element is on the screen from top to foot, with nothing over it. */
export const isInSight = (selector: string) =>
  page.$eval(selector, (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [top + 2, top + height - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  });

/** Sets the date that pages see from now on. Time still passes. */
export const travelTo = (date: string) =>
  page.evaluateOnNewDocument(`{
    const Real = (window.RealDate ??= Date), by = new Real("${date}T12:00") - Real.now();
    Date = class extends Real {
      constructor(...given) { super(...(given.length ? given : [Real.now() + by])); }
      static now() { return Real.now() + by; }
    };
  }`);

export async function failRequests(pattern: RegExp): Promise<void> {
  await page.setRequestInterception(true);
  page.on("request", (request) => void (pattern.test(request.url()) ? request.abort() : request.continue()));
}

export async function downloaded(): Promise<string> {
  const file = () => join(downloads, readdirSync(downloads).find((name) => name.endsWith(".json")) ?? "none");
  await vi.waitUntil(() => existsSync(file()), { timeout: 120_000 });
  return file();
}

/** The PDF that the print dialog would save, once a button or a key has opened it. */
export async function pdfFrom(opener: string | (() => Promise<unknown>)): Promise<Uint8Array> {
  await page.evaluate("window.asked = false; window.print = () => { window.asked = true }");
  await (typeof opener === "string" ? press(opener) : opener());
  await page.waitForFunction("window.asked");
  return new Uint8Array(await page.pdf({ preferCSSPageSize: true }));
}

export const printedBy = async (opener: Parameters<typeof pdfFrom>[0]) => sheetsIn(await pdfFrom(opener));

/** The text of each sheet, without its spaces. */
export async function sheetsIn(data: Uint8Array): Promise<string[]> {
  const pdf = await getDocument({ data: new Uint8Array(data) }).promise;
  const sheets = Array.from({ length: pdf.numPages }, async (_, index) => {
    const { items } = await (await pdf.getPage(index + 1)).getTextContent();
    return bare(items.map((item) => ("str" in item ? item.str : "")).join(""));
  });
  return Promise.all(sheets);
}
export const bare = (text: string): string => text.normalize("NFKC").replace(/\s/g, "");

export async function openMaker(): Promise<void> {
  await page.goto(`${site.url}make/`);
  await page.waitForSelector("[name=theme] option");
}

/** Waits until the make page has the pages of a class set or a book ready to print. */
export const pagesReady = () => page.waitForSelector(".stage:has(zebra-pages) [name=print]:enabled");

export async function typeInto(name: string, text: string): Promise<void> {
  await page.$eval(`[name=${name}]`, (box) => ((box as HTMLInputElement).focus(), (box as HTMLInputElement).select()));
  await page.keyboard.sendCharacter(text);
}

export async function paste(lists: string): Promise<void> {
  await press("[name=source][value=lists]");
  await page.$eval("textarea", (box) => (box.focus(), box.select()));
  await page.keyboard.sendCharacter(lists);
}

/** Leaves a struck clue, a tick, a cross and a pencil mark, none of them wrong. */
export async function markEveryWay(): Promise<void> {
  const [right, wrong] = [axisCells(staircase), axisCells(staircase, 1)];
  await press('[data-clue="0"]');
  await press(at(right[0]), 2);
  await press(at(wrong[5]));
  await press("[name=pen][value=pencil]");
  await press(at(right[9]), 2);
}
