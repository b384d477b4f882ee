import type { Gallery } from "./pictures/gallery.ts";
import type { Role } from "./typefaces.ts";

export interface Face {
  readonly role: Role;
  /** `black` is the heaviest that each family has. Only covers load those. */
  readonly weight: 400 | 600 | 700 | 900 | "black";
  readonly italic?: boolean;
  /** Added after every letter, and to every space, in ems. */
  readonly letterSpacing?: number;
  readonly wordSpacing?: number;
  /** Both are on unless set to false. */
  readonly kerning?: boolean;
  readonly ligatures?: boolean;
}

/** A face at a size, in a colour. */
export interface Type {
  readonly face: Face;
  readonly size: number;
  readonly colour: string;
}

/** All that layout knows of the fonts, in ems. */
export interface Measurer {
  /** Emoji are among the letters, so the pictures come with the fonts. */
  readonly gallery: Gallery;
  /** The letters' widths, summed without kerning. */
  width(text: string, face: Face): number;
  /** How far the face reaches above and below its baseline. */
  extent(face: Face): { readonly ascent: number; readonly descent: number };
}
