import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { silent } from "../../src/base/report.ts";
import { replyOf } from "../../src/family/mystery.ts";
import { publicView } from "../../src/project/public/view.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { serveFolder } from "../../src/publish/serve.ts";
import { buildSite } from "../../src/publish/site/site.ts";
import { encipher } from "../../src/puzzle/mystery/cipher.ts";
import { standsAlone } from "../../src/puzzle/mystery/mystery.ts";
import { randomPuzzle } from "../../src/web/archive/pick.ts";
import { unpackIndex } from "../../src/web/archive/puzzle-index.ts";
import { load, make } from "../support/collections.ts";
import { SMALL_MYSTERY } from "../support/mystery.ts";
import { ADDRESS, axeViolations, tempFolder, writeFiles } from "../support/site.ts";

const folder = tempFolder();
let club, served, browser, page;
const errors = [];

beforeAll(async () => {
  writeFiles(folder, { "content/collections/club.yaml": SMALL_MYSTERY });
  await make(folder);
  for (const file of (await load(folder)).files.slice(0, 2)) {
    const puzzle = JSON.parse(readFileSync(file, "utf8"));
    puzzle.clues.forEach((clue, index) => (clue.cipher = index === 0 ? "reversed" : undefined));
    writeFileSync(file, JSON.stringify(puzzle));
  }
  club = await load(folder);
  await withWorkspace(folder, (workspace) => buildSite(workspace, ADDRESS, silent));
  [served, browser] = await Promise.all([serveFolder(join(folder, "dist"), ADDRESS), launchBrowser()]);
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error));
  await page.evaluateOnNewDocument("delete Navigator.prototype.serviceWorker");
}, 600_000);

afterAll(async () => {
  await browser?.close();
  await served?.close();
  rmSync(folder, { recursive: true, force: true });
});

const built = (path) => readFileSync(join(folder, "dist", path), "utf8");
const htmlOf = ({ id }) => built(`puzzles/${id}/index.html`);
const open = ({ id }) => page.goto(`${served.url}puzzles/${id}/`);
const textOf = (selector) => page.$eval(selector, (element) => element.innerText);
const gapOf = ({ id }) => textOf(`.clues [data-from="${id}"]`);
const ready = () => page.waitForSelector("zebra-player[data-ready]");
const longestRun = (text) => text.split(/[^\w ]/).sort((a, b) => b.length - a.length)[0];

async function solveByHints() {
  await ready();
  await page.$eval('.tools [data-do="hint"]', (button) => {
    for (let presses = 0; presses < 1000 && !document.querySelector("[data-solved]"); presses++)
      (document.querySelector<HTMLElement>("[data-do=accuse]") ?? button).click();
  });
}

test("no file gives a later thing away, and a case that needs others is never picked", async () => {
  const { puzzles, mystery } = club;
  const dependent = puzzles.filter((puzzle) => !standsAlone(puzzle));
  expect(dependent).toHaveLength(3);
  const everything = [
    ...puzzles.map(htmlOf),
    ...["collections/club/index.html", "feed.xml", "index.json"].map(built),
  ].join();
  for (const text of [mystery.ending, ...mystery.chapters.map(({ interlude }) => interlude)])
    expect(everything).not.toContain(longestRun(text));
  expect(everything).toContain(longestRun(mystery.opening));
  const listed = unpackIndex(JSON.parse(built("index.json")));
  for (const puzzle of dependent) {
    expect(htmlOf(puzzle)).not.toMatch(/"gap"|"items"|<ol><li>[^]*<ol><li>/);
    expect(built("daily/en.json")).not.toContain(puzzle.id);
    expect(
      randomPuzzle(
        listed.filter(({ id }) => id === puzzle.id),
        "en",
        new Map(),
      ),
    ).toBeUndefined();
  }
  const sampled = { ...club, publish: "sample", puzzles: [...puzzles, ...puzzles] };
  const view = await withWorkspace(folder, (workspace) => publicView(workspace, [sampled], false));
  expect(view.collections[0].puzzles).toEqual(puzzles.slice(0, 2));
  const ordinary = puzzles.find((puzzle) => puzzle.clues.every(({ from, cipher }) => !from && !cipher));
  expect(htmlOf(ordinary)).not.toMatch(/MysteryAssets|cases\.[\w-]+\.css/);
});

test("a reader decodes a clue, carries answers forward and earns the interlude", async () => {
  const [first, second, closing] = club.puzzles;
  await open(first);
  await ready();
  expect(await textOf(".clues li")).toContain(encipher(first.clues[0].text, "reversed"));
  const litByFirstClue = async () => {
    await page.hover("h1");
    await page.hover('[data-clue="0"]');
    return (await page.$$(".lined")).length;
  };
  expect(await litByFirstClue()).toBe(0);
  await page.focus(".decoder summary");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.sendCharacter(first.clues[0].text.split(" ")[0]);
  expect(await textOf(".decoder [role=status]")).toContain("Words right: 1 of");
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.sendCharacter(first.clues[0].text.replace(/^\S+/, "").toUpperCase());
  expect(await textOf(".clues li")).toContain(first.clues[0].text);
  expect(await litByFirstClue()).toBeGreaterThan(0);
  await solveByHints();

  await open(second);
  await ready();
  expect(await textOf('[data-says="0"]')).not.toContain(second.clues[0].text);
  await page.focus("[data-square]");
  await page.keyboard.press("1");
  expect(await page.$eval("zebra-player", (player) => player.textContent)).toContain(
    `${second.people.items[0]}: ${encipher(second.clues[0].text, "reversed")}`,
  );
  await page.$eval(".decoder button", (button) => button.click());
  expect(await textOf('[data-says="0"]')).toContain(second.clues[0].text);

  await open(closing);
  const [row, { choices, answer }] = [`.needs [data-case="${second.id}"]`, replyOf(second)];
  expect([await gapOf(first), await gapOf(second)]).toEqual([replyOf(first).answer, ""]);
  expect(await textOf(row)).toContain("Not solved yet");
  expect(await page.$(".board")).toBeNull();
  await page.click(`${row} summary`);
  const enter = async (name) => {
    await page.select(`${row} select`, name);
    await page.click(`${row} button`);
  };
  await enter(choices.find((name) => name !== answer));
  expect(await textOf(row)).toContain("That is not the answer");
  expect(await gapOf(second)).toBe("");
  expect(await axeViolations(page)).toEqual([]);
  await enter(answer);
  await ready();
  expect(await gapOf(second)).toBe(answer);
  expect(await page.$(".solution li")).not.toBeNull();

  const [earned, later] = club.mystery.chapters.map(({ interlude }) => interlude.split("\n")[0]);
  expect(await textOf(".sequel")).not.toContain(earned);
  await solveByHints();
  expect(await textOf(".sequel")).toContain(earned);
  await page.goto(`${served.url}collections/club/`);
  const story = await textOf("main");
  expect(story).toContain(earned);
  expect(story).not.toContain(later);
  expect(story).toContain("Solve case 7 to read on.");
  expect(await axeViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
}, 300_000);
