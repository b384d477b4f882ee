// Bold serifs, bands of stripes, and a large number on a heavy rule.
import { slabOf, bottomOf, moved, ruleAt } from "../page/boxes.ts";
import { baselineOf, text, widthOf } from "../page/layout.ts";
import { pips, stripes } from "./ornaments.ts";
import type { Design } from "./design.ts";
import { centredAt, factsLine, firstFitting, headOf, titleLine } from "./parts.ts";

export const zebra: Design = {
  scale: pips,

  header(layout, words) {
    const { types } = layout;
    const { number, right, floor } = words;
    const x = number === undefined ? 0 : widthOf(layout, "number", String(number)) + types.number.size * 0.3;
    const title = text(layout, "title", words.title, { x, width: right - x, tag: "h2", even: true });
    const facts = factsLine(layout, words, x, title.height + 1.5);
    const y = Math.max(0, types.title.leading + 1.5 + baselineOf(layout, "small") - baselineOf(layout, "number"));
    const figure = number === undefined ? [] : [text(layout, "number", String(number), { y, width: x })];
    // The words come down to stand on the rule.
    const foot = Math.max(bottomOf([title, ...facts]) + 3.75, floor);
    return [
      ...moved([...figure, title, ...facts], 0, foot - 3.75 - bottomOf([title, ...facts])),
      ruleAt("heavy", 0, foot, layout.width),
    ];
  },

  furniture(layout, { page, right, heads }) {
    const y = headOf(layout);
    const width = widthOf(layout, "heading", String(page)) + layout.types.small.size * 1.2;
    const [room, align] = [layout.width - width, right ? ("right" as const) : undefined];
    const placing = { x: right ? 0 : width, y, width: room, align: layout.clearPrint ? undefined : align };
    return [
      ...firstFitting(layout, "small", heads, room).map((head) => text(layout, "small", head, placing)),
      text(layout, "heading", String(page), { x: right ? room : 0, y, width, align }),
    ];
  },

  heading: (layout, title) => [
    stripes({ x: 0, y: 3, width: layout.width, height: 15 }, "heading"),
    text(layout, "chapter", title, { y: 30, tag: "h1", even: true }),
  ],

  opening(layout, { title, grade, range }) {
    const band = stripes({ x: 0, y: 0, width: layout.width, height: layout.height * 0.1 }, grade ?? title);
    const heading = text(layout, "display", title, { y: bottomOf([band]) + 21, tag: "h1" });
    const dots = grade ? pips(grade, 1, bottomOf([heading]) + 9, 9) : [];
    return [band, heading, ...dots, text(layout, "lead", range, { y: bottomOf([heading, ...dots]) + 12 })];
  },

  titling(layout, { title, subtitle, author, series }, type) {
    const width = layout.width * 0.6;
    const band = stripes({ x: centredAt(layout, width), y: 0, width, height: layout.height * 0.075 }, title);
    return [
      ...titleLine(layout, "subhead", series, 0),
      ...titleLine(layout, type, title, 18),
      ...titleLine(layout, "lead", subtitle, 15),
      slabOf([band], 30),
      ...titleLine(layout, "title", author, 30),
    ];
  },

  underOpening: 6,
  divider: (layout) => [stripes({ x: 0, y: 0, width: 72, height: 9 }, layout.trim.name)],
};
