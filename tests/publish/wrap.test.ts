import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { Browser } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { SERIF } from "../../src/book/cover/fronts/parts.ts";
import { DESIGNS } from "../../src/words/theme/cover.ts";
import { drawWrap } from "../../src/book/cover/wrap.ts";
import { PRINTERS } from "../../src/book/printers.ts";
import type { Volume } from "../../src/book/volume.ts";
import { INCH, TRIMS, parseTrim } from "../../src/book/trims.ts";
import { launchBrowser } from "../../src/publish/browser.ts";
import { wrapCover } from "../../src/publish/cover/covers.ts";
import { printSheet } from "../../src/publish/cover/print.ts";
import { svgOf } from "../../src/draw/svg.ts";
import { openTypecase } from "../../src/prepare/fonts/typecase.ts";
import { preflightCover } from "../../src/publish/preflight/preflight.ts";
import { tempFolder } from "../support/folders.ts";
import { EMPTY, FOREIGN, bookOf, colourAt, folderWithFonts, pngOf, puzzleOf } from "../support/covers.ts";
import { frontCover } from "../../src/prepare/cover.ts";
import type { CoverFacts } from "../../src/book/cover/words.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { letteringSvg } from "../../src/draw/lettering.ts";

const trim = parseTrim("6x9");
const volume: Volume = { trim, pages: 200, printer: PRINTERS.kdp, paper: "cream" };
const book = bookOf();
const squeezed = (text: string): string => text.replace(/\s/g, "");

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

/** Prints a wrap, holds it to preflight, and reads it with an outside reader. */
async function printed(facts: CoverFacts, bound = volume, folder = EMPTY) {
  const pdf = await wrapCover(new DiskWorld(folder), facts, bound, browser);
  const report = await preflightCover(pdf, { ...bound, world: new DiskWorld(folder) });
  expect(report.failures).toEqual([]);
  const document = await getDocument({ data: pdf.slice(), verbosity: 0 }).promise;
  const page = await document.getPage(1);
  const items = (await page.getTextContent()).items.filter((item) => "str" in item);
  await document.destroy();
  const upright = items.filter(({ transform }) => Math.abs(transform[0]) < 0.01);
  const [text, spine] = [items, upright].map((some) => squeezed(some.map(({ str }) => str).join("")));
  return { pdf, report, text, spine, inches: page.view.map((length) => Number((length / INCH).toFixed(4))) };
}

describe("the wrap", () => {
  it("has its exact size, a blurb and the shortest puzzle whole, and the same bytes each time", async () => {
    const facts = { ...book, settings: { blurb: "First <b>part</b> & $& more.\n\nSecond part." } };
    const { pdf, text, spine, inches } = await printed(facts);
    expect(inches).toEqual([0, 0, 12.75, 9.25]);
    expect(spine).toBe("RainyDayLogicA.Setter");
    const { clues, question, categories } = book.puzzles[1];
    const wanted = [facts.settings.blurb, question, ...clues.map((clue) => clue.text), ...categories[1].items];
    for (const part of wanted) expect(text).toContain(squeezed(part));
    expect(Buffer.from(pdf).equals(await wrapCover(new DiskWorld(EMPTY), facts, volume, browser))).toBe(true);
  });

  it.each(TRIMS.map((size, index) => [size.name, DESIGNS[index % DESIGNS.length]] as const))(
    "passes preflight at %s in the %s design, with a long title and blurb",
    async (name, design) => {
      const title = "Ångström’s (Quite) Enormous Rainy-Day Book of Logic";
      const settings = { design, blurb: "Plenty of words for the back of the book. ".repeat(28) };
      const { spine } = await printed(
        { ...book, title, settings },
        { ...volume, trim: parseTrim(name), pages: 150, paper: "white" },
      );
      expect(spine).toContain(squeezed(title));
    },
  );

  it("has no spine text where it is not allowed, or would be under 7 pt", async () => {
    expect((await printed(book, { ...volume, pages: 78, spine: 40 })).spine).toBe("");
    expect((await printed(book, { ...volume, pages: 80 })).spine).toBe("");
  });

  it("takes Lulu's formula", async () => {
    expect((await printed(book, { ...volume, pages: 444, printer: PRINTERS.lulu })).inches[2]).toBe(13.31);
  });

  const OTHERS = [
    ["kdpHardcover", "5.5x8.5"],
    ["lulu", "5x8"],
    ["luluCoil", "8.5x8.5"],
    ["kdp", "4x6"],
  ] as const;
  it.each(DESIGNS.map((design, index) => [...OTHERS[index % OTHERS.length], design] as const))(
    "passes the preflight of %s at %s in the %s design, with its series",
    async (profile, name, design) => {
      const facts = { ...book, settings: { design }, series: { name: "Fireside", volume: 12 } };
      const { text, spine } = await printed(facts, { ...volume, printer: PRINTERS[profile], trim: parseTrim(name) });
      expect(text).toContain("FIRESIDEBOOK12");
      expect(spine).toBe(profile === "luluCoil" ? "" : "FIRESIDERainyDayLogicA.Setter");
    },
  );

  it("fills a hardcover's front with the user's picture, round the board's edge", async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, "own.png"), pngOf(2100, 3200, '<rect width="2100" height="3200" fill="#0f0"/>'));
    const [facts, bound] = [
      { ...book, settings: { image: "own.png" } },
      { ...volume, printer: PRINTERS.kdpHardcover },
    ];
    const [typecase, image] = [
      openTypecase(new DiskWorld(folder), "en"),
      {
        name: "own.png",
        bleed: bound.printer.bleed,
        ...(await new DiskWorld(folder).own.coverImage("own.png", false)),
      },
    ];
    const svg = await svgOf(drawWrap(facts, bound, typecase, image), typecase, { pictures: { "own.png": image.url } });
    for (const [across, down] of [
      [0.528, 0.5],
      [0.998, 0.5],
      [0.75, 0.002],
    ])
      expect(colourAt(svg, across, down)).toEqual([0, 255, 0]);
    await printed(facts, bound, folder);
  });

  it.each(DESIGNS)("has room for the %s design under a series' band on a square trim", (design) => {
    const facts = { ...book, settings: { design }, series: { name: "Fireside", volume: 2 } };
    const square = { ...volume, printer: PRINTERS.lulu, trim: parseTrim("8.5x8.5") };
    const { texts } = drawWrap(facts, square, openTypecase(new DiskWorld(EMPTY), "en"));
    expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(7);
  });

  it("says how many clues are left out when the shortest puzzle is too long", async () => {
    const puzzle = puzzleOf("7x5");
    const { text } = await printed({ ...book, puzzles: [puzzle] }, { ...volume, trim: parseTrim("a5") });
    const shown = puzzle.clues.filter((clue) => text.includes(squeezed(clue.text))).length;
    expect(shown).toBeGreaterThan(0);
    expect(text).toContain(`Theother${puzzle.clues.length - shown}cluesareinside.`);
  });

  it.each([
    ["zh", "斑马逻辑谜题", "NotoSansSC"],
    ["th", "ปริศนาที่ผู้รู้ตั้งไว้", "Sarabun"],
  ])("embeds the fonts for %s", async (code, title, font) => {
    const { report } = await printed(bookOf({ title, author: "Ẫ Ǻg" }, code));
    expect(report.fonts.some((name) => name.startsWith(font))).toBe(true);
    const { texts } = drawWrap(bookOf({ title, author: "" }, code), volume, openTypecase(new DiskWorld(EMPTY), code));
    const lines = texts.filter(({ x }) => x > 441 && x < 477);
    // Chinese stands upright, a character at a time.
    expect(lines.flatMap((text) => text.lines)).toEqual(code === "zh" ? [...title] : [title]);
  });

  it("embeds the user's own font", async () => {
    const { report } = await printed({ ...book, title: "Sun ☼" }, volume, folderWithFonts(FOREIGN.bold));
    expect(report.fonts).toContain("LiberationSans-Bold");
  });
});

describe("preflight of a browser's own PDF", () => {
  async function rulesBroken(text: string, art = ""): Promise<string[]> {
    const line = {
      lines: [text],
      room: 300,
      face: SERIF,
      size: 100,
      colour: "#000",
      x: 600,
      y: 645,
      align: "left",
    } as const;
    const size = { width: 918, height: 666 };
    const svg = await svgOf({ ...size, art: [], texts: [line] }, openTypecase(new DiskWorld(EMPTY), "en"), {
      lettering: (frame, typecase) => letteringSvg(frame, typecase, true),
    });
    const { failures } = await preflightCover(
      await printSheet(svg.replace("</svg>", `${art}</svg>`), { ...size, bleed: 9 }, browser),
      volume,
    );
    return failures.map(({ rule }) => rule);
  }

  it("measures letters by their outlines, and sees opacity", async () => {
    expect(await rulesBroken("ax")).toEqual([]);
    expect(await rulesBroken("ag", '<rect width="50" height="50" opacity="0.5"/>')).toEqual([
      "transparency",
      "safe area",
    ]);
  });
});

describe("the user's own image on a wrap", () => {
  const folder = tempFolder();
  const withImage = (image: string, bytes: Uint8Array): CoverFacts => {
    writeFileSync(join(folder, image), bytes);
    return { ...book, settings: { image, lettering: false } };
  };

  it("is refused under 300 dpi, with the size that would do", async () => {
    const facts = withImage("small.png", pngOf(1200, 1800, ""));
    await expect(wrapCover(new DiskWorld(folder), facts, volume, browser)).rejects.toThrow(
      /195 dpi at 6x9.*\n.*1838 x 2775 pixels/,
    );
  });

  it("passes at that size, with its clear parts flattened", async () => {
    const facts = withImage("clear.png", pngOf(1838, 2775, '<circle cx="900" cy="900" r="600" opacity="0.5"/>'));
    expect((await printed(facts, volume, folder)).report.lowestDpi).toBeCloseTo(300, 0);
  });

  it("stands upright when a camera stored it on its side, and loses the camera's notes", async () => {
    const page = await browser.newPage();
    const url = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 2800, height: 1860 });
      Object.assign(canvas.getContext("2d")!, { fillStyle: "#fff" }).fillRect(0, 0, 1400, 1860);
      return canvas.toDataURL("image/jpeg");
    });
    const jpeg = Buffer.from(url.split(",")[1], "base64");
    // One EXIF field: orientation 6, a quarter turn clockwise. So the white left half becomes the top.
    const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
    const facts = withImage("photo.jpg", Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]));
    const svg = await frontCover(new DiskWorld(folder), facts, trim);
    expect([0.25, 0.75].map((down) => colourAt(svg, 0.8, down)[0] > 128)).toEqual([true, false]);
    const { pdf, report } = await printed(facts, volume, folder);
    expect(report.lowestDpi).toBeGreaterThan(300);
    expect(Buffer.from(pdf).includes("Exif")).toBe(false);
  });
});
