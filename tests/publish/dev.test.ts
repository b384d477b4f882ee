import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PACKAGE_ROOT, packageFile } from "../../src/project/disk/package.ts";
import { browserPackages } from "../../src/publish/integration/browser-packages.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { OWN } from "../support/collections.ts";
import { BIN, start, tempFolder, write, zebrapress, type Running } from "../support/folders.ts";

const folder = tempFolder({
  "content/collections/club.yaml": "sizes: 4x3\nthemes: houses\ncount: 2",
  "content/site.yaml": "nmae: Owls",
});
let server: Running;
let url = "";

const get = (path = ""): Promise<string> =>
  fetch(url + path).then(async (response) => `${response.status} ${await response.text()}`);
/** The limit only catches a hang. */
const soon = (path: string) => expect.poll(() => get(path), { timeout: 60_000, interval: 200 });

beforeAll(async () => {
  server = start(process.execPath, [BIN, "dev", "--port", "0"], folder);
  url = String(await once(server.child.stdout!, "data")).trim();
});
afterAll(async () => {
  server.child.kill();
  await server.ended;
});

test("starts in spite of a mistake, shows it, and has the missing puzzles once it is mended", async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await get()).toMatch(/^500 [^]*site\.yaml, line 1[^]*Did you mean/);
  await server.said("error: content/site.yaml, line 1");
  write(folder, {
    "content/site.yaml": "name: Owls\nurl: https://example.org/\ncss: look/ours.css",
    "look/ours.css": "",
  });
  await soon("collections/club/").toMatch(/^200 [^]*2 puzzles[^]*Owls/);
});

test("shows an edited puzzle, a new one and a new page, and a puzzle's mistake until it is mended", async () => {
  const [name] = readdirSync(join(folder, "content/puzzles/club")).filter((file) => /^[0-9a-f]{12}\./.test(file));
  const [file, page] = [`content/puzzles/club/${name}`, `puzzles/${name.replace(".json", "")}/`];
  const text = readFileSync(join(folder, file), "utf8");
  write(folder, { [file]: text.slice(0, 99) });
  await soon(page).toMatch(new RegExp(`^500 [^]*${name}`));
  write(folder, { [file]: text.replace('"text": "', '"text": "Mind this. ') });
  await soon(page).toMatch(/^200 [^]*Mind this/);
  write(folder, { "content/puzzles/ours/own.yaml": `title: Newcomer\n${OWN}` });
  await soon("collections/ours/").toMatch(/^200 [^]*Newcomer/);
  write(folder, { "content/site/about.md": "# About us" });
  await soon("about/").toMatch(/^200 [^]*About us/);
});

test("an open page plays, and follows an edit to a style", async () => {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    await page.goto(url + /puzzles\/\w{12}\//.exec(await get("collections/club/"))![0]);
    await page.locator('.tools [data-do="hint"]').click();
    write(folder, { "look/ours.css": "h1 { color: rgb(1, 2, 3) }" });
    await page.waitForFunction("getComputedStyle(document.querySelector('h1')).color === 'rgb(1, 2, 3)'");
    expect(await page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)")).toBe(0);
  } finally {
    await browser.close();
  }
});

test("leaves the folder free for other commands, shows their work, and publishes nothing", async () => {
  expect(await zebrapress(folder, "puzzles --collection club --count 3")).toMatchObject({ code: 0 });
  await soon("collections/club/").toMatch(/^200 [^]*3 puzzles/);
  expect(existsSync(join(folder, "dist"))).toBe(false);
});

test("has the unlisted pages of a book that is for sale", async () => {
  const [page] = /puzzles\/\w{12}\//.exec(await get("collections/ours/"))!;
  write(folder, { "content/collections/ours.yaml": "publish: links" });
  await soon(page).toMatch(/^200 [^]*content="noindex"/);
  expect(await get("collections/ours/")).toMatch(/^404 /);
});

test("says that its port is in use", async () => {
  const second = await zebrapress(folder, `dev --port ${new URL(url).port}`);
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining("is in use") });
});

test("knows the packages that browsers import, all of which an installed copy has", async () => {
  const found = await browserPackages(join(PACKAGE_ROOT, "src/web"));
  const names = found.map((path) => /> ((@[^/]+\/)?[^/]+)/.exec(path)![1]);
  expect(names).toContain("seedrandom");
  expect(Object.keys(packageFile().dependencies)).toEqual(expect.arrayContaining(names));
});
