import { imageScale, type FrontImage } from "../book/cover/fronts/picture.ts";
import { frontPanel } from "../book/cover/panel.ts";
import type { CoverFacts } from "../book/cover/words.ts";
import { drawWrap } from "../book/cover/wrap.ts";
import { InputError } from "../base/errors.ts";
import { PRINTERS } from "../book/printers.ts";
import { INCH, type Trim } from "../book/trims.ts";
import { panelsOf, type Volume } from "../book/volume.ts";
import type { Frame } from "../draw/frame.ts";
import type { Typecase } from "../draw/lettering.ts";
import { bitmapsIn } from "../draw/pictures/gallery.ts";
import { longestSide, svgOf } from "../draw/svg.ts";
import { checkGlyphs } from "./fonts/fonts.ts";
import { openTypecase } from "./fonts/typecase.ts";
import type { CoverImage, World } from "./world.ts";

/** A cover's frame, with what is needed to letter it and the data URL of the user's image, if it has one. */
export interface DrawnCover {
  readonly frame: Frame;
  readonly typecase: Typecase;
  readonly pictures: Readonly<Record<string, string>>;
}

async function imageOf(
  world: World,
  { settings: { image: name } }: CoverFacts,
  bleed: number,
  opaque: boolean,
): Promise<(FrontImage & CoverImage) | undefined> {
  return name ? { name, bleed, ...(await world.own.coverImage(name, opaque)) } : undefined;
}

function checked(world: World, frame: Frame, typecase: Typecase, image?: FrontImage & CoverImage): DrawnCover {
  checkGlyphs(world, frame.texts.flatMap((text) => text.lines).join(" "), "the text of the cover");
  return { frame, typecase, pictures: image ? { [image.name]: image.url } : {} };
}

/** The front at its trim size. An image is cropped as on a paperback. */
export async function prepareFront(world: World, book: CoverFacts, trim: Trim): Promise<DrawnCover> {
  const typecase = openTypecase(world, book.language.code);
  const image = await imageOf(world, book, PRINTERS.kdp.bleed, false);
  return checked(world, frontPanel(book, trim, PRINTERS.kdp, typecase, image), typecase, image);
}

/** The front as an SVG whose type is outlines. */
export async function frontCover(world: World, book: CoverFacts, trim: Trim): Promise<string> {
  const { frame, typecase, pictures } = await prepareFront(world, book, trim);
  return svgOf(frame, typecase, { pictures });
}

function checkResolution(image: FrontImage, volume: Volume): void {
  const [{ trim, printer }, { front }] = [volume, panelsOf(volume)];
  const { name, width, height, bleed } = image;
  const dpi = Math.round(INCH / imageScale(image, front.width, front.height));
  if (dpi >= printer.imageDpi) return;
  const pixels = (length: number): number => Math.ceil((length / INCH) * printer.imageDpi);
  throw new InputError(
    `The cover image ${name} has ${width} x ${height} pixels, which is ${dpi} dpi at ${trim.name}.`,
    `Printers want ${printer.imageDpi} dpi: use one of at least ${pixels(front.width + bleed)} x ${pixels(front.height + 2 * bleed)} pixels.`,
  );
}

/** Printers refuse transparency and coarse pictures, so the user's smaller bitmaps are put on white and measured. */
async function printableBitmaps(
  { gallery }: World,
  { frame, pictures }: DrawnCover,
  dpi: number,
): Promise<Record<string, string>> {
  const urls = { ...pictures };
  const bitmaps = bitmapsIn(frame.art);
  for (const picture of new Map(bitmaps.map((one) => [one.name, one])).values()) {
    const { name, width, height } = picture;
    if (Object.hasOwn(pictures, name)) continue;
    const sides = bitmaps.filter((one) => one.name === name).map((one) => longestSide(frame.art, one));
    const longest = Math.ceil((Math.max(...sides) / INCH) * dpi);
    const needed = Math.ceil((longest * width) / Math.max(width, height));
    const { pixelsAcross = Infinity } = gallery.artwork(name, true);
    if (pixelsAcross < needed)
      throw new InputError(
        `The picture ${name} is ${pixelsAcross} pixels wide, which is too few for its size on the cover.`,
        `Printers want ${dpi} dpi: use one that is at least ${needed} pixels wide, or an SVG.`,
      );
    urls[name] = await gallery.bitmapUrl(name, false, 2 * longest, true);
  }
  return urls;
}

/** What a printer wraps around the book: back, spine and front, with bleed. */
export async function prepareWrap(world: World, book: CoverFacts, volume: Volume): Promise<DrawnCover> {
  const typecase = openTypecase(world, book.language.code);
  const image = await imageOf(world, book, volume.printer.bleed, true);
  if (image) checkResolution(image, volume);
  const drawn = checked(world, drawWrap(book, volume, typecase, image), typecase, image);
  return { ...drawn, pictures: await printableBitmaps(world, drawn, volume.printer.imageDpi) };
}
