import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { serveFolder } from "../../src/publish/serve.ts";
import { load, make } from "../support/collections.ts";
import { command } from "../support/command.ts";
import { contents, tempFolder, write } from "../support/folders.ts";
import { crawl } from "../web/archive/crawl.ts";

const HOME = "https://example.org/";
const RECIPE = "title: Cold Cases\nsizes: 3x2\ngrades: easy\ncount: 12\n";

async function built(
  folder: string,
): Promise<{ said: string; files: Record<string, string>; having(text: string): string[] }> {
  const { code, stdout, stderr } = await command(folder, "site");
  expect(code, stderr).toBe(0);
  expect(crawl(join(folder, "dist"), HOME).broken).toEqual([]);
  const files = contents(join(folder, "dist"));
  const having = (text: string): string[] => Object.keys(files).filter((path) => files[path].includes(text));
  return { said: stdout + stderr, files, having };
}

test("a site with only a book's QR pages lists nothing, leads to no empty page, and plays", async () => {
  const folder = tempFolder({
    "content/site.yaml": `url: ${HOME}`,
    "content/collections/club.yaml": `${RECIPE}language: th\npublish: links`,
  });
  await make(folder);
  const { puzzles } = await load(folder);
  const { said, files, having } = await built(folder);
  expect(said).toContain("12 unlisted pages");
  for (const { id } of puzzles) expect(having(id)).toEqual([`puzzles/${id}/index.html`]);
  const page = `puzzles/${puzzles[4].id}/`;
  expect(files[`${page}index.html`]).toMatch(
    /content="noindex"[^]*href="\/th\/how-to-solve\/"[^]*Cold Cases[^]*5 จาก 12/,
  );
  for (const path of ["index.html", "th/index.html", "404.html", "grades/index.html", `${page}index.html`])
    expect(files[path]).not.toMatch(/<a [^>]*href="(\/th)?\/(browse|downloads|today|random)\//);

  const [server, browser] = await Promise.all([serveFolder(join(folder, "dist")), launchBrowser()]);
  try {
    const [tab, errors] = [await browser.newPage(), [] as unknown[]];
    tab.on("pageerror", (error) => errors.push(error));
    for (const path of ["", "browse/", "today/", "random/", "progress/", "tutorial/liar/", page])
      await tab.goto(server.url + path, { waitUntil: "networkidle0" });
    await tab.locator('.tools [data-do="hint"]').click();
    await tab.waitForFunction("caches.match(location.href)", { polling: 200 });
    expect(errors).toEqual([]);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});

test("a sample has its first puzzles, the cover and a link to buy, and nothing of the rest", async () => {
  const folder = tempFolder({ "content/collections/club.yaml": `${RECIPE}publish: sample` });
  await make(folder);
  expect((await built(folder)).said).toContain("has no link to buy");
  write(folder, { "content/collections/club.yaml": `${RECIPE}publish: sample\nbuy: https://example.com/cases` });
  const [{ puzzles }, { files, having }] = [await load(folder), await built(folder)];
  for (const path of ["collections/club/index.html", "downloads/index.html"]) {
    for (const part of ["A sample: 3 of 12 puzzles", 'href="https://example.com/cases"'])
      expect(files[path]).toContain(part);
    const [, cover] = /<img[^>]* src="\/([^"]+)" alt="The cover of Cold Cases"/.exec(files[path])!;
    expect(readFileSync(join(folder, "dist", cover)).readUInt32BE(16)).toBe(680);
  }
  expect(files[`puzzles/${puzzles[2].id}/index.html`]).toContain("No. 3 of 12");
  expect(puzzles.slice(3).flatMap(({ id }) => having(id))).toEqual([]);
  expect(Object.keys(files).filter((path) => path.endsWith(".pdf"))).toEqual([]);
});

test("a theme of the user's, with its pictures, is public only if `make` names it", async () => {
  const shipped = (id: string): string => readFileSync(join(PACKAGE_ROOT, `content/themes/${id}.yaml`), "utf8");
  const folder = tempFolder({
    "content/collections/club.yaml": `${RECIPE}themes: vet`,
    "content/themes/cafe.yaml": shipped("cafe").replace(/^name: .*/m, "name: Pupilcafe"),
    "content/themes/class.yaml": `name: Pupilclass
axis: { name: Child, items: [{ name: Annika, picture: annika.svg }, Bertil, Cecily] }
categories:
  - { name: Pet, items: [cat, dog, owl] }
  - { name: Hat, items: [red, blue, green] }`,
    "content/themes/annika.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#123abc" d="M0 0h9v9z"/></svg>',
    "content/themes/fruit.csv": "Child,Fruit\nPupilone,apple\nPupiltwo,pear\nPupilthree,plum",
    "content/themes/our-school.yaml": "family: plan\nextends: school\npeople: [{ name: Pupilplan, picture: dag.svg }]",
    "content/themes/dag.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#456def" d="M0 0h9v9z"/></svg>',
  });
  await make(folder);
  const secrets = ["Pupilcafe", "Pupilclass", "Bertil", "annika", "#123abc", "Pupilone", "Pupilplan", "#456def"];
  const { having, files } = await built(folder);
  expect(secrets.flatMap(having)).toEqual([]);
  expect(Object.values(files).some((text) => text.includes('"id":"cafe"'))).toBe(true);

  write(folder, { "content/site.yaml": "make: [cafe, class, fruit.csv, our-school]" });
  const offered = await built(folder);
  expect(secrets.filter((secret) => offered.having(secret).length === 0)).toEqual([]);
  expect(offered.said).toContain("pictures: cafe, class, fruit.csv");

  write(folder, { "content/site.yaml": "make: [clas]" });
  expect((await command(folder, "site")).stderr).toMatch(/site\.yaml, make: There is no theme "clas"[^]*"class"/);
});

test("the list of built-in themes names every file that we ship", () => {
  const files = readdirSync(join(PACKAGE_ROOT, "content/themes"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".yaml"))
    .map((path) => path.replaceAll("\\", "/"));
  const listed = readFileSync(join(PACKAGE_ROOT, "content/built-in-themes.txt"), "utf8").trim().split(/\r?\n/);
  expect(listed).toEqual(files.sort());
});
