import { expect, it } from "vitest";
import { load, total } from "../../../scripts/bench/play.ts";
import { packPuzzle } from "../../../src/web/play/make/link.ts";
import { axeViolations } from "../../support/site.ts";
import {
  count,
  open,
  openMaker,
  page,
  paste,
  press,
  puzzlesOf,
  ready,
  says,
  site,
  solveByHints,
  textOf,
  useBrowser,
  visit,
} from "../browsing.ts";

useBrowser();

const pictured = () => puzzlesOf("picture-puzzles")[0];

it("gives a child's tablet big cells under upright pictures, and loads no other picture", async () => {
  const [puzzle, loaded] = [pictured(), new Set<string>()];
  page.on("request", (request) => request.url().includes("/pictures/") && loaded.add(request.url()));
  await page.setViewport({ width: 768, height: 1024, isMobile: true, hasTouch: true });
  await open(puzzle);
  await page.waitForNetworkIdle();
  const heads = await page.$$eval(".board [data-item]", (all) =>
    all.map((head) =>
      [head.querySelector("img")!.naturalWidth > 0, getComputedStyle(head.querySelector("span")!).writingMode].join(),
    ),
  );
  expect(heads).toEqual(Array(12).fill("true,horizontal-tb"));
  expect((await (await page.$("[data-cell]"))!.boundingBox())!.width).toBeGreaterThan(60);
  // Nine items, and the theme's own.
  expect([loaded.size, await count(".puzzle > .cast dt img"), await axeViolations(page)]).toEqual([10, 9, []]);
  await solveByHints();
  expect(await count(".so-far img")).toBe(9);
});

it("shows stars in place of the grade, on the puzzle's page and in every list", async () => {
  for (const [path, selector] of [
    [`puzzles/${pictured().id}/`, ".puzzle-head [data-stars]"],
    ["collections/picture-puzzles/", "h2[data-stars]"],
    ["browse/?collection=picture-puzzles", "[data-puzzle] [data-stars]"],
  ]) {
    await visit(path);
    await says(selector, "2 stars");
    await expect.poll(() => textOf("[data-puzzle], .puzzle-head")).not.toContain("Beginner");
  }
});

it("weighs at most 150 kB with its pictures", async () => {
  const loaded = await load(page, site.urlOf(pictured()));
  expect(total(await loaded())).toSatisfy((bytes: number) => bytes > 50_000 && bytes <= 150_000);
});

it("shows a share link's pictures, but fetches none that the site does not know", async () => {
  const [first, ...others] = pictured().categories;
  const pictures = ["/club/stray.svg", "constructor", "//example.org/a.png"];
  await visit(`play/#${await packPuzzle({ ...pictured(), categories: [{ ...first, pictures }, ...others] })}`);
  await ready();
  expect(await count(".puzzle > .cast img")).toBe(6);
});

it("finds pictures by word, and gives pasted words theirs on request", async () => {
  await openMaker();
  await paste("Name\tPet\tFruit\nRose\tdog\tbanana\nBo\tllama\tpear\nCy\tqwerty\tlemon");
  await press("[name=pictures]");
  await page.type(".picture-search input", "apple\n");
  await says(".picture-search li:has(.picture)", "green apple");
  expect([await textOf(".outcome"), await count(".stage > *"), await axeViolations(page)]).toEqual(["", 0, []]);
  await press("[value=one]");
  await ready();
  expect([await count(".puzzle > .cast .picture"), await textOf(".puzzle > .cast")]).toEqual([
    5,
    expect.not.stringContaining("Rose"),
  ]);
});
