// Every layout ends in a frame, and whatever prints or exports reads nothing else.
import type { Rect } from "./geometry.ts";
import type { Type } from "./type.ts";

/** Presses need lines of 0.75 pt. */
export const THIN = 0.76;

/** Flat colours only, since printers refuse transparency. */
export interface Ink {
  readonly fill?: string;
  /** A part of the path that lies within another is a hole, whichever way it runs. */
  readonly evenOdd?: boolean;
  readonly stroke?: string;
  readonly width?: number;
  /** Round ends come with round corners. */
  readonly cap?: "round" | "square";
  readonly dash?: readonly [on: number, off: number];
}

/** SVG path data, measured from (x, y). */
export interface InkedPath {
  readonly kind: "shape";
  readonly path: string;
  readonly ink: Ink;
  readonly x?: number;
  readonly y?: number;
}

/** A bitmap or an SVG that fills its rectangle. Frames only name it, so one that recurs is stored once. */
export interface Picture extends Rect {
  readonly kind: "picture";
  /** A file's name, whose ending gives its format. */
  readonly name: string;
  /** A user's bitmap that is to be printed in one ink. */
  readonly grey?: boolean;
  /** For a screen reader, unless it is decoration. */
  readonly description?: string;
}

/** Art that is cut to a path, then scaled and turned about its origin, then moved. Angles are clockwise degrees. */
export interface Group {
  readonly kind: "group";
  readonly art: readonly Art[];
  readonly clip?: string;
  readonly clipsEvenOdd?: boolean;
  /** Marks a picture from the gallery, which a PDF stores once however often it recurs. */
  readonly stamp?: {
    readonly key: string;
    readonly width: number;
    readonly height: number;
    readonly description?: string;
  };
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly angle?: number;
}

export type Art = InkedPath | Picture | Group;

export type Align = "left" | "centre" | "right";

/** The share of a line that lies before its anchor. */
export const BEFORE: Readonly<Record<Align, number>> = { left: 0, centre: 0.5, right: 1 };

/** Lines that are already broken. (x, y) is the anchor: on the first baseline, where `align` says. */
export interface Text extends Type {
  readonly lines: readonly string[];
  readonly x: number;
  readonly y: number;
  readonly align: Align;
  /** The width that the lines were set to fit. */
  readonly room: number;
  /** From one baseline to the next. */
  readonly leading?: number;
  /** It turns about its anchor. */
  readonly angle?: number;
  /** What a screen reader takes it for. One with no tag is part of a drawing, and is skipped. */
  readonly tag?: "h1" | "h2" | "h3" | "p";
  /** Opens the first line in a face of its own, `hang` left of the anchor and `gap` short of the words. */
  readonly marker?: { readonly text: string; readonly face: Type["face"]; readonly hang: number; readonly gap: number };
  /** The distance between tab stops. */
  readonly tab?: number;
}

/** Art in the order that it is painted, and over it the texts in reading order. Users' words are only in `texts`. */
export interface Drawing {
  readonly art: readonly Art[];
  readonly texts: readonly Text[];
}

export interface Frame extends Drawing {
  readonly width: number;
  readonly height: number;
}

export type Layer = Art | Text | Drawing | readonly Layer[];

/** One drawing of many parts, from the lowest up. */
export function layered(...layers: readonly Layer[]): Drawing {
  const [art, texts]: [Art[], Text[]] = [[], []];
  const add = (layer: Layer): void => {
    if ("kind" in layer) art.push(layer);
    else if ("lines" in layer) texts.push(layer);
    else if ("texts" in layer) [layer.art, layer.texts].forEach(add);
    else layer.forEach(add);
  };
  add(layers);
  return { art, texts };
}

/** The text with its anchor carried by a move, a scale and a turn. */
export function placedText(text: Text, x: number, y: number, scale = 1, angle = 0): Text {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180) * scale, Math.sin((angle * Math.PI) / 180) * scale];
  const { leading, marker, tab } = text;
  return {
    ...text,
    x: x + text.x * cos - text.y * sin,
    y: y + text.x * sin + text.y * cos,
    size: text.size * scale,
    room: text.room * scale,
    angle: (text.angle ?? 0) + angle,
    leading: leading && leading * scale,
    marker: marker && { ...marker, hang: marker.hang * scale, gap: marker.gap * scale },
    tab: tab && tab * scale,
  };
}

export function placed(layer: Layer, x: number, y: number, scale = 1, angle = 0): Drawing {
  const { art, texts } = layered(layer);
  return {
    art: art.length > 0 ? [{ kind: "group", art, x, y, scale, angle }] : [],
    texts: texts.map((text) => placedText(text, x, y, scale, angle)),
  };
}

/** Cuts the art to a path, and leaves the texts whole. */
export function clipped(clip: string, ...layers: readonly Layer[]): Drawing {
  const { art, texts } = layered(layers);
  return { art: [{ kind: "group", art, clip }], texts };
}
