import { resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import type { CoverImage } from "../../prepare/world.ts";
import type { Disk } from "../disk/disk.ts";
import { dataUrl } from "./own.ts";

const MOST_BYTES = 40 * 1024 * 1024;
const MOST_PIXELS = 60_000_000;
const ENDINGS = { png: Buffer.from("IEND"), jpeg: Buffer.of(0xff, 0xd9) };

/** The user's front image, upright and without a camera's notes. With `opaque`, its clear parts turn white. */
export async function readCoverImage(disk: Disk, name: string, opaque: boolean): Promise<CoverImage> {
  const file = Buffer.from(disk.bytes(resolve(disk.folder, name), MOST_BYTES));
  const { default: sharp } = await import("sharp");
  const refuse = (): never => {
    throw new InputError(`The cover image ${name} is not a whole PNG or JPEG file.`, "Save it again as one of those.");
  };
  const image = sharp(file, { limitInputPixels: false, autoOrient: true, failOn: "error" });
  const { format, space, autoOrient } = await image.metadata().catch(refuse);
  if ((format !== "png" && format !== "jpeg") || !file.includes(ENDINGS[format])) return refuse();
  // resvg would leave such a picture out without a word.
  if (space === "cmyk")
    throw new InputError(`The cover image ${name} is in CMYK, and covers are made in RGB.`, "Save it again in RGB.");
  const { width, height } = autoOrient;
  if (width * height > MOST_PIXELS)
    throw new InputError(
      `The cover image ${name} has ${width} x ${height} pixels, which is too many.`,
      `Scale it down to ${MOST_PIXELS / 1e6} megapixels or fewer.`,
    );
  if (opaque) image.flatten({ background: "#fff" });
  if (format === "jpeg") image.jpeg({ quality: 98, chromaSubsampling: "4:4:4" });
  // Writing it again drops a camera's notes, which may say where the photo was taken.
  const bytes = await image.toBuffer().catch(refuse);
  return { width, height, url: dataUrl(`image/${format}`, bytes) };
}
