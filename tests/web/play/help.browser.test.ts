import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { packPuzzle } from "../../../src/web/play/make/link.ts";
import { tempFolder } from "../../support/site.ts";
import { axisCells, fixture } from "./support.ts";
import {
  classic,
  count,
  downloaded,
  failRequests,
  HINT,
  isInSight,
  isSolved,
  open,
  page,
  PHONE,
  press,
  ready,
  savedGame,
  says,
  site,
  staircase,
  textOf,
  travelTo,
  tick,
  useBrowser,
  valueOf,
  visit,
} from "../browsing.ts";

useBrowser();

const command = (name: string): string => `[data-do="${name}"]`;

async function doubleClick(selector: string): Promise<void> {
  await page.click(selector, { count: 2 });
}

describe("what counts", () => {
  it("brings the time and the hints back when a restart is undone, also after a reload", async () => {
    await open(staircase);
    await press(HINT, 4);
    await page.waitForFunction('document.querySelector(".clock").textContent !== "0:00"');
    await press(`.options ${command("restart")}`);
    const { seconds } = (await savedGame(staircase)).moves[1].tally;
    await page.reload();
    await ready();
    await press(command("undo"));
    expect([await savedGame(staircase), seconds > 0]).toMatchObject([{ made: 1, hints: 1, seconds }, true]);
  });

  it("does not count a finish after giving up, playing again and undoing that", async () => {
    await open(staircase);
    for (const control of [command("give-up"), command("compare"), `.replies ${command("restart")}`, command("undo")])
      await press(control);
    await tick(axisCells(staircase));
    expect([await textOf(".advice"), await count(".share:not([hidden])")]).toEqual([
      expect.stringContaining("does not count"),
      0,
    ]);
    expect((await savedGame(staircase)).status).toBe("started");
  });

  it.each([".solution summary", ".answer summary"])("counts a solve after a look at %s as helped", async (reveal) => {
    await open(staircase);
    await press(reveal);
    if (reveal.includes("solution")) for (const name of ["walk", "forward", "close"]) await press(command(name));
    await tick(axisCells(staircase));
    await press(".share");
    expect([await textOf(".advice"), await textOf(".result")]).toEqual([
      expect.stringContaining("with help"),
      expect.stringContaining("Saw the solution"),
    ]);
    expect((await savedGame(staircase)).solves).toMatchObject([{ peeked: true }]);
  });

  it("counts a solve after printing the answer as helped", async () => {
    await open(staircase);
    await page.evaluate("window.print = () => {}");
    await press(command("print-answer"));
    await tick(axisCells(staircase));
    expect(await textOf(".advice")).toContain("with help");
  });

  it("undoes one mark of a solve after a reload, and stores no second solve on another day", async () => {
    const cells = axisCells(staircase);
    // A shared puzzle is never a daily, which would open afresh.
    await visit(`play/#${await packPuzzle(staircase)}`);
    await ready();
    await tick(cells);
    await travelTo("2031-01-01");
    await page.reload();
    await ready();
    await press(command("undo"));
    expect(await count("[data-sign=tick]")).toBe(cells.length - 1);
    await press(command("redo"));
    expect([await isSolved(), (await savedGame(staircase)).solves.length]).toEqual([true, 1]);
  });

  it("asks the browser to keep its storage once there is a game in it", async () => {
    await page.evaluateOnNewDocument("window.asked = 0; StorageManager.prototype.persist = async () => ++asked");
    await open(staircase);
    expect(await page.evaluate("asked")).toBe(0);
    await press("[data-cell]", 2);
    expect(await page.evaluate("asked")).toBe(1);
  });

  it("imports a progress file however Notepad has saved it", async () => {
    const [text, folder] = [`\ufeff${fixture("progress-1.json").replaceAll("\n", "\r\n")}`, tempFolder()];
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
      writeFileSync(join(folder, "progress.json"), bytes);
      await visit("progress/");
      await (await page.$("zebra-progress input"))!.uploadFile(join(folder, "progress.json"));
      await says("zebra-progress p", "Imported 2 games");
      await page.evaluate("localStorage.clear()");
    }
  });

  it("keeps the further game in play, the other in reach, and both sets of notes, though the other browser opened its own later", async () => {
    const cells = axisCells(staircase);
    const playOn = async (some: number[], notes: string): Promise<void> => {
      await open(staircase);
      await tick(some);
      await page.type("#play-notes", notes);
      await visit("progress/");
      // The buttons move when the calendar and the times are drawn.
      await page.waitForSelector("player-diary[data-ready]");
    };
    await playOn(cells.slice(0, 4), "from A");
    await press("[name=export]");
    const file = await downloaded();
    await page.evaluate("localStorage.clear()");
    await playOn(cells.slice(5, 6), "from B");
    await (await page.$("zebra-progress input"))!.uploadFile(file);
    await says("zebra-progress p", "Imported one game");
    await open(staircase);
    expect([await count("[data-sign=tick]"), await valueOf("#play-notes")]).toEqual([4, "from A\n\nfrom B"]);
    await press(command("swap"));
    expect([await count("[data-sign=tick]"), await textOf(".other-board p")]).toEqual([
      1,
      expect.stringContaining("ticks: 4"),
    ]);
  });
});

describe("a double click", () => {
  it("on “Mark it for me” makes one move", async () => {
    await page.setViewport({ width: 360, height: 740 });
    await open(classic);
    await press(HINT, 3);
    await doubleClick(`.replies ${command("hint")}`);
    expect(await savedGame(classic)).toMatchObject({ made: 1, hints: 1 });
  });

  it("on “Show the answer” leaves the answer on show", async () => {
    await open(staircase);
    await press(command("give-up"));
    await doubleClick(command("compare"));
    expect([await savedGame(staircase), await count("[data-ended]")]).toMatchObject([{ made: 0, gaveUp: true }, 1]);
  });
});

it.each([
  ["compare", { made: 1, gaveUp: true }],
  ["close", { made: 1, hints: 0, gaveUp: false }],
])("a second Enter on the reply “%s” does nothing more", async (reply, game) => {
  await open(staircase);
  await press("[data-cell]");
  await press(command("give-up"));
  await page.focus(`.replies ${command(reply)}`);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Enter");
  expect([await savedGame(staircase), await count("[data-ended]")]).toMatchObject([game, Number(game.gaveUp)]);
});

it("has the switch on Grid while a hint borrows the grid, and Table ends that hint", async () => {
  const chosen = () => valueOf("[name=view]:checked");
  await open(classic);
  await page.$eval(HINT, (button) => {
    for (let presses = 0; presses < 400 && !document.querySelector(".board .grid"); presses++)
      (button as HTMLElement).click();
  });
  expect([await chosen(), await textOf(".advice")]).toEqual(["grid", expect.stringContaining("needs the grid")]);
  await press("[name=view][value=table]");
  expect([await chosen(), await count(".board .grid"), await textOf(".advice")]).toEqual(["table", 0, ""]);
});

describe.each([PHONE, { width: 1280, height: 720 }])("at $width px", (viewport) => {
  it.each(["giving up", "a finish"])("%s has the verdict, the answer and the board in sight", async (ending) => {
    await page.setViewport(viewport);
    await open(staircase);
    if (ending === "a finish") await tick(axisCells(staircase));
    else {
      await press(command("give-up"));
      expect(await isInSight(".advice")).toBe(true);
      await page.click(command("compare"));
    }
    expect(await Promise.all([".advice", ".so-far table", "[data-cell]"].map(isInSight))).toEqual([true, true, true]);
    expect(await textOf(".advice")).toContain(staircase.answer);
  });

  it("every hint is whole and in sight with its clues and a cell, even asked for with the clues open", async () => {
    await page.setViewport(viewport);
    await open(classic);
    if (viewport === PHONE) await page.tap(".tray");
    const hidden = await page.$eval(HINT, (button) => {
      const [advice, faults] = [document.querySelector(".advice")!, [] as string[]];
      for (let presses = 0; presses < 400 && !document.querySelector("[data-solved]"); presses++) {
        (button as HTMLElement).click();
        const { left, top, bottom, height } = advice.getBoundingClientRect();
        const seen = [top + 2, bottom - 2].every((y) => advice.contains(document.elementFromPoint(left + 9, y)));
        if (height > 0 && (!seen || advice.scrollHeight > advice.clientHeight + 1)) faults.push(advice.textContent);
        const shows = (one: Element): boolean => {
          const box = one.getBoundingClientRect();
          return [box.top + 2, box.bottom - 2].every((y) => one.contains(document.elementFromPoint(box.left + 9, y)));
        };
        const [clues, cells] = [".lit", '[data-light="target"]'].map((lit) => [...document.querySelectorAll(lit)]);
        if (!clues.every(shows) || (cells.length > 0 && !cells.some(shows)))
          faults.push(`Hidden: ${advice.textContent}`);
      }
      return faults;
    });
    expect([hidden, await isSolved()]).toEqual([[], true]);
  });
});

describe("a failure is told where the reader is looking", () => {
  it("when storage is full", async () => {
    await page.setViewport(PHONE);
    await page.evaluateOnNewDocument('Storage.prototype.setItem = () => { throw new Error("Full") }');
    await open(classic);
    await page.tap("[data-cell]");
    expect(await isInSight(".unsaved p")).toBe(true);
    await page.tap(command("dismiss"));
    expect(await count(".unsaved[hidden]")).toBe(1);
  });

  it("when the phrases do not load", async () => {
    await page.setViewport(PHONE);
    await failRequests(/phrases/);
    await page.goto(site.urlOf(classic));
    await page.waitForSelector(".failure", { visible: true });
    expect([await isInSight(".failure"), await count(".blank td")]).toEqual([true, 25]);
  });
});
