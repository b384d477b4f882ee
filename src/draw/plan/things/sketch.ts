// A thing's drawing names its paints, and is inked later: in colour or one ink, and strong or pale.
import { mix } from "../../../base/colour.ts";
import type { Cell } from "../../../puzzle/plan/model.ts";
import type { InkedPath } from "../../frame.ts";

const [WHITE, LIGHT, MID, DARK] = ["#fff", "#ccc", "#707070", "#222"];

/** Each paint in colour and in one ink. No grey is under the 20% that the strictest printer wants. */
const PAINTS = {
  white: ["#fff", WHITE],
  cream: ["#fff3d6", WHITE],
  wood: ["#e3b273", WHITE],
  gold: ["#f7cb45", WHITE],
  leaf: ["#8cc663", WHITE],
  sky: ["#bfe3f5", WHITE],
  pink: ["#f4a6b0", WHITE],
  stone: ["#dcd8d0", WHITE],
  water: ["#6dbbe6", LIGHT],
  steel: ["#a9b4bd", LIGHT],
  orange: ["#f29441", LIGHT],
  oak: ["#d9a262", MID],
  timber: ["#a5693b", MID],
  pine: ["#3f9160", MID],
  red: ["#dc5546", MID],
  blue: ["#4a82c4", MID],
  plum: ["#9a68b3", MID],
  coal: ["#38343a", DARK],
} as const;

export type PaintName = keyof typeof PAINTS;

/** A path, with its fill and its line. A line is of the outline's colour unless it names a paint. */
export interface Stroke {
  readonly path: string;
  readonly fill?: PaintName;
  /** As a multiple of the usual width. */
  readonly weight: number;
  readonly paint?: PaintName;
}

export const solid = (fill: PaintName, path: string): Stroke => ({ path, fill, weight: 1 });
export const flat = (fill: PaintName, path: string): Stroke => ({ path, fill, weight: 0 });
export const line = (path: string, weight = 1, paint?: PaintName): Stroke => ({ path, weight, paint });

export type Sketch =
  /** Seen from the front in one cell, and never turned. */
  | { readonly lies: "upright"; readonly strokes: readonly Stroke[] }
  /** The same, but as wide and as tall as its cells. */
  | { readonly lies: "front"; draw(width: number, height: number): readonly Stroke[] }
  /**
   * Seen from above, one cell deep and `length` long. It has its `back` at the top or its `head` at the left, and that
   * goes to a wall. A `seat` has a back, and faces a table if there is one.
   */
  | { readonly lies: "back" | "seat" | "head"; draw(length: number): readonly Stroke[] }
  /** It takes the shape of its cells. */
  | { readonly lies: "spread"; draw(cells: readonly Cell[]): readonly Stroke[] };

export const standing = (...strokes: Stroke[]): Sketch => ({ lies: "upright", strokes });

/** What blocks is drawn strong. What can be stood on is pale, so that a pencil shows on it. */
export function inkedStrokes(strokes: readonly Stroke[], colour: boolean, strong: boolean, width: number): InkedPath[] {
  const paintOf = (paint: PaintName): string => {
    const [hue, grey] = PAINTS[paint];
    if (colour) return strong ? hue : mix(hue, WHITE, 0.55);
    return strong ? grey : grey === MID || grey === DARK ? LIGHT : WHITE;
  };
  const outline = colour ? (strong ? "#2b2622" : "#7d7168") : strong ? "#000" : "#666";
  return strokes.map(({ path, fill, weight, paint }) => ({
    kind: "shape",
    path,
    ink: {
      fill: fill && paintOf(fill),
      ...(weight > 0 && { stroke: paint ? paintOf(paint) : outline, width: width * weight, cap: "round" }),
    },
  }));
}
