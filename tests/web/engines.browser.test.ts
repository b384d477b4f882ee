import { expect, onTestFinished, test } from "vitest";
import { framesOf } from "../../src/book/page/frames.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { prepareWorksheets } from "../../src/prepare/worksheets.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { serveFolder } from "../../src/publish/serve.ts";
import { packPuzzle } from "../../src/web/play/make/link.ts";
import { ADDRESS, sharedSite } from "../support/site.ts";
import { firefox, webkit } from "./engines.ts";
import { square, teaRoom } from "./play/plan/support.ts";
import { axisCells, fixture } from "./play/support.ts";

// .ci/run installs these browsers and sets the variable.
test.runIf(process.env.ZEBRAPRESS_ALL_BROWSERS).each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])("%s solves a grid and a plan, reloads them, opens a link and sets pages for paper", async (_, start) => {
  const { folder, out, collections } = await sharedSite();
  const [puzzle] = collections.find(({ name }) => name === "first-steps")!.puzzles;
  const { url, close } = await serveFolder(out, ADDRESS);
  onTestFinished(close);
  const engine = await start();
  onTestFinished(async () => void (await engine.close()));
  const find = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;
  const textOf = (selector: string) =>
    expect.poll(() => engine.evaluate(`${find(selector)}?.textContent ?? ""`), { timeout: 60_000 });
  const press = async (selector: string): Promise<void> => {
    await engine.evaluate(`${find(selector)}.scrollIntoView({ block: "center" })`);
    await engine.click(selector);
  };

  await engine.open(`${url}puzzles/${puzzle.id}/`);
  await textOf(".tools").toContain("Hint");
  await press("[name=view][value=table]");
  const crossed = `[data-cell="${axisCells(puzzle, 1)[0]}"]`;
  await press(crossed);
  expect(await engine.evaluate(`getComputedStyle(${find(crossed)}).textDecorationLine`)).toBe("line-through");
  await press("[name=pen][value=tick]");
  for (const cell of axisCells(puzzle)) await press(`[data-cell="${cell}"]`);
  await textOf(".advice").toContain("Solved!");
  await engine.reload();
  await textOf(".advice").toContain("Solved!");
  await engine.open(`${url}play/${fixture("share-link-1.txt").trim()}`);
  await textOf(".stage h1").toBe("Three Doors");

  await engine.open(`${url}play/#${await packPuzzle(teaRoom)}`);
  await textOf(".pens").toContain("Maybe");
  const boxes = [".board .plan use", ".squares", square("b1")].map(
    (part) => `${find(part)}.getBoundingClientRect().width`,
  );
  const [drawing, squares, one] = (await engine.evaluate(`[${boxes}]`)) as number[];
  expect([drawing > squares, Math.round(squares / one)]).toEqual([true, 4]);
  await press(".tools [data-do=hint]");
  await textOf(".advice").toContain("part 1 of 3");
  await press("[data-do=close]");
  for (const [who, name] of teaRoom.people.items.entries()) {
    await press(`[name=card][value="${who}"]`);
    await press(square(teaRoom.solution[name]));
  }
  await press('[data-do=accuse][value="2"]');
  await engine.reload();
  await textOf(".advice").toContain("Solved!");

  // Each text's first baseline must be half a line down, and its words within their room.
  const strays = `(() => {
    const tray = document.querySelector("zebra-tray");
    tray.style.display = "block";
    return [...tray.shadowRoot.querySelectorAll("section > :has(> span)")].flatMap((text) => {
      const mark = Object.assign(document.createElement("i"), { style: "display: inline-block" });
      text.firstElementChild.prepend(mark);
      const off = mark.offsetTop - parseFloat(getComputedStyle(text).lineHeight) / 2;
      return Math.abs(off) > 1.01 || text.scrollWidth > text.clientWidth + 3 ? [text.textContent] : [];
    });
  })()`;
  const world = new DiskWorld(folder);
  for (const name of ["cases", "hanzi", "thai", "picture-puzzles"]) {
    const [printed] = collections.find((one) => one.name === name)!.puzzles;
    await engine.open(`${url}puzzles/${printed.id}/`);
    await textOf("[name=paper]").toContain("A4");
    await engine.evaluate(`void (window.print = () => {}, ${find("[name=paper]")}.value = "a4")`);
    await engine.evaluate(`${find("[name=paper]")}.dispatchEvent(new Event("input"))`);
    await press("[data-do=print-answer]");
    await textOf("zebra-tray").toContain("@page");
    const settings = { language: world.language(printed.language), trim: parseTrim("a4"), largePrint: false };
    const { sheets } = prepareWorksheets(world, [{ puzzle: printed }], { ...settings, key: "after" });
    const lines = framesOf(sheets).flatMap(({ texts }) => texts.map((text) => text.lines.join("\n")));
    const shown = `[...${find("zebra-tray")}.shadowRoot.querySelectorAll("span")].map((span) => span.textContent)`;
    expect(((await engine.evaluate(shown)) as string[]).map((text) => text.replaceAll(" \n", "\n"))).toEqual(lines);
    expect(await engine.evaluate(strays)).toEqual([]);
  }

  await engine.open(`${url}make/plan/`);
  await textOf(".settings").not.toBe("");
  await press("[value=one]");
  await textOf(".stage .pens").toContain("Maybe");

  await engine.open(`${url}make/`);
  await textOf("[name=theme]").not.toBe("");
  await press("[value=book]");
  await textOf(".stage [role=status]").toMatch(/^\d+ pages/);
  await engine.reload();
  await textOf(".stage [role=status]").toMatch(/^\d+ pages/);
});
