import { readFileSync } from "node:fs";
import { test } from "vitest";
import { packPuzzle } from "../../src/web/play/make/link.ts";
import { expectPicture } from "../support/pictures.ts";
import { axisCells } from "./play/support.ts";
import { at, page, press, ready, tick, useBrowser, visit } from "./browsing.ts";

useBrowser();

const { puzzle } = JSON.parse(readFileSync("tests/fixtures/pictures/en.json", "utf8")).pieces[2];

test.each(["grid", "table"])("the board's %s looks as it did", async (view) => {
  await page.setViewport({ width: 1280, height: 1400 });
  await visit(`play/#${await packPuzzle(puzzle)}`);
  await ready();
  await press(`[name=view][value=${view}]`);
  const [right, wrong] = [axisCells(puzzle), axisCells(puzzle, 1)];
  await tick([right[0]]);
  await press(at(wrong[5]));
  await press("[name=pen][value=pencil]");
  await press(at(right[9]), 2);
  await page.mouse.move(0, 0);
  await page.evaluate("document.activeElement.blur(), document.fonts.ready");
  await expectPicture(`board-${view}`, await (await page.$(".board"))!.screenshot(), 0.002);
});
