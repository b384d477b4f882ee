// How a plan is to be drawn.
import { THIN, type Layer, type Text } from "../frame.ts";
import type { Rect } from "../geometry.ts";
import type { Measurer } from "../measurer.ts";
import { fitted } from "../pictures/gallery.ts";
import type { Face, Type } from "../type.ts";
import { UNIT } from "./shapes.ts";

/** Where a plan finds the pictures that are not its own drawings. */
export interface PlanPictures {
  /** The names of the built-in set. */
  names(): ReadonlySet<string>;
  draw(name: string, rect: Rect): Layer;
}

export interface PlanStyle {
  /** The side of a cell: points on paper, and pixels on a screen. */
  readonly cell: number;
  readonly colour?: boolean;
  /** For names and coordinates. Nothing is set smaller. */
  readonly type?: Pick<Type, "face" | "size">;
  /** Without one, widths are estimated, and pictures come from `pictures`. */
  readonly measurer?: Measurer;
  readonly pictures?: PlanPictures;
  /** Column letters, row numbers and the north arrow, and the areas' names. Both are there unless false. */
  readonly coordinates?: boolean;
  readonly names?: boolean;
  /** What stands for north beside its arrow. */
  readonly north?: string;
  /** No text is turned. */
  readonly upright?: boolean;
  /** The printer's, from 0 to 1. Where it rules out a light tint, floors differ only in pattern. */
  readonly lightestGrey?: number;
}

/** A style with nothing left open. */
export interface PlanPen extends Required<Omit<PlanStyle, "measurer" | "type">> {
  readonly type: Type;
  /** From a drawing's units to the frame's. */
  readonly scale: number;
  /** In a drawing's units: the width of a thin line, and of a wall. */
  readonly thin: number;
  readonly wall: number;
  /** In such small cells a drawing's lines would run together, so the plan shows only where things block. */
  readonly small: boolean;
  widthOf(text: string, size?: number): number;
}

const LABELS: Face = { role: "labels", weight: 600 };
/** A PDF's 7 pt comes out a hair small. */
const LEAST_TYPE = 7.2;
const LEAST_DRAWN_CELL = 16;

/** In ems, and a little over for our sans serif. */
const estimatedWidth = (text: string): number =>
  [...text.replace(/\p{M}/gu, "")].reduce(
    (sum, letter) =>
      sum + (letter > "\u2e7f" ? 1 : /[ iljtfr.,'’]/.test(letter) ? 0.33 : /[\p{Lu}mw]/u.test(letter) ? 0.75 : 0.56),
    0,
  );

export function penOf(style: PlanStyle): PlanPen {
  const { cell, colour = false, measurer, coordinates = true, names = true, north = "N", upright = false } = style;
  const { face, size } = style.type ?? { face: LABELS, size: Math.max(LEAST_TYPE, Math.min(cell * 0.24, 11)) };
  const scale = cell / UNIT;
  const pictures = style.pictures ?? {
    names: () => measurer?.gallery.names() ?? new Set(),
    draw: (name, rect) => (measurer ? fitted(measurer.gallery.artwork(name, colour), rect) : []),
  };
  return {
    ...{ cell, colour, coordinates, names, north, upright, scale, pictures, lightestGrey: style.lightestGrey ?? 0.1 },
    type: { face, size, colour: colour ? "#2b2622" : "#000" },
    thin: Math.max(Math.ceil((THIN / scale) * 100) / 100, 0.62),
    wall: Math.max(2.3, 1.9 / scale),
    small: cell < LEAST_DRAWN_CELL,
    widthOf: (text, at = size) => (measurer ? measurer.width(text, face) : estimatedWidth(text)) * at,
  };
}

/** Lines of text whose middle is at a point. */
export function centredText(
  pen: PlanPen,
  lines: readonly string[],
  x: number,
  y: number,
  own: Partial<Type> = {},
): Text {
  const type = { ...pen.type, ...own };
  const leading = type.size * 1.1;
  const room = Math.max(...lines.map((line) => pen.widthOf(line, type.size))) + type.size;
  return {
    ...type,
    lines,
    x,
    y: y + type.size * 0.32 - (leading * (lines.length - 1)) / 2,
    align: "centre",
    room,
    leading,
  };
}
