import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { dayOf, idOn, today } from "../../src/base/daily.ts";
import { familyOf } from "../../src/puzzle/family.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { serveFolder } from "../../src/publish/serve.ts";
import { idsIn, load, make, replace } from "../support/collections.ts";
import { command } from "../support/command.ts";
import { contents, tempFolder, write } from "../support/folders.ts";
import { crawl } from "../web/archive/crawl.ts";

const HOME = "https://example.org/";
const folder = tempFolder({
  "content/site.yaml": `url: ${HOME}`,
  "content/collections/club.yaml": "sizes: 4x4\ngrades: easy\ncount: 7\n",
});
const read = (path) => readFileSync(join(folder, "dist", path), "utf8");
const listedOn = (path) => [...read(`${path}index.html`).matchAll(/data-puzzle="(\w+)"/g)].map(([, id]) => id);

async function built() {
  const { code, stderr } = await command(folder, "site");
  expect(code, stderr).toBe(0);
  return JSON.parse(read("daily/en.json"));
}

let before, after, grids, plans, withheld, retired;

beforeAll(async () => {
  await make(folder);
  before = await built();
  write(folder, {
    "content/collections/cases.yaml": "family: plan\nsizes: [4x4, 10x10]\ngrades: easy\ncount: 4\n",
    "content/collections/secret.yaml": "themes: ship\nsizes: 5x5\ncount: 1\npublish: none\n",
  });
  await make(folder);
  [retired] = await idsIn(folder, "cases");
  await replace(folder, ["1"], "cases");
  after = await built();
  [grids, plans, withheld] = [
    await idsIn(folder),
    await idsIn(folder, "cases"),
    (await load(folder, "secret")).puzzles,
  ];
}, 240_000);

test("each family has its own lists of a size, and no link is broken", () => {
  expect(crawl(join(folder, "dist"), HOME).broken).toEqual([]);
  expect(listedOn("browse/4x4/")).toEqual(grids);
  expect(listedOn("browse/plan/4x4/")).toEqual(plans.slice(0, 2));
  expect(listedOn("browse/plan/easy/10x10/")).toEqual(plans.slice(2));
  expect(listedOn("browse/plan/")).toEqual(plans);
  expect(listedOn("browse/easy/").sort()).toEqual([...grids, ...plans].sort());
  expect(read("collections/cases/index.html")).toContain("4×4 to 10×10");
  for (const id of plans) for (const file of ["feed.xml", "sitemap.xml"]) expect(read(file)).toContain(id);
  expect(read("how-to-solve/index.html")).toContain("How to solve floor plans");
});

test("plans join the days to come, and the days that readers have seen stay", () => {
  const now = dayOf(today());
  for (let day = now; day < now + 7; day++) expect(idOn(after, day)).toBe(idOn(before, day));
  expect(after.weeks.slice(after.again).flat()).toEqual(expect.arrayContaining(plans));
});

test("a plan that left keeps its page, and a withheld one is nowhere", () => {
  expect(read(`puzzles/${retired}/index.html`)).toContain('content="noindex"');
  expect(withheld.map(familyOf)).toEqual(["plan"]);
  const texts = Object.values(contents(join(folder, "dist")));
  expect(texts.filter((text) => text.includes(withheld[0].id))).toEqual([]);
});

test("the filters tell the families apart, and a grid's page loads nothing of plans", async () => {
  const [server, browser] = await Promise.all([serveFolder(join(folder, "dist")), launchBrowser()]);
  try {
    const tab = await browser.newPage();
    await tab.goto(`${server.url}browse/?size=4x4&sort=largest`, { waitUntil: "networkidle0" });
    const shown = () => tab.$$eval("[data-puzzle]", (links) => links.map((link) => link.dataset.puzzle).sort());
    expect(await shown()).toEqual([...grids, ...plans.slice(0, 2)].sort());
    await tab.select("[name=family]", "plan");
    await tab.waitForFunction("document.querySelector('h1').textContent === '4×4 floor plans'");
    expect(await shown()).toEqual(plans.slice(0, 2).sort());

    const loadsPlans = async (id) => {
      const paths = [];
      const page = await browser.newPage();
      page.on("request", (request) => paths.push(request.url().replace(server.url, "")));
      await page.goto(`${server.url}puzzles/${id}/`, { waitUntil: "networkidle0" });
      return paths.filter((path) => /\.(js|css|json)$/.test(path) && /aloneWith|areaAt|\.plan-/.test(read(path)));
    };
    expect(await loadsPlans(grids[0])).toEqual([]);
    expect(await loadsPlans(plans[0])).not.toEqual([]);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});
