// A newsstand's: sans serif, flush left, with numbers in white on black blocks, and the running words at the foot.
import { rectangle, rounded, type Rect } from "../../draw/geometry.ts";
import { randomFrom } from "../../base/random.ts";
import { slabOf, bottomOf, ruleAt, shape, type Box, type InkedBox } from "../page/boxes.ts";
import { text, widthOf } from "../page/layout.ts";
import type { Design, GradeSigns } from "./design.ts";
import { capitals, factsLine, firstFitting, footOf, scale, titleLine, within } from "./parts.ts";

const block = (rect: Rect): InkedBox => shape("solid", rectangle(0, 0, rect.width, rect.height), rect);
const twoFigures = (number: number): string => String(number).padStart(2, "0");

/** Bars that rise with the grade. */
const bars: GradeSigns = (grade, x, y, size) =>
  scale(grade, { x, y: y - size * 0.4, width: size * 4.2, height: size * 1.4 }, (at) => {
    const height = size * (0.4 + at * 0.25);
    return rectangle(at * size * 0.9, size * 1.4 - height, size * 0.55, height);
  });

/** Cells of a grid, with one filled in each column. */
function cells(rect: Rect, rows: number, seed: string): Box[] {
  const random = randomFrom("cells", seed);
  const side = rect.height / rows;
  const columns = Math.max(1, Math.round(rect.width / side));
  const pitch = (rect.width + 3) / columns;
  const paths = { solid: "", tint: "" };
  for (let column = 0; column < columns; column++) {
    const match = Math.floor(random() * rows);
    for (let row = 0; row < rows; row++)
      paths[row === match ? "solid" : "tint"] += rectangle(column * pitch, row * side, pitch - 3, side - 3);
  }
  return [shape("tint", paths.tint, rect), shape("solid", paths.solid, rect)];
}

export const modern: Design = {
  scale: bars,

  header(layout, words) {
    const { types } = layout;
    const { number, right } = words;
    const side = types.title.leading + types.small.leading + 3;
    const figures = number === undefined ? "" : twoFigures(number);
    const badge = block({ x: 0, y: 0, width: Math.max(side, widthOf(layout, "badge", figures) + 9), height: side });
    const x = figures ? badge.width + 9 : 0;
    const title = text(layout, "title", words.title, { x, width: right - x, tag: "h2", even: true });
    const facts = factsLine(layout, words, x, title.height + 3);
    const lead = figures ? [badge, within(layout, "badge", figures, badge)] : [];
    return [...lead, title, ...facts];
  },

  furniture(layout, { page, right, heads }) {
    const { small } = layout.types;
    const width = widthOf(layout, "tab", "888") + 6;
    const tab = block({
      x: right ? layout.width - width : 0,
      y: footOf(layout) - 1.5,
      width,
      height: small.leading + 3,
    });
    const room = layout.width - width - 9;
    const placing = { x: right ? 0 : width + 9, y: tab.y + 2.25, width: room };
    const align = right || layout.clearPrint ? undefined : "right";
    const spaced = heads.map((head) => capitals(layout, head));
    return [
      ...firstFitting(layout, "kicker", spaced, room).map((head) =>
        text(layout, "kicker", head, { ...placing, align }),
      ),
      ruleAt("rule", 0, tab.y + 0.38, layout.width),
      tab,
      within(layout, "tab", String(page), tab),
    ];
  },

  heading: (layout, title) => [
    block({ x: 0, y: 0, width: 54, height: 9 }),
    text(layout, "display", title, { y: 18, tag: "h1", even: true }),
  ],

  opening(layout, { number, title, grade, range }) {
    const side = rounded(layout.types.numeral.size * 1.5);
    const figures = twoFigures(number);
    const width = Math.max(side, widthOf(layout, "numeral", figures) + 12);
    const square = block({ x: 0, y: 0, width, height: side });
    const pattern = cells({ x: width + 3, y: 0, width: layout.width - width - 3, height: side + 3 }, 4, title);
    const heading = text(layout, "display", title, { y: side + 21, tag: "h1" });
    const signs = grade ? bars(grade, 0.5, bottomOf([heading]) + 12, 10) : [];
    const puzzles = text(layout, "lead", range, { x: grade ? 54 : 0, y: bottomOf([heading]) + 7.5 });
    return [square, within(layout, "numeral", figures, square), ...pattern, heading, ...signs, puzzles];
  },

  titling(layout, { title, subtitle, author, series }, type) {
    const flush = { align: undefined };
    const width = layout.width;
    return [
      slabOf(
        cells(
          { x: 0, y: 0, width, height: (width / 12) * (layout.largePrint ? 2 : 4) },
          layout.largePrint ? 2 : 4,
          title,
        ),
      ),
      ...titleLine(layout, "kicker", series && capitals(layout, series), 30, flush),
      ...titleLine(layout, type, title, series ? 6 : 30, flush),
      ...titleLine(layout, "lead", subtitle, 9, flush),
      ...titleLine(layout, "title", author, 36, flush),
    ];
  },

  divider: () => [block({ x: 0, y: 0, width: 27, height: 4.5 })],
  underOpening: 12,
  flush: true,
  hangs: true,
};
