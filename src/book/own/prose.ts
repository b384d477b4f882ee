import stringWidth from "string-width";
import { giveNote } from "../../base/text/notes.ts";
import { lettersOf } from "../../draw/breaks.ts";
import { pathOf } from "../../draw/geometry.ts";
import { markPath } from "../../draw/staircase.ts";
import { designOf } from "../designs/designs.ts";
import { centre, centredAt } from "../designs/parts.ts";
import { moved, ruleAt, shape, slabOf, spaced, type Box, type Slab } from "../page/boxes.ts";
import { baselineOf, markerWidth, type Layout } from "../page/layout.ts";
import { CODE, linesOf, type LineMeasure } from "./lines.ts";
import type { ListEntry, Passage } from "./passages.ts";
import { tableOf } from "./table.ts";

const [BETWEEN, CLOSE] = [7.5, 3];
/** In ems. Lists and quotations that nest deeper than this allows are indented no further. */
const NARROWEST = 10;

const shifted = (slabs: readonly Slab[], x: number): Slab[] =>
  slabs.map((slab) => ({ ...slab, boxes: moved(slab.boxes, x, 0) }));

function indentOf({ layout, type, width }: LineMeasure): number {
  const { size } = layout.types[type];
  return width > size * NARROWEST ? size * (layout.largePrint ? 1.7 : 2) : 0;
}

/** Every letter keeps its column, so that a grid which was typed stays one. */
function codeOf({ lines, where }: Extract<Passage, { kind: "code" }>, { layout, width }: LineMeasure): Slab[] {
  const { size, leading: height } = layout.types.note;
  const pitch = layout.measurer.width("0", CODE) * size;
  const most = Math.floor(width / pitch);
  if (lines.some((line) => stringWidth(line.trimEnd()) > most))
    giveNote(`${where}: the code has lines of more than ${most} characters, which run on to the next. Shorten them.`);
  return lines.flatMap((line) => {
    const rows: { column: number; words: string }[][] = [[]];
    let column = 0;
    for (const letter of lettersOf(line.trimEnd())) {
      if (column + stringWidth(letter) > most) {
        rows.push([]);
        column = 0;
      }
      const [row, last] = [rows.at(-1)!, rows.at(-1)!.at(-1)];
      // Other fonts supply the letters beyond ASCII, and have other widths.
      if (last && /^[ -~]+$/.test(last.words + letter)) last.words += letter;
      else if (letter !== " ") row.push({ column, words: letter });
      column += stringWidth(letter);
    }
    return rows.map((row) => {
      const boxes = row.map(({ column, words }): Box => {
        const rect = { x: column * pitch, y: 0, width: layout.measurer.width(words.trimEnd(), CODE) * size, height };
        return { kind: "text", type: "note", tag: "p", face: CODE, lines: [words.trimEnd()], ...rect };
      });
      return { boxes, height };
    });
  });
}

function taskBox({ layout, type }: LineMeasure, ticked: boolean, right: number): Box[] {
  const side = layout.types[type].size * 0.8;
  const square = { x: 0, y: 0, width: side, height: side };
  const rect = { ...square, x: right - side * 1.6, y: baselineOf(layout, type) - side * 0.9 };
  return [shape("rule", pathOf(square) + (ticked ? markPath(square, true) : ""), rect)];
}

function listOf(entries: readonly ListEntry[], measure: LineMeasure, between: number): Slab[] {
  const { layout, type } = measure;
  const { size, leading } = layout.types[type];
  const gap = size * 0.45;
  const hangOf = ({ marker, ticked }: ListEntry): number =>
    (marker ? markerWidth(layout, type, marker) + gap : 0) + (ticked === undefined ? 0 : size * 1.3);
  const indent = Math.max(indentOf(measure), ...entries.map(hangOf));
  const inner = { ...measure, width: Math.max(measure.width - indent, size * 3) };
  const x = measure.width - inner.width;
  return entries.flatMap((entry, index) => {
    const { marker, ticked, passages } = entry;
    const [first = { boxes: [], height: leading }, ...rest] = shifted(slabsOf(passages, inner, between), x);
    const [opening, ...others] = first.boxes;
    const [hang, box] = [hangOf(entry), ticked === undefined ? [] : taskBox(measure, ticked, x)];
    const worded = opening?.kind === "text" && opening.type === type && opening.x === x && opening.y === 0;
    const sign = marker && { text: marker, hang, gap: hang - markerWidth(layout, type, marker) };
    const alone = { x: Math.max(0, x - hang), y: 0, width: markerWidth(layout, type, marker ?? ""), height: leading };
    // A screen reader takes a marker with its words, so it stands alone only where the entry does not start with any.
    const boxes = !sign
      ? first.boxes
      : worded && !opening.rise
        ? [{ ...opening, marker: sign }, ...others]
        : [
            { ...alone, kind: "text", type, tag: "p", lines: [marker], face: layout.types[type].marker } as const,
            ...first.boxes,
          ];
    const marked = { ...first, boxes: [...boxes, ...box], height: Math.max(first.height, leading) };
    return spaced([marked, ...rest], index === 0 ? 0 : between);
  });
}

function passageOf(passage: Passage, measure: LineMeasure): Slab[] {
  const { layout } = measure;
  switch (passage.kind) {
    case "paragraph":
      return linesOf(passage.inlines, measure);
    case "heading": {
      const major = passage.depth <= 2;
      const [type, tag] = major
        ? (["title", "h2"] as const)
        : ([passage.depth === 3 ? "subhead" : "strong", "h3"] as const);
      const lines = linesOf(passage.inlines, { ...measure, type, tag, quoted: false });
      return spaced(lines, major ? 16.5 : 12).map((line) => ({ ...line, keep: true }));
    }
    case "code":
      return codeOf(passage, measure);
    case "quotation": {
      const x = indentOf(measure);
      return shifted(slabsOf(passage.passages, { ...measure, width: measure.width - x, quoted: true }), x);
    }
    case "list":
      return listOf(passage.entries, measure, passage.loose ? BETWEEN : CLOSE);
    case "footnotes": {
      const rule = slabOf([ruleAt("rule", 0, 0, measure.width / 4)], 18, true);
      return [rule, ...spaced(listOf(passage.entries, { ...measure, type: "note" }, CLOSE), 6)];
    }
    case "table":
      return tableOf(passage, measure);
    case "divider":
      return [{ ...slabOf(designOf(layout).divider({ ...layout, width: measure.width }), 15), height: 18 }];
  }
}

/** `between` is the space above each passage that does not ask for its own. */
function slabsOf(passages: readonly Passage[], measure: LineMeasure, between = BETWEEN): Slab[] {
  return passages.flatMap((passage) => {
    const slabs = passageOf(passage, measure);
    return spaced(slabs, slabs[0]?.above || between);
  });
}

/** The publisher's own text in the book's type. */
export function prose(page: Layout, passages: readonly Passage[]): Slab[] {
  // Longer lines are hard to follow.
  const width = Math.min(page.width, page.types.body.size * 40);
  const figureAlign = designOf(page).centres ? centre(page) : undefined;
  const slabs = slabsOf(passages, { layout: { ...page, width }, type: "body", width, figureAlign });
  return shifted(slabs, figureAlign ? centredAt(page, width) : 0);
}
