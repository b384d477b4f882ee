import { resolve } from "node:path";
import { pictureScale, type Picture } from "../../book/cover/fronts/picture.ts";
import { RULES } from "../../book/printers.ts";
import { INCH, type Trim } from "../../book/trims.ts";
import { readBytes } from "../../project/disk/read.ts";
import { InputError } from "../../base/errors.ts";
import { toPng } from "../../draw/lettering.ts";

const MOST_BYTES = 40 * 1024 * 1024;
const MOST_PIXELS = 60_000_000;
/** JPEG markers: the camera's notes, and the headers that count the colour channels. */
const EXIF = 0xe1;
const FRAMES = [0xc0, 0xc1, 0xc2];

/** What each EXIF orientation does, for a picture whose upright size is w by h. */
const UPRIGHT = (w: number, h: number): Record<number, string | undefined> => ({
  2: `-1 0 0 1 ${w} 0`,
  3: `-1 0 0 -1 ${w} ${h}`,
  4: `1 0 0 -1 0 ${h}`,
  5: "0 1 1 0 0 0",
  6: `0 1 -1 0 ${w} 0`,
  7: `0 -1 -1 0 ${w} ${h}`,
  8: `0 -1 1 0 0 ${h}`,
});

/** The marked parts of a JPEG. The last is the picture itself. */
function partsOf(jpeg: Buffer): Buffer[] {
  const parts = [jpeg.subarray(0, 2)];
  let at = 2;
  while (at + 4 <= jpeg.length && jpeg[at] === 0xff && jpeg[at + 1] !== 0xda)
    parts.push(jpeg.subarray(at, (at += 2 + jpeg.readUInt16BE(at + 2))));
  return [...parts, jpeg.subarray(at)];
}

/** Drops a camera's notes. They may say where the photo was taken, and only some renderers obey their orientation. */
function plainJpeg(jpeg: Buffer, name: string): Buffer {
  const parts = partsOf(jpeg);
  // resvg would leave such a picture out without a word.
  if (parts.some((part) => FRAMES.includes(part[1]) && part[9] === 4))
    throw new InputError(`The cover image ${name} is in CMYK, and covers are made in RGB.`, "Save it again in RGB.");
  return Buffer.concat(parts.filter((part) => part[1] !== EXIF));
}

const image = (bytes: Uint8Array, type: string, width: number, height: number): string =>
  `<image width="${width}" height="${height}" href="data:image/${type};base64,${Buffer.from(bytes).toString("base64")}"/>`;

/** The user's front image. For print it must reach 300 dpi on that trim, and is flattened onto white. */
export async function loadPicture(folder: string, name: string, printAt?: Trim): Promise<Picture> {
  const file = Buffer.from(readBytes(resolve(folder, name), MOST_BYTES));
  const { imageMetadata } = await import("astro/assets/utils");
  const facts = await imageMetadata(file).catch(() => undefined);
  const type = { png: "png", jpg: "jpeg", jpeg: "jpeg" }[facts?.format as string];
  const bytes = type === "jpeg" ? plainJpeg(file, name) : file;
  if (!facts || !type || !bytes.includes(type === "png" ? "IEND" : Buffer.of(0xff, 0xd9)))
    throw new InputError(`The cover image ${name} is not a whole PNG or JPEG file.`, "Save it again as one of those.");
  const { width, height, orientation = 1 } = facts;
  if (width * height > MOST_PIXELS)
    throw new InputError(
      `The cover image ${name} has ${width} x ${height} pixels, which is too many.`,
      `Scale it down to ${MOST_PIXELS / 1e6} megapixels or fewer.`,
    );
  const stored = orientation > 4 ? image(bytes, type, height, width) : image(bytes, type, width, height);
  const matrix = UPRIGHT(width, height)[orientation];
  const picture = { art: matrix ? `<g transform="matrix(${matrix})">${stored}</g>` : stored, width, height };
  if (!printAt) return picture;
  const dpi = Math.round(INCH / pictureScale(picture, printAt.width, printAt.height));
  if (dpi < RULES.imageDpi) {
    const pixels = (length: number): number => Math.ceil((length / INCH) * RULES.imageDpi);
    throw new InputError(
      `The cover image ${name} has ${width} x ${height} pixels, which is ${dpi} dpi at ${printAt.name}.`,
      `Printers want ${RULES.imageDpi} dpi: use one of at least ${pixels(printAt.width + RULES.bleed)} x ${pixels(printAt.height + 2 * RULES.bleed)} pixels.`,
    );
  }
  const hasAlpha = type === "png" && (bytes[25] >= 4 || bytes.includes("tRNS"));
  if (!hasAlpha) return picture;
  const size = `width="${width}" height="${height}"`;
  const flat = await toPng(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#fff"/>${stored}</svg>`,
    width,
  );
  return { ...picture, art: image(flat, "png", width, height) };
}
