import { join } from "node:path";
import type { Typecase } from "../../draw/lettering.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { toPng } from "../png.ts";
import type { Outline } from "./finish.ts";
import { pageSvg } from "./images.ts";
import type { Document } from "./press.ts";

/** Enough for a shop's zoom. */
const HEIGHT = 2560;

/** The guide's first page, and the first, middle and last puzzle, each whole. */
export function samplePages({ bookmarks }: Pick<Outline, "bookmarks">): number[] {
  const puzzles = bookmarks.filter(({ depth }) => depth === 1).map(({ page }) => page);
  const sections = bookmarks.filter(({ depth, page }) => depth === 0 && page <= puzzles[0]).map(({ page }) => page);
  const chosen = [0, Math.floor(puzzles.length / 2), puzzles.length - 1].map((index) => puzzles[index]);
  const runsOn = (page: number): boolean => page % 2 === 0 && !bookmarks.some((other) => other.page === page + 1);
  const spreads = chosen.flatMap((page) => (runsOn(page) ? [page, page + 1] : [page]));
  return [...new Set([...sections.slice(-2, -1), ...spreads])];
}

/** The images of a shop's listing as JPEGs, each under the end of its file's name. `front` is an SVG. */
export async function listingOf(
  document: Document,
  front: string,
  typecase: Typecase,
): Promise<Map<string, Uint8Array>> {
  const { default: sharp } = await import("sharp");
  const { trim } = document.outline;
  const jpegOf = async (svg: string): Promise<Uint8Array> =>
    sharp(await toPng(svg, (HEIGHT * trim.width) / trim.height))
      .flatten({ background: "#fff" })
      .jpeg({ quality: 92, chromaSubsampling: "4:4:4" })
      .toBuffer();
  const images = new Map([["front", await jpegOf(front)]]);
  for (const [index, number] of samplePages(document.outline).entries())
    images.set(
      `sample-${index + 1}`,
      await jpegOf(await pageSvg(document.pages[number - 1], typecase, document.pictures)),
    );
  return images;
}

export function writeListing(folder: string, name: string, images: ReadonlyMap<string, Uint8Array>): void {
  for (const [ending, image] of images) writeFileWhole(join(folder, `${name}-${ending}.jpg`), image);
}
