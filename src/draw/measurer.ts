import type { Gallery } from "./pictures/gallery.ts";
import type { Face } from "./type.ts";

/** All that layout knows of the fonts, in ems. */
export interface Measurer {
  /** Emoji are among the letters, so the pictures come with the fonts. */
  readonly gallery: Gallery;
  /** The letters' widths, summed without kerning. */
  width(text: string, face: Face): number;
  /** How far the face reaches above and below its baseline. */
  extent(face: Face): { readonly ascent: number; readonly descent: number };
}
