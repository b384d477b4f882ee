import { artSvg } from "./art-svg.ts";
import type { Art, Frame, Picture } from "./frame.ts";
import { rounded } from "./geometry.ts";
import { letteringSvg, type Typecase } from "./lettering.ts";
import { withEmojiDrawn } from "./pictures/emoji.ts";
import { bitmapsIn } from "./pictures/gallery.ts";

export interface SvgOptions {
  /** A data URL for each picture that the frame names and the gallery lacks. */
  readonly pictures?: Readonly<Record<string, string>>;
  /** Gives the type as SVG. Left out, satori draws its outlines. */
  lettering?(frame: Frame, typecase: Typecase): Promise<string>;
}

/** 1200 dpi, the most that a PNG may be asked for. */
const PIXELS_A_POINT = 1200 / 72;

/** The greatest length at which the art draws a side of the picture. */
export const longestSide = (art: readonly Art[], picture: Picture): number =>
  art.reduce((longest, part) => {
    const side = part.kind === "group" ? (part.scale ?? 1) * longestSide(part.art, picture) : 0;
    return Math.max(longest, part === picture ? Math.max(picture.width, picture.height) : side);
  }, 0);

/** A frame as one SVG that needs no other file. A unit of the frame is a pixel of the SVG. */
export async function svgOf(drawn: Frame, typecase: Typecase, options: SvgOptions = {}): Promise<string> {
  const { pictures = {}, lettering = letteringSvg } = options;
  // Emoji that are still text get their colours.
  const frame = withEmojiDrawn(drawn, typecase, true);
  const urls = new Map<Picture, string>();
  for (const picture of new Set(bitmapsIn(frame.art))) {
    const { name, grey = false } = picture;
    const pixels = Math.ceil(longestSide(frame.art, picture) * PIXELS_A_POINT);
    urls.set(
      picture,
      Object.hasOwn(pictures, name) ? pictures[name] : await typecase.gallery.bitmapUrl(name, grey, pixels),
    );
  }
  const art = artSvg(frame.art, (picture) => urls.get(picture)!);
  const [width, height] = [frame.width, frame.height].map(rounded);
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${art}${await lettering(frame, typecase)}</svg>`;
}
