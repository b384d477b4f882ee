// What the pages of every family share: the ways to set a puzzle, and ruled lines for the room that is left.
import { level, type Rect } from "../../draw/geometry.ts";
import { shape, type Box } from "../page/boxes.ts";
import { phrase, text, widthOf, type Layout } from "../page/layout.ts";

export const GAP = 13.5;

/** What a solver writes on, drawn to fill a space. Finding out that it fits is cheap; drawing is left until needed. */
export type Work = () => Box[];

/** Ruled lines in whatever part of the space the drawings leave free, if there is room for a few. */
export function notes(layout: Layout, height: number, taken: readonly Rect[] = []): Box[] {
  const pitch = layout.largePrint ? 28.5 : 21;
  const label = phrase(layout, "notes");
  const shortest = Math.max(90, widthOf(layout, "small", label));
  const lines: { x: number; y: number }[] = [];
  // From the foot upwards, so that the last line of every page stands at the same height.
  for (let y = height; y >= pitch - 6; y -= pitch) {
    const near = taken.filter((rect) => rect.y < y + 9 && rect.y + rect.height > y - pitch + 1);
    const x = Math.max(0, ...near.map((rect) => rect.x + rect.width + GAP));
    if (layout.width - x >= shortest) lines.unshift({ x, y });
    else if (lines.length >= 3) break;
    else lines.length = 0;
  }
  if (lines.length < (lines[0]?.x === 0 ? 2 : 3)) return [];
  const [{ x, y }] = lines;
  const path = lines.map((line) => level(line.x, line.y, layout.width - line.x)).join("");
  const ruled = lines.reduce((sum, line) => sum + (layout.width - line.x) * pitch, 0);
  return [
    { ...shape("faint", path, { x: 0, y: 0, width: layout.width, height }), ruled },
    text(layout, "small", label, { x, y: Math.max(0, y - layout.types.small.leading - 3), tag: "label" }),
  ];
}

export const ruledArea = (boxes: readonly Box[]): number =>
  boxes.reduce((sum, box) => sum + (("ruled" in box && box.ruled) || 0), 0);

/** Each way in which a puzzle can be set. A missing one does not fit. */
export interface Ways {
  readonly half?: Work;
  readonly page?: Work;
  readonly spread?: () => [Box[], Box[]];
  /** One page would leave it cramped, or without the staircase that it is meant for, and a spread would not. */
  readonly wantsSpread: boolean;
  /** Puzzles of a chapter that have the same are set alike: all on spreads, or each on a page if it can be. */
  readonly kin?: string;
}
