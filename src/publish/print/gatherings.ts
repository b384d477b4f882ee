// The browser's time for a page grows with the pages around it, and an edit changes few, so a document is printed in
// gatherings and joined. Each has its own copy of the fonts.
import type { Frame } from "../../draw/frame.ts";
import { bitmapsIn } from "../../draw/pictures/gallery.ts";

export const MOST_PAGES = 64;

export interface Gathered {
  readonly firstPage: number;
  readonly frames: readonly Frame[];
  /** Whether it shows any of its document's picture files. */
  readonly pictured: boolean;
}

/** Pages of one size, in runs of about equal length. */
export function gathered(pages: readonly Frame[]): Gathered[] {
  const all: Gathered[] = [];
  for (let first = 0; first < pages.length;) {
    const { width, height } = pages[first];
    const other = pages.findIndex((page, index) => index > first && (page.width !== width || page.height !== height));
    const left = (other < 0 ? pages.length : other) - first;
    const frames = pages.slice(first, first + Math.ceil(left / Math.ceil(left / MOST_PAGES)));
    all.push({ firstPage: first + 1, frames, pictured: frames.some(({ art }) => bitmapsIn(art).length > 0) });
    first += frames.length;
  }
  return all;
}
