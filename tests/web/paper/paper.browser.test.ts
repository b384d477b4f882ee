// What a reader's browser prints is held to what the commands print, word by word and pixel by pixel.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import pixelmatch from "pixelmatch";
import sharp from "sharp";
import { expect, it } from "vitest";
import { command } from "../../support/command.ts";
import { tempFolder } from "../../support/folders.ts";
import { pagePicture } from "../../support/pictures.ts";
import { axeViolations } from "../../support/site.ts";
import {
  HINT,
  bare,
  count,
  failRequests,
  open,
  openMaker,
  page,
  pagesReady,
  paste,
  pdfFrom,
  press,
  printedBy,
  puzzlesOf,
  ready,
  says,
  sheetsIn,
  staircase,
  typeInto,
  useBrowser,
} from "../browsing.ts";

useBrowser();

const folder = tempFolder();

async function run(args: string): Promise<void> {
  const { code, stderr } = await command(folder, args);
  expect(code, stderr).toBe(0);
}

async function commandsPdf(args: string): Promise<Uint8Array> {
  await run(`${args} --out out.pdf`);
  return readFileSync(join(folder, "out.pdf"));
}

/** Browsers round a paper's size, so only its top left part is compared. */
async function pixelsOf(data: Uint8Array, pages: readonly number[]) {
  const pdf = await getDocument({ data: new Uint8Array(data) }).promise;
  const pictures = [];
  for (const number of pages) {
    const picture = sharp(await pagePicture(pdf, number)).extract({ left: 0, top: 0, width: 790, height: 1050 });
    pictures.push(await picture.blur(1.2).ensureAlpha().raw().toBuffer());
  }
  return pictures;
}

/** `pages` are counted from 1. */
async function expectSame(ours: Uint8Array, theirs: Uint8Array, pages: readonly number[], share = 0.0001) {
  const [a, b] = [await pixelsOf(ours, pages), await pixelsOf(theirs, pages)];
  const differing = pages.filter((_, at) => pixelmatch(a[at], b[at], undefined, 790, 1050) > share * 790 * 1050);
  expect(differing).toEqual([]);
}

async function choose(fields: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(fields)) await page.select(`[name=${name}]`, value);
}

const from = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

it.each([
  ["cases", "letter"],
  ["picture-puzzles", "a4"],
  ["hanzi", "a4"],
  ["thai", "letter"],
])("a puzzle of %s prints on %s with its answer as `worksheets` prints its file", async (name, paper) => {
  const [puzzle] = puzzlesOf(name);
  writeFileSync(join(folder, "puzzle.json"), JSON.stringify(puzzle));
  await open(puzzle);
  await choose({ paper });
  const ours = await pdfFrom("[data-do=print-answer]");
  const theirs = await commandsPdf(`worksheets puzzle.json --key --trim ${paper}`);
  const sheets = await sheetsIn(theirs);
  expect(await sheetsIn(ours)).toEqual(sheets);
  await expectSame(ours, theirs, from(1, sheets.length));
});

it("a class set of whodunits is the command's, and each second page has its title and its pupil", async () => {
  const pupils = ["Zoë O’Neil", "王小明", "<b>Al 🙂"];
  writeFileSync(join(folder, "class.txt"), pupils.join("\n"));
  await openMaker();
  await choose({ theme: "manor", positions: "5", categories: "3", grade: "hard" });
  await press(".classroom summary");
  await typeInto("pupils", pupils.join("\n"));
  await typeInto("seed", "term");
  await says(".roll", "3 names");
  await press("[value=set]");
  await pagesReady();
  await choose({ paper: "a4" });
  await pagesReady();
  expect(await axeViolations(page)).toEqual([]);
  const ours = await pdfFrom("[name=print-sheets]");
  const flags = "--theme manor --size 5x3 --grade hard --names class.txt --seed term --trim a4 --no-key";
  const theirs = await commandsPdf(`worksheets ${flags}`);
  const sheets = await sheetsIn(ours);
  expect(sheets).toEqual(await sheetsIn(theirs));
  expect(sheets).toHaveLength(6);
  for (const [at, pupil] of pupils.entries()) {
    const [, title] = /^.*?\d\.(\D{6})/.exec(sheets[2 * at + 1].replace(bare(pupil.replace("🙂", "")), "PUPIL"))!;
    expect(sheets[2 * at + 1].startsWith(bare(pupil.replace("🙂", "")))).toBe(true);
    expect(sheets[2 * at]).toContain(`Date${at + 1}${title}`);
  }
  await expectSame(ours, theirs, from(1, 6));
});

it("a book is the command's, cover and all, and the browser's own Print gives it too", async () => {
  await openMaker();
  await choose({ theme: "cafe", grade: "easy" });
  await press(".small-book summary");
  await press("[name=mixed]");
  await press("[name=book-medium]");
  for (const [name, text] of Object.entries({ heading: "Rainy Day", author: "Ann Setter", seed: "7", puzzles: "4" }))
    await typeInto(name, text);
  await press("[value=book]");
  await pagesReady();
  await choose({ paper: "letter" });
  await pagesReady();
  const ours = new Uint8Array(await page.pdf({ preferCSSPageSize: true }));
  const recipe = "title: Rainy Day\nseed: '7'\nthemes: [cafe]\nsizes: [4x3]\ngrades: [easy, medium]\ncount: 4";
  await run("init");
  writeFileSync(join(folder, "content/collections/book.yaml"), `${recipe}\nbook: { author: Ann Setter }`);
  await run("puzzles --collection book");
  const theirs = await commandsPdf("book --collection book --trim letter");
  const [[cover, ...inside], [, ...wanted]] = [await sheetsIn(ours), await sheetsIn(theirs)];
  expect(inside).toEqual(wanted);
  expect(cover.toLowerCase()).toContain("annsetter");
  await expectSame(ours, theirs, from(2, inside.length + 1));
  // The command's cover is lettered by satori.
  await expectSame(ours, theirs, [1], 0.005);
});

it("prints a name that none of our fonts has, which the command refuses", async () => {
  await openMaker();
  await paste("Name,Pet\nمريم,cat\nBo,dog\nCy,fish");
  await press("[value=one]");
  await ready();
  await pdfFrom(".stage [name=print]");
  expect(await page.$eval("zebra-tray", ({ shadowRoot }) => shadowRoot!.textContent)).toContain("مريم");
});

it("loads nothing for paper until Ctrl-P, which prints the handout", async () => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(staircase);
  await press(HINT);
  expect(fetched.filter((url) => /typeset|packs|\/print\//.test(url))).toEqual([]);
  const sheets = await printedBy(async () => {
    await page.keyboard.down("Control");
    await page.keyboard.press("p");
    await page.keyboard.up("Control");
  });
  expect(sheets).toEqual([expect.stringMatching(/^NameDate/)]);
  expect(fetched.some((url) => url.includes("typeset"))).toBe(true);
});

it("prints the plain page, with no tools and no answer, when the typesetter is out of reach", async () => {
  await open(staircase);
  await press(".answer summary");
  await failRequests(/typesetter/);
  const [sheet, ...others] = await printedBy("[data-do=print]");
  for (const { text } of staircase.clues) expect(sheet).toContain(bare(text));
  const answer = bare(staircase.solution.flat().join(""));
  expect([others, sheet.includes(answer), /Undo|Restart/.test(sheet)]).toEqual([[], false, false]);
  expect(await count("zebra-tray")).toBe(0);
});
