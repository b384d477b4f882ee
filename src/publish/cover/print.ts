import { PDFDocument, PDFName } from "../pdf-lib.ts";
import type { Browser } from "puppeteer-core";
import { INCH } from "../../book/trims.ts";

/** Chromium rounds a page's size, so the sheet is printed over size and its boxes are set afterwards. */
const SPARE = 4;

/** In points, with the bleed that it includes. */
export interface SheetSize {
  readonly width: number;
  readonly height: number;
  readonly bleed: number;
}

/** One SVG as a one-page PDF of exactly its size in points, with the trim marked and no date or other metadata. */
export async function printSheet(svg: string, size: SheetSize, browser: Browser): Promise<Uint8Array> {
  const { width, height, bleed } = size;
  const page = await browser.newPage();
  let printed: Uint8Array;
  try {
    const paper = `@page{size:${(width + SPARE) / INCH}in ${(height + SPARE) / INCH}in;margin:0}`;
    // The picture's own units are CSS pixels, which are three quarters of a point.
    const sheet = `body{margin:0}svg{position:fixed;top:0;left:0;overflow:visible;transform:scale(${96 / INCH});transform-origin:0 0}`;
    await page.setContent(`<!doctype html><meta charset="utf-8"><style>${paper}${sheet}</style>${svg}`, { timeout: 0 });
    await page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => {})");
    printed = await page.pdf({ preferCSSPageSize: true, printBackground: true, tagged: false, timeout: 0 });
  } finally {
    await page.close();
  }
  const pdf = await PDFDocument.load(printed, { updateMetadata: false });
  const [cover] = pdf.getPages();
  cover.translateContent(0, height - cover.getHeight());
  cover.setMediaBox(0, 0, width, height);
  cover.setCropBox(0, 0, width, height);
  cover.setBleedBox(0, 0, width, height);
  cover.setTrimBox(bleed, bleed, width - 2 * bleed, height - 2 * bleed);
  const { trailerInfo } = pdf.context;
  const info = pdf.context.getObjectRef(pdf.context.lookup(trailerInfo.Info)!);
  if (info) pdf.context.delete(info);
  delete trailerInfo.Info;
  pdf.catalog.delete(PDFName.of("Metadata"));
  return pdf.save({ useObjectStreams: false });
}
