import type { Printer } from "../../book/printers.ts";
import { INCH, TRIMS, trimSized, type Trim } from "../../book/trims.ts";
import { checkOffered, type Stock } from "../../book/volume.ts";
import { readBytes } from "../../project/disk/read.ts";
import { InputError } from "../../base/errors.ts";
import { preflightCover } from "./cover.ts";
import { openPdf } from "./inspection.ts";
import { misfitOf, preflightInterior, sheetsOf } from "./interior.ts";
import { dimensions, type PreflightReport } from "./report.ts";

const MOST_BYTES = 128 * 1024 * 1024;
/** A page this near to a trim, in points, was meant to be that trim. */
const NEAR = 4;

export interface FileOptions extends Stock {
  trim?: Trim;
  largePrint?: boolean;
  clearPrint?: boolean;
  cover?: string;
}

/** The trim that the first page is nearest to, with or without bleed. Any other is a custom one: its trim box, if it has one. */
async function trimOf(bytes: Uint8Array, path: string, printer: Printer): Promise<Trim> {
  const page = (await openPdf(bytes, path))?.getPages()[0];
  // An encrypted or empty file fails whatever its trim.
  if (!page) return TRIMS.find(({ name }) => name === "6x9")!;
  const { width, height } = page.getSize();
  const misfit = (trim: Trim): number =>
    Math.min(...sheetsOf(trim, printer).map((sheet) => misfitOf(sheet, { width, height })));
  const [nearest] = TRIMS.toSorted((a, b) => misfit(a) - misfit(b));
  if (misfit(nearest) < NEAR) return nearest;
  const box = page.getTrimBox();
  const name = [box.width, box.height].map((length) => Number((length / INCH).toFixed(3))).join("x");
  const custom = trimSized({ name, width: box.width, height: box.height });
  if (custom) return custom;
  throw new InputError(
    `The pages of ${path} are ${dimensions(width, height)}, which is none of the trims.`,
    "Name the one that they should be with --trim. To check a cover, give its interior first and the cover with --cover.",
  );
}

/** Checks an interior, and the cover that must fit it. They may have been made or edited elsewhere, in any fonts. */
export async function preflightFiles(path: string, options: FileOptions): Promise<PreflightReport[]> {
  const bytes = readBytes(path, MOST_BYTES);
  const cover = options.cover === undefined ? undefined : readBytes(options.cover, MOST_BYTES);
  const book = { ...options, trim: options.trim ?? (await trimOf(bytes, path, options.printer)), anyFont: true };
  checkOffered(book.trim, book);
  const interior = await preflightInterior(bytes, book);
  return cover ? [interior, await preflightCover(cover, { ...book, pages: interior.pages })] : [interior];
}
