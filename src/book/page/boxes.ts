import type { Frame, Group, Picture, InkedPath } from "../../draw/frame.ts";
import type { Rect } from "../../draw/geometry.ts";
import type { Face } from "../../draw/type.ts";
import type { PhraseIn, Values } from "../../words/language/say.ts";
import { INKS, type InkName } from "./inks.ts";
import type { PageType, TypeName } from "./type.ts";

/** Text whose lines are already broken, so that its height is known before a browser sees it. */
export interface TextBox extends Rect {
  readonly kind: "text";
  readonly type: TypeName;
  readonly lines: readonly string[];
  /** A `label` is part of a drawing or of the page's furniture, and a screen reader skips it. */
  readonly tag: "h1" | "h2" | "h3" | "p" | "label";
  readonly align?: "centre" | "right";
  /** In place of the book's type of that name. */
  readonly grown?: PageType;
  /** In place of the type's own. */
  readonly leading?: number;
  readonly face?: Face;
  readonly size?: number;
  /** How far it stands above the type's baseline. */
  readonly rise?: number;
  /** Set in bold before the first line: it starts `hang` left of the box and ends `gap` short of it. */
  readonly marker?: { readonly text: string; readonly hang: number; readonly gap: number };
  /** The lines stand side by side: turned to read upwards, or with their characters stacked. */
  readonly turn?: "up" | "stack";
  /** The distance between tab stops. */
  readonly tab?: number;
}

/** `ruled` is the area of the lines for notes that it draws. */
export type InkedBox = InkedPath & Rect & { readonly ruled?: number };

/** A finished drawing, with type of its own. */
export interface DrawingBox extends Rect {
  readonly kind: "drawing";
  readonly frame: Frame;
}

/** A place that references and bookmarks lead to. */
export interface AnchorBox extends Rect {
  readonly kind: "anchor";
  readonly name: string;
  readonly bookmark?: { readonly title: string; readonly depth: 0 | 1 };
}

/** Where a click leads to an anchor or to a web page. */
export interface LinkBox extends Rect {
  readonly kind: "link";
  readonly to: { readonly anchor: string } | { readonly url: string };
}

/** Page numbers in one line of text, which is written and linked once every page is in place. */
export interface ReferenceBox extends Rect {
  readonly kind: "reference";
  readonly type: TypeName;
  readonly align?: "right";
  /** Each phrase has a `{page}` slot, and `values` for any others. */
  readonly parts: readonly { readonly anchor: string; readonly phrase: PhraseIn<"book">; readonly values?: Values }[];
}

export type PrintedBox = TextBox | InkedBox | DrawingBox | Picture | (Group & Rect);
export type Box = PrintedBox | AnchorBox | LinkBox | ReferenceBox;

export const isPrinted = (box: Box): box is PrintedBox =>
  box.kind !== "anchor" && box.kind !== "link" && box.kind !== "reference";

/** Boxes that move together, measured from their own top left corner. */
export interface Slab {
  readonly height: number;
  readonly boxes: readonly Box[];
  /** The space above it, which is dropped at the top of a column. */
  readonly above?: number;
  /** It stays in a column with the slab that follows. */
  readonly keep?: boolean;
}

export const moved = <T extends Rect>(boxes: readonly T[], x: number, y: number): T[] =>
  boxes.map((box) => ({ ...box, x: box.x + x, y: box.y + y }));

export const bottomOf = (boxes: readonly Rect[]): number =>
  boxes.reduce((lowest, box) => Math.max(lowest, box.y + box.height), 0);

export const slabOf = (boxes: readonly Box[], above = 0, keep = false): Slab => ({
  height: bottomOf(boxes),
  boxes,
  above,
  keep,
});

/** The slabs, with this much space above the first. */
export const spaced = (slabs: readonly Slab[], above: number): Slab[] =>
  slabs.map((slab, index) => (index === 0 ? { ...slab, above } : slab));

export const heightOf = (slabs: readonly Slab[]): number =>
  slabs.reduce((sum, slab, index) => sum + slab.height + (index > 0 ? (slab.above ?? 0) : 0), 0);

/** How many of the slabs, from the first, fit in this height. */
export function countWithin(slabs: readonly Slab[], height: number): number {
  let count = slabs.length;
  while (count > 0 && heightOf(slabs.slice(0, count)) > height) count--;
  return count;
}

/** The slabs one under another, from `top` down. */
export function stacked(slabs: readonly Slab[], top = 0, left = 0): Box[] {
  let y = top - (slabs[0]?.above ?? 0);
  return slabs.flatMap((slab) => {
    y += (slab.above ?? 0) + slab.height;
    return moved(slab.boxes, left, y - slab.height);
  });
}

export const shape = (ink: InkName, path: string, rect: Rect): InkedBox => ({
  kind: "shape",
  ink: INKS[ink],
  path,
  ...rect,
});

export const drawingAt = (frame: Frame, x: number, y: number): DrawingBox => ({
  kind: "drawing",
  frame,
  x,
  y,
  width: frame.width,
  height: frame.height,
});

/** Prints nothing, and tells a screen reader what a drawing shows. */
export const describedAs = (description: string, { x, y, width, height }: Rect): Group & Rect => ({
  kind: "group",
  art: [],
  stamp: { key: "description", width, height, description },
  scale: 1,
  x,
  y,
  width,
  height,
});

export const ruleAt = (ink: InkName, x: number, y: number, width: number): InkedBox =>
  shape(ink, `M0 0h${width.toFixed(2)}`, { x, y, width, height: 0 });

export const anchor = (name: string, bookmark?: AnchorBox["bookmark"]): AnchorBox => ({
  kind: "anchor",
  name,
  bookmark,
  x: 0,
  y: 0,
  width: 0,
  height: 0,
});
