// From a picture's name to its art, for pages, and to a file, for the web and for exports.
import type { Sharp } from "sharp";
import { InputError } from "../../base/errors.ts";
import { nearest } from "../../base/suggest.ts";
import type { Artwork, Gallery } from "../../draw/pictures/gallery.ts";
import { pictureCalled, slugOf } from "../../draw/pictures/words.ts";
import { damaged, isFile, isSvg, readBitmap, readSvg, type Bitmap } from "./own.ts";
import { emojiNames, isInSet, pictureNames, setSvg } from "./set.ts";
import { SIDE, needsPixels, openSvg, vectorsOf } from "./vectors.ts";
import type { Disk } from "../disk/disk.ts";

/** Enough for 300 dpi across a page. */
const DRAWN_WIDTH = 2400;

/** The set's own name for a name, an everyday word or an emoji. */
export function nameInSet(name: string): string {
  const found = isInSet(name) ? name : (emojiNames(name)?.[0] ?? pictureCalled(name, pictureNames()));
  if (found) return found;
  const guess = nearest(slugOf(name), [...pictureNames()]);
  const search = "`zebrapress list pictures WORD` finds one, and a file of your own ends in .svg, .png or .jpg.";
  throw new InputError(`There is no picture "${name}".`, guess ? `Did you mean "${guess}"? ${search}` : search);
}

/** An SVG that holds a photo or a pattern is a bitmap too. */
function bitmapOf(disk: Disk, name: string): Bitmap {
  if (!isSvg(name)) return readBitmap(disk, name);
  const svg = readSvg(disk, name);
  const drawing = openSvg(svg);
  const image = openSvg(svg, Math.ceil(DRAWN_WIDTH * Math.min(1, drawing.width / drawing.height))).render();
  return { bytes: image.asPng(), width: image.width, height: image.height };
}

/** A user's bitmap, upright and without a camera's notes, after `work`. */
async function reworked<T>(disk: Disk, name: string, work: (image: Sharp, source: Bitmap) => Promise<T>): Promise<T> {
  const source = bitmapOf(disk, name);
  const { default: sharp } = await import("sharp");
  return work(sharp(source.bytes, { autoOrient: true, failOn: "error" }), source).catch((error: unknown) => {
    throw error instanceof InputError ? error : damaged(name);
  });
}

function artworkOf(disk: Disk, name: string, colour: boolean): Omit<Artwork, "key"> {
  if (!isFile(name)) return vectorsOf(openSvg(setSvg(nameInSet(name), colour)).toString(), colour);
  const svg = isSvg(name) && readSvg(disk, name);
  if (svg && !needsPixels(svg)) return vectorsOf(svg, colour);
  const shape = svg ? openSvg(svg) : readBitmap(disk, name);
  const [width, height] = [shape.width, shape.height].map(
    (side) => (side * SIDE) / Math.max(shape.width, shape.height),
  );
  return { width, height, art: [{ kind: "picture", name, grey: !colour, x: 0, y: 0, width, height }] };
}

/** The set never changes, so all galleries share what has been drawn of it. */
const drawn = new Map<string, Artwork>();

export function openGallery(disk: Disk): Omit<Gallery, "emoji"> {
  const own = new Map<string, Artwork>();
  return {
    artwork(name, colour) {
      const [known, key] = [isFile(name) ? own : drawn, `${name} ${colour ? "colour" : "ink"}`];
      return known.get(key) ?? known.set(key, { key, ...artworkOf(disk, name, colour) }).get(key)!;
    },
    async bitmapUrl(name, grey) {
      const { ending, bytes } = await pictureFile(disk, name, { colour: !grey, pixels: DRAWN_WIDTH, bitmap: true });
      return `data:image/${ending};base64,${Buffer.from(bytes).toString("base64")}`;
    },
    pixels: (name, grey, measure) =>
      reworked(disk, name, async (image, source) => {
        const flat = image.resize({ width: measure(source), withoutEnlargement: true }).flatten({ background: "#fff" });
        const { data, info } = await flat
          .toColourspace(grey ? "b-w" : "srgb")
          .raw()
          .toBuffer({ resolveWithObject: true });
        return { data, width: info.width, height: info.height };
      }),
  };
}

export interface PictureFile {
  readonly ending: "svg" | "png" | "jpeg";
  readonly bytes: Uint8Array;
}

/** A picture as a file that is safe to publish. A bitmap is scaled down to `pixels` a side, and with `bitmap` all are. */
export async function pictureFile(
  disk: Disk,
  name: string,
  { colour = true, pixels = 256, bitmap = false } = {},
): Promise<PictureFile> {
  if (!isFile(name)) {
    const svg = setSvg(nameInSet(name), colour);
    return bitmap
      ? { ending: "png", bytes: openSvg(svg, pixels).render().asPng() }
      : { ending: "svg", bytes: Buffer.from(svg) };
  }
  if (isSvg(name) && !bitmap) return { ending: "svg", bytes: Buffer.from(readSvg(disk, name)) };
  const ending = /\.jpe?g$/i.test(name) ? "jpeg" : "png";
  const bytes = await reworked(disk, name, (image) =>
    image
      .resize(pixels, pixels, { fit: "inside", withoutEnlargement: true })
      .greyscale(!colour)
      .toFormat(ending)
      .toBuffer(),
  );
  return { ending, bytes };
}
