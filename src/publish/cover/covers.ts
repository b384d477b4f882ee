import type { Browser } from "puppeteer-core";
import { frontPanel } from "../../book/cover/panel.ts";
import type { CoverFacts } from "../../book/cover/words.ts";
import { drawWrap } from "../../book/cover/wrap.ts";
import { PRINTERS } from "../../book/printers.ts";
import type { Trim } from "../../book/trims.ts";
import type { Volume } from "../../book/volume.ts";
import type { Frame } from "../../draw/frame.ts";
import type { Typecase } from "../../draw/lettering.ts";
import { bitmapsIn } from "../../draw/pictures/gallery.ts";
import { svgOf } from "../../draw/svg.ts";
import { keyOf } from "../../project/disk/digests.ts";
import { checkGlyphs } from "../fonts/fonts.ts";
import { openTypecase } from "../fonts/typecase.ts";
import { drawingDigest } from "../inputs.ts";
import { toPng } from "../png.ts";
import { Store } from "../store.ts";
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

const coversIn = (folder: string): Store => new Store(folder, "covers");
const drawing = (folder: string): string => drawingDigest(folder, "src/publish/cover/covers.ts");

/**
 * The front at its trim size, as an SVG whose type is outlines. An image is cropped as on a paperback.
 * With `keptAs`, it is lettered again only when its frame has changed.
 */
export async function frontCover(folder: string, book: CoverFacts, trim: Trim, keptAs?: string): Promise<string> {
  const { settings, language } = book;
  const typecase = openTypecase(folder, language.code);
  const { bleed } = PRINTERS.kdp;
  const image = settings.image ? await loadImage(folder, settings.image, bleed) : undefined;
  const frame = frontPanel(book, trim, PRINTERS.kdp, typecase, image);
  const draw = (): Promise<string> => coverSvg(folder, frame, typecase, image);
  // A frame only names its bitmaps.
  if (keptAs === undefined || bitmapsIn(frame.art).length > 0) return draw();
  const key = keyOf(drawing(folder), language.code, frame);
  const svg = await coversIn(folder).getOrMake(`${keptAs}.svg`, key, async () => Buffer.from(await draw()));
  return Buffer.from(svg).toString();
}

/** The front as a PNG, `width` pixels wide. */
export async function coverPicture(
  folder: string,
  book: CoverFacts,
  trim: Trim,
  width: number,
  keptAs?: string,
): Promise<Uint8Array> {
  const svg = await frontCover(folder, book, trim, keptAs);
  const draw = (): Promise<Uint8Array> => toPng(svg, width);
  return keptAs === undefined
    ? draw()
    : coversIn(folder).getOrMake(`${keptAs}.png`, keyOf(drawing(folder), svg, width), draw);
}

/** Forgets all covers but those kept under these names. */
export const keepCovers = (folder: string, names: readonly string[]): void =>
  coversIn(folder).keepOnly((entry) => names.includes(entry.replace(/\.\w+$/, "")));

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
