import { join } from "node:path";
import { COVER_PICTURE } from "../../book/sections/front.ts";
import type { Typecase } from "../../draw/lettering.ts";
import { checkReplaceable } from "../../project/disk/overwrite.ts";
import { remove, writeFileWhole } from "../../project/disk/write.ts";
import { rasterise } from "../png.ts";
import type { Finishing } from "./finish.ts";
import { pageSvg } from "./images.ts";
import type { PrintDocument } from "./press.ts";
import { LISTING_MARK } from "../../project/press-folder.ts";

/** Enough for a shop's zoom. */
const HEIGHT = 2560;
/** The front, and as many samples as there can be: the guide and three spreads. */
const ENDINGS = ["front", ...Array.from({ length: 7 }, (_, index) => `sample-${index + 1}`)];

const pathsOf = (folder: string, name: string): string[] =>
  ENDINGS.map((ending) => join(folder, `${name}-${ending}.jpg`));

/** The guide's first page, and the first, middle and last puzzle, each whole. */
function samplePages({ bookmarks }: Pick<Finishing, "bookmarks">): number[] {
  const puzzles = bookmarks.filter(({ depth }) => depth === 1).map(({ page }) => page);
  const sections = bookmarks.filter(({ depth, page }) => depth === 0 && page <= puzzles[0]).map(({ page }) => page);
  const chosen = [0, Math.floor(puzzles.length / 2), puzzles.length - 1].map((index) => puzzles[index]);
  const runsOn = (page: number): boolean => page % 2 === 0 && !bookmarks.some((other) => other.page === page + 1);
  const spreads = chosen.flatMap((page) => (runsOn(page) ? [page, page + 1] : [page]));
  return [...new Set([...sections.slice(-2, -1), ...spreads])];
}

/** The images of a shop's listing as JPEGs, the front first. `front` is an SVG. */
export async function listingOf(document: PrintDocument, front: string, typecase: Typecase): Promise<Uint8Array[]> {
  const { trim } = document.outline;
  const jpegOf = async (svg: string): Promise<Uint8Array> =>
    (await rasterise(svg, (HEIGHT * trim.width) / trim.height, true))
      .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="${LISTING_MARK}"/>`)
      .jpeg({ quality: 92, chromaSubsampling: "4:4:4" })
      .toBuffer();
  const pictures = { [COVER_PICTURE]: `data:image/svg+xml;base64,${Buffer.from(front).toString("base64")}` };
  const images = [await jpegOf(front)];
  for (const number of samplePages(document.outline))
    images.push(await jpegOf(await pageSvg(document.proof(number), typecase, pictures)));
  return images;
}

export function checkListing(folder: string, name: string): void {
  const kind = {
    name: "an image of an earlier listing",
    recognises: (bytes: Uint8Array) => Buffer.from(bytes).includes(LISTING_MARK),
  };
  for (const path of pathsOf(folder, name)) checkReplaceable(path, kind);
}

/** It replaces the whole of an earlier listing, which may have had more samples. */
export function writeListing(folder: string, name: string, images: readonly Uint8Array[]): void {
  pathsOf(folder, name).forEach((path, index) => (images[index] ? writeFileWhole(path, images[index]) : remove(path)));
}
