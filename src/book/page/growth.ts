// Type that grows into the room that a small puzzle leaves.
import type { Box } from "./boxes.ts";
import type { Layout } from "./layout.ts";
import { PIXEL, wholePixels, type PageType } from "./type.ts";

const GROWING = ["body", "strong", "subhead", "label", "heading"] as const;

/** The layout with a puzzle's words so many times as large. What is set in it goes through `inTypesOf`. */
export function grown(layout: Layout, by: number): Layout {
  if (by === 1) return layout;
  const larger = (type: PageType): PageType => ({
    ...type,
    size: Math.round(type.size * by * 4) / 4,
    leading: wholePixels(type.leading * by + PIXEL / 2),
  });
  const types = Object.fromEntries(GROWING.map((name) => [name, larger(layout.types[name])]));
  return { ...layout, grown: true, types: { ...layout.types, ...types } };
}

/** The boxes, with their texts holding on to a grown layout's types. */
export const inTypesOf = (layout: Layout, boxes: readonly Box[]): Box[] =>
  boxes.map((box) => (layout.grown && box.kind === "text" ? { grown: layout.types[box.type], ...box } : box));
