// Words in several faces, and pictures among them, set in lines.
import { UNSPACED, lettersOf, piecesOf } from "../../draw/breaks.ts";
import { BEFORE, type Align } from "../../draw/frame.ts";
import type { Face } from "../../draw/type.ts";
import { moved, ruleAt, slabOf, type Box, type Slab, type TextBox } from "../page/boxes.ts";
import { baselineOf, text, type Layout } from "../page/layout.ts";
import { wholePixels, type TypeName } from "../page/type.ts";
import { pictureBox } from "../parts/picture.ts";
import { figureSize, type Space } from "./figures.ts";
import { isSpan, plainWords, type Figure, type Inline, type Span } from "./passages.ts";

/** How a run of text is to be set. A figure's share is of `layout.width`. */
export interface LineMeasure {
  readonly layout: Layout;
  readonly type: TypeName;
  readonly width: number;
  readonly align?: Align;
  readonly tag?: TextBox["tag"];
  /** It is in a quotation, so italics are the rule and stress is upright. */
  readonly quoted?: boolean;
  /** Where a line of nothing but pictures stands. */
  readonly figureAlign?: Align;
  /** The most room for a picture whose share is not given. */
  readonly figureSpace?: Space;
}

export const CODE: Face = { role: "code", weight: 400, ligatures: false };

/** Stands in the text for a picture. */
const PICTURE = "\ufffc";
/** Presses take no type under 7 pt. */
const LEAST_RAISED = 7.25;
/** A picture of more lines than this has a line to itself. */
const TALLEST_AMONG_WORDS = 3;

function faceOf({ layout, type, quoted }: LineMeasure, { words, italic, bold, code }: Span): Face {
  const { face } = layout.types[type];
  if (code) return CODE;
  // Bold stands in where there are no italics.
  if (layout.largePrint || layout.children || UNSPACED.test(words))
    return bold || italic ? { ...face, weight: face.weight === 400 ? 700 : face.weight } : face;
  const slanted = [face.italic, quoted, italic].filter(Boolean).length % 2 === 1;
  if (!slanted) return { ...face, italic: false, weight: bold && face.weight !== 900 ? 700 : face.weight };
  return { ...face, italic: true, weight: bold || face.weight !== 400 ? 700 : 400 };
}

type Look = Required<Pick<TextBox, "face" | "size" | "rise">>;
type Owner = { span: Span; look: Look } | { figure: Figure; size: Space };

/** A text as one string, with the span or the picture that each of its code units belongs to. */
class Strand {
  text = "";
  readonly #owners: Owner[] = [];
  readonly #measure: LineMeasure;

  constructor(inlines: readonly Inline[], measure: LineMeasure) {
    this.#measure = measure;
    const { layout, type, width, figureSpace } = measure;
    const { size, leading } = layout.types[type];
    const worded = plainWords(inlines).trim() !== "";
    for (const [index, each] of inlines.entries()) {
      if (!isSpan(each)) {
        const usual = each.icon && worded ? { width, height: size * 1.2 } : figureSpace;
        const owner = { figure: each, size: figureSize(layout, each, width, usual) };
        const apart = worded && owner.size.height > leading * TALLEST_AMONG_WORDS;
        this.#add(apart ? `\n${PICTURE}\n` : PICTURE, owner);
        continue;
      }
      // Without kerning, each part ends where it was measured to.
      const look = { face: { ...faceOf(measure, each), kerning: false }, size, rise: 0 };
      const before = inlines[index - 1];
      const words = each.words.normalize("NFC").replaceAll(PICTURE, "");
      if (!each.raised) this.#add(words, { span: each, look });
      else if (layout.largePrint) this.#add(`[${words}]`, { span: each, look });
      else {
        const small = { ...look, size: Math.max(LEAST_RAISED, size * 0.7), rise: size * 0.33 };
        this.#add(before && isSpan(before) && before.raised ? `,${words}` : words, { span: each, look: small });
      }
    }
  }

  #add(words: string, owner: Owner): void {
    for (const unit of words.replace(/[^\S\n\u00a0]/g, " ").split("")) {
      const idle = unit === " " && /^[ \n]?$/.test(this.text.slice(-1));
      if (idle || (unit !== "\n" && /[\p{Cc}\u00ad]/u.test(unit))) continue;
      this.text += unit;
      this.#owners.push(owner);
    }
  }

  /** The parts of a range that have one owner each. */
  stretches(start: number, end: number): { owner: Owner; words: string; width: number }[] {
    const found = [];
    for (let [from, to] = [start, start]; from < end; from = to) {
      const owner = this.#owners[from];
      while (to < end && this.#owners[to] === owner) to++;
      const words = this.text.slice(from, to);
      found.push({ owner, words, width: "size" in owner ? owner.size.width : this.widthIn(owner.look, words) });
    }
    return found;
  }

  widthIn({ face, size }: Look, words: string): number {
    return this.#measure.layout.measurer.width(words, face) * size;
  }

  /** The range without the space that ends it. */
  trimmed(from: number, to: number): [number, number] {
    return [from, this.text[to - 1] === " " ? to - 1 : to];
  }

  width(from: number, to: number): number {
    return this.stretches(...this.trimmed(from, to)).reduce((sum, { width }) => sum + width, 0);
  }

  /** The range of each line. With `splits`, a word that is wider than a line breaks at its hyphens, or anywhere. */
  lines(limit: number, splits = true): [number, number][] {
    const cutters = [piecesOf, ...(splits ? [(words: string) => piecesOf(words, "part"), lettersOf] : [])];
    const ends = (from: number, to: number, [cut, ...finer]: typeof cutters): number[] => {
      if (!cut || this.width(from, to) <= limit) return [to];
      return cut(this.text.slice(from, to)).flatMap(({ length }) => ends(from, (from += length), finer));
    };
    const lines: [number, number][] = [];
    for (const { 0: part, index } of this.text.matchAll(/[^\n]+/g)) {
      let line: [number, number] | undefined;
      for (const end of ends(index, index + part.length, cutters))
        if (line && this.width(line[0], end) <= limit) line[1] = end;
        else lines.push((line = [line?.[1] ?? index, end]));
    }
    return lines.map((line) => this.trimmed(...line)).filter(([from, to]) => from < to);
  }
}

function lineOf(strand: Strand, [from, to]: [number, number], measure: LineMeasure): Slab {
  const { layout, type, tag = "p", align = "left", figureAlign = align } = measure;
  const { size, leading: height } = layout.types[type];
  const baseline = baselineOf(layout, type);
  const stretches = strand.stretches(from, to);
  const worded = stretches.some(({ owner, words }) => "span" in owner && words.trim());
  const tallest = Math.max(0, ...stretches.map(({ owner }) => ("size" in owner ? owner.size.height : 0)));
  // Pictures stand as low as the letters' tails, and the words come down to meet a tall one.
  const foot = baseline + size * 0.22;
  const y = worded ? Math.max(0, wholePixels(tallest - foot + 0.7)) : 0;
  let x = (measure.width - strand.width(from, to)) * BEFORE[worded ? align : figureAlign];
  const boxes = stretches.flatMap(({ owner, words, width }): Box[] => {
    const left = x;
    x += width;
    if ("size" in owner) {
      const rect = { x: left, y: (worded ? y + foot : tallest) - owner.size.height, ...owner.size };
      return [pictureBox(layout, owner.figure.name, rect, owner.figure.description)];
    }
    const [{ span, look }, shown] = [owner, words.replace(/^ | $/g, "")];
    const lead = words.startsWith(" ") ? strand.widthIn(look, " ") : 0;
    const rect = { x: left + lead, y, width: strand.widthIn(look, shown), height };
    const parts: (Box | false | "" | undefined)[] = [
      shown && { kind: "text", type, tag, lines: [shown], ...look, ...rect },
      span.struck && ruleAt("rule", left, y + baseline - size * 0.27, width),
      span.url && { kind: "link", to: { url: span.url }, ...rect },
    ];
    return parts.flatMap((part) => part || []);
  });
  return worded ? slabOf(boxes) : { boxes: moved(boxes, 0, 3), height: tallest + 6 };
}

/** The text as slabs. Plain words are one, which can still be split between pages. Anything else is one for each line. */
export function linesOf(inlines: readonly Inline[], measure: LineMeasure): Slab[] {
  const { layout, type, width, tag, align = "left" } = measure;
  const [first] = inlines;
  const isPlain = (each: Inline): each is Span =>
    isSpan(each) && !(each.italic || each.bold || each.code || each.struck || each.raised || each.url);
  if (first && inlines.every(isPlain)) {
    const words = plainWords(inlines);
    const face = faceOf(measure, { words });
    const faced = { ...layout, types: { ...layout.types, [type]: { ...layout.types[type], face } } };
    const placing = { width, tag, align: align === "left" ? undefined : align, even: tag === "h2" };
    return words.trim() ? [slabOf([{ ...text(faced, type, words, placing), face }])] : [];
  }
  const strand = new Strand(inlines, measure);
  return strand.lines(width + 0.01).map((range, index, { length }) => {
    const line = lineOf(strand, range, measure);
    // No line of words is left alone at the foot of a page, or at the top.
    const keep = length > 1 && (index === 0 || index === length - 2) && line.height < layout.types[type].leading * 2;
    return { ...line, keep };
  });
}

/** The width of the text's widest word, and of its longest line if none is broken. */
export function widthsOf(inlines: readonly Inline[], measure: LineMeasure): { least: number; most: number } {
  const strand = new Strand(inlines, measure);
  const [least, most] = [0, Infinity].map((limit) =>
    strand.lines(limit, false).reduce((widest, line) => Math.max(widest, strand.width(...line)), 0),
  );
  return { least, most };
}
