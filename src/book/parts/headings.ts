import { designOf } from "../designs/designs.ts";
import { anchor, slabOf, bottomOf, moved, ruleAt, type Slab, type Box, type LinkBox } from "../page/boxes.ts";
import { columnWidth, flow, inRows, textColumns } from "../page/flow.ts";
import { baselineOf, markerWidth, references, text, widthOf, type Layout } from "../page/layout.ts";
import type { LoosePage } from "../page/pages.ts";
import type { TypeName } from "../page/type.ts";
import { say } from "../../words/language/say.ts";

/** A part of the book that the contents list. */
export interface Section {
  /** Its anchor. */
  readonly name: string;
  readonly title: string;
  readonly loose: readonly LoosePage[];
  /** It starts on the next page, whichever side that is on. */
  readonly follows?: boolean;
}

/** A section of running text under its title. `lede` stands across all the columns. */
export function section(
  layout: Layout,
  { name, title, lede }: { name: string; title: string; lede?: string },
  slabs: readonly Slab[],
  columns = 1,
): Section {
  const heading = designOf(layout).heading(layout, title);
  const words = [...heading, ...(lede ? [text(layout, "body", lede, { y: bottomOf(heading) + 4.5 })] : [])];
  const head = { boxes: [anchor(name, { title, depth: 0 }), ...words], height: bottomOf(words) + 13.5 };
  const loose = flow(layout, head, slabs, columns).map((boxes, index): LoosePage => ({
    boxes,
    section: title,
    furniture: index === 0 ? "number" : "head",
  }));
  return { name, title, loose };
}

/** The first of these that takes the fewest pages. */
export const shortest = (ways: readonly Section[]): Section =>
  ways.reduce((best, way) => (way.loose.length < best.loose.length ? way : best));

export const subheading = (layout: Layout, words: string): Slab =>
  slabOf([text(layout, "title", words, { tag: "h2", even: true })], 16.5, true);

export function bulleted(layout: Layout, words: string): Slab {
  const hang = layout.types.body.size * 1.2;
  const marker = { text: "•", hang, gap: hang - markerWidth(layout, "body", "•") };
  return slabOf([text(layout, "body", words, { x: hang, marker })], 3);
}

/** What a guide ends with: things to try when stuck, numbered and in columns. */
export function tipRows(layout: Layout, tips: readonly (readonly [title: string, words: string])[]): Slab[] {
  const columns = textColumns(layout) + Number(columnWidth(layout, 3) >= layout.types.note.size * 16);
  const width = columnWidth(layout, columns);
  const slabs = tips.map(([name, words], index) => {
    const title = text(layout, "subhead", `${index + 1}. ${name}`, { tag: "h3", width });
    return slabOf([title, text(layout, "note", words, { y: title.height, width })]);
  });
  return [
    subheading(layout, say(layout.language, "site.solve.ladder-title")),
    slabOf([text(layout, "body", say(layout.language, "site.solve.ladder-text"))], 6, true),
    // A last row alone would make a page that is nearly empty.
    ...inRows(layout, slabs, columns, 7.5).map((row, index, rows) => ({
      ...row,
      keep: index >= rows.length - 3 && index < rows.length - 1,
    })),
  ];
}

/** Words and the page that they are on, joined by dots if `leader` is set. A click anywhere on it goes there. */
export function pageLine(
  layout: Layout,
  type: TypeName,
  words: string,
  to: string,
  { x = 0, width = layout.width, leader = false } = {},
): Box[] {
  const page = references(layout, type, [{ anchor: to, phrase: "page-number" }]);
  const right = width - page.width;
  const label = text(layout, type, words, { x, width: right - x });
  const last = label.height - page.height;
  const end = x + widthOf(layout, type, label.lines.at(-1)!) + 6;
  const dots = leader && right > end ? [ruleAt("dots", end, last + baselineOf(layout, type) - 0.5, right - end)] : [];
  const link: LinkBox = { kind: "link", to: { anchor: to }, x, y: 0, width: right - x, height: label.height };
  return [label, ...dots, ...moved([{ ...page, align: "right" as const }], right, last), link];
}

export interface ContentsLine {
  readonly name: string;
  readonly title: string;
  readonly parts?: readonly ContentsLine[];
}
