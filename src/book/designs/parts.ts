// What the designs share.
import { GRADES, RATINGS, type Rating } from "../../puzzle/grade.ts";
import { slabOf, moved, shape, type Slab, type Box, type TextBox } from "../page/boxes.ts";
import { EDGE, baselineOf, referenceLines, text, widthOf, type Layout } from "../page/layout.ts";
import type { TypeName } from "../page/type.ts";
import type { HeaderWords } from "./design.ts";
import type { Rect } from "../../draw/geometry.ts";

/** Clear print centres nothing. */
export const centre = (layout: Layout): TextBox["align"] => (layout.clearPrint ? undefined : "centre");
export const centredAt = (layout: Layout, width: number): number =>
  layout.clearPrint ? 0 : (layout.width - width) / 2;

/** Words in capitals are harder to read, so large print has none. */
export const capitals = (layout: Layout, words: string): string => (layout.largePrint ? words : words.toUpperCase());

/** A line of the title page, if there are words for it. */
export function titleLine(
  layout: Layout,
  type: TypeName,
  words: string | undefined,
  above: number,
  { align }: { align: TextBox["align"] } = { align: centre(layout) },
): Slab[] {
  const tag = type === "display" ? "h1" : "p";
  return words ? [slabOf([text(layout, type, words, { align, even: true, tag })], above)] : [];
}

/** Where the running head's line starts, and the running foot's. */
export const headOf = (layout: Layout): number => EDGE - layout.top;
export const footOf = (layout: Layout): number =>
  layout.trim.height - layout.top - EDGE - layout.types.small.leading - 1.5;

export const firstFitting = (layout: Layout, type: TypeName, heads: readonly string[], room: number): string[] =>
  heads.filter((head) => widthOf(layout, type, head) <= room).slice(0, 1);

/** A sign for each grade, filled up to this one. `sign` gives the path of each. */
export function scale(grade: Rating, rect: Rect, sign: (at: number) => string): Box[] {
  const signs = GRADES.map((_, index) => sign(index));
  return [
    shape("solid", signs.slice(0, RATINGS.indexOf(grade) + 1).join(""), rect),
    shape("rule", signs.join(""), rect),
  ];
}

/** The grade and size from (x, y) on, and where to look when stuck: beside them if there is room. */
export function factsLine(layout: Layout, words: HeaderWords, x: number, y: number): Box[] {
  const { signs, facts, references, right } = words;
  const dot = layout.types.small.size * 0.55;
  const shown = signs?.(x + 0.5, y + baselineOf(layout, "small") - dot - 0.25, dot) ?? [];
  const factsX = Math.max(x, ...shown.map((box) => box.x - 0.5 + box.width + dot * 1.4));
  const width = Math.min(widthOf(layout, "small", facts), right - factsX);
  const factsBox = text(layout, "small", facts, { x: factsX, y, width });
  const lines = referenceLines(layout, references, right - x);
  const beside = !layout.clearPrint && lines.length === 1 && factsX + width + lines[0].width <= right;
  const placed = beside
    ? [{ ...lines[0], x: right - lines[0].width, y, align: "right" as const }]
    : moved(lines, x, y + factsBox.height);
  return [...shown, ...(facts ? [factsBox] : []), ...placed];
}

/** A few characters in the middle of a rectangle. */
export function within(layout: Layout, type: TypeName, words: string, rect: Rect): TextBox {
  const { size, leading } = layout.types[type];
  // Figures and capitals are about two thirds of an em high.
  const y = rect.y + rect.height / 2 + size * 0.33 - baselineOf(layout, type);
  const { x, width } = rect;
  return { kind: "text", type, tag: "p", lines: [words], align: "centre", x, y, width, height: leading };
}
