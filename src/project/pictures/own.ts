// The user's own pictures.
import { join, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { openSvg } from "./vectors.ts";
import type { Disk } from "../disk/disk.ts";
import { firstInFolder } from "../disk/inside.ts";

const OWN_PICTURES = "content/pictures";

const MOST = { svgBytes: 2 * 1024 * 1024, bytes: 20 * 1024 * 1024, pixels: 40_000_000 };

/** The set's names have no dot and no slash. */
export const isFile = (name: string): boolean => /\.\w+$|[\\/]/.test(name);
export const isSvg = (name: string): boolean => /\.svg$/i.test(name);

/** Its path from the user's disk, which is what a puzzle stores. It is sought `beside` the file that names it first. */
export function locate(disk: Disk, name: string, beside = disk.folder): string {
  if (!/\.(svg|png|jpe?g)$/i.test(name))
    throw new InputError(`The picture ${name} is not an SVG, PNG or JPEG file.`, "Save it as one of those.");
  const found = firstInFolder(disk, [beside, disk.folder, join(disk.folder, OWN_PICTURES)], name);
  if (!found)
    throw new InputError(`The picture ${name} is outside the project's folder.`, `Copy it into ${OWN_PICTURES}/.`);
  return found.target;
}

export const damaged = (name: string, cause = ""): InputError =>
  new InputError(
    `The picture ${name} is damaged, or is not what its name says${cause}.`,
    "Save it again as SVG, PNG or JPEG.",
  );

/** The drawing alone, as resvg writes it: with no script, style sheet or link. */
export function readSvg(disk: Disk, name: string): string {
  const text = disk.text(resolve(disk.folder, locate(disk, name)), MOST.svgBytes);
  if (/<!ENTITY(?!\s+[\w.-]+\s+("[^"<&]*"|'[^'<&]*')\s*>)/.test(text))
    throw new InputError(`The picture ${name} defines XML entities, which are not read.`, "Save it as a plain SVG.");
  // resvg would open a file that an image names.
  const closed = text.replace(/href\s*=\s*(?:"(?!#|data:image\/)[^"]*"|'(?!#|data:image\/)[^']*')/g, 'href="#"');
  let plain: string;
  try {
    plain = openSvg(closed).toString();
  } catch (error) {
    throw damaged(name, ` (${(error as Error).message})`);
  }
  if (plain.length > 5 * MOST.svgBytes)
    throw new InputError(`The picture ${name} has too many shapes.`, "Simplify it, or save it as a PNG.");
  if (!/<(path|image)\b/.test(plain))
    throw new InputError(`The picture ${name} draws nothing by itself.`, "Embed what it links to, and save it again.");
  return plain;
}

export interface Bitmap {
  readonly bytes: Buffer;
  /** In pixels, once it is upright. */
  readonly width: number;
  readonly height: number;
}

/** Layout cannot wait for sharp, so the size is read from the file's first bytes. */
function sizeIn(bytes: Buffer): number[] | undefined {
  if (bytes.toString("latin1", 1, 4) === "PNG")
    return bytes.includes("IEND") && bytes.length > 32 ? [bytes.readUInt32BE(16), bytes.readUInt32BE(20)] : undefined;
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return undefined;
  let turned = false;
  for (let at = 2; at + 9 < bytes.length && bytes[at] === 0xff; at += 2 + bytes.readUInt16BE(at + 2)) {
    const segment = bytes.subarray(at, at + 2 + bytes.readUInt16BE(at + 2));
    // A camera's note that the photo lies on its side, in either byte order.
    if (bytes[at + 1] === 0xe1)
      turned ||= /0112000300000001000[5-8]|12010300010000000[5-8]00/.test(segment.toString("hex"));
    if (![0xc0, 0xc1, 0xc2].includes(bytes[at + 1])) continue;
    const size = [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
    return bytes.includes(Buffer.of(0xff, 0xd9), at) ? (turned ? size.reverse() : size) : undefined;
  }
  return undefined;
}

export function readBitmap(disk: Disk, name: string): Bitmap {
  const bytes = Buffer.from(disk.bytes(resolve(disk.folder, locate(disk, name)), MOST.bytes));
  const [width, height] = sizeIn(bytes) ?? [];
  if (!width || !height) throw damaged(name);
  if (width * height > MOST.pixels)
    throw new InputError(
      `The picture ${name} has ${width} x ${height} pixels, which is too many.`,
      `Scale it down to ${MOST.pixels / 1e6} megapixels or fewer.`,
    );
  return { bytes, width, height };
}
