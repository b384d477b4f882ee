// The user's own pictures.
import { join, resolve } from "node:path";
import type { Metadata, Sharp } from "sharp";
import { InputError } from "../../base/errors.ts";
import type { Disk } from "../disk/disk.ts";
import { firstInFolder } from "../disk/inside.ts";

export const OWN_PICTURES = "content/pictures";

const MOST = { svgBytes: 2 * 1024 * 1024, bytes: 20 * 1024 * 1024, pixels: 40_000_000 };

/** The set's names have no dot and no slash. */
export const isFile = (name: string): boolean => /\.\w+$|[\\/]/.test(name);
export const isSvg = (name: string): boolean => /\.svg$/i.test(name);

/** Its path from the user's folder, which is what a puzzle stores. It is sought `beside` the file that names it first. */
export function findPicture(disk: Disk, name: string, beside = disk.folder): string {
  if (!/\.(svg|png|jpe?g)$/i.test(name))
    throw new InputError(`The picture ${name} is not an SVG, PNG or JPEG file.`, "Save it as one of those.");
  const found = firstInFolder(disk, [beside, disk.folder, join(disk.folder, OWN_PICTURES)], name);
  if (!found)
    throw new InputError(`The picture ${name} is outside the project's folder.`, `Copy it into ${OWN_PICTURES}/.`);
  pictureBytes(disk, found.target);
  return found.target;
}

/** Of a picture that `findPicture` has found. */
export const pictureBytes = (disk: Disk, path: string): Uint8Array =>
  disk.bytes(resolve(disk.folder, path), isSvg(path) ? MOST.svgBytes : MOST.bytes);

export const damaged = (name: string, cause = ""): InputError =>
  new InputError(
    `The picture ${name} is damaged, or is not what its name says${cause}.`,
    "Save it again as SVG, PNG or JPEG.",
  );

export interface Bitmap {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly format: string;
  /** In pixels, once it is upright. */
  readonly width: number;
  readonly height: number;
}

export async function openBitmap(name: string, bytes: Uint8Array): Promise<Bitmap> {
  const { default: sharp } = await import("sharp");
  const read = async (): Promise<Metadata> => sharp(bytes, { limitInputPixels: false }).metadata();
  const facts = await read().catch(() => undefined);
  if (!facts || !["png", "jpeg", "gif", "webp"].includes(facts.format)) throw damaged(name);
  const { width, height } = facts.autoOrient;
  if (width * height > MOST.pixels)
    throw new InputError(
      `The picture ${name} has ${width} x ${height} pixels, which is too many.`,
      `Scale it down to ${MOST.pixels / 1e6} megapixels or fewer.`,
    );
  return { name, bytes, format: facts.format, width, height };
}

/** What `work` makes of a bitmap that stands upright. sharp writes none of its metadata, such as where it was taken. */
export async function reworked<T>({ name, bytes }: Bitmap, work: (image: Sharp) => Promise<T>): Promise<T> {
  const { default: sharp } = await import("sharp");
  return work(sharp(bytes, { autoOrient: true, failOn: "error" })).catch(() => {
    throw damaged(name);
  });
}

export const dataUrl = (type: string, bytes: Uint8Array): string =>
  `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;
