import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { fit } from "../../../src/book/cover/fit.ts";
import { drawFront } from "../../../src/book/cover/front.ts";
import { SERIF } from "../../../src/book/cover/fronts/parts.ts";
import { inkOn, paletteFor } from "../../../src/book/cover/palette.ts";
import { DESIGNS } from "../../../src/words/theme/cover.ts";
import { frontWords } from "../../../src/book/cover/words.ts";
import { TRIMS, parseTrim } from "../../../src/book/trims.ts";
import { socialCard } from "../../../src/publish/cover/card.ts";
import { coverPicture } from "../../../src/publish/cover/covers.ts";
import { openTypecase } from "../../../src/prepare/fonts/typecase.ts";
import { contrast } from "../../../src/base/colour.ts";
import { InputError } from "../../../src/base/errors.ts";
import { randomFrom } from "../../../src/base/random.ts";
import { tempFolder } from "../../support/folders.ts";
import { EMPTY, FOREIGN, bookOf, colourAt, folderWithFonts, pngOf, pngSize, puzzleOf } from "../../support/covers.ts";
import { frontPanel } from "../../../src/book/cover/panel.ts";
import { drawSample } from "../../../src/book/cover/sample.ts";
import { PRINTERS } from "../../../src/book/printers.ts";
import { svgOf } from "../../../src/draw/svg.ts";
import { frontCover } from "../../../src/prepare/cover.ts";
import { DiskWorld } from "../../../src/project/world.ts";
import { rulesOf } from "../../../src/words/rules/rules.ts";
import { composePuzzle } from "../../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../../src/project/catalogue.ts";
import { parseSize } from "../../../src/puzzle/size.ts";

const trim = parseTrim("6x9");
const book = bookOf();
const measurer = openTypecase(new DiskWorld(EMPTY), "en");
const squeezed = (text: string): string => text.replace(/\s/g, "").toUpperCase();

const TITLES = [
  "Hard",
  "The Enormous Rainy-Day Book of Fiendishly Difficult Logic Grid Puzzles for Adults, Volume Two",
  "W".repeat(200),
  "写给全家人的斑马逻辑谜题大全：从入门到专家的二百道推理题",
  "ปริศนาตรรกะม้าลายสำหรับทุกคนในครอบครัวตั้งแต่ระดับเริ่มต้นจนถึงระดับเซียน",
];

describe("fitting type", () => {
  it("keeps every letter, inside the box", () => {
    const pieces = fc.constantFrom("Zebra ", "of ", "grid-", "Mississippi", "谜题", "，", "ม้าลาย", "ที่", "É", " ");
    const box = { x: 10, y: 20, width: 300, height: 200 };
    const fits = fc.property(fc.array(pieces, { minLength: 1, maxLength: 40 }), (parts) => {
      const { lines, top, bottom } = fit(
        parts.join(""),
        box,
        { face: SERIF, colour: "#000", size: 90, least: 7 },
        measurer,
      );
      expect(squeezed(lines.map((line) => line.lines[0]).join(""))).toBe(squeezed(parts.join("")));
      for (const line of lines)
        expect(measurer.width(line.lines[0], line.face) * line.size).toBeLessThanOrEqual(300.001);
      expect(top >= 19.999 && bottom <= 220.001).toBe(true);
    });
    fc.assert(fits, { seed: 5, numRuns: 150 });
  });
});

describe("a front", () => {
  it.each(DESIGNS)("in the %s design holds each title whole, on every trim", (design) => {
    for (const size of TRIMS)
      for (const title of TITLES) {
        const { texts: lines } = drawFront({ ...book, title, settings: { design } }, size, measurer);
        expect(squeezed(lines.map((line) => line.lines[0]).join(""))).toContain(squeezed(title));
        for (const line of lines) {
          const width = measurer.width(line.lines[0], line.face) * line.size;
          const left = line.x - (line.align === "centre" ? width / 2 : 0);
          expect(Math.min(left, size.width - left - width, line.y - line.size, size.height - line.y)).toBeGreaterThan(
            9,
          );
          expect(line.size).toBeGreaterThanOrEqual(7);
        }
      }
  });

  it.each(DESIGNS)("in the %s design has no type under 7 pt on a squat trim, in a series", (design) => {
    const facts = { ...book, series: { name: "Stripes", volume: 2 }, settings: { design } };
    const { texts } = frontPanel(facts, parseTrim("8.5x6"), PRINTERS.kdp, measurer);
    expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(7);
  });

  it("runs the zebra's neck past the bleed, where Lulu has the design drawn further in", async () => {
    const facts = { ...book, settings: { design: "zebra", colour: "red" } as const };
    const front = frontPanel(facts, parseTrim("5x8"), PRINTERS.lulu, measurer);
    const svg = await svgOf({ ...front, width: front.width + PRINTERS.lulu.bleed }, measurer);
    for (const down of [0.76, 0.8, 0.84]) {
      const [red, green] = colourAt(svg, 0.999, down);
      expect(red - green).toBeLessThan(40);
    }
  });

  it("is the same for a seed, and differs by seed, design and colour", async () => {
    const draw = (settings: typeof book.settings): Promise<string> =>
      frontCover(new DiskWorld(EMPTY), { ...book, settings }, trim);
    expect(await draw({})).toBe(await draw({}));
    const varied = DESIGNS.flatMap((design) => [
      { design, colour: "red" },
      { design, colour: "red", seed: "two" },
      { design, colour: "#336699" },
    ]);
    expect(new Set(await Promise.all(varied.map(draw))).size).toBe(varied.length);
  });

  it("is opaque outlines, in which users' words are never markup", async () => {
    const svg = await frontCover(new DiskWorld(EMPTY), { ...book, title: "</svg><script>{a}$&" }, trim);
    expect(svg).not.toMatch(/<script|<text|<image|opacity|<mask|NaN|undefined/);
    expect(svg.match(/<\/svg>/g)).toHaveLength(1);
  });

  it("says how many puzzles there are, of which grades, and when the print is large", () => {
    const hard = { ...book.puzzles[0], difficulty: { ...book.puzzles[0].difficulty, grade: "hard" as const } };
    const words = frontWords({ ...book, puzzles: [hard, ...book.puzzles], largePrint: true });
    expect(words).toMatchObject({ badge: "3 puzzles", points: "Easy to Hard · Large print" });
  });

  it("has lettering that stands out on any colour", () => {
    const readable = fc.property(fc.integer({ min: 0, max: 0xffffff }), (value) => {
      const palette = paletteFor(value.toString(16).padStart(6, "0"), randomFrom("x"));
      expect(contrast(palette.main, inkOn(palette.main, palette))).toBeGreaterThan(3);
    });
    fc.assert(readable, { seed: 5, numRuns: 300 });
  });

  it("refuses a character that no font has, until the user adds one", async () => {
    const sunny = { ...book, title: "Sun ☼" };
    await expect(frontCover(new DiskWorld(EMPTY), sunny, trim)).rejects.toThrow(/U\+263C/);
    const svg = await frontCover(new DiskWorld(folderWithFonts(FOREIGN.regular)), sunny, trim);
    expect(svg.length).toBeGreaterThan(
      (await frontCover(new DiskWorld(EMPTY), { ...book, title: "Sun" }, trim)).length,
    );
  });

  it("refuses text that would be too small to print", async () => {
    await expect(frontCover(new DiskWorld(EMPTY), { ...book, author: "Long Name ".repeat(60) }, trim)).rejects.toThrow(
      /too long/,
    );
  });

  it("is refused once the font that it needed has gone", async () => {
    const folder = folderWithFonts(FOREIGN.regular);
    const sunny = { ...book, title: "Sun ☼" };
    await frontCover(new DiskWorld(folder), sunny, trim);
    rmSync(join(folder, "content/fonts"), { recursive: true });
    await expect(frontCover(new DiskWorld(folder), sunny, trim)).rejects.toThrow(/U\+263C/);
  });

  it("becomes a picture of the width asked for", async () => {
    expect(pngSize(await coverPicture(new DiskWorld(EMPTY), book, trim, 200))).toEqual([200, 300]);
  });
});

it("the puzzle on the back has the traits that its clues rely on", () => {
  const puzzle = puzzleOf("3x2");
  const categories = puzzle.categories.map((one, index) => ({ ...one, traits: { [`trait${index}`]: [one.items[0]] } }));
  const style = { width: 350, language: book.language, palette: paletteFor("red", randomFrom("x")), measurer };
  const { texts } = drawSample([{ ...puzzle, categories }], 400, style)!;
  const words = squeezed(texts.flatMap(({ lines }) => lines).join(""));
  categories.forEach(({ items }, index) => expect(words).toContain(squeezed(`${items[0]} (trait${index})`)));
});

it("a whole puzzle on the back has the rules that it cannot be solved without", () => {
  const theme = listThemes(EMPTY, "en").find(({ id }) => id === "manor")!;
  const order = { seed: "back", collection: "", size: parseSize("3x2"), theme, language: loadLanguage(EMPTY, "en") };
  const liar = [0, 1, 2, 3, 4, 5]
    .map((slot) => composePuzzle({ ...order, slot, grade: "medium" }))
    .find(({ clues }) => clues.some(({ kind }) => kind === "says"))!;
  const style = { width: 350, language: book.language, palette: paletteFor("red", randomFrom("x")), measurer };
  const words = drawSample([liar], 500, style)!.texts.flatMap(({ lines }) => lines);
  expect(words.join(" ")).toMatch(/lying|lies/);
  expect(squeezed(words.join(""))).toContain(squeezed(rulesOf(liar, book.language, { alone: true })));
});

describe("the user's own image", () => {
  const folder = tempFolder({ "notes.png": "not a picture" });
  const png = pngOf(60, 90, '<rect width="60" height="90" fill="#0000ff"/>');
  writeFileSync(join(folder, "front.png"), png);
  writeFileSync(join(folder, "cut.png"), png.subarray(0, 60));

  it("fills the front, under the title unless that is switched off", async () => {
    const lettered = await frontCover(new DiskWorld(folder), { ...book, settings: { image: "front.png" } }, trim);
    const bare = await frontCover(
      new DiskWorld(folder),
      { ...book, settings: { image: "front.png", lettering: false } },
      trim,
    );
    expect(colourAt(lettered, 0.3, 0.6)).toEqual([0, 0, 255]);
    expect(colourAt(lettered, 0.5, 0.06)).not.toEqual([0, 0, 255]);
    expect(colourAt(bare, 0.5, 0.06)).toEqual([0, 0, 255]);
  });

  it("is refused in CMYK", async () => {
    await sharp(png).toColourspace("cmyk").toFile(join(folder, "press.jpg"));
    await expect(
      frontCover(new DiskWorld(folder), { ...book, settings: { image: "press.jpg" } }, trim),
    ).rejects.toThrow(/in CMYK/);
  });

  it.each(["missing.png", "notes.png", "cut.png"])("is refused by name: %s", async (image) => {
    const drawn = frontCover(new DiskWorld(folder), { ...book, settings: { image } }, trim);
    await expect(drawn).rejects.toThrow(InputError);
    await expect(drawn).rejects.toThrow(image);
  });
});

describe("a social card", () => {
  const card = {
    title: "Five Houses",
    subtitle: "Easy",
    siteName: "Club",
    colour: "#1f6f8b",
    seed: "one",
    language: "en",
  };

  it("is 1200 by 630, the same each time, and shows its words", async () => {
    const png = Buffer.from(await socialCard(new DiskWorld(EMPTY), card));
    expect(pngSize(png)).toEqual([1200, 630]);
    expect(png.equals(await socialCard(new DiskWorld(EMPTY), card))).toBe(true);
    for (const key of ["title", "subtitle", "siteName"])
      expect(png.equals(await socialCard(new DiskWorld(EMPTY), { ...card, [key]: "Other" }))).toBe(false);
  });

  it("takes any text", async () => {
    for (const title of [...TITLES, "", "</svg>", "谜".repeat(5000)])
      expect(
        pngSize(await socialCard(new DiskWorld(EMPTY), { ...card, title, subtitle: title, siteName: title })),
      ).toEqual([1200, 630]);
  });

  it("leaves out a character that no font has", async () => {
    const png = await socialCard(new DiskWorld(EMPTY), { ...card, title: "Five Houses 🇫🇷" });
    expect(Buffer.from(png).equals(await socialCard(new DiskWorld(EMPTY), card))).toBe(true);
  });
});
