import type { Browser } from "puppeteer-core";
import { frontPanel } from "../../book/cover/panel.ts";
import type { CoverFacts } from "../../book/cover/words.ts";
import { drawWrap } from "../../book/cover/wrap.ts";
import { PRINTERS } from "../../book/printers.ts";
import type { Trim } from "../../book/trims.ts";
import type { Volume } from "../../book/volume.ts";
import type { Frame } from "../../draw/frame.ts";
import type { Typecase } from "../../draw/lettering.ts";
import { svgOf } from "../../draw/svg.ts";
import { checkGlyphs } from "../fonts/fonts.ts";
import { openTypecase } from "../fonts/typecase.ts";
import { toPng } from "../png.ts";
import { checkResolution, loadImage, type LoadedImage } from "./picture.ts";

export type { CoverFacts };

function coverSvg(
  folder: string,
  frame: Frame,
  typecase: Typecase,
  image?: LoadedImage,
  liveText = false,
): Promise<string> {
  checkGlyphs(folder, frame.texts.flatMap((text) => text.lines).join(" "), "the text of the cover");
  return svgOf(frame, typecase, { pictures: image && { [image.name]: image.url }, liveText });
}

/** The front at its trim size, as an SVG whose type is outlines. An image is cropped as on a paperback. */
export async function frontCover(folder: string, book: CoverFacts, trim: Trim): Promise<string> {
  const { settings, language } = book;
  const typecase = openTypecase(folder, language.code);
  const { bleed } = PRINTERS.kdp;
  const image = settings.image ? await loadImage(folder, settings.image, bleed) : undefined;
  return coverSvg(folder, frontPanel(book, trim, PRINTERS.kdp, typecase, image), typecase, image);
}

/** The front as a PNG, `width` pixels wide. */
export async function coverPicture(folder: string, book: CoverFacts, trim: Trim, width: number): Promise<Uint8Array> {
  return toPng(await frontCover(folder, book, trim), width);
}

/** The one-page PDF that a printer wraps around the book: back, spine and front, with bleed. */
export async function wrapCover(
  folder: string,
  book: CoverFacts,
  volume: Volume,
  browser: Browser,
): Promise<Uint8Array> {
  const { settings, language } = book;
  const { bleed } = volume.printer;
  const typecase = openTypecase(folder, language.code);
  const image = settings.image ? await loadImage(folder, settings.image, bleed, true) : undefined;
  if (image) checkResolution(image, volume);
  const wrap = drawWrap(book, volume, typecase, image);
  // The type stays text, so that preflight can see where it is.
  const svg = await coverSvg(folder, wrap, typecase, image, true);
  const { printSheet } = await import("./print.ts");
  return printSheet(svg, { width: wrap.width, height: wrap.height, bleed }, browser);
}
