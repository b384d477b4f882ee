import type { Browser, Page } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { launchBrowser } from "../../../src/publish/browser.ts";
import { GAME_PREFIX } from "../../../src/web/play/storage.ts";
import { formatSize } from "../../../src/puzzle/size.ts";
import { sizeOf, type StoredPuzzle } from "../../../src/puzzle/stored.ts";
import { axeViolations, startSite, type TestSite } from "../../support/site.ts";
import { HOSTILE, OWN_PUZZLE } from "./hostile.ts";
import { shelfOf } from "./shelf.ts";

let site: TestSite;
let browser: Browser;
let page: Page;
let puzzles: StoredPuzzle[];
let faults: string[];

beforeAll(async () => {
  const text = JSON.stringify(HOSTILE);
  site = await startSite({
    base: "/club/",
    collections: {
      club: { seed: "1", sizes: ["4x3", "5x3"], grades: ["easy", "medium"], count: 64 },
      hanzi: { seed: "1", sizes: ["3x2"], grades: ["easy"], count: 3, language: "zh" },
    },
    files: {
      "content/site.yaml": `description: ${text}\nfooter: ${text}\nname: "</title><b>{a}"\ncolours: { accent: "#ffd000" }`,
      "content/collections/mine.yaml": `title: ${text}\ndescription: ${text}`,
      "content/puzzles/mine/own.json": OWN_PUZZLE,
      ...shelfOf("mine"),
    },
  });
  puzzles = site.collections.flatMap((collection) => collection.puzzles);
  browser = await launchBrowser();
});
afterAll(async () => {
  await browser?.close();
  await site?.close();
});

beforeEach(async () => {
  page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(120_000);
  faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on(
    "request",
    (request) => /^https?:/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()),
  );
  page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
});
afterEach(async () => {
  await page.browserContext().close();
  expect(faults).toEqual([]);
});

const open = (path: string): Promise<unknown> => page.goto(site.url + path);
const click = (selector: string): Promise<unknown> => Promise.all([page.waitForNavigation(), page.click(selector)]);
const textOf = (selector: string): Promise<string> => page.$eval(selector, (element) => element.textContent.trim());
const listed = (): Promise<string[]> =>
  page.$$eval("[data-puzzle]", (links) => links.map((link) => link.getAttribute("data-puzzle")!));
const idsWhere = (wanted: (puzzle: StoredPuzzle) => boolean): string[] => puzzles.filter(wanted).map(({ id }) => id);
const mediumSmall = (): string[] =>
  idsWhere((puzzle) => puzzle.difficulty.grade === "medium" && formatSize(sizeOf(puzzle)) === "4x3");
const shows = (ids: string[]): Promise<void> => expect.poll(listed, { timeout: 60_000 }).toEqual(ids);

describe("without JavaScript", () => {
  beforeEach(() => page.setJavaScriptEnabled(false));

  test("a reader gets to a puzzle by grade and size, and can read it", async () => {
    await open("browse/");
    expect(await page.$eval("form", (form) => form.checkVisibility())).toBe(false);
    await click('.facets a[href$="/medium/"]');
    await click('.facets a[href$="/4x3/"]');
    expect(await listed()).toEqual(mediumSmall());
    await click("[data-puzzle]");
    const text = await page.$eval("main", (main) => main.innerText);
    for (const clue of puzzles.find(({ id }) => id === mediumSmall()[0])!.clues) expect(text).toContain(clue.text);
  });

  test("a collection's pages list it whole, in the order of its book", async () => {
    await open("collections/club/");
    const first = await listed();
    await click('.pager [rel="next"]');
    expect([...first, ...(await listed())]).toEqual(site.collections[0].puzzles.map(({ id }) => id));
  });
});

describe("the filters", () => {
  test("go into the address, and come back from it", async () => {
    await open("browse/medium/");
    await page.select("[name=size]", "4x3");
    await shows(mediumSmall());
    expect(page.url()).toBe(`${site.url}browse/?size=4x3&grade=medium`);
    await page.goBack();
    await shows(idsWhere(({ difficulty }) => difficulty.grade === "medium"));
    await page.goForward();
    await page.reload();
    await shows(mediumSmall());
    expect([await textOf("h1"), await textOf(".tally p")]).toEqual(["Medium 4×3 puzzles", "16 puzzles"]);
  });

  test("narrow by language, theme and collection, and ignore names that are gone", async () => {
    await open("browse/?language=zh&theme=gone&page=9");
    await shows(idsWhere(({ language }) => language === "zh"));
    await open("browse/?theme=__proto__");
    await shows(idsWhere(({ title }) => title === HOSTILE));
    const { theme } = puzzles[0];
    await open(`browse/?collection=club&theme=${theme}`);
    await shows(idsWhere((puzzle) => puzzle.theme === theme && puzzle.language === "en"));
    await page.type("[name=q]", "no such title");
    await shows([]);
    expect(await textOf(".tally p")).toContain("No puzzle matches");
    await page.click("[data-clear]");
    await expect.poll(() => textOf(".tally p")).toBe("68 puzzles");
  });

  test("sort across pages", async () => {
    await open("browse/?sort=hardest");
    await page.locator('.pager [rel="next"][href*="hardest"]').click();
    await page.waitForSelector('.pager [rel="prev"]');
    const scoreOf = (id: string): number => puzzles.find((puzzle) => puzzle.id === id)!.difficulty.score;
    expect((await listed()).map(scoreOf)).toEqual(
      puzzles
        .map(({ id }) => scoreOf(id))
        .sort((a, b) => b - a)
        .slice(60),
    );
  });

  test("know what is started and solved, as other lists do", async () => {
    const [solved, started] = puzzles.map(({ id }) => id);
    await open("");
    for (const [id, status] of [
      [solved, "solved"],
      [started, "started"],
    ])
      await page.evaluate(
        (key, value) => localStorage.setItem(key, value),
        GAME_PREFIX + id,
        JSON.stringify({ status }),
      );
    await open("browse/?status=solved");
    await shows([solved]);
    await open("collections/club/");
    expect(await page.$$eval("[data-status]", (labels) => labels.map((label) => label.textContent))).toEqual([
      "Solved",
      "Started",
    ]);
  });
});

test("the home page and /today/ agree on the day's puzzle, and /random/ keeps to the reader's language", async () => {
  await page.evaluateOnNewDocument(
    "{ const Real = Date; Date = class extends Real { constructor() { super(2027, 2, 5); } }; }",
  );
  await open("");
  await page.waitForSelector("daily-puzzle[data-ready]");
  expect(await textOf("daily-puzzle h2")).toBe("Puzzle of the day · 5 March");
  const [id] = await listed();
  await open("today/");
  await expect.poll(() => page.url(), { timeout: 60_000 }).toBe(site.urlOf({ id }));
  await open("zh/random/");
  await page.waitForSelector(".puzzle-head");
  expect(puzzles.filter(({ language }) => language === "zh").map(site.urlOf)).toContain(page.url());
});

test.each(["", "zh/"])("the last picture of %show-to-solve ticks the lesson's answer", async (prefix) => {
  await open(`${prefix}how-to-solve/`);
  const { ticked, answer } = await page.evaluate(() => {
    const grid = [...document.querySelectorAll(".lesson-grid")].at(-1)!;
    const tops = [...grid.querySelectorAll(".tops span")].map((label) => label.textContent);
    const cells = [...grid.querySelectorAll(".block i")];
    // The first band has two blocks of 3 by 3: a row for each position, against each other category.
    const tickIn = (block: number, row: number): string =>
      tops[block * 3 + [0, 1, 2].findIndex((column) => cells[block * 9 + row * 3 + column].matches(".tick"))];
    const rows = [...document.querySelectorAll(".lesson-answer tbody tr")];
    return {
      ticked: [0, 1, 2].map((row) => [tickIn(0, row), tickIn(1, row)]),
      answer: rows.map((row) => [...row.children].slice(1).map((cell) => cell.textContent)),
    };
  });
  expect(ticked).toEqual(answer);
});

test("hostile names stay text in pages, filtered lists and the feed", async () => {
  const own = puzzles.find(({ title }) => title === HOSTILE)!;
  const places = {
    "": ".hero .lede",
    "collections/mine/": "h1",
    "downloads/": "h2",
    [`puzzles/${own.id}/`]: "h1",
    "browse/?collection=mine": "li:only-child [data-puzzle] b",
  };
  for (const [path, selector] of Object.entries(places)) {
    await open(path);
    await page.waitForSelector(selector);
    expect(await textOf(selector)).toBe(HOSTILE);
    expect(await page.title()).toContain("</title><b>{a}");
    expect(await page.evaluate("window.hacked ?? document.querySelector('img[src=x]')")).toBeNull();
  }
  const feed = await (await fetch(`${site.url}feed.xml`)).text();
  const read = await page.evaluate((xml) => {
    const parse = (text: string, type: DOMParserSupportedType): Document => new DOMParser().parseFromString(text, type);
    return [...parse(xml, "text/xml").querySelectorAll("item, parsererror")].map((item) => [
      item.querySelector("title")?.textContent,
      parse(item.querySelector("description")?.textContent ?? "", "text/html").body.textContent,
    ]);
  }, feed);
  expect(read.filter(([title]) => title === HOSTILE || !title)).toEqual(Array(2).fill([HOSTILE, HOSTILE]));
});

test.each([
  ["light", 360],
  ["dark", 1280],
])("axe finds no violation and nothing overflows, in %s at %i px", async (value, width) => {
  await page.setViewport({ width, height: 800 });
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
  const general = ["", "browse/?size=3x2", "how-to-solve/", "grades/", "downloads/", "404.html", "zh/"];
  for (const path of [...general, "collections/club/2/", `puzzles/${puzzles[0].id}/`]) {
    await open(path);
    expect([path, await axeViolations(page)]).toEqual([path, []]);
    expect([path, await page.evaluate("document.documentElement.scrollWidth")]).toEqual([path, width]);
  }
});
