import { describe, expect, it } from "vitest";
import { coverSettingsSchema } from "../../src/book/cover/settings.ts";
import { PRINTERS } from "../../src/book/printers.ts";
import { contentOf, stockOf, trimOf } from "../../src/book/resolve.ts";
import { allowsSpineText, coverSize, gutterFor, pageLimits, parseSpine, spineWidth } from "../../src/book/volume.ts";
import { INCH, parseTrim } from "../../src/book/trims.ts";
import { InputError } from "../../src/base/errors.ts";

const trim = parseTrim("6x9");
const { kdp, lulu } = PRINTERS;

describe("trims", () => {
  it.each([
    ["6 × 9 in", "6x9"],
    ['6"X9"', "6x9"],
    ["A4", "a4"],
    ["Letter", "8.5x11"],
    ["5,5x8,5", "5.5x8.5"],
  ])("reads %s", (typed, name) => expect(parseTrim(typed).name).toBe(name));

  it("suggests the nearest", () => expect(() => parseTrim("8.5x12")).toThrow(/Did you mean "8.5x11"/));

  it("has the A sizes exactly", () => {
    expect(parseTrim("a4").width).toBeCloseTo(595.276, 3);
    expect(parseTrim("a5").height).toBeCloseTo(595.276, 3);
  });
});

describe("printers' rules", () => {
  it("widens the gutter at each step", () => {
    const gutters = [150, 151, 300, 301, 500, 501, 700, 701].map((pages) => gutterFor(kdp, pages) / INCH);
    expect(gutters).toEqual([0.375, 0.5, 0.5, 0.625, 0.625, 0.75, 0.75, 0.875]);
  });

  it("limits pages by trim, paper and printer", () => {
    expect(pageLimits(trim, { printer: kdp, paper: "white" })).toEqual({ min: 24, max: 828 });
    expect(pageLimits(parseTrim("8.5x11"), { printer: kdp, paper: "cream" }).max).toBe(550);
    expect(pageLimits(parseTrim("a4"), { printer: kdp, paper: "white" }).max).toBe(780);
    expect(pageLimits(trim, { printer: lulu, paper: "cream" })).toEqual({ min: 32, max: 800 });
  });

  it("works out the spine and the cover", () => {
    expect(spineWidth({ pages: 200, printer: kdp, paper: "white" }) / INCH).toBeCloseTo(0.4504);
    expect(spineWidth({ pages: 444, paper: "white", printer: lulu }) / INCH).toBeCloseTo(1.06);
    expect(coverSize({ trim, pages: 200, printer: kdp, paper: "cream" })).toEqual({
      width: 12.75 * INCH,
      height: 9.25 * INCH,
    });
  });

  it("allows spine text from 80 pages, and at Lulu from 81", () => {
    expect([79, 80].map((pages) => allowsSpineText({ pages, printer: kdp }))).toEqual([false, true]);
    expect([80, 81].map((pages) => allowsSpineText({ pages, printer: lulu }))).toEqual([false, true]);
  });

  it("reads a spine in inches or millimetres", () => {
    for (const typed of ["0.5", ".5in", "0,5", "12.7 mm"]) expect(parseSpine(typed)).toBeCloseTo(36);
    for (const typed of ["", "0", "-1", "12", "wide"]) expect(() => parseSpine(typed)).toThrow(InputError);
  });

  it("takes the recipe's printer and spine unless the call names its own", () => {
    const spine = (...given: Parameters<typeof stockOf>) => spineWidth({ ...stockOf(...given), pages: 100 });
    expect(stockOf({}, { cover: { printer: "lulu", spine: 0.5 } })).toMatchObject({ printer: lulu, spine: 36 });
    expect(spine({ spine: 20 }, { cover: { spine: 0.5 } })).toBe(20);
    expect(spine({ printer: "lulu" }, { cover: { spine: 0.5 } })).toBeCloseTo(20.536, 2);
  });

  it("takes each setting from the flags, then the recipe, then what is usual", () => {
    const recipe = { trim: "a5", paper: "cream", hints: false, solutions: true } as const;
    expect([trimOf({}), trimOf({}, recipe), trimOf({ trim: "6x9" }, recipe)].map(({ name }) => name)).toEqual([
      "8.5x11",
      "a5",
      "6x9",
    ]);
    expect(stockOf({})).toEqual({ printer: kdp, paper: "white" });
    expect([stockOf({}, recipe).paper, stockOf({ paper: "white" }, recipe).paper]).toEqual(["cream", "white"]);
    expect(contentOf({})).toEqual({ largePrint: false, hints: true, solutions: false });
    expect(contentOf({ solutions: false }, recipe)).toMatchObject({ hints: false, solutions: false });
  });
});

describe("cover settings", () => {
  it.each([{ colour: "teal" }, { colour: "#1F6F8B" }, { colour: "#fa0" }, { design: "grid", spine: 0.4 }])(
    "takes %o",
    (settings) => expect(coverSettingsSchema.parse(settings)).toEqual(settings),
  );

  it.each([{ colour: '"/><script>' }, { colour: null }, { design: "tiger" }, { spine: 12 }, { color: "red" }])(
    "refuses %o",
    (settings) => expect(coverSettingsSchema.safeParse(settings).success).toBe(false),
  );
});
