import type { KeyInput } from "puppeteer-core";
import { beforeEach, describe, expect, it } from "vitest";
import { benchPlay } from "../../../scripts/bench/play.ts";
import { cellOf } from "../../../src/web/play/grid/marks.ts";
import { GAME_PREFIX } from "../../../src/web/play/storage.ts";
import { answerOf } from "../../../src/puzzle/stored.ts";
import { axeViolations } from "../../support/site.ts";
import { axisCells, fixture } from "./support.ts";
import {
  HINT,
  PHONE,
  at,
  bare,
  classic,
  count,
  downloaded,
  following,
  isSolved,
  markEveryWay,
  open,
  openMaker,
  page,
  paste,
  press,
  printedBy,
  ready,
  says,
  signAt,
  site,
  solveByHints,
  staircase,
  textOf,
  useBrowser,
} from "../browsing.ts";

useBrowser();
const link = fixture("share-link-1.txt").trim();

describe("a puzzle's page", () => {
  it("is solved by clicks, and leads to the next puzzle with nothing carried over", async () => {
    await open(staircase);
    expect(await count("table.grid")).toBe(1);
    await press('[data-clue="0"]');
    await page.type("#play-notes", "a note");
    for (const cell of axisCells(staircase)) {
      expect(await isSolved()).toBe(false);
      await press(at(cell), 2);
    }
    expect(await textOf(".advice")).toMatch(/Solved![^]*no hints/);
    expect(bare(await textOf(".so-far tbody"))).toBe(bare(staircase.solution.flat().join("")));
    await Promise.all([page.waitForNavigation(), press(".next")]);
    await ready();
    expect(page.url()).toBe(site.urlOf(following));
    expect(await count('[data-sign], [aria-pressed="true"], [data-solved]')).toBe(0);
    expect([await page.$eval("#play-notes", ({ value }) => value), await textOf(".clock")]).toEqual(["", "0:00"]);
  });

  it("is solved by keys alone", async () => {
    await open(classic);
    for (let tabs = 0; tabs < 100 && !(await count("[data-cell]:focus")); tabs++) await page.keyboard.press("Tab");
    const answer = answerOf(classic);
    for (let row = 0; row < 25; row++) {
      const position = answer[8 * (1 + Math.floor(row / 5)) + (row % 5)];
      const keys: KeyInput[] = ["Home", ...Array<KeyInput>(position).fill("ArrowRight"), "x", "Delete", "o"];
      for (const key of [...keys, "ArrowDown" as const]) await page.keyboard.press(key);
    }
    expect(await isSolved()).toBe(true);
    const label = await page.$eval("[data-cell]:focus", (cell) => cell.ariaLabel);
    expect(label).toMatch(new RegExp(`^${classic.categories[5].items[4]} with .*: ticked$`));
    await page.keyboard.down("Control");
    await page.keyboard.press("z");
    expect(await isSolved()).toBe(false);
    await page.keyboard.press("y");
    expect(await isSolved()).toBe(true);
  });

  it.each(["grid", "table"])("is solved by hints alone in the %s, after a mistake", async (view) => {
    await open(staircase);
    await press(`[name=view][value=${view}]`);
    const wrong = at(axisCells(staircase, 1)[0]);
    await press(wrong, 2);
    await press(HINT);
    expect(await count(`${wrong}[data-light="wrong"]`)).toBe(1);
    await page.keyboard.press("Enter");
    expect(await count("[data-sign]")).toBe(0);
    await solveByHints();
    expect(await textOf(".advice")).toContain(staircase.answer);
  });

  it("comes back as it was after a reload in mid-game", async () => {
    await open(staircase);
    await press(at(cellOf(0, 8)), 2);
    await press("[name=pen][value=pencil]");
    await press(at(cellOf(1, 16)));
    await press('[data-clue="1"]');
    await page.type("#play-notes", "<b>hmm</b>");
    await page.waitForFunction('document.querySelector(".clock").textContent !== "0:00"');
    await page.reload();
    await ready();
    const signs = () => Promise.all([cellOf(0, 8), cellOf(0, 9), cellOf(1, 16)].map(signAt));
    expect(await signs()).toEqual(["tick", "auto", "pencil-cross"]);
    expect(await count('[data-clue="1"][aria-pressed="true"]')).toBe(1);
    expect(await page.$eval("#play-notes", ({ value }) => value)).toBe("<b>hmm</b>");
    expect(await textOf(".clock")).not.toBe("0:00");
    await press("[name=autoCross]");
    await press("[name=timer]");
    await press('[data-do="undo"]', 2);
    await page.reload();
    await ready();
    expect([await signs(), await count(".clock[hidden]")]).toEqual([["tick", null, null], 1]);
  });

  it("follows the same game in another tab", async () => {
    await open(staircase);
    const other = await page.browserContext().newPage();
    await other.setViewport(page.viewport());
    await other.goto(site.urlOf(staircase));
    await other.locator(at(cellOf(0, 8))).click();
    await page.bringToFront();
    await page.waitForSelector("[data-sign]");
    expect(await signAt(cellOf(0, 8))).toBe("cross");
  });

  it.each([
    ["blocked", 'Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked") } })', true],
    ["full", 'Storage.prototype.setItem = () => { throw new Error("Full") }', true],
    ["damaged", `localStorage.setItem("${GAME_PREFIX}" + location.pathname.split("/").at(-2), '{"moves":[')`, false],
  ])("plays on when storage is %s", async (_, script, warned) => {
    await page.evaluateOnNewDocument(script);
    await open(staircase);
    await page.$$eval(axisCells(staircase).map(at).join(), (cells) =>
      [...cells, ...cells].forEach((cell) => (cell as HTMLElement).click()),
    );
    expect([await isSolved(), (await textOf(".unsaved")) !== ""]).toEqual([true, warned]);
  });

  it("is solved by touch at 360 px on the table, with the clues and tools in sight", async () => {
    await page.setViewport(PHONE);
    await open(staircase);
    expect(await count("table.table")).toBe(1);
    for (const cell of axisCells(staircase)) {
      await press(at(cell));
      const boxes = await page.$$eval(".clues, .tools", (all) =>
        all.map((one) => one.getBoundingClientRect().toJSON()),
      );
      expect(boxes.map(({ top, bottom }) => top > -1 && bottom < PHONE.height + 1)).toEqual([true, true]);
      await press(at(cell));
    }
    expect([await isSolved(), await page.evaluate("document.documentElement.scrollWidth")]).toEqual([true, 360]);
  });

  it("steps through the worked solution on the board, and then gives the player's marks back", async () => {
    await open(staircase);
    await press(at(cellOf(0, 8)));
    await press(".solution summary");
    const written = await page.$$eval(".solution li", (steps) => steps.map((step) => step.textContent));
    await press('.solution [data-do="walk"]');
    for (const step of written) {
      expect(await textOf(".advice p")).toBe(step);
      expect(await count('[data-light="target"]')).toBeGreaterThan(0);
      await page.keyboard.press("Enter");
    }
    await page.keyboard.press("Escape");
    expect([written.length > 3, await count("[data-sign]"), await isSolved()]).toEqual([true, 1, false]);
  });

  it("can be read without JavaScript, with the answer behind a reveal", async () => {
    await page.setJavaScriptEnabled(false);
    await page.goto(site.urlOf(classic));
    const [answer, shown] = [bare(classic.solution.flat().join("")), bare(await textOf("main"))];
    for (const words of [classic.intro, ...classic.clues.map(({ text }) => text)]) expect(shown).toContain(bare(words));
    expect([shown.includes(answer), await count("table.blank td")]).toEqual([false, 25]);
    await page.click(".answer summary");
    expect(bare(await textOf("main"))).toContain(answer);
  });

  it("prints on one sheet, with the answer on a second only if asked", async () => {
    await open(classic);
    await press(".answer summary");
    const answer = bare(classic.solution.flat().join(""));
    const [sheet, ...others] = await printedBy('[data-do="print"]');
    for (const { text } of classic.clues) expect(sheet).toContain(bare(text));
    expect([others, sheet.includes(answer), /Undo|Restart/.test(sheet)]).toEqual([[], false, false]);
    await press(".answer summary");
    const sheets = await printedBy('[data-do="print-answer"]');
    expect(sheets.map((text) => text.includes(answer))).toEqual([false, true]);
    for (const words of [classic.title, classic.answer!]) expect(sheets[1]).toContain(bare(words));
  });

  it("exports its progress, which another browser imports", async () => {
    await open(staircase);
    await press(at(cellOf(0, 8)));
    await page.goto(`${site.url}browse/`);
    await press("zebra-progress [name=export]");
    const file = await downloaded();
    await page.evaluate("localStorage.clear()");
    await (await page.$("zebra-progress input"))!.uploadFile(file);
    await says("zebra-progress p", "Imported one game");
    await open(staircase);
    expect(await signAt(cellOf(0, 8))).toBe("cross");
  });

  it("weighs at most 150 kB on a site with Chinese, with at most 50 kB of JavaScript up to the first hint", async () => {
    const { scriptBytes, pageBytes, homeBytes } = await benchPlay(site.out);
    expect(scriptBytes).toSatisfy((bytes: number) => bytes > 5000 && bytes <= 50_000);
    expect(pageBytes).toSatisfy((bytes: number) => bytes > 50_000 && bytes <= 150_000);
    expect(homeBytes).toBeLessThan(200_000);
  });
});

describe("a share link", () => {
  it("opens, and keeps its puzzle when the skip link is used", async () => {
    await page.goto(`${site.url}play/${link}`);
    await ready();
    for (const key of ["Tab", "Enter"] as const) await page.keyboard.press(key);
    expect([await textOf(".stage h1"), new URL(page.url()).hash]).toEqual(["Three Doors", link]);
  });

  it("gets a plain message when it is damaged or oversized", async () => {
    const faults = { "cut short": link.slice(0, -20), "too large": `#1.${"A".repeat(100_001)}` };
    for (const [message, fragment] of Object.entries(faults)) {
      await page.goto(`${site.url}play/${fragment}`);
      await says(".notice p", message);
      expect(await count("zebra-player")).toBe(0);
    }
  });
});

describe.each(["light", "dark"])("axe, in %s,", (value) => {
  beforeEach(() => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]));

  it.each(["desktop", "phone"])("finds nothing wrong during a game on a %s", async (device) => {
    if (device === "phone") await page.setViewport(PHONE);
    await open(staircase);
    await markEveryWay();
    await press(HINT, 3);
    expect(await axeViolations(page)).toEqual([]);
    await press("[name=pen][value=tick]");
    await press(at(axisCells(staircase, 1)[1]));
    for (const control of ['[data-do="give-up"]', '[data-do="compare"]', ".answer summary", ".solution summary"])
      await press(control);
    expect(await axeViolations(page)).toEqual([]);
  });

  it("finds nothing wrong on the make page or a shared puzzle", async () => {
    await openMaker();
    await press("[value=one]");
    await ready();
    await paste("One column");
    expect(await axeViolations(page)).toEqual([]);
    await page.goto(`${site.url}play/${link}`);
    await ready();
    await solveByHints();
    expect(await axeViolations(page)).toEqual([]);
  });
});
