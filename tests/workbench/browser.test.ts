// One book, from an empty folder to its printer's files, with the command and a browser alone.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Browser, ElementHandle, Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../../src/publish/browser.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { BIN, start, tempFolder, write, type Running } from "../support/folders.ts";
import { axeViolations } from "../support/site.ts";
import { userFiles } from "../support/workbench.ts";

const folder = tempFolder();
const [RECIPE, errors] = ["content/collections/yule-logic.yaml", [] as string[]];
let [server, browser, page] = [] as unknown as [Running, Browser, Page];

const named = (role: string, name: string) => page.locator(`::-p-aria([name="${name}"][role="${role}"])`);
const press = (name: string) => named("button", name).click();
const follow = (name: string) => named("link", name).click();
const choose = async (name: string, value: string) => (await named("combobox", name).waitHandle()).select(value);
async function retype(name: string, text: string, role = "textbox") {
  const box = (await named(role, name).waitHandle()) as ElementHandle<HTMLInputElement>;
  await box.focus();
  await box.evaluate((input) => input.select());
  await page.keyboard.type(text);
}
async function tick(card: string) {
  const label = await page.waitForFunction(
    (text) => [...document.querySelectorAll(".card b")].find((b) => b.textContent === text)?.parentElement,
    {},
    card,
  );
  await (label as ElementHandle).click();
}
/** The limit only catches a hang. */
const soon = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 60_000, interval: 50 });
const shown = (selector = "body") => soon(() => page.$eval(selector, (one) => (one as HTMLElement).innerText));
const printed = () =>
  soon(() =>
    page.$$eval(".desk .ink > span", (all) =>
      all.map((one) => one.shadowRoot!.querySelector("section")!.textContent!.replace(/\s+/g, " ")).join(),
    ),
  );
const file = (path: string) => soon(() => userFiles(folder)[path]);
const isSound = async () => expect([...(await axeViolations(page)), ...errors]).toEqual([]);

beforeAll(async () => {
  server = start(process.execPath, [BIN, "dev", "--port", "0"], folder);
  const site = String(await once(server.child.stdout!, "data")).trim();
  await server.said(`${site}workbench/`);
  browser = await launchBrowser();
  page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(site);
});
afterAll(async () => {
  await browser.close();
  server.child.kill();
  await server.ended;
});

test("a book is chosen from pictures, and seen before it is written", async () => {
  await retype("Title", "Yule Logic");
  await tick("Home for Christmas");
  await retype("How many puzzles?", "16", "spinbutton");
  await tick("6 × 9 in");
  await tick("Modern");
  await shown(".trial").toMatch(/16 puzzles, \d+ pages/);
  await isSound();
  expect(userFiles(folder)).toEqual({});
  await press("Make this book");
  await file(RECIPE).toMatch(/count: 16[^]*trim: 6x9[^]*modern/);
});

test("the pages turn by keyboard, follow a setting, and are searched", async () => {
  await page.waitForSelector(".spot");
  const first = await page.$eval(".bar [role=status]", (one) => one.textContent);
  await page.keyboard.press("ArrowRight");
  await shown(".bar [role=status]").not.toBe(first);
  await retype("Dedication", "For the night owls");
  await retype("Search the book", "night owls");
  await page.locator(".found a").click();
  await printed().toContain("For the night owls");
  await retype("ISBN", "12345");
  await shown("[role=alert]").toContain("is not an ISBN");
  await isSound();
  await retype("ISBN", "978-0-306-40615-7");
  await file(RECIPE).toContain("40615");
});

test("a clue is read back as it is typed, and only a true one reaches the page", async () => {
  await follow("Pages");
  const spot = await page.waitForSelector(
    '.spot[aria-label^="Clue"]:is([aria-label*=" later than"], [aria-label*=" earlier than"], [aria-label*=" before "], [aria-label*=" after "])',
  );
  const [label, text] = (await spot!.evaluate((one) => one.ariaLabel!)).split(/ of puzzle \d+: /);
  const before = userFiles(folder);
  await spot!.focus();
  await page.keyboard.press("Enter");
  const opposites = { later: "earlier", earlier: "later", before: "after", after: "before" };
  await retype(
    label,
    text.replace(/\b(later|earlier|before|after)\b/, (word) => opposites[word]),
  );
  await shown("dialog").toContain("means something else");
  await isSound();
  expect(userFiles(folder)).toEqual(before);
  const other = await page.waitForSelector("dialog .offers button");
  const wording = await other!.evaluate((one) => one.textContent!);
  await other!.click();
  await printed().toContain(wording);
  await page.keyboard.press("Escape");
  await press("Undo");
  await printed().toContain(text);
});

test("a change from an editor appears, and one to the field in hand is shown beside the user's", async () => {
  write(folder, { [RECIPE]: userFiles(folder)[RECIPE].replace("night owls", "larks") });
  await soon(async () => (await named("textbox", "Dedication").waitHandle()).evaluate((box) => box.value)).toBe(
    "For the larks",
  );
  await retype("ISBN", "9");
  await shown("[role=alert]").toContain("is not an ISBN");
  write(folder, { [RECIPE]: userFiles(folder)[RECIPE].replace("978-0-306-40615-7", "0-306-40615-2") });
  await retype("ISBN", "978-3-16-148410-0");
  await shown("[role=alert]").toContain("0-306-40615-2");
  await press("Keep mine");
  await file(RECIPE).toContain("148410");
});

test("puzzles are dragged, dropped and brought back, and a page with a picture is added", async () => {
  await follow("Arrange");
  await page.waitForSelector(".curve circle");
  const titles = () => page.$$eval(".order tbody a", (all) => all.map((one) => one.textContent));
  const [[a, b, c], grips] = [await titles(), await page.$$(".grip")];
  await grips[2].drop(grips[0]);
  await soon(async () => (await titles()).slice(0, 3)).toEqual([b, c, a]);
  await press(`Drop ${b}`);
  await press(`Bring back ${b}`);
  await shown(".panel").not.toContain("Bring back");
  await soon(async () => (await titles())[0]).toBe(b);
  await retype("A new page's heading", "Thanks");
  await press("Add a page");
  await (await page.waitForSelector("input[type=file]"))!.uploadFile(join(PACKAGE_ROOT, "public/icon-512.png"));
  await file("content/pages/thanks.md").toContain("![](content/pictures/icon-512.png)");
  await isSound();
  await follow("See it");
  await printed().toContain("Thanks");
});

test("a puzzle is set by typing and choosing, filled in, and placed", async () => {
  await follow("Set a puzzle");
  await retype("Title", "The Missing Pie");
  await press("Start");
  await retype("Item 1 of list 2", "Noel\n");
  await retype("Type a clue", "Noel drinks cocoa.\n");
  await shown(".verdict").toBe("144 answers");
  await retype("Type a clue", "Ben was never one for tea.");
  await choose("Or choose one", "Does not go with");
  await page.locator(".adder .offers button").click();
  await shown(".panel").toMatch(/96 answers[^]*Noel – cocoa/);
  await press("Fill in the rest");
  await shown(".verdict").toBe("One answer, graded easy");
  await isSound();
  await press("Place it in the book");
  await printed().toContain("Ben was never one for tea.");
});

test("what was typed for a job that fails stays for another try", async () => {
  await follow("Arrange");
  await retype("More puzzles", "9999999\n", "spinbutton");
  await page.waitForSelector("[role=alert]");
  expect(await (await named("spinbutton", "More puzzles").waitHandle()).evaluate((box) => box.value)).toBe("9999999");
});

test("a floor is painted by keyboard", async () => {
  await follow("Set a puzzle");
  await retype("Title", "Lodge");
  await choose("Start from", "plan");
  await press("Start");
  await named("radio", "A new area").click();
  await (await named("button", "a5, hall").waitHandle()).focus();
  for (const key of ["Space", "ArrowRight", "Space"] as const) await page.keyboard.press(key);
  await choose("Which thing", "table");
  await press("b2, kitchen");
  await file("content/drafts/lodge.yaml").toMatch(/DDCCC[^]*table/);
  await isSound();
});

test("a theme is written beside its sample clues", async () => {
  await follow("Write a theme");
  await retype("Name", "Bees");
  await press("Start");
  await page.locator("main .flow summary::-p-text(Goods)").click();
  await retype("Names someone", "the beekeeper with {item}");
  await shown(".panel").toContain("beekeeper with");
  await isSound();
});

test("the cover is designed, and the book passes its preflight", async () => {
  await follow("Yule Logic");
  await follow("Cover");
  await tick("Patchwork");
  await press("Green");
  await retype("Headline", "Sleigh them all");
  await soon(() => page.$eval(".wrap .ink > span", (one) => one.shadowRoot!.textContent)).toContain("Sleigh them all");
  expect(await page.$$(".wrap .sheet .guide")).toHaveLength(5);
  await isSound();
  await follow("Publish");
  await press("Make the printer's files");
  await shown().toContain("The preflight is passed");
  await isSound();
  const address = await (await named("link", "Download Cover").waitHandle()).evaluate((link) => link.href);
  expect(await (await fetch(address)).text()).toMatch(/^%PDF/);
});

test("a fault that the preflight finds is shown on its page", async () => {
  // Layout refuses nearly all that could fail, so the server's answer is stood in for.
  const failures = [{ page: 12, rule: "gutter", detail: "ink is 0.2 in from the binding" }];
  const line = {
    result: { files: [], reports: [{ part: "interior", text: "It fails.", failures }] },
    since: "",
    stamp: "",
  };
  await page.evaluate(
    (body) => {
      const real = fetch;
      window.fetch = (url, options) =>
        String(url).endsWith("printEdition") ? Promise.resolve(new Response(body)) : real(url, options);
    },
    `${JSON.stringify(line)}\n`,
  );
  await press("Make the printer's files");
  await shown('.faults a[href$="pages/12"] .sheet').toContain("0.2 in from the binding");
  await isSound();
});

test("the site says what it will make public, and is built without the workbench or the drafts", async () => {
  await shown(".panel").toContain("yule-logic: nothing");
  await choose("What it has of this book", "sample");
  await shown(".panel").toMatch(/a sample of \d+ of its 17/);
  await press("Build the site");
  await shown(".panel").toContain("Upload all");
  expect(existsSync(join(folder, "dist/index.html"))).toBe(true);
  const built = Object.entries(userFiles(folder)).filter(([path]) => /^dist.*(html|js|json)$/.test(path));
  expect(built.filter(([path, text]) => /workbench|>Lodge</.test(path + text)).map(([path]) => path)).toEqual([]);
});
