import { InputError } from "../base/errors.ts";
import { designOf } from "./designs/designs.ts";
import { bottomOf, isPrinted, moved, type Box, type LinkBox, type ReferenceBox } from "./page/boxes.ts";
import { INKS } from "./page/inks.ts";
import { BETWEEN_REFERENCES, exactWidth, phrase, type Layout } from "./page/layout.ts";
import { LOOKS } from "./page/looks.ts";
import {
  type LoosePage,
  type PagePlace,
  type Link,
  type Bookmark,
  type BoundPages,
  isRightHand,
} from "./page/pages.ts";

const LARGE_PRINT_RULE = 2.25;

/** The page number. With it a left-hand page names the book, and a right-hand one the section. */
function furnitureOf(layout: Layout, loosePage: LoosePage, page: number, title?: string): Box[] {
  if (loosePage.furniture === "none") return [];
  const right = !layout.mirrored || isRightHand(page);
  const first = layout.mirrored ? (right ? undefined : title) : title && `${title} · ${loosePage.section}`;
  // A title too long for one line gives way to the section's name.
  const heads = loosePage.furniture === "head" ? [first, loosePage.section].flatMap((head) => head || []) : [];
  const boxes = designOf(layout).furniture(layout, { page, right, heads });
  return boxes.map((box) => (box.kind === "text" ? { ...box, tag: "label" } : box));
}

/** The design's own weight of heavy rule, or in large print one that weak eyes can tell from a cell's. */
function ruled(layout: Layout, boxes: readonly Box[]): readonly Box[] {
  const heavy = layout.largePrint ? LARGE_PRINT_RULE : LOOKS[layout.design ?? "zebra"].heavy;
  if (!heavy) return boxes;
  const ink = { ...INKS.heavy, width: heavy };
  return boxes.map((box) => (box.kind === "shape" && box.ink === INKS.heavy ? { ...box, ink } : box));
}

function written(layout: Layout, box: ReferenceBox, pageOf: (anchor: string) => number): Box[] {
  const { type, align, x, y, width, height } = box;
  const parts = box.parts.map((part) => phrase(layout, part.phrase, { ...part.values, page: pageOf(part.anchor) }));
  const line = parts.join(BETWEEN_REFERENCES);
  let left = align ? x + width - exactWidth(layout, type, line) : x;
  const links = box.parts.map(({ anchor }, index): LinkBox => {
    const link = { x: left, y, width: exactWidth(layout, type, parts[index]), height };
    left += link.width + exactWidth(layout, type, BETWEEN_REFERENCES);
    return { kind: "link", to: { anchor }, ...link };
  });
  return [{ kind: "text", type, align, x, y, width, height, lines: [line], tag: "p" }, ...links];
}

function checkDepth(layout: Layout, loosePage: LoosePage, page: number): void {
  if (loosePage.bleeds || bottomOf(loosePage.boxes) <= layout.height + 0.5) return;
  const start = loosePage.boxes.find((box) => box.kind === "text")?.lines[0];
  throw new InputError(
    `Page ${page}, which starts "${start}", holds more than fits on ${layout.trim.name}.`,
    "Shorten its text, or choose a larger trim.",
  );
}

/** Numbers the pages, gives them their margins and running heads, and writes every page reference. */
export function bind(layout: Layout, loose: readonly LoosePage[], title?: string): BoundPages {
  const places = new Map<string, PagePlace>();
  const bookmarks: Bookmark[] = [];
  loose.forEach((loosePage, index) => {
    checkDepth(layout, loosePage, index + 1);
    for (const box of loosePage.boxes) {
      if (box.kind !== "anchor") continue;
      const place = { page: index + 1, y: box.y === 0 ? 0 : box.y + layout.top - 9 };
      places.set(box.name, place);
      if (box.bookmark) bookmarks.push({ ...box.bookmark, ...place });
    }
  });
  const placeOf = (anchor: string): PagePlace => {
    const place = places.get(anchor);
    if (!place) throw new RangeError(`No page has the anchor "${anchor}".`);
    return place;
  };

  const links: Link[] = [];
  const pages = loose.map((loosePage, index) => {
    const page = index + 1;
    const left = isRightHand(page) ? layout.inner : layout.outer;
    const boxes = [...furnitureOf(layout, loosePage, page, title), ...ruled(layout, loosePage.boxes)].flatMap((box) =>
      box.kind === "reference" ? written(layout, box, (anchor) => placeOf(anchor).page) : box,
    );
    const placed = loosePage.bleeds ? boxes : moved(boxes, left, layout.top);
    for (const { x, y, width, height, to } of placed.filter((box) => box.kind === "link"))
      links.push({ page, x, y, width, height, to: "url" in to ? to : placeOf(to.anchor) });
    return placed.filter(isPrinted);
  });
  const { trim, types, measurer, colour, compact } = layout;
  const puzzlesOn = loose.map(({ puzzles = [] }) => puzzles);
  return { trim, types, measurer, colour, compact, pages, puzzlesOn, links, bookmarks };
}
