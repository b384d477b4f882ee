import type { HTTPRequest } from "puppeteer-core";
import { beforeEach, describe, expect, test } from "vitest";
import { GAME_PREFIX } from "../../../src/web/play/storage.ts";
import { formatSize } from "../../../src/puzzle/size.ts";
import { sizeOf, type StoredPuzzle } from "../../../src/puzzle/stored.ts";
import { axeViolations } from "../../support/site.ts";
import {
  count,
  failRequests,
  follow,
  isInSight,
  listed,
  page,
  PHONE,
  puzzles,
  puzzlesOf,
  shows,
  site,
  useBrowser,
  valueOf,
  visit as open,
} from "../browsing.ts";
import { HOSTILE } from "./hostile.ts";

useBrowser();

const click = (selector: string): Promise<unknown> => Promise.all([page.waitForNavigation(), page.click(selector)]);
const textOf = (selector: string): Promise<string> => page.$eval(selector, (element) => element.textContent.trim());
const english = (): StoredPuzzle[] => puzzles.filter(({ language }) => language === "en");
const meanScore = (all: StoredPuzzle[]): number =>
  all.reduce((sum, { difficulty }) => sum + difficulty.score, 0) / all.length;
/** Lists go by collection, the gentlest first. */
const idsWhere = (wanted: (puzzle: StoredPuzzle) => boolean): string[] => [
  ...new Set(
    site.collections
      .toSorted((a, b) => meanScore(a.puzzles) - meanScore(b.puzzles))
      .flatMap((one) => one.puzzles)
      .filter(wanted)
      .map(({ id }) => id),
  ),
];
const mediumSmall = (): string[] =>
  idsWhere((puzzle) => puzzle.difficulty.grade === "medium" && formatSize(sizeOf(puzzle)) === "4x3");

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
    expect([...first, ...(await listed())]).toEqual(puzzlesOf("club").map(({ id }) => id));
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
    expect([await textOf("h1"), await textOf(".tally p")]).toEqual([
      "Medium 4×3 puzzles",
      `${mediumSmall().length} puzzles`,
    ]);
  });

  test("narrow by language, theme and collection, and ignore names that are gone", async () => {
    await open("browse/?language=zh&theme=gone&page=9");
    await shows(idsWhere(({ language }) => language === "zh"));
    await open("browse/?theme=__proto__");
    await shows(idsWhere(({ title }) => title === HOSTILE));
    const { theme } = puzzlesOf("club")[0];
    await open(`browse/?collection=club&theme=${theme}`);
    await shows(idsWhere((puzzle) => puzzle.theme === theme && puzzlesOf("club").includes(puzzle)));
    await page.type("[name=q]", "no such title");
    await shows([]);
    expect(await textOf(".tally p")).toContain("No puzzle matches");
    await page.click("[data-clear]");
    await expect.poll(() => textOf(".tally p")).toBe(`${english().length} puzzles`);
    await page.select("[name=language]", "all");
    await expect.poll(() => textOf(".tally p")).toBe(`${puzzles.length} puzzles`);
  });

  test("cost one press of Back for a run of arrow keys", async () => {
    await open("browse/");
    const before = await page.evaluate(() => history.length);
    await page.focus("[name=grade]");
    for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowDown");
    expect([await valueOf("[name=grade]"), await page.evaluate(() => history.length)]).toEqual(["medium", before + 1]);
  });

  test("find a puzzle by its number in its book", async () => {
    await open("browse/");
    await page.type("[name=q]", "No. 37");
    await shows([puzzlesOf("club")[36].id]);
    expect(await textOf("[data-puzzle]")).toMatch(/^37 .*Club$/);
  });

  test("say so, and show no wrong puzzles, when the index does not load", async () => {
    await page.setViewport(PHONE);
    await failRequests(/lists\/en\.json/);
    await open("browse/?grade=expert");
    await page.waitForSelector(".failure", { visible: true });
    expect([await isInSight(".failure"), await listed()]).toEqual([true, []]);
    await open("");
    await page.waitForSelector(".failure", { visible: true });
    expect(await isInSight(".failure")).toBe(true);
  });

  test("show no wrong puzzles while the index stalls", async () => {
    await page.setRequestInterception(true);
    const stalled = new Promise<HTTPRequest>((resolve) =>
      page.on(
        "request",
        (request) => void (/lists\/en\.json/.test(request.url()) ? resolve(request) : request.continue()),
      ),
    );
    await page.goto(`${site.url}browse/?collection=houses`);
    const request = await stalled;
    expect([await listed(), await textOf(".tally p")]).toEqual([[], "Loading the list…"]);
    await request.continue();
    await shows(puzzlesOf("houses").map(({ id }) => id));
  });

  test("stand at the top of a wide screen, beside the filters", async () => {
    await open("browse/");
    const [filters, list, tools] = await page.$$eval(".browser-side, .browser-list, .browser-tools", (all) =>
      all.map((one) => one.getBoundingClientRect().top),
    );
    expect([list, tools > list, await isInSight("[data-puzzle]")]).toEqual([filters, true, true]);
  });

  test("sort across pages", async () => {
    await open("browse/?sort=hardest");
    await page.locator('.pager [rel="next"][href*="hardest"]').click();
    await page.waitForSelector('.pager [rel="prev"]');
    const scoreOf = (id: string): number => puzzles.find((puzzle) => puzzle.id === id)!.difficulty.score;
    expect((await listed()).map(scoreOf)).toEqual(
      english()
        .map(({ id }) => scoreOf(id))
        .sort((a, b) => b - a)
        .slice(60),
    );
  });

  test("know what is started and solved, as other lists do", async () => {
    const [solved, started] = puzzlesOf("club").map(({ id }) => id);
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

describe("a reader's language", () => {
  test("is the only one whose list is fetched, until another is asked for", async () => {
    const lists: string[] = [];
    page.on(
      "request",
      (request) => void lists.push(...(/(lists\/\w+|index)\.json$/.exec(request.url())?.slice(1) ?? [])),
    );
    for (const path of ["th/", "th/progress/"]) {
      await open(path);
      await page.waitForSelector("[data-ready]");
    }
    await open("th/browse/?sort=collection");
    await shows(idsWhere(({ language }) => language === "th"));
    expect(new Set(lists)).toEqual(new Set(["lists/th"]));
    const own = (await (await fetch(`${site.url}lists/th.json`)).json()).kinds;
    expect(new Set(own.map(({ language }) => language))).toEqual(new Set(["th"]));
    await page.select("[name=language]", "zh");
    await shows(idsWhere(({ language }) => language === "zh"));
  });

  test.each(["zh", "th"])("holds through /%s/'s levels, counts, filters and random pick", async (code) => {
    const own = idsWhere(({ language }) => language === code);
    for (const [from, link] of [
      ["", ".levels dt a"],
      ["", ".levels dd a"],
      ["grades/", ".grades .button"],
    ]) {
      await open(`${code}/${from}`);
      const promised = await textOf(link);
      await follow(link);
      expect(await listed()).toEqual(own);
      if (from) expect(await textOf(".tally p")).toBe(promised);
    }
    await page.select("[name=status]", "new");
    await page.waitForFunction("location.search");
    await shows(own);
    await open(`${code}/random/`);
    await page.waitForSelector(".puzzle-head");
    expect(own.map((id) => site.urlOf({ id }))).toContain(page.url());
  });

  test("is changed with the filters kept, by a link that a finger can hit", async () => {
    await page.setViewport(PHONE);
    await open("browse/easy/");
    await page.select("[name=size]", "3x2");
    const { width, height } = (await (await page.$(".languages [lang=th]"))!.boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await follow(".languages [lang=th]");
    await shows(idsWhere(({ language }) => language === "th"));
    expect([await valueOf("[name=grade]"), await valueOf("[name=size]")]).toEqual(["easy", "3x2"]);
    const leading = await page.$$eval("h1, .puzzle-list b", (all) =>
      all
        .map((one) => getComputedStyle(one))
        .map(({ lineHeight, fontSize }) => parseFloat(lineHeight) / parseFloat(fontSize)),
    );
    expect(Math.min(...leading)).toBeGreaterThan(1.5);
  });

  test("does not rename another language's theme of the same id", async () => {
    const names: string[] = [];
    for (const query of ["theme=market&collection=Été 5.b", "theme=market&language=th"]) {
      await open(`browse/?${query}`);
      await expect.poll(() => count("[data-puzzle]")).toBeLessThan(3);
      names.push(await textOf("[data-puzzle] .facts > :nth-child(3)"));
      expect(await textOf("[name=theme] :checked")).toBe(names.at(-1));
    }
    expect(names.map((name) => /\p{sc=Thai}/u.test(name))).toEqual([false, true]);
  });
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
  const general = [
    "",
    "browse/?size=3x2",
    "how-to-solve/",
    "grades/",
    "downloads/",
    "404.html",
    "zh/",
    "progress/",
    "clues/",
    "tutorial/liar/",
  ];
  for (const path of [...general, "collections/club/2/", `puzzles/${puzzles[0].id}/`]) {
    await open(path);
    await page.waitForFunction(
      '!document.querySelector(":is(daily-puzzle, player-diary, zebra-player):not([data-ready])")',
    );
    expect([path, await axeViolations(page)]).toEqual([path, []]);
    expect([path, await page.evaluate("document.documentElement.scrollWidth")]).toEqual([path, width]);
  }
});
