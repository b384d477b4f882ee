import { copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import type { CoverFacts } from "../../src/book/cover/words.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { themeFits } from "../../src/words/theme/cast.ts";
import { tempFolder } from "./folders.ts";
import { paperOf } from "../../src/family/paper.ts";

const MODULES = join(PACKAGE_ROOT, "node_modules");

/** Fonts that come with our packages' own files. `letter` is in each, and in none of the fonts that we embed. */
export const FOREIGN = {
  regular: { path: join(MODULES, "pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf"), letter: "☼" },
  bold: { path: join(MODULES, "pdfjs-dist/standard_fonts/LiberationSans-Bold.ttf"), letter: "☼" },
  variable: { path: join(MODULES, "harfbuzzjs/test/fonts/noto/NotoSansArabic-Variable.ttf"), letter: "ب" },
  postScript: { path: join(MODULES, "harfbuzzjs/test/fonts/noto/NotoSansDevanagari-Regular.otf"), letter: "क" },
};

export function folderWithFonts(...fonts: readonly { path: string }[]): string {
  const folder = tempFolder();
  mkdirSync(join(folder, "content/fonts/static"), { recursive: true });
  for (const { path } of fonts) copyFileSync(path, join(folder, "content/fonts/static", basename(path)));
  return folder;
}

export const EMPTY = tempFolder();

export function puzzleOf(sizeName: string, code = "en"): StoredPuzzle {
  const size = parseSize(sizeName);
  const theme = listThemes(EMPTY, code).find((candidate) => themeFits(candidate, size))!;
  const language = loadLanguage(EMPTY, code);
  return composePuzzle({ seed: "cover", collection: "test", slot: 0, size, grade: "easy", theme, language });
}

export function bookOf(changes: Partial<CoverFacts> = {}, code = "en"): CoverFacts {
  const puzzles = changes.puzzles ?? [puzzleOf("5x4", code), puzzleOf("4x3", code)];
  const language = loadLanguage(EMPTY, code);
  return {
    title: "Rainy Day Logic",
    author: "A. Setter",
    language,
    seed: "one",
    paperOf,
    settings: {},
    ...changes,
    puzzles,
  };
}

export function pngOf(width: number, height: number, shapes: string): Buffer {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
}

/** The colour of an SVG at shares of its width and height. */
export function colourAt(svg: string, across: number, down: number): number[] {
  const { pixels, width, height } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const at = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
  return [...pixels.subarray(at, at + 3)];
}

export function pngSize(png: Uint8Array): number[] {
  return [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));
}
