import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { silent } from "../../src/base/report.ts";
import { stockOf, type StockFlags } from "../../src/book/resolve.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { runWorksheets } from "../../src/cli/worksheets.ts";
import { rescueFromDist } from "../../src/project/press-folder.ts";
import { preflightFiles } from "../../src/publish/preflight/files.ts";
import { printBook, type PrintBookOptions } from "../../src/publish/print/book.ts";
import { collectionOf, puzzlesOf, readPdf, squeezed } from "../support/books.ts";
import { tempFolder } from "../support/folders.ts";
import { set, sketch, text, type Sketch } from "../support/pdfs.ts";

const folder = tempFolder();
const puzzles = puzzlesOf("4x3", "easy", 5);
const built = (options: PrintBookOptions) =>
  withWorkspace(folder, (workspace) => printBook(workspace, collectionOf(puzzles), options, silent));

test("a coil book keeps Lulu's gutter and tints, and its listing has the front and sample pages", async () => {
  const { reports } = await built({
    printer: "lulu",
    binding: "coil",
    trim: "6x9",
    cover: "coil.pdf",
    listing: "shop",
  });
  const [interior, cover] = reports;
  expect(interior.gutter).toBeGreaterThanOrEqual(63);
  expect(interior.lightestGrey).toBeCloseTo(0.2);
  expect([cover.width, cover.failures]).toEqual([882, []]);
  const names = readdirSync(join(folder, "shop"));
  expect(names.slice(0, 5)).toEqual(
    ["front", 1, 2, 3, 4].map((end) => `test-${end === "front" ? "" : "sample-"}${end}.jpg`),
  );
  for (const name of names) {
    const image = sharp(join(folder, "shop", name));
    expect(await image.metadata()).toMatchObject({ format: "jpeg", width: 1707 });
    expect((await image.stats()).channels[0].stdev).toBeGreaterThan(10);
  }
});

test("a booklet's pages come in order once its sheets are folded", async () => {
  const { pdf } = await readPdf((await built({ binding: "booklet", trim: "a5" })).file);
  const folded: string[] = [];
  for (let side = 0; side < pdf.numPages; side++) {
    const page = await pdf.getPage(side + 1);
    expect(page.view[2]).toBeCloseTo(839.06, 1);
    const items = (await page.getTextContent()).items.filter((item) => "str" in item);
    const half = (right: boolean): string =>
      squeezed(items.map(({ str, transform }) => (transform[4] > 419.5 === right ? str : "")).join(""));
    folded[side] = half(side % 2 === 0);
    folded[2 * pdf.numPages - 1 - side] = half(side % 2 === 1);
  }
  expect([pdf.numPages % 2, folded[1], folded.at(-1)]).toEqual([0, "", ""]);
  expect(folded.join("")).toContain("RainyDayLogic");
  const places = puzzles.map(({ title }) => folded.findIndex((page) => page.includes(squeezed(title))));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  // The cover's leaf comes before page 1.
  for (const place of places) expect(folded[place]).toContain(String(place - 1));
});

test("each link of the screen edition is tagged, and says where it leads", async () => {
  const { pdf } = await readPdf((await built({ trim: "6x9", site: "https://example.org/" })).file);
  let count = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const tags = JSON.stringify(await page.getStructTree());
    for (const { id, contentsObj } of await page.getAnnotations()) {
      expect(tags).toMatch(new RegExp(`"role":"Link","children":\\[\\{"type":"\\w+","id":"[a-z_]*${id}"`));
      expect(contentsObj.str).toMatch(/^https:|\d$/);
      count++;
    }
  }
  expect(count).toBeGreaterThan(5 * puzzles.length);
});

test("all the text of the screen edition is tagged or marked as an artifact", async () => {
  const { pdf } = await readPdf((await built({ trim: "6x9" })).file);
  const found = { tagged: "", artifact: "", neither: "" };
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent({ includeMarkedContent: true });
    const open: { id?: string; tag?: string }[] = [];
    for (const item of items) {
      if ("str" in item)
        found[open.some(({ id }) => id) ? "tagged" : open[0]?.tag === "Artifact" ? "artifact" : "neither"] += item.str;
      else if (item.type === "endMarkedContent") open.pop();
      else open.push(item);
    }
    expect(open).toEqual([]);
  }
  expect(squeezed(found.neither)).toBe("");
  expect(squeezed(found.tagged)).toContain(squeezed(puzzles[0].clues[0].text));
  expect(found.artifact).toContain("Rainy Day Logic");
});

test("in dist, those files for a printer and a class's sheets are known under any name, and the screen book stays", async () => {
  const [sheets] = await runWorksheets(folder, undefined, { count: 1, seed: "one" });
  const files = ["press/test-6x9-coil-interior.pdf", "coil.pdf", "press/test-a5-booklet.pdf", "shop/test-front.jpg"];
  for (const [index, path] of [...files.map((file) => join(folder, file)), sheets.file].entries())
    copyFileSync(path, join(folder, "dist", `${index}${path.slice(-4)}`));
  expect(rescueFromDist(folder, [], silent)).toEqual(["0.pdf", "1.pdf", "2.pdf", "3.jpg", "4.pdf"]);
  expect(readdirSync(join(folder, "dist"), { recursive: true })).toEqual(["books", join("books", "test-6x9.pdf")]);
});

test.each<[PrintBookOptions, RegExp]>([
  [{ out: "book.epub" }, /no ebook/],
  [{ binding: "hardcover", trim: "6x9" }, /at least 76/],
  [{ binding: "booklet", cover: "cover.pdf" }, /outer sheet/],
  [{ binding: "hardcover", edition: "screen" }, /for a printed book/],
])("%o is refused", (options, message) =>
  expect(built(options)).rejects.toMatchObject({ exitCode: 2, message: expect.stringMatching(message) }),
);

describe("the preflight of a file from elsewhere", () => {
  const checked = async (changes: Partial<Sketch>, flags: StockFlags = {}) => {
    const path = join(folder, "theirs.pdf");
    writeFileSync(path, await sketch({ size: [441, 666], pages: 80, every: text(100, 300), at: 3, ...changes }));
    const [report] = await preflightFiles(path, stockOf(flags));
    return { ...report, found: report.failures.map(({ page, rule }) => `${page} ${rule}`) };
  };

  test("takes 6.125 x 9.25 for 6x9 with bleed, where art may run off the page", async () => {
    const change: Sketch["change"] = (_, page) => set(page, "TrimBox", [0, 9, 432, 657]);
    expect(await checked({ content: "0 600 441 66 re f", change })).toMatchObject({ trimmed: "6 x 9 in", found: [] });
  });

  test("measures margins from the trim, on the side that is cut", async () => {
    expect((await checked({ content: text(100, 24) })).found).toEqual(["3 margin"]);
    expect((await checked({ content: text(22, 300), at: 4 })).found).toEqual(["4 margin"]);
    expect((await checked({ content: text(28, 300) })).found).toEqual([]);
  });

  test("knows 6.14x9.21 and a custom trim, which only KDP takes", async () => {
    expect(await checked({ size: [442.08, 663.12] })).not.toHaveProperty("trimmed");
    expect((await checked({ size: [378, 576] })).found).toEqual([]);
    await expect(checked({ size: [378, 576] }, { printer: "lulu" })).rejects.toThrow(/5.25x8 is not offered/);
  });

  test("allows colour only in a colour interior", async () => {
    const content = "1 1 0.8 rg 100 100 50 50 re f";
    expect((await checked({ content })).found).toContain("3 colour");
    expect((await checked({ content }, { ink: "standard-colour" })).found).toEqual([]);
  });
});
