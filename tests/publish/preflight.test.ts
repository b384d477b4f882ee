import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PDFName, degrees } from "@cantoo/pdf-lib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PRINTERS } from "../../src/book/printers.ts";
import { parseTrim } from "../../src/book/trims.ts";
import {
  formatReport,
  preflightCover,
  preflightInterior,
  type InteriorOptions,
} from "../../src/publish/preflight/preflight.ts";
import type { PreflightReport, Rule } from "../../src/publish/preflight/preflight.ts";
import { readOperations } from "../../src/publish/preflight/operations.ts";
import { InputError } from "../../src/base/errors.ts";
import { BIN, start, tempFolder } from "../support/folders.ts";
import { FOREIGN, folderWithFonts } from "../support/covers.ts";
import { set, sketch, text, write, type Change, type Sketch } from "../support/pdfs.ts";
import { DiskWorld } from "../../src/project/world.ts";

const BOOK = { trim: parseTrim("6x9"), printer: PRINTERS.kdp, paper: "cream" } as const;
const INTERIOR: Sketch = { size: [432, 648], pages: 24, every: text(100, 300, 16), at: 3 };
// At 200 pages the folds are at 441 and 477, and the barcode lies from (279, 27) to (423, 113.4).
const COVER: Sketch = { size: [918, 666], pages: 1, every: `0 0.5 1 rg 0 0 918 666 re f 0 g ${text(600, 300)}` };

const found = ({ failures }: PreflightReport): string[] => failures.map(({ page, rule }) => `${page ?? "-"} ${rule}`);

const interior = async (changes: Partial<Sketch>, options: Partial<InteriorOptions> = {}): Promise<PreflightReport> =>
  preflightInterior(await sketch({ ...INTERIOR, ...changes }), { ...BOOK, ...options });

const cover = async (changes: Partial<Sketch>, pages = 200): Promise<PreflightReport> =>
  preflightCover(await sketch({ ...COVER, ...changes }), { ...BOOK, pages, spine: 36 });

const spineText = (x: number, y = 400): string => `q 0 -1 1 0 ${x} ${y} cm ${text(0, 0)} Q`;

describe("an interior", () => {
  it("passes at the very limits, and reports them", async () => {
    const content = `${text(100, 100, 7)} 0.75 w 27 200 m 414 200 l S 0.9 g 100 18 50 50 re f`;
    const report = await interior({ content });
    expect(report).toMatchObject({
      failures: [],
      pages: 24,
      gutter: 27,
      margin: 18,
      smallestType: 7,
      thinnestLine: 0.75,
    });
    expect(formatReport(report)).toMatch(
      /^The interior passes our preflight of KDP's .*\n +Pages +24\n +Trim +6 x 9 in\n +Gutter +0.375 in[^]*Spine +0.06 in\n +Fonts +Literata\n +Smallest type +7 pt\n +Thinnest line +0.75 pt\n +Lightest grey +10%$/,
    );
  });

  it.each([
    ["white over the whole page", "1 1 1 rg 0 0 432 648 re f"],
    ["ink that a clip keeps in", "q 50 50 100 100 re W n 0 0 432 648 re f Q"],
    ["a curve whose handles alone are in the margin", "100 100 m 10 150 10 200 100 250 c S"],
    ["a state that was restored", "q 1 0 0 rg /Half gs 0.1 w Q 100 100 50 50 re B"],
    ["black from a press's own ink", "0 0 0 1 k 100 100 50 50 re f"],
    ["small type scaled up", `2 0 0 2 0 0 cm ${text(50, 50, 4)}`],
    ["an image at 300 dpi", "72 0 0 72 100 100 cm /Photo Do"],
    ["a dot", "100 100 0.5 0.5 re f"],
  ])("passes with %s", async (_, content) => expect(found(await interior({ content }))).toEqual([]));

  it.each<[Rule, string, string]>([
    ["gutter", "text", text(26, 100)],
    ["gutter", "half a stroke", "4 w 28 100 m 28 200 l S"],
    ["gutter", "a form's matrix", "/Shifted Do"],
    ["margin", "the end of a word", text(395, 100)],
    ["margin", "spaced letters", "BT /Ours 10 Tf 300 100 Td [(a) -11000 (b)] TJ ET"],
    ["margin", "the top", "100 625 20 6 re f"],
    ["margin", "a later line", "BT /Ours 10 Tf 14 TL 100 30 Td (a) Tj (b) ' ET"],
    ["fonts", "a system font", text(100, 100, 10, "System")],
    ["fonts", "no embedded file", text(100, 100, 10, "Absent")],
    ["fonts", "Type 3", text(100, 100, 10, "Drawn")],
    ["fonts", "a missing glyph", "BT /Wide 10 Tf 100 100 Td <00410000> Tj ET"],
    ["type size", "a browser's 7 pt", text(100, 100, 6.9975)],
    ["type size", "a text matrix", "BT /Ours 12 Tf 0 0.5 -0.5 0 100 100 Tm (a) Tj ET"],
    ["type size", "a form's matrix", "/Shrunk Do"],
    ["line width", "a stroke", "0.5 w 100 100 m 200 100 l S"],
    ["line width", "a hairline", "0 w 100 100 m 200 100 l S"],
    ["line width", "a scaled stroke", "0.5 0 0 0.5 0 0 cm 200 200 m 400 200 l S"],
    ["line width", "a named state", "/Fine gs 100 100 m 200 100 l S"],
    ["line width", "a filled bar", "100 100 100 0.5 re f"],
    ["line width", "a filled frame", "100 100 100 100 re 100.5 100.5 99 99 re f*"],
    ["light grey", "a fill", "0.95 g 100 100 50 50 re f"],
    ["light grey", "a stroke", "0.92 G 100 100 50 50 re S"],
    ["colour", "RGB black", `0 0 0 rg ${text(100, 100)}`],
    ["colour", "rich black", "0.5 0.5 0.5 1 K 100 100 50 50 re S"],
    ["colour", "a profile", "/Screen cs 0 0 0 scn 100 100 50 50 re f"],
    ["colour", "an image", "72 0 0 72 100 100 cm /Colour Do"],
    ["transparency", "opacity", "/Half gs 100 100 50 50 re f"],
    ["transparency", "a blend", "/Blend gs 100 100 50 50 re f"],
    ["transparency", "a faded form", "/Half gs /Opaque Do"],
    ["transparency", "a soft mask", "72 0 0 72 100 100 cm /Soft Do"],
    ["image resolution", "an enlarged image", "80 0 0 72 100 100 cm /Photo Do"],
    ["image resolution", "an inline image", "72 0 0 72 100 100 cm BI /W 2 /H 1 /BPC 8 /CS /G ID (( EI"],
  ])("fails %s through %s", async (rule, _, content) =>
    expect(found(await interior({ content }))).toEqual([`3 ${rule}`]),
  );

  it.each<[string, Change]>([
    ["3 page size", (_, page) => page.setSize(432.5, 648)],
    ["3 page size", (_, page) => page.setTrimBox(9, 9, 414, 630)],
    ["3 page size", (_, page) => page.setRotation(degrees(90))],
    ["3 annotations", (_, page) => set(page, "Annots", [{ Subtype: "Link" }])],
    ["- bookmarks", ({ catalog, context }) => catalog.set(PDFName.of("Outlines"), context.obj({ First: {} }))],
    ["- metadata", (pdf) => pdf.setTitle("A title")],
    ["- metadata", ({ catalog, context }) => catalog.set(PDFName.of("Metadata"), context.register(context.stream("")))],
    ["- encryption", (pdf) => pdf.encrypt({ ownerPassword: "owner" })],
    ["3 blank pages", (pdf) => [2, 3, 4].forEach((index) => write(pdf.getPage(index), "1 g 0 0 432 648 re f"))],
  ])("fails with %s", async (failure, change) => expect(found(await interior({ change }))).toEqual([failure]));

  it("allows two blank pages in a row", async () => {
    const change: Change = (pdf) => [2, 3, 5].forEach((index) => write(pdf.getPage(index), ""));
    expect(found(await interior({ change }))).toEqual([]);
  });

  it.each([22, 25, 778])("fails with %i pages", async (pages) => {
    expect(found(await interior({ pages }))).toEqual(["- page count"]);
  });

  it("finds the gutter on the right of a left-hand page, and wants more of it in a thick book", async () => {
    expect(found(await interior({ at: 4, content: "20 100 20 20 re f" }))).toEqual([]);
    expect(found(await interior({ at: 4, content: "390 100 20 20 re f" }))).toEqual(["4 gutter"]);
    expect(found(await interior({ pages: 152, content: text(30, 100) }))).toEqual(["3 gutter"]);
  });

  it("holds large print to 16 pt, and Lulu to its own pages and margins", async () => {
    expect(found(await interior({ content: text(100, 100, 15.9) }, { largePrint: true }))).toEqual(["3 type size"]);
    expect(found(await interior({ content: text(100, 30) }, { printer: PRINTERS.lulu }))).toEqual([
      "- page count",
      "3 margin",
    ]);
  });

  it("counts a font in the user's folder as ours", async () => {
    const content = text(100, 100, 10, "Own");
    expect(found(await interior({ content }))).toEqual(["3 fonts"]);
    expect(found(await interior({ content }, { world: new DiskWorld(folderWithFonts(FOREIGN.regular)) }))).toEqual([]);
  });

  it("names the page and the rule, and keeps a long list short", async () => {
    const lines = formatReport(await interior({ every: text(100, 100, 6) })).split("\n");
    expect(lines[0]).toContain("fails");
    expect(lines.slice(-2)).toEqual([
      "  page 3, type size: type of 6 pt is under 7 pt",
      "  type size: 21 more, up to page 24",
    ]);
  });
});

describe("a cover", () => {
  it.each([
    ["spine text", spineText(456)],
    ["text at the edge of the safe area", text(880, 20)],
    ["a drawing under a white barcode box", "300 50 20 20 re f 1 g 279 27 144 86.4 re f"],
    ["a trim box inside the bleed", ""],
  ])("passes with %s", async (_, content) => {
    expect(found(await cover({ content, change: (_, page) => page.setTrimBox(9, 9, 900, 648) }))).toEqual([]);
  });

  it.each<[Rule, string]>([
    ["spine text", spineText(446)],
    ["safe area", text(885, 300)],
    ["safe area", text(100, 15)],
    ["safe area", text(480, 300)],
    ["safe area", spineText(456, 655)],
    ["barcode area", text(300, 50)],
    ["barcode area", `${text(300, 50)} 1 g 279 27 144 86.4 re f`],
    ["barcode area", "410 100 20 20 re f"],
    ["image resolution", "100 0 0 100 600 400 cm /Photo Do"],
    ["transparency", "/Half gs 600 400 50 50 re f"],
    ["fonts", text(600, 400, 10, "Absent")],
    ["type size", text(600, 400, 5)],
  ])("fails %s with %s", async (rule, content) => expect(found(await cover({ content }))).toEqual([`1 ${rule}`]));

  it("fails at another size, on two pages, and with spine text on a thin book", async () => {
    expect(found(await cover({ size: [917, 666] }))).toEqual(["1 page size"]);
    expect(found(await cover({ pages: 2 }))).toEqual(["- page count"]);
    expect(found(await cover({ content: spineText(456) }, 78))).toEqual(["1 spine text"]);
  });
});

describe("a damaged file", () => {
  it("is refused, and so is a drawing that contains itself", async () => {
    const whole = await sketch(INTERIOR);
    for (const bytes of [new Uint8Array(), Buffer.from("words %%EOF"), whole.subarray(0, whole.length / 2)])
      await expect(preflightInterior(bytes, BOOK)).rejects.toThrow(InputError);
    await expect(interior({ content: "/Endless Do" })).rejects.toThrow(/Page 3 .* contain themselves/);
  });

  it("cannot stall the reader of content streams", () => {
    const pieces = fc.constantFrom(..."()<>[]{}/%\\ \n1.-", "<<", ">>", " ID ", " EI ", "Tj");
    const ends = fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
      let operators = 0;
      readOperations(Buffer.from(parts.join("")), () => operators++);
      expect(operators).toBeLessThanOrEqual(parts.length);
    });
    fc.assert(ends, { seed: 5, numRuns: 500 });
  });
});

describe("zebrapress preflight", () => {
  const folder = tempFolder();
  const run = (...args: string[]) => start(process.execPath, [BIN, "preflight", ...args], folder).ended;

  it("exits 0, 1 and 2", async () => {
    const content = text(100, 100, 10, "System");
    writeFileSync(join(folder, "book.pdf"), await sketch({ ...INTERIOR, pages: 200, content }));
    writeFileSync(join(folder, "cover.pdf"), await sketch(COVER));
    const passed = await run("book.pdf", "--cover", "cover.pdf", "--paper", "cream");
    expect(passed).toMatchObject({ code: 0, stdout: expect.stringMatching(/interior passes[^]*cover passes/) });
    const failed = await run("book.pdf", "--cover", "cover.pdf");
    expect(failed).toMatchObject({ code: 1, stdout: expect.stringContaining("page 1, page size") });
    expect(await run("cover.pdf")).toMatchObject({ code: 2, stderr: expect.stringContaining("none of the trims") });
  });
});
