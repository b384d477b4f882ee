import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { framesOf } from "../../src/book/page/frames.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { prepareWorksheets } from "../../src/prepare/worksheets.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { loadPictures } from "../../src/publish/pictures.ts";
import { printPacks } from "../../src/publish/site/print-packs.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { languagePack, ownPack, themesPack } from "../../src/web/paper/packs.ts";
import { printoutOf } from "../../src/web/paper/printout.ts";
import { typesetJob } from "../../src/web/paper/typeset.ts";
import { SiteWorld } from "../../src/web/paper/world.ts";
import { fixedIn } from "../support/books.ts";
import { tempFolder } from "../support/folders.ts";
import { FIXED_PLANS, ownPlan } from "../support/plan-books.ts";

const [PHOTO, PRIVATE] = ["content/pictures/ann.png", "content/pictures/bo.png"];
const folder = tempFolder({ [PHOTO]: "", [PRIVATE]: "", "content/fonts/greek.woff": "" });
const photo = sharp({ create: { width: 900, height: 600, channels: 3, background: "teal" } });
for (const name of [PHOTO, PRIVATE]) writeFileSync(join(folder, name), await photo.png().toBuffer());
const font = createRequire(import.meta.url).resolve("@fontsource/literata/files/literata-greek-400-normal.woff");
writeFileSync(join(folder, "content/fonts/greek.woff"), readFileSync(font));

const disk = new DiskWorld(folder);
const [addresses, assets] = printPacks(disk, [PHOTO], "abc");
const { whodunit, child } = JSON.parse(
  readFileSync(new URL("../fixtures/pictures/illustrated.json", import.meta.url), "utf8"),
) as Record<string, StoredPuzzle>;

/** The packs as a page would fetch them. */
function siteWorld(code: string): SiteWorld {
  const words = { language: disk.language(code), themes: disk.themes(code) };
  return new SiteWorld({ ...addresses, [languagePack(code)]: "", [themesPack(code)]: "" }, code, async (address) =>
    JSON.parse(address ? String(await assets.find(({ path }) => path === address)!.make()) : JSON.stringify(words)),
  );
}

const withPicture = (puzzle: StoredPuzzle, name: string): StoredPuzzle => {
  const [first, ...rest] = puzzle.categories;
  return { ...puzzle, categories: [{ ...first, pictures: first.pictures!.with(0, name) }, ...rest] };
};

test.each([
  ["Chinese", fixedIn("zh").pieces[0].puzzle],
  ["Thai", fixedIn("th").pieces[0].puzzle],
  ["a whodunit with a photo", withPicture(whodunit, PHOTO)],
  ["a child's puzzle", child],
  ["a floor plan", FIXED_PLANS.zh],
  ["a floor plan with no pictures of its own", ownPlan(3)],
])("a site's packs give the frames that the disk gives, for %s", async (_, puzzle) => {
  const sheets = ["Zoë 🦓", "王小明", "สมชาย"].map((pupil) => ({ puzzle, pupil }));
  const job = { language: puzzle.language, sheets, key: true, solutions: true };
  const { frames } = await typesetJob(siteWorld(puzzle.language), job, "a4");
  await loadPictures(disk.gallery, [PHOTO], {});
  const language = disk.language(puzzle.language);
  const settings = { ...job, language, key: "after", trim: parseTrim("a4"), largePrint: false } as const;
  expect(frames).toEqual(framesOf(prepareWorksheets(disk, sheets, settings).sheets));
});

test("a child's puzzle of an earlier release has large type and no turned label", async () => {
  expect(child.children).toBeUndefined();
  const { frames } = await typesetJob(
    siteWorld("en"),
    { language: "en", sheets: [{ puzzle: child }], key: false },
    "a4",
  );
  const texts = frames.flatMap((frame) => frame.texts);
  expect(texts.filter(({ angle }) => angle)).toEqual([]);
  expect(texts.find(({ marker }) => marker)!.size).toBeGreaterThanOrEqual(14);
});

test("the packs have none of the user's files that the site does not show, and a puzzle does without them", async () => {
  expect(Object.keys(addresses).filter((name) => name.startsWith(ownPack("")))).toEqual([ownPack(PHOTO)]);
  const bitmapsFor = async (name: string): Promise<string[]> => {
    const world = siteWorld("en");
    const job = { language: "en", sheets: [{ puzzle: withPicture(whodunit, name) }], key: false };
    const { pages } = printoutOf(world, await typesetJob(world, job, "a4"), "en");
    return pages.join().match(/(?<=base64,)[^"]+/g) ?? [];
  };
  expect(await bitmapsFor(PRIVATE)).toEqual([]);
  const [shown] = await bitmapsFor(PHOTO);
  expect((await sharp(Buffer.from(shown, "base64")).metadata()).width).toBe(256);
});
