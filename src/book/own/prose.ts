import { edgesOf } from "../../draw/geometry.ts";
import { tidied, wrap } from "../../draw/wrap.ts";
import { designOf } from "../designs/designs.ts";
import { centre, centredAt } from "../designs/parts.ts";
import { slabOf, bottomOf, moved, ruleAt, type Slab, type Box, type TextBox } from "../page/boxes.ts";
import { exactWidth, markerWidth, text, widest, type Layout } from "../page/layout.ts";
import { subheading } from "../parts/headings.ts";
import { pictureBox } from "../parts/picture.ts";
import type { Figure, Passage, Span } from "./passages.ts";

const BETWEEN = 7.5;

/** A line that mixes types or has a link is a box for each stretch of it. */
function mixedLines(layout: Layout, spans: readonly Span[], x: number): Box[][] {
  const owners: Span[] = [];
  let whole = "";
  for (const span of spans)
    for (const unit of span.words
      .normalize("NFC")
      .replace(/[^\S\n\u00a0]/g, " ")
      .split("")) {
      // As `tidied` would, so that each line is found in the whole.
      if ((unit === " " && whole.endsWith(" ")) || (unit !== "\n" && /[\p{Cc}\u00ad]/u.test(unit))) continue;
      whole += unit;
      owners.push(span);
    }
  const types = [...new Set(spans.map(({ type }) => type))];
  const atMost = (words: string): number => Math.max(...types.map((type) => exactWidth(layout, type, words)));
  const lines = whole
    .trim()
    .split("\n")
    .flatMap((part) => wrap(part, layout.width - x - 1, atMost));
  const height = layout.types.body.leading;
  let next = 0;
  return lines.map((line) => {
    const boxes: Box[] = [];
    const start = Math.max(next, whole.indexOf(line, next));
    next = start + line.length;
    for (let [from, left] = [start, x]; from < next;) {
      const { type, url } = owners[from];
      let to = from;
      while (to < next && owners[to].type === type && owners[to].url === url) to++;
      const words = whole.slice(from, to);
      const lead = exactWidth(layout, type, /^ */.exec(words)![0]);
      const rect = { x: left + lead, y: 0, width: exactWidth(layout, type, words.trim()) + 0.5, height };
      if (words.trim()) boxes.push({ kind: "text", type, tag: "p", lines: [words.trim()], ...rect });
      if (url) boxes.push({ kind: "link", to: { url }, ...rect });
      [from, left] = [to, left + exactWidth(layout, type, words)];
    }
    return boxes;
  });
}

function paragraph(layout: Layout, passage: Extract<Passage, { kind: "paragraph" }>): Slab[] {
  const { spans, indent, close } = passage;
  const { size, leading } = layout.types.body;
  const x = indent * size * (layout.largePrint ? 1.7 : 2);
  const gap = size * 0.45;
  const sign = passage.marker;
  const marker = sign ? { text: sign, gap, hang: Math.min(x, markerWidth(layout, "body", sign) + gap) } : undefined;
  const above = close ? 3 : BETWEEN;
  const [{ type }] = spans;
  if (spans.every((span) => span.type === type && !span.url)) {
    const words = spans.map((span) => span.words).join("");
    return [slabOf([text(layout, type === "roman" ? "body" : type, words, { x, marker })], above)];
  }
  return mixedLines(layout, spans, x).map((boxes, index, lines) => ({
    boxes: boxes.map((box, at) => (index + at === 0 && box.kind === "text" ? { ...box, marker } : box)),
    height: leading,
    above: index === 0 ? above : 0,
    // No line is left alone at the foot of a page, or at the top.
    keep: lines.length > 1 && (index === 0 || index === lines.length - 2),
  }));
}

/** A picture as large as fits the space and stays sharp. */
export function figureWithin(
  layout: Layout,
  figure: Figure,
  space: { width: number; height: number },
  flush = false,
): Slab {
  const art = layout.measurer.gallery.artwork(figure.name, Boolean(layout.colour));
  const width = Math.min(space.width, (space.height * art.width) / art.height, figure.widest);
  const rect = { x: flush ? 0 : centredAt(layout, width), y: 0, width, height: (width * art.height) / art.width };
  return slabOf([pictureBox(layout, figure.name, rect, figure.description)], 12);
}

function table(layout: Layout, [head, ...rows]: readonly (readonly string[])[]): Slab[] {
  const gap = layout.types.body.size;
  const wanted = head.map(
    (_, at) =>
      widest(
        layout,
        "strong",
        [head, ...rows].map((row) => tidied(row[at] ?? "")),
      ) +
      gap +
      1,
  );
  // Columns within their share keep their width, and the others divide the rest.
  const narrow = wanted.filter((width) => width <= layout.width / head.length);
  const left = layout.width - edgesOf(narrow).at(-1)!;
  const wide = edgesOf(wanted).at(-1)! - edgesOf(narrow).at(-1)!;
  const widths = wanted.map((width) => (narrow.includes(width) ? width : width * Math.min(1, left / wide)));
  const starts = edgesOf(widths);
  return [head, ...rows].map((row, index) => {
    const cells = widths.map((width, at): TextBox => {
      const placing = { x: starts[at], width: Math.max(gap, width - gap) };
      return text(layout, index === 0 ? "strong" : "body", row[at] ?? "", placing);
    });
    const rule = ruleAt(index === 0 ? "rule" : "faint", 0, bottomOf(cells) + 2.25, starts.at(-1)!);
    return slabOf([...cells, rule], index === 0 ? 12 : 2.25, index === 0);
  });
}

/** The publisher's own text in the book's type. */
export function prose(page: Layout, passages: readonly Passage[]): Slab[] {
  const design = designOf(page);
  // Longer lines are hard to follow.
  const layout = { ...page, width: Math.min(page.width, page.types.body.size * 40) };
  const centred = design.centres && centre(page);
  const flush = !centred;
  const slabs = passages.flatMap((passage): Slab | Slab[] => {
    switch (passage.kind) {
      case "paragraph":
        return paragraph(layout, passage);
      case "table":
        return table(layout, passage.rows);
      case "divider":
        return { ...slabOf(design.divider(layout), 15), height: 18 };
      case "heading":
        return passage.depth <= 2
          ? subheading(layout, passage.words)
          : slabOf([text(layout, "subhead", passage.words, { tag: "h3" })], 12, true);
      case "figure": {
        const { figure, share } = passage;
        const space = { width: layout.width * (share ?? 1), height: layout.height * (share ? 0.8 : 0.45) };
        const slab = figureWithin(layout, share ? { ...figure, widest: Infinity } : figure, space, flush);
        return { ...slab, height: slab.height + 4.5 };
      }
    }
  });
  const x = centred ? centredAt(page, layout.width) : 0;
  return slabs.map((slab) => ({ ...slab, boxes: moved(slab.boxes, x, 0) }));
}
