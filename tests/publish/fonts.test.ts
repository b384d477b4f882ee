import { basename } from "node:path";
import { describe, expect, it } from "vitest";
import { FAMILIES, typefacesFor } from "../../src/draw/typefaces.ts";
import { checkGlyphs, fontFaceCss, fontsFor } from "../../src/prepare/fonts/fonts.ts";
import { openFont } from "../../src/prepare/fonts/file.ts";
import { InputError } from "../../src/base/errors.ts";
import { tempFolder } from "../support/folders.ts";
import { EMPTY, FOREIGN, folderWithFonts } from "../support/covers.ts";
import { DiskWorld } from "../../src/project/world.ts";

const namesFor = (text: string, language = "en"): string[] =>
  fontsFor(new DiskWorld(EMPTY), text, language).map(({ path }) => basename(path));

describe("the fonts for a text", () => {
  it("are only the basic Latin files for English", () => {
    const names = namesFor("The café’s £5 cake – “yes”.");
    expect(names.length).toBeGreaterThan(0);
    expect(names.filter((name) => !/-latin-\d00-/.test(name))).toEqual([]);
  });

  it.each(["Łódź", "Жук", "Ωμέγα", "Nguyễn", "ม้าลาย", "斑马住在哪里？", "あ"])("cover %s in each weight", (text) => {
    const files = fontsFor(new DiskWorld(EMPTY), text, "en");
    expect(files.every(({ path }) => new DiskWorld(EMPTY).font(path).length > 0)).toBe(true);
    for (const weight of [400, 700]) {
      const fonts = files
        .filter((file) => file.weight === weight)
        .map(({ path }) => openFont(new DiskWorld(EMPTY), path));
      const has = (letter: string): boolean => fonts.some((font) => font.hasGlyphForCodePoint(letter.codePointAt(0)!));
      expect([...text].filter((letter) => !has(letter))).toEqual([]);
    }
  });

  it("take only the slices of Chinese that are used", () => {
    expect(namesFor("马").filter((name) => name.startsWith("noto"))).toHaveLength(2);
  });

  it("are the same for composed and decomposed accents", () => {
    expect(namesFor("Zoë Nguyễn".normalize("NFD"))).toEqual(namesFor("Zoë Nguyễn"));
  });

  it("give Chinese its own quotation marks, and no other language", () => {
    const hasMarks = (language: string): boolean =>
      fontsFor(new DiskWorld(EMPTY), "“马”", language).some(({ family }) => family === FAMILIES.chineseMarks);
    expect([hasMarks("zh"), hasMarks("en")]).toEqual([true, false]);
    expect(typefacesFor("zh").text.startsWith(`"${FAMILIES.chineseMarks}"`)).toBe(true);
  });

  it("include the user's own, by weight, only when they are needed", () => {
    const folder = folderWithFonts(FOREIGN.regular, FOREIGN.bold);
    const own = (text: string): string[] =>
      fontsFor(new DiskWorld(folder), text, "en")
        .filter(({ family }) => family === FAMILIES.own)
        .map(({ weight, path }) => `${weight} ${basename(path)}`);
    expect(own("plain")).toEqual([]);
    expect(own("☼")).toEqual(["400 LiberationSans-Regular.ttf", "700 LiberationSans-Bold.ttf"]);
  });

  it("become CSS that a file's name cannot break out of", () => {
    const css = fontFaceCss(fontsFor(new DiskWorld(EMPTY), "a", "en").slice(0, 1), () => '/a")</style>.ttf');
    expect(css).toContain('url("/a%22)%3C/style>.ttf")');
    expect(css).toContain("font-synthesis:none");
  });
});

describe("a character that no font has", () => {
  it("is named, with where it is and how to add a font", () => {
    const check = (): void => checkGlyphs(new DiskWorld(EMPTY), "Kim 한 ዜ 😀", "the puzzle X");
    expect(check).toThrow(InputError);
    expect(check).toThrow(/"한" \(U\+D55C\), "ዜ" \(U\+12DC\), in the puzzle X\.\n.*content\/fonts/);
  });

  it("is not a space, a joiner or a decomposed accent", () => {
    expect(() => checkGlyphs(new DiskWorld(EMPTY), "a\t\n\u202f\u200b\ufeff e\u0301 ไทย 中文", "x")).not.toThrow();
  });

  it("passes once the user adds a font", () => {
    expect(() => checkGlyphs(new DiskWorld(EMPTY), "☼", "x")).toThrow(/U\+263C/);
    expect(() => checkGlyphs(new DiskWorld(folderWithFonts(FOREIGN.regular)), "☼", "x")).not.toThrow();
  });

  it.each([
    [FOREIGN.variable, /is a variable font/],
    [FOREIGN.postScript, /has PostScript/],
  ])("says why a font that has it will not do", (font, reason) => {
    expect(() => checkGlyphs(new DiskWorld(folderWithFonts(font)), font.letter, "x")).toThrow(reason);
  });

  it("names a damaged font", () => {
    const folder = tempFolder({ "content/fonts/broken.ttf": "not a font" });
    expect(() => checkGlyphs(new DiskWorld(folder), "☼", "x")).toThrow(/broken.ttf is there, but it cannot be read/);
  });
});
