import { THIN, type Art, type Group, type Picture } from "../frame.ts";
import type { Rect } from "../geometry.ts";
import { finenessOf } from "./fineness.ts";

/** A picture, ready to place. Its paths are absolute, with only M, L, C and Z. */
export interface Artwork {
  /** The same for the same art, and for no other. */
  readonly key: string;
  readonly width: number;
  readonly height: number;
  readonly art: readonly Art[];
  /** Of a photo, which is sharp only up to some size. */
  readonly pixelsAcross?: number;
}

type Size = Pick<Rect, "width" | "height">;

/** Where layout finds pictures. A name is one of the built-in set, an emoji, or a file of the user's. */
export interface Gallery {
  artwork(name: string, colour: boolean): Artwork;
  /** Those of the built-in set. */
  names(): ReadonlySet<string>;
  /** The pictures that a letter prints as, if it is an emoji. One that is joined may come in its parts. */
  emoji(letter: string): readonly string[] | undefined;
  /** A bitmap that some artwork names, as a data URL of at most `pixels` a side. With `opaque`, it is on white. */
  bitmapUrl(name: string, grey: boolean, pixels: number, opaque?: boolean): Promise<string>;
  /** The same on white, as a byte for each ink of each pixel. `measure` is told its size, and says how wide to make it. */
  pixels(name: string, grey: boolean, measure: (size: Size) => number): Promise<Size & { data: Uint8Array }>;
}

const hasFiner = (art: readonly Art[], least: number): boolean =>
  art.some((part) => (part.kind === "group" ? hasFiner(part.art, least) : "ink" in part && finenessOf(part) < least));

const thickened = (art: readonly Art[], width: number): Art[] =>
  art.map((part) => {
    if (part.kind === "group") return { ...part, art: thickened(part.art, width) };
    if (part.kind !== "shape" || finenessOf(part) >= width) return part;
    const { cap = "round", fill, stroke = fill } = part.ink;
    return { ...part, ink: { ...part.ink, cap, stroke, width } };
  });

/** The artwork as large as fits the rectangle, and in its middle. */
export function fitted({ key, width, height, art }: Artwork, rect: Rect, description?: string): Group & Rect {
  const scale = Math.min(rect.width / width, rect.height / height);
  const least = Math.ceil((THIN / scale) * 10) / 10;
  const drawn = hasFiner(art, least) ? { key: `${key} ${least}`, art: thickened(art, least) } : { key, art };
  return {
    kind: "group",
    art: drawn.art,
    stamp: { key: drawn.key, width, height, description },
    scale,
    x: rect.x + (rect.width - width * scale) / 2,
    y: rect.y + (rect.height - height * scale) / 2,
    width: width * scale,
    height: height * scale,
  };
}

export type Stamp = Group & Required<Pick<Group, "stamp">>;

export const isStamp = (art: Art): art is Stamp => art.kind === "group" && art.stamp !== undefined;

export const bitmapsIn = (art: readonly Art[]): Picture[] =>
  art.flatMap((part) => (part.kind === "group" ? bitmapsIn(part.art) : part.kind === "picture" ? [part] : []));
