import { TRIMS, type Trim } from "../../book/trims.ts";
import type { Stock } from "../../book/volume.ts";
import { readBytes } from "../../project/disk/read.ts";
import { InputError } from "../../base/errors.ts";
import { preflightCover } from "./cover.ts";
import { openPdf } from "./inspection.ts";
import { preflightInterior } from "./interior.ts";
import { dimensions, type PreflightReport } from "./report.ts";

const MOST_BYTES = 128 * 1024 * 1024;
/** A page this near to a trim, in points, was meant to be that trim. */
const NEAR = 3;

export interface FileOptions extends Stock {
  trim?: Trim;
  largePrint?: boolean;
  cover?: string;
}

async function trimOf(bytes: Uint8Array, path: string): Promise<Trim> {
  const page = (await openPdf(bytes, path))?.getPages()[0];
  // An encrypted or empty file fails whatever its trim.
  if (!page) return TRIMS[0];
  const { width, height } = page.getSize();
  const trim = TRIMS.find((known) => Math.abs(known.width - width) < NEAR && Math.abs(known.height - height) < NEAR);
  if (trim) return trim;
  throw new InputError(
    `The pages of ${path} are ${dimensions(width, height)}, which is none of the trims.`,
    "Name the one that they should be with --trim. To check a cover, give its interior first and the cover with --cover.",
  );
}

/** Checks an interior, and the cover that must fit it. They may have been made or edited elsewhere, in any fonts. */
export async function preflightFiles(path: string, options: FileOptions): Promise<PreflightReport[]> {
  const bytes = readBytes(path, MOST_BYTES);
  const cover = options.cover === undefined ? undefined : readBytes(options.cover, MOST_BYTES);
  const book = { ...options, trim: options.trim ?? (await trimOf(bytes, path)), anyFont: true };
  const interior = await preflightInterior(bytes, book);
  return cover ? [interior, await preflightCover(cover, { ...book, pages: interior.pages })] : [interior];
}
