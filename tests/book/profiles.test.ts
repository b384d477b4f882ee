import { describe, expect, it } from "vitest";
import { asOneOfSet } from "../../src/book/cover/series.ts";
import { PRINTERS } from "../../src/book/printers.ts";
import { stockOf, trimOf, type StockFlags } from "../../src/book/resolve.ts";
import { INCH, MM, parseSheet, parseTrim } from "../../src/book/trims.ts";
import { checkOffered, coverSize, gutterFor, pageLimits, spineWidth } from "../../src/book/volume.ts";
import { checkEnding } from "../../src/project/disk/endings.ts";
import { bookOf } from "../support/covers.ts";

const trim = parseTrim("6x9");

describe("a trim", () => {
  it.each([
    ["5.25 x 8", "5.25x8", 378],
    ["130x200 mm", "130x200mm", 130 * MM],
    ["148mm x 210mm", "a5", 148 * MM],
    ["6.0x9.0", "6x9", 432],
  ])("may be typed as %s", (typed, name, width) => expect(parseTrim(typed)).toMatchObject({ name, width }));

  it.each(["3.9x6", "9x11", "6x12", "0x0", "6x9mm"])("cannot be %s", (typed) =>
    expect(() => parseTrim(typed)).toThrow(/from 4x6 to 8.5x11.69/),
  );

  it("is Legal only for worksheets", () => {
    expect([parseSheet("Legal").height, parseSheet("8.5x14").name]).toEqual([14 * INCH, "legal"]);
    expect(() => parseTrim("legal")).toThrow(/only for worksheets/);
  });

  it("is half a sheet for a booklet, unless it is given", () => {
    const names = [{}, { trim: "a4" }, { trim: "6x9" }].map((recipe) => trimOf({ binding: "booklet" }, recipe).name);
    expect([...names, trimOf({ binding: "booklet", trim: "a4" }).name]).toEqual(["5.5x8.5", "a5", "5.5x8.5", "a4"]);
  });
});

describe("a profile", () => {
  it.each<[StockFlags, string, number, number]>([
    [{ binding: "hardcover" }, "6x9", 76, 550],
    [{ ink: "standard-colour" }, "8.5x11", 72, 600],
    [{ ink: "premium-colour" }, "6x9", 24, 828],
    [{ ink: "premium-colour" }, "a4", 24, 590],
    [{ printer: "lulu", binding: "coil" }, "a5", 2, 470],
  ])("%o at %s takes %d to %d pages", (flags, name, min, max) =>
    expect(pageLimits(parseTrim(name), stockOf(flags))).toEqual({ min, max }),
  );

  it.each<[StockFlags, string, RegExp]>([
    [{ printer: "lulu" }, "8x10", /8x10 is not offered for Lulu's paperback[^]*5x8, 5.5x8.5/],
    [{ printer: "lulu" }, "5.25x8", /not offered/],
    [{ binding: "hardcover" }, "8.5x11", /KDP's hardcover[^]*8.25x11/],
    [{ ink: "standard-colour" }, "a4", /in standard-colour/],
    [{ ink: "premium-colour", paper: "cream" }, "6x9", /premium-colour on white/],
    [{ binding: "coil" }, "6x9", /paperback or hardcover, or --printer lulu/],
    [{ printer: "lulu", binding: "hardcover" }, "6x9", /paperback or coil, or --printer kdp/],
    [{ printer: "lulu", binding: "coil", spine: 20 }, "6x9", /no spine/],
    [{ binding: "booklet" }, "6x9", /5.5x8.5, a5/],
  ])("%o at %s is refused with what is offered", (flags, name, message) =>
    expect(() => checkOffered(parseTrim(name), stockOf(flags))).toThrow(message),
  );

  it("has Lulu's own gutters", () => {
    const gutters = [60, 61, 150, 151, 400, 401, 601].map((pages) => gutterFor(PRINTERS.lulu, pages) / INCH);
    expect(gutters).toEqual([0.5, 0.625, 0.625, 1, 1, 1.125, 1.25]);
    expect(gutterFor(PRINTERS.luluCoil, 20) / INCH).toBe(0.875);
  });

  it("gives each binding its sheet", () => {
    const sheet = (flags: StockFlags) => coverSize({ ...stockOf(flags), trim, pages: 200 });
    expect(sheet({ binding: "hardcover" }).width).toBeCloseTo(2 * (432 + 20 * MM) + 0.4504 * INCH + 4.8 * MM);
    expect(sheet({ binding: "hardcover" }).height).toBeCloseTo(648 + 36 * MM);
    expect(sheet({ printer: "lulu", binding: "coil" })).toEqual({ width: 12.25 * INCH, height: 9.25 * INCH });
    expect(spineWidth({ ...stockOf({ ink: "premium-colour" }), pages: 1000 }) / INCH).toBeCloseTo(2.347);
  });

  it("keeps the recipe's spine for the recipe's binding", () => {
    const recipe = { cover: { spine: 0.5 } };
    expect([stockOf({}, recipe).spine, stockOf({ binding: "hardcover" }, recipe).spine]).toEqual([36, undefined]);
  });
});

it("the covers of a series share a drawing, and differ in colour unless the recipe names one", () => {
  const book = bookOf({ puzzles: [] });
  const volume = (number: number, settings = {}) =>
    asOneOfSet({ ...book, seed: `own ${number}`, settings, series: { name: "Fireside", volume: number } });
  const set = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => volume(number));
  expect(new Set(set.map(({ seed }) => seed)).size).toBe(1);
  expect(new Set(set.map(({ settings }) => settings.colour)).size).toBe(8);
  expect(volume(2, { colour: "red" }).settings.colour).toBe("red");
});

it("a name is refused only if its ending stands for another format", () => {
  for (const name of ["a.PDF", "a", "book.v2", "2026.05.01"])
    expect(() => checkEnding(name, "--out", "PDF")).not.toThrow();
  for (const name of ["a.epub", "a.docx", "a.pdf.PNG"])
    expect(() => checkEnding(name, "--out", "PDF")).toThrow(/\.pdf\./);
});
