// From a picture's name to its art, for pages, and to a file, for the web and for exports.
import { InputError } from "../../base/errors.ts";
import { kept } from "../../base/maps.ts";
import { nearest } from "../../base/suggest.ts";
import { slugOf } from "../../base/text/word-forms.ts";
import type { Artwork, Gallery } from "../../draw/pictures/gallery.ts";
import { pictureCalled } from "../../draw/pictures/words.ts";
import { portraitArtwork } from "../../draw/portraits/artwork.ts";
import { PORTRAIT_PARTS } from "../../draw/portraits/parts.ts";
import { portraitSvg } from "../../draw/portraits/svg.ts";
import { PORTRAIT_WORDS, portraitNamed } from "../../puzzle/plan/portrait.ts";
import { dataUrl, findPicture, isFile, isSvg, openBitmap, pictureBytes, reworked, type Bitmap } from "./own.ts";
import { emojiNames, isInSet, pictureNames, setSvg } from "./set.ts";
import { printableSvg, type DrawInBrowser } from "./svg-print.ts";
import type { OwnSvg } from "./svg.ts";
import { SIDE, openSvg, vectorsOf } from "./vectors.ts";
import type { Disk } from "../disk/disk.ts";

/** The set's own name for a name, an everyday word or an emoji. */
export function nameInSet(name: string): string {
  if (portraitNamed(name)) return name;
  const found = isInSet(name) ? name : (emojiNames(name)?.[0] ?? pictureCalled(name, pictureNames()));
  if (found) return found;
  if (name.startsWith("portrait"))
    throw new InputError(
      `There is no picture "${name}".`,
      `A portrait is named like portrait-long-fair-glasses, with one word of each kind from: ${PORTRAIT_WORDS.join(", ")}.`,
    );
  const guess = nearest(slugOf(name), [...pictureNames()]);
  const search = "`zebrapress list pictures WORD` finds one, and a file of your own ends in .svg, .png or .jpg.";
  throw new InputError(`There is no picture "${name}".`, guess ? `Did you mean "${guess}"? ${search}` : search);
}

const builtInSvg = (name: string, colour: boolean): string =>
  portraitSvg(name, colour) ?? setSvg(nameInSet(name), colour);

/** One of the user's pictures, ready for layout. */
interface OwnPicture {
  readonly width: number;
  readonly height: number;
  readonly paths?: string;
  bitmap(): Promise<Bitmap>;
}

export interface DiskGallery extends Gallery {
  /** Layout cannot wait, so the user's pictures are read before it. Names in the built-in set are passed over. */
  load(names: Iterable<string>, inBrowser: DrawInBrowser): Promise<void>;
  /** One of the set, or one that is loaded, as a bitmap of at most `pixels` a side with no metadata. */
  bitmapFile(name: string, options: { colour?: boolean; pixels?: number; opaque?: boolean }): Promise<PictureFile>;
}

export interface PictureFile {
  readonly ending: "svg" | "png" | "jpeg";
  readonly bytes: Uint8Array;
}

const svgIn = async (disk: Disk, name: string): Promise<OwnSvg> => (await import("./svg.ts")).readSvg(disk, name);

const photoIn = (disk: Disk, name: string): Promise<Bitmap> =>
  openBitmap(name, pictureBytes(disk, findPicture(disk, name)));

async function readPicture(disk: Disk, name: string, inBrowser: DrawInBrowser): Promise<OwnPicture> {
  if (isSvg(name)) {
    const svg = await svgIn(disk, name);
    return { ...svg, ...(await printableSvg(svg, inBrowser)) };
  }
  const photo = await photoIn(disk, name);
  return { ...photo, bitmap: async () => photo };
}

async function scaledDown(bitmap: Bitmap, { colour = true, pixels = 256, opaque = false }): Promise<PictureFile> {
  const ending = /\.jpe?g$/i.test(bitmap.name) ? "jpeg" : "png";
  const bytes = await reworked(bitmap, (image) =>
    image
      .resize(pixels, pixels, { fit: "inside", withoutEnlargement: true })
      .flatten(opaque && { background: "#fff" })
      .greyscale(!colour)
      .toFormat(ending)
      .toBuffer(),
  );
  return { ending, bytes };
}

/** The set never changes, so all galleries share what has been drawn of it. */
const drawn = new Map<string, Artwork>();

export function openGallery(disk: Disk): DiskGallery {
  const [loaded, own] = [new Map<string, OwnPicture>(), new Map<string, Artwork>()];
  const pictureOf = (name: string): OwnPicture => {
    if (!loaded.has(name)) throw new Error(`The picture ${name} was not loaded before it was used.`);
    return loaded.get(name)!;
  };
  function artworkOf(name: string, colour: boolean): Omit<Artwork, "key"> {
    const portrait = portraitNamed(name);
    if (portrait) return portraitArtwork(portrait, colour, PORTRAIT_PARTS);
    if (!isFile(name)) return vectorsOf(openSvg(builtInSvg(name, colour)).toString(), colour);
    const { paths, ...size } = pictureOf(name);
    if (paths) return vectorsOf(paths, colour);
    const [width, height] = [size.width, size.height].map((side) => (side * SIDE) / Math.max(size.width, size.height));
    const art = [{ kind: "picture", name, grey: !colour, x: 0, y: 0, width, height } as const];
    return { width, height, art, pixelsAcross: isSvg(name) ? undefined : size.width };
  }
  const bitmapFile: DiskGallery["bitmapFile"] = async (name, { colour = true, pixels = 256, opaque }) =>
    isFile(name)
      ? scaledDown(await pictureOf(name).bitmap(), { colour, pixels, opaque })
      : {
          ending: "png",
          bytes: openSvg(builtInSvg(name, colour), pixels).render().asPng(),
        };
  return {
    names: pictureNames,
    emoji: emojiNames,
    bitmapFile,
    async load(names, inBrowser) {
      for (const name of names)
        if (isFile(name) && !loaded.has(name)) loaded.set(name, await readPicture(disk, name, inBrowser));
    },
    artwork(name, colour) {
      const [known, key] = [isFile(name) ? own : drawn, `${name} ${colour ? "colour" : "ink"}`];
      return kept(known, key, () => ({ key, ...artworkOf(name, colour) }));
    },
    async bitmapUrl(name, grey, pixels, opaque) {
      const { ending, bytes } = await bitmapFile(name, { colour: !grey, pixels, opaque });
      return dataUrl(`image/${ending}`, bytes);
    },
    async pixels(name, grey, measure) {
      const bitmap = await pictureOf(name).bitmap();
      const width = measure(bitmap);
      const { data, info } = await reworked(bitmap, (image) =>
        image
          .resize({ width, withoutEnlargement: true })
          .flatten({ background: "#fff" })
          .toColourspace(grey ? "b-w" : "srgb")
          .raw()
          .toBuffer({ resolveWithObject: true }),
      );
      return { data, width: info.width, height: info.height };
    },
  };
}

/**
 * Any picture as a file that is fit to publish: well formed, with no script, no link and no metadata. A bitmap is scaled
 * down to `pixels` a side.
 */
export async function pictureFile(disk: Disk, name: string, options: { pixels?: number } = {}): Promise<PictureFile> {
  if (isFile(name) && !isSvg(name)) return scaledDown(await photoIn(disk, name), options);
  const markup = isFile(name) ? (await svgIn(disk, name)).markup : builtInSvg(name, true);
  return { ending: "svg", bytes: Buffer.from(markup) };
}
