import type { Random } from "../../../base/random.ts";
import { rounded } from "../../../draw/geometry.ts";
import type { Role } from "../../../draw/typefaces.ts";

export interface Face {
  readonly role: Role;
  readonly weight: 400 | 700 | 900;
  /** Between letters, in ems. */
  readonly spacing?: number;
}

/** The width of some text, in ems. */
export type Measure = (text: string, face: Face) => number;

/** One line of type. It turns about (x, y), which is on its baseline. */
export interface Line {
  readonly text: string;
  readonly face: Face;
  readonly size: number;
  readonly colour: string;
  readonly x: number;
  readonly y: number;
  readonly align: "left" | "centre" | "right";
  readonly angle?: number;
}

/** SVG shapes, and the type that lies over them. Users' words are only ever in `lines`. */
export interface Scene {
  readonly art: string;
  readonly lines: readonly Line[];
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Point = readonly [number, number];

/** A template whose numbers are rounded and whose lists are joined. */
export function svg(parts: TemplateStringsArray, ...values: readonly (string | number | readonly string[])[]): string {
  const written = values.map((value) => (typeof value === "number" ? rounded(value) : [value].flat().join("")));
  return String.raw({ raw: parts }, ...written);
}

export const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;

export const stroke = (path: string, colour: string, width: number, fill = "none"): string =>
  svg`<path d="${path}" fill="${fill}" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

export const block = (x: number, y: number, width: number, height: number, fill: string, radius = 0): string =>
  svg`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string): string =>
  svg`<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const polygon = (points: readonly Point[]): string => `M${points.map(([x, y]) => svg`${x} ${y}`).join("L")}Z`;

export const moved = (art: string, x: number, y: number, scale = 1, angle = 0): string =>
  svg`<g transform="translate(${x} ${y}) rotate(${angle}) scale(${scale.toFixed(5)})">${art}</g>`;

/** The id is prefixed, because a cover may be set inline in a page. */
export const clipped = (id: string, path: string, art: string): string =>
  `<clipPath id="cover-${id}"><path d="${path}"/></clipPath><g clip-path="url(#cover-${id})">${art}</g>`;

/** Art in the order that it is painted, and lines of type. */
export function sceneOf(...parts: readonly (string | Scene | readonly Line[])[]): Scene {
  return {
    art: parts.map((part) => (typeof part === "string" ? part : "art" in part ? part.art : "")).join(""),
    lines: parts.flatMap((part) => (typeof part === "string" ? [] : "art" in part ? part.lines : part)),
  };
}

export function placed({ art, lines }: Scene, x: number, y: number, scale = 1, angle = 0): Scene {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180) * scale, Math.sin((angle * Math.PI) / 180) * scale];
  return {
    art: moved(art, x, y, scale, angle),
    lines: lines.map((line) => ({
      ...line,
      x: x + line.x * cos - line.y * sin,
      y: y + line.x * sin + line.y * cos,
      size: line.size * scale,
      angle: (line.angle ?? 0) + angle,
    })),
  };
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const between = (random: Random, low: number, high: number): number => low + random() * (high - low);

export const polar = (radius: number, turns: number): Point => [
  radius * Math.cos(turns * 2 * Math.PI),
  radius * Math.sin(turns * 2 * Math.PI),
];
