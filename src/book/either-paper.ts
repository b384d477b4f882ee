// Letter is the wider paper and A4 the taller. Pages set on the sheet that both contain are set and printed once for
// the two, and readers on either paper find a puzzle on the same page.
import { placed, type Frame } from "../draw/frame.ts";
import type { XY } from "../draw/geometry.ts";
import type { BoundPages, PagePlace } from "./page/pages.ts";
import { COVER_PICTURE } from "./sections/front.ts";
import { parseTrim, type Trim } from "./trims.ts";

/** The two papers that homes and schools have. */
export const HOME_PAPERS: readonly Trim[] = ["8.5x11", "a4"].map(parseTrim);

export const EITHER_PAPER: Trim = {
  name: "either paper",
  width: Math.min(...HOME_PAPERS.map(({ width }) => width)),
  height: Math.min(...HOME_PAPERS.map(({ height }) => height)),
};

type Sheet = Pick<Trim, "width" | "height">;

/** Where a sheet's corner lies when it is in the middle of the paper. */
export const insetOf = (sheet: Sheet, paper: Sheet): XY => [
  (paper.width - sheet.width) / 2,
  (paper.height - sheet.height) / 2,
];

/** A frame in the middle of the paper. */
export const centredOn = (paper: Sheet, frame: Frame): Frame => ({
  ...placed(frame, ...insetOf(frame, paper)),
  width: paper.width,
  height: paper.height,
});

/** Links and bookmarks as they lie on the paper. One to the head of a page stays there. */
export function placesOn(paper: Trim, { trim, links, bookmarks }: BoundPages): Pick<BoundPages, "links" | "bookmarks"> {
  const [left, top] = insetOf(trim, paper);
  const lowered = <T extends PagePlace>(place: T): T => ({ ...place, y: place.y && place.y + top });
  return {
    links: links.map(({ x, y, to, ...link }) => ({
      ...link,
      x: x + left,
      y: y + top,
      to: "url" in to ? to : lowered(to),
    })),
    bookmarks: bookmarks.map(lowered),
  };
}

/** The cover alone fills the paper, whatever sheet the pages were set on. */
export function withCoverOn({ width, height }: Trim, frame: Frame): Frame {
  const [cover] = frame.art;
  const isCover = cover?.kind === "picture" && cover.name === COVER_PICTURE;
  return isCover ? { ...frame, width, height, art: [{ ...cover, width, height }] } : frame;
}
