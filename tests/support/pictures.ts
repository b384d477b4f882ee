// Reference pictures are in tests/pictures. `npm run pictures` renews those that have changed.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Canvas } from "@napi-rs/canvas";
import type { PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import pixelmatch from "pixelmatch";
import sharp from "sharp";
import { expect } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";

/** The share of pixels that may differ: less than a short word on a page. Smoothed edges are not counted. */
const TOLERANCE = 0.00005;

const referenceOf = (name: string): string => join(PACKAGE_ROOT, "tests/pictures", `${name}.png`);

const pixelsOf = (png: Uint8Array | string, blur: number | false) =>
  sharp(png).flatten({ background: "#fff" }).blur(blur).ensureAlpha().raw().toBuffer({ resolveWithObject: true });

/** Says how a PNG strays from its reference, if it does, and leaves a picture of the difference. */
export async function strayingOf(
  name: string,
  png: Uint8Array,
  { tolerance = TOLERANCE, blur = 0 } = {},
): Promise<string | undefined> {
  if (!existsSync(referenceOf(name))) return "there is no reference";
  const [wanted, got] = await Promise.all([pixelsOf(referenceOf(name), blur || false), pixelsOf(png, blur || false)]);
  const { width, height } = wanted.info;
  if (got.info.width !== width || got.info.height !== height)
    return `it is ${got.info.width} x ${got.info.height}, and its reference ${width} x ${height}`;
  const difference = Buffer.alloc(wanted.data.length);
  const count = pixelmatch(wanted.data, got.data, difference, width, height, { threshold: 0.1 });
  if (count <= tolerance * width * height) return undefined;
  const stem = join(PACKAGE_ROOT, ".zebrapress/pictures", name);
  mkdirSync(dirname(stem), { recursive: true });
  writeFileSync(`${stem}.png`, png);
  await sharp(difference, { raw: { width, height, channels: 4 } }).toFile(`${stem}.difference.png`);
  return `${count} pixels differ: see ${stem}.difference.png`;
}

/** Holds a PNG to tests/pictures/NAME.png. With vitest's `--update`, one that strays becomes the reference. */
export async function expectPicture(name: string, png: Uint8Array, tolerance = TOLERANCE): Promise<void> {
  const straying = await strayingOf(name, png, { tolerance });
  if (straying && expect.getState().snapshotState.snapshotUpdateState === "all") {
    mkdirSync(dirname(referenceOf(name)), { recursive: true });
    // Pages are grey, and a few shades keep their files small.
    const colours = name.startsWith("pages/") ? 16 : 256;
    await sharp(png).png({ palette: true, colours, dither: 0 }).toFile(referenceOf(name));
  } else expect(straying, `${name} (if that is meant, run "npm run pictures")`).toBeUndefined();
}

/** A page as pdf.js paints it, at 96 pixels to the inch. */
export async function pagePicture(pdf: PDFDocumentProxy, number: number): Promise<Uint8Array> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: 96 / 72 });
  const factory = pdf.canvasFactory as {
    create(width: number, height: number): { canvas: Canvas; context: CanvasRenderingContext2D };
  };
  const { canvas, context } = factory.create(Math.round(viewport.width), Math.round(viewport.height));
  await page.render({ canvasContext: context, viewport }).promise;
  // Nothing would keep the canvas alive while another thread encoded it.
  return canvas.encodeSync("png");
}
