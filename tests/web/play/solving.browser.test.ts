import { describe, expect, it } from "vitest";
import { CULPRIT, itemsIn } from "../../../src/puzzle/model.ts";
import { answerOf, logicOf } from "../../../src/puzzle/stored.ts";
import { packPuzzle } from "../../../src/web/play/make/link.ts";
import { cellOf } from "../../../src/web/play/grid/marks.ts";
import { pairOf } from "../../../src/web/play/marks.ts";
import { axeViolations } from "../../support/site.ts";
import { axisCells } from "./support.ts";
import {
  at,
  classic,
  count,
  follow,
  HINT,
  isInSight,
  isSolved,
  open,
  page,
  PHONE,
  press,
  puzzlesOf,
  ready,
  savedGame,
  says,
  signAt,
  site,
  staircase,
  textOf,
  tick,
  useBrowser,
  valueOf,
  visit,
  whodunit,
} from "../browsing.ts";

useBrowser();

const large = () => puzzlesOf("Été 5.b").find(({ style }) => style === "grid")!;
const cellsWith = (selector: string) =>
  page.$$eval(`[data-cell]${selector}`, (all) => all.map((cell) => Number(cell.getAttribute("data-cell"))));

async function middleOf(cell: number): Promise<[number, number]> {
  const { x, y, width, height } = (await (await page.$(at(cell)))!.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

describe("on a phone", () => {
  it("the first screen has a clue and cells, and the story unfolds", async () => {
    await page.setViewport(PHONE);
    for (const puzzle of [staircase, classic, whodunit, large(), puzzlesOf("thai")[0], puzzlesOf("hanzi")[0]]) {
      await open(puzzle);
      await page.evaluate("document.fonts.ready");
      expect([puzzle.title, await isInSight('[data-clue="0"]'), await isInSight("[data-cell]")]).toEqual([
        puzzle.title,
        true,
        true,
      ]);
    }
    await open(classic);
    await page.tap('[data-do="story"]');
    expect(await page.$eval(".tale", (tale) => tale.scrollHeight - tale.clientHeight)).toBeLessThan(2);
  });

  it("a touch lights a clue's rows and columns, and a second strikes it out", async () => {
    await page.setViewport(PHONE);
    await open(staircase);
    const items = itemsIn(logicOf(staircase).clues[0]);
    await page.tap('[data-clue="0"]');
    const expected = (await cellsWith("")).filter((cell) => pairOf(cell).some((item) => items.includes(item)));
    expect([await cellsWith(".lined"), await count("[aria-pressed=true]")]).toEqual([expected, 0]);
    expect(await count('[data-clue="0"] b')).toBeGreaterThanOrEqual(items.length);
    await page.tap('[data-clue="0"]');
    expect([await count(".lined"), await count("[aria-pressed=true]")]).toEqual([0, 1]);
  });

  it("a finger's drag crosses out a row, and with the Cross pen a column of a grid that fits", async () => {
    await page.setViewport(PHONE);
    await open(staircase);
    await page.touchscreen.touchStart(...(await middleOf(cellOf(0, 8))));
    for (const position of [1, 2]) await page.touchscreen.touchMove(...(await middleOf(cellOf(position, 8))));
    await page.touchscreen.touchEnd();
    expect(await cellsWith("[data-sign=cross]")).toEqual([0, 1, 2].map((position) => cellOf(position, 8)));
    await page.setViewport({ ...PHONE, width: 600 });
    for (const control of ['[data-do="undo"]', "[name=view][value=grid]", "[name=pen][value=cross]"])
      await press(control);
    await page.$eval(at(cellOf(1, 8)), (cell) => cell.scrollIntoView({ block: "center" }));
    const column = [0, 1, 2].map((position) => cellOf(position, 8));
    const [first, ...others] = await Promise.all(column.map(middleOf));
    await page.touchscreen.touchStart(...first);
    for (const point of others) await page.touchscreen.touchMove(...point);
    await page.touchscreen.touchEnd();
    expect([others.map(([x]) => x), await cellsWith("[data-sign=cross]")]).toEqual([[first[0], first[0]], column]);
  });

  it("the focus stays out from under the dock", async () => {
    await page.setViewport(PHONE);
    await open(classic);
    await page.focus("[data-cell]");
    for (const key of [...Array<"PageDown">(4).fill("PageDown"), "Tab", "Tab"] as const) {
      await page.keyboard.press(key);
      expect(await isInSight(":focus")).toBe(true);
    }
  });
});

it.each([
  { width: 1024, height: 768 },
  { width: 1280, height: 900 },
])("the first screen at $width px has a clue and cells, whatever the cards and the story", async (viewport) => {
  await page.setViewport(viewport);
  const wordy = { ...whodunit, intro: `${whodunit.intro}\n`.repeat(12) };
  const paths = [whodunit, ...puzzlesOf("picture-puzzles")].map(({ id }) => `puzzles/${id}/`);
  for (const path of paths) {
    await visit(path);
    await ready();
    await page.evaluate("document.fonts.ready");
    expect(await Promise.all(['[data-clue="0"]', "[data-cell]"].map(isInSight)), path).toEqual([true, true]);
  }
  await visit(`play/#${await packPuzzle(wordy)}`);
  await ready();
  expect(await Promise.all(['[data-clue="0"]', '[data-do="story"]'].map(isInSight))).toEqual([true, true]);
});

it.each([PHONE, { width: 1280, height: 500 }])(
  "headings stay in sight at the foot of a large grid, at $width px",
  async (viewport) => {
    await page.setViewport(viewport);
    await open(large());
    await press("[name=view][value=grid]");
    await page.focus("[data-cell]");
    for (const key of ["PageDown", "PageDown", "End"] as const) await page.keyboard.press(key);
    await expect
      .poll(() => Promise.all([":focus", "thead .pointed", "tbody .pointed"].map(isInSight)))
      .toEqual([true, true, true]);
  },
);

it("a drag crosses out a run as one move, and leaves a tick alone", async () => {
  await open(staircase);
  await page.$eval(".board", (board) => board.scrollIntoView());
  await tick([cellOf(1, 8)]);
  await page.mouse.move(...(await middleOf(cellOf(0, 8))));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(cellOf(3, 8))), { steps: 4 });
  await page.mouse.up();
  expect(await Promise.all([0, 1, 2, 3].map((position) => signAt(cellOf(position, 8))))).toEqual([
    "cross",
    "tick",
    "cross",
    "cross",
  ]);
  expect((await savedGame(staircase)).made).toBe(2);
});

it("flags a clue that the marks break, but only on request", async () => {
  await open(whodunit);
  await tick([cellOf(0, 16)]);
  expect(await count(".broken")).toBe(0);
  await press("[name=flagBroken]");
  await page.waitForSelector(".broken");
  expect(await page.$$eval(".broken", (all) => all.map((clue) => (clue as HTMLElement).innerText))).toEqual([
    "Milo had the rake.\nYour marks break this clue.",
  ]);
});

describe("a whodunit", () => {
  it("has its cards in reach while marking, and ends with the accusation", async () => {
    await page.setViewport(PHONE);
    await open(whodunit);
    await press(at(cellOf(0, CULPRIT)));
    await page.tap('[data-do="cards"]');
    expect([await isInSight(".clues .cast dt"), await textOf(".clues .cast")]).toEqual([
      true,
      expect.stringMatching(/Nell\s+left-handed[^]*barrow\s+Value 12/),
    ]);
    expect(await page.$eval(at(cellOf(0, 8)), (cell) => cell.ariaLabel)).toBe("gate with Milo: blank");
    await tick(axisCells(whodunit));
    expect([await isSolved(), await textOf(".suspects")]).toEqual([false, expect.stringMatching(/Milo\s*Nell\s*Orla/)]);
    expect(await axeViolations(page)).toEqual([]);
    await page.click('[data-do="accuse"][value="1"]');
    await page.reload();
    await ready();
    expect([await isSolved(), await textOf(".advice")]).toEqual([false, expect.stringContaining("Nell is innocent")]);
    await press('[data-do="accuse"][value="2"]');
    await page.reload();
    await ready();
    expect(await textOf(".advice")).toMatch(/Solved!\s+Orla took it[^]*one hint/);
  });

  it("answers a tick for the culprit, before the grid is complete and after", async () => {
    await open(whodunit);
    await tick([cellOf(2, CULPRIT)]);
    expect(await textOf(".advice")).toMatch(/ticked Orla as the culprit\.\s+Complete the grid/);
    await tick(axisCells(whodunit));
    expect(await textOf(".advice")).toMatch(/ticked Orla as the culprit\.[^]*Make your accusation/);
  });

  it("and a magazine puzzle go through a share link, and hints lead to their ends", async () => {
    for (const puzzle of puzzlesOf("cases")) {
      await visit(`play/#${await packPuzzle(puzzle)}`);
      await says(".stage h1", puzzle.title);
      await page.$eval(HINT, (button) => Array.from({ length: 120 }, () => (button as HTMLElement).click()));
      if (puzzle.culprit) {
        expect(await count(".culprit [data-sign=tick]")).toBeGreaterThan(0);
        await press('[data-do="accuse"][value="2"]');
      }
      expect(await textOf(".advice")).toContain(puzzle.answer);
    }
  });
});

it.each(["", "zh/"])("the tutorial at /%s is played from the table to the liar, and saves nothing", async (prefix) => {
  await visit(`${prefix}tutorial/`);
  for (const view of ["table", "grid", "grid"]) {
    await ready();
    expect(await count(`table.${view}`)).toBe(1);
    const answer = answerOf(JSON.parse(await page.$eval("zebra-player > script", (data) => data.textContent)).puzzle);
    for (let steps = 0; steps < 60 && (await count('[data-light="target"]')) > 0; steps++) {
      // A learner may make the tick first, and then taps no cell that shows its mark.
      const open = await cellsWith('[data-light="target"]:not([data-sign])');
      const cell = open.find((one) => answer[pairOf(one)[0]] === answer[pairOf(one)[1]]);
      expect(open).not.toEqual([]);
      const taps = cell === undefined ? open : [cell, cell];
      await page.evaluate(
        (all) => all.forEach((one) => document.querySelector<HTMLElement>(one)!.click()),
        taps.map(at),
      );
    }
    if (page.url().includes("liar")) await press('[data-do="accuse"][value="2"]');
    expect([await isSolved(), await page.evaluate("localStorage.length")]).toEqual([true, 0]);
    await follow(".next");
  }
  expect(page.url()).toContain("/puzzles/");
});

it("a projector at 1280x720 shows every clue and the whole board", async () => {
  await page.setViewport({ width: 1280, height: 720 });
  for (const puzzle of [large(), classic, whodunit]) {
    await page.goto(`${site.urlOf(puzzle)}?view=projector`);
    await ready();
    const hidden = () =>
      page.$$eval(
        "[data-cell], [data-clue]",
        (all) =>
          all.filter((one) => {
            const { left, bottom, width } = one.getBoundingClientRect();
            return !one.contains(document.elementFromPoint(left + width / 2, bottom - 3));
          }).length,
      );
    await expect.poll(hidden).toBe(0);
  }
  expect(await axeViolations(page)).toEqual([]);
  await page.click(".leave");
  expect([page.url(), await isInSight(".brand")]).toEqual([site.urlOf(whodunit), true]);
});

it("the embed's code plays in another page, without the site around it", async () => {
  await open(staircase);
  expect(await page.$eval(".emblem", (emblem) => getComputedStyle(emblem, "::before").maskImage)).toContain(
    "/club/pictures/",
  );
  const code = await valueOf(".embedding textarea");
  await visit("404.html");
  await page.$eval("main", (main, html) => (main.innerHTML = html), code);
  const frame = await page.waitForFrame((one) => one.url().includes("view=embed"));
  await frame.locator("[data-cell]").click();
  expect(
    await frame.$$eval("[data-sign], .masthead, .embed-credit", (all) => all.map((one) => one.checkVisibility())),
  ).toEqual([false, true, true]);
});
