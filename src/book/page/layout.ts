import { say, type Values, type PhraseIn } from "../../words/language/say.ts";
import { INCH } from "../trims.ts";
import { slabOf, type Slab, type ReferenceBox, type TextBox } from "./boxes.ts";
import type { Format } from "./format.ts";
import { LOOKS } from "./looks.ts";
import { typesFor, wholePixels, type TypeName, type Types } from "./type.ts";
import { piecesOf } from "../../draw/breaks.ts";
import { tidied, wrap, type Width } from "../../draw/wrap.ts";
import { MARK } from "../../words/language/form-rules.ts";
import { inflectorOf } from "../../words/language/inflect.ts";

/** A format with its margins. `width` and `height` are those of the area under the running head. */
export interface Layout extends Format {
  readonly types: Types;
  readonly width: number;
  readonly height: number;
  readonly top: number;
  readonly inner: number;
  readonly outer: number;
  /** Left-hand pages have their margins and page numbers the other way round. */
  readonly mirrored: boolean;
  /** Its types are larger than the book's. */
  readonly grown?: boolean;
  /** What puzzles that are set alike agree on: a staircase's cell, and whether a table's places run along its top. */
  readonly cell?: number;
  readonly tableInRow?: boolean;
  /** A table's rows may be so many times their usual height. */
  readonly rowsGrow?: number;
}

/** The margin that suits every printer, page numbers included. */
export const MARGIN = 0.5 * INCH;

/** Heavy rules and overhanging letters reach a little past their boxes, and must still clear the margin. */
export const EDGE = MARGIN + 3;

/** With a gutter, the layout of a bound book; without, of sheets printed on one side. */
export function layoutFor<Given extends Format>(format: Given, gutter?: number): Given & Layout {
  const { trim, largePrint, design = "zebra" } = format;
  const types = typesFor(format);
  const outer = trim.width > 7.5 * INCH && !largePrint ? 45 : EDGE;
  const inner = gutter === undefined ? outer : Math.max(outer, gutter + (format.printer?.bindingRoom ?? 0));
  const running = types.small.leading + (trim.height > 9.5 * INCH ? 12 : 9);
  const { head, foot } = LOOKS[design];
  const [top, bottom] = [EDGE + (head ? running : 0), EDGE + (foot ? running + 3 : 0)];
  const [width, height] = [trim.width - inner - outer, trim.height - top - bottom].map(wholePixels);
  return { ...format, types, width, height, top, inner, outer, mirrored: gutter !== undefined };
}

export const phrase = (layout: Format, key: PhraseIn<"book">, values?: Values): string =>
  say(layout.language, `book.${key}`, values);

/** Widths are summed without kerning, which now and then adds a little. */
const KERNING = 1.008;

export const exactWidth = ({ measurer, types }: Layout, type: TypeName, text: string): number =>
  measurer.width(text, types[type].face) * types[type].size;

const measureOf =
  (layout: Layout, type: TypeName): Width =>
  (line) =>
    exactWidth(layout, type, line) * KERNING;

export const widthOf = (layout: Layout, type: TypeName, text: string): number =>
  exactWidth(layout, type, tidied(text)) * KERNING;

export const widest = (layout: Layout, type: TypeName, texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(layout, type, text)), 0);

/** The distance from the top of a line to its baseline. */
export function baselineOf({ measurer, types }: Layout, type: TypeName): number {
  const { face, size, leading } = types[type];
  const { ascent, descent } = measurer.extent(face);
  return (leading + (ascent - descent) * size) / 2;
}

/** Breaks a paragraph as its language does: never within "12 €", and between syllables in a word that fits no line. */
function linesOf(
  layout: Layout,
  type: TypeName,
  words: string,
  width: number,
  how: { even?: boolean; taken?: number },
): string[] {
  const inflector = inflectorOf(layout.language.grammar);
  const syllables = (word: string): string[] => inflector.changed(word, "syllables").split(MARK);
  return wrap(inflector.changed(words, "unbroken"), width, measureOf(layout, type), { ...how, syllables });
}

type Placing = Partial<Pick<TextBox, "x" | "y" | "width" | "tag" | "align" | "marker">> & { even?: boolean };

/** Sets text in lines, keeping its own line ends. Unless told otherwise, it runs to the right margin. */
export function text(layout: Layout, type: TypeName, words: string, placing: Placing = {}): TextBox {
  const { x = 0, y = 0, width = layout.width - x, tag = "p", align, marker, even } = placing;
  const paragraphs = words.includes("\n") ? words.trim().split(/\s*\n\s*/) : [words];
  const lines: string[] = [];
  for (const paragraph of paragraphs) lines.push(...linesOf(layout, type, paragraph, width + 0.01, { even }));
  return {
    kind: "text",
    type,
    lines,
    tag,
    align,
    marker,
    x,
    y,
    width,
    height: lines.length * layout.types[type].leading,
  };
}

export const markerWidth = ({ measurer, types }: Layout, type: TypeName, marker: string): number =>
  measurer.width(marker, types[type].marker) * types[type].size;

/** One of `count` numbered paragraphs. The numbers hang in the margin, flush right. */
export function numbered(
  layout: Layout,
  type: TypeName,
  words: string,
  { number, count, width = layout.width }: { number: number; count: number; width?: number },
): TextBox {
  const gap = layout.types[type].size * 0.55;
  const x = markerWidth(layout, type, `${count}.`) + gap;
  const marker = { text: `${number}.`, hang: markerWidth(layout, type, `${number}.`) + gap, gap };
  return text(layout, type, words, { x, width: width - x, marker });
}

/** Numbered paragraphs of which each starts on the line where the last one ended, if a few words fit there. */
export function runOn(layout: Layout, type: TypeName, paragraphs: readonly string[], first: number): Slab[] {
  const { size, leading } = layout.types[type];
  const measure = measureOf(layout, type);
  let end = Infinity;
  return paragraphs.map((words, index) => {
    const number = `${first + index}.`;
    const [gap, numberWidth] = [size * 0.3, markerWidth(layout, type, number)];
    const opening = measure(piecesOf(tidied(words)).slice(0, 2).join(""));
    const x = end + size + numberWidth + gap + opening < layout.width ? end + size : 0;
    const taken = x + numberWidth + gap;
    const lines = linesOf(layout, type, words, layout.width, { taken });
    end = measure(lines.at(-1)!) + (lines.length === 1 ? taken : 0);
    const rect = { x: 0, y: 0, width: layout.width, height: lines.length * leading };
    const marker = { text: number, hang: -x, gap };
    return slabOf([{ kind: "text", type, tag: "p", lines, marker, ...rect }], x > 0 ? -leading : index > 0 ? 0 : 4.5);
  });
}

export const BETWEEN_REFERENCES = "  ·  ";

/** A line of page references, as wide as the highest page number could make it. */
export function references(layout: Layout, type: TypeName, parts: ReferenceBox["parts"]): ReferenceBox {
  const longest = parts
    .map((part) => phrase(layout, part.phrase, { ...part.values, page: "8888" }))
    .join(BETWEEN_REFERENCES);
  const width = exactWidth(layout, type, longest) * KERNING;
  return { kind: "reference", type, parts, x: 0, y: 0, width, height: layout.types[type].leading };
}

/** As many lines of references as they need in this width. */
export function referenceLines(layout: Layout, parts: ReferenceBox["parts"], width: number): ReferenceBox[] {
  if (parts.length === 0) return [];
  let count = parts.length;
  while (count > 1 && references(layout, "small", parts.slice(0, count)).width > width) count--;
  const line = references(layout, "small", parts.slice(0, count));
  const rest = referenceLines(layout, parts.slice(count), width);
  return [line, ...rest.map((box) => ({ ...box, y: box.y + line.height }))];
}
