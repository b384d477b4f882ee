// The page that stands between a reader and what they must not see yet.
import { rounded } from "../../draw/geometry.ts";
import { centre, centredAt, titleLine } from "../designs/parts.ts";
import { heightOf, shape, slabOf, stacked, type Box } from "../page/boxes.ts";
import { text, type Layout } from "../page/layout.ts";
import type { LoosePage } from "../page/pages.ts";

/** A padlock, with its keyhole in the paper's white. */
function padlock(layout: Layout, width: number): Box[] {
  const at = (share: number): number => rounded(share * width);
  const rect = { x: centredAt(layout, width), y: 0, width, height: width * 1.3 };
  const shackle = `M${at(0.15)} ${at(0.52)}V${at(0.35)}a${at(0.35)} ${at(0.35)} 0 0 1 ${at(0.7)} 0V${at(0.52)}h${at(-0.12)}V${at(0.35)}a${at(0.23)} ${at(0.23)} 0 0 0 ${at(-0.46)} 0V${at(0.52)}z`;
  const corner = (x: number, y: number): string => `a${at(0.1)} ${at(0.1)} 0 0 1 ${at(x * 0.1)} ${at(y * 0.1)}`;
  const body = `M${at(0.1)} ${at(0.55)}h${at(0.8)}${corner(1, 1)}v${at(0.55)}${corner(-1, 1)}h${at(-0.8)}${corner(-1, -1)}v${at(-0.55)}${corner(1, -1)}z`;
  // It runs the other way round, and so is a hole.
  const keyhole = `M${at(0.455)} ${at(0.94)}L${at(0.42)} ${at(1.14)}H${at(0.58)}L${at(0.545)} ${at(0.94)}a${at(0.105)} ${at(0.105)} 0 1 0 ${at(-0.09)} 0z`;
  return [shape("solid", shackle + body + keyhole, rect)];
}

/** `mark` goes at its top, such as an anchor. */
export function stopPage(layout: Layout, title: string, words: string, mark: readonly Box[] = []): LoosePage {
  const align = centre(layout);
  const x = align && !layout.largePrint ? layout.width * 0.14 : 0;
  const slabs = [
    slabOf(padlock(layout, Math.min(layout.width * 0.26, 108))),
    ...titleLine(layout, "chapter", title, 27),
    slabOf([text(layout, "lead", words, { x, width: layout.width - 2 * x, align, even: true })], 15),
  ];
  return {
    boxes: [...mark, ...stacked(slabs, Math.max(0, (layout.height - heightOf(slabs)) * 0.38))],
    furniture: "number",
  };
}
