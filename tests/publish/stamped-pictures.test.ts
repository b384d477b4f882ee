import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { silent } from "../../src/base/report.ts";
import { contentOf } from "../../src/book/resolve.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { preflightInterior } from "../../src/publish/preflight/interior.ts";
import { printDocumentOf } from "../../src/publish/print/document.ts";
import { prepareBook } from "../../src/prepare/manuscript.ts";
import { loadPictures } from "../../src/publish/pictures.ts";
import { Press } from "../../src/publish/print/press.ts";
import { collectionOf, readPdf } from "../support/books.ts";
import { tempFolder } from "../support/folders.ts";
import { KDP } from "../support/pages.ts";
import { pagePicture } from "../support/pictures.ts";
import { themed } from "../support/themed.ts";
import { DiskWorld } from "../../src/project/world.ts";

const folder = tempFolder({
  "fine.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <circle cx="50" cy="50" r="40" fill="#fee" opacity=".8" stroke="teal" stroke-width=".2"/>
    <rect x="10" y="95" width="80" height=".3"/></svg>`,
});
const trim = parseTrim("6x9");
const [first, ...others] = themed("little-pets", "3x1", "beginner", 12);
const failures: unknown[] = [];

async function bookWith(bitmap: string) {
  const [friends, things] = first.categories;
  const categories = [friends, { ...things, pictures: [bitmap, "fine.svg", "blue-heart"] }];
  const puzzles = [{ ...first, title: "Well done 👍🏿 👩‍🚀", categories }, ...others];
  const world = new DiskWorld(folder);
  const book = prepareBook(world, collectionOf(puzzles), contentOf({}, { children: true }));
  await loadPictures(world.gallery, book.pictures, {});
  return book;
}

beforeAll(async () => {
  for (const side of [40, 400])
    await sharp({ create: { width: side, height: side, channels: 4, background: "#ff0000f0" } }).toFile(
      join(folder, `${side}.png`),
    );
  await withWorkspace(folder, async (workspace) => {
    const press = new Press(workspace);
    const save = (name: string) => (pdf: Uint8Array) => writeFileSync(join(folder, name), pdf);
    press.add(printDocumentOf(await bookWith("400.png"), trim, KDP), save("print.pdf"));
    press.add(printDocumentOf(await bookWith("40.png"), trim), save("screen.pdf"));
    press.add(
      printDocumentOf(await bookWith("40.png"), trim, KDP),
      save("coarse.pdf"),
      (error) => void failures.push(error),
    );
    await press.run({}, silent);
  });
});

test("a print edition with pictures, emoji and the user's own files passes the preflight", async () => {
  const report = await preflightInterior(readFileSync(join(folder, "print.pdf")), {
    ...KDP,
    trim,
    world: new DiskWorld(folder),
  });
  expect(report.failures).toEqual([]);
});

test("a coarse bitmap is refused only for print, by name", () => {
  expect(failures).toHaveLength(1);
  expect(failures[0]).toMatchObject({ exitCode: 2, message: expect.stringMatching(/40\.png.*dpi/) });
});

test("the screen edition has the user's picture in colour, and describes its emoji", async () => {
  const { pdf, pages } = await readPdf(join(folder, "screen.pdf"));
  const page = pages.findIndex((words) => words.includes("Welldone") && words.includes("Myanswer"));
  const pixels = await sharp(await pagePicture(pdf, page))
    .removeAlpha()
    .raw()
    .toBuffer();
  expect(pixels.filter((red, at) => at % 3 === 0 && red > 240 && pixels[at + 1] < 30).length).toBeGreaterThan(2000);
  expect(JSON.stringify(await (await pdf.getPage(page)).getStructTree())).toContain("woman astronaut");
});
