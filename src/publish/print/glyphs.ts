// A page's type as outlines. A page has thousands of letters, so each shape is written once and then referred to.
// HarfBuzz places them, as it does in Chromium and in satori.
import type { HarfBuzz, HarfBuzzBuffer, HarfBuzzFont } from "harfbuzzjs";
import { kept } from "../../base/maps.ts";
import { markup } from "../../base/markup.ts";
import { hasRightToLeft } from "../../base/text/direction.ts";
import { BEFORE, type Frame } from "../../draw/frame.ts";
import { rounded } from "../../draw/geometry.ts";
import { letteringSvg, stretchesIn, type Cut, type Stretch, type Typecase } from "../../draw/lettering.ts";
import { runsOf, type Run } from "../../draw/runs.ts";
import { hashOf } from "../../project/collection/identity.ts";
import { sfntOf } from "./sfnt.ts";

/** Places in a line are in thousandths of its type's size. */
const EM = 1000;

interface OpenFont {
  /** The same in every file, so that two SVGs can stand in one web page. */
  readonly id: string;
  readonly font: HarfBuzzFont;
  readonly scale: number;
  readonly codes: ReadonlySet<number>;
  readonly shapes: Map<number, string>;
}

/** A line's letters in their places, its length, and the shapes that it needs. */
interface Shaped {
  readonly uses: string;
  readonly pen: number;
  readonly used: ReadonlySet<string>;
}

/** Labels and cards come again and again, so this many lines are remembered. */
const MOST_LINES = 5000;

class Shaper {
  readonly #hb: HarfBuzz;
  readonly #buffer: HarfBuzzBuffer;
  readonly #fonts = new Map<string, OpenFont>();
  readonly #lines = new Map<string, Shaped>();

  constructor(hb: HarfBuzz) {
    [this.#hb, this.#buffer] = [hb, hb.createBuffer()];
  }

  #open({ data, digest }: Cut): OpenFont {
    return kept(this.#fonts, digest, () => {
      const face = this.#hb.createFace(this.#hb.createBlob(sfntOf(data)), 0);
      const [font, codes] = [this.#hb.createFont(face), new Set(face.collectUnicodes())];
      return { id: `f${hashOf(digest).slice(0, 5)}`, font, scale: EM / face.upem, codes, shapes: new Map() };
    });
  }

  /** The words in pieces, each with the first font that has all of a letter and its accents. */
  #pieces({ words, cuts }: Stretch): [OpenFont, string][] {
    const fonts = cuts.map((cut) => this.#open(cut));
    if (fonts.length === 1) return [[fonts[0], words]];
    const pieces: [OpenFont, string][] = [];
    for (const letter of words.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []) {
      const codes = [...letter].map((one) => one.codePointAt(0)!);
      const font =
        fonts.find((one) => codes.every((code) => one.codes.has(code))) ??
        fonts.find((one) => one.codes.has(codes[0])) ??
        fonts[0];
      if (pieces.at(-1)?.[0] === font) pieces.at(-1)![1] += letter;
      else pieces.push([font, letter]);
    }
    return pieces;
  }

  #shaped(pieces: readonly [OpenFont, string][], face: Run["face"]): Shaped {
    const { letterSpacing = 0, wordSpacing = 0, kerning, ligatures } = face;
    const features = [kerning === false && "-kern", (ligatures === false || letterSpacing !== 0) && "-liga,-clig"];
    const used = new Set<string>();
    const uses: string[] = [];
    let pen = 0;
    for (const [{ id, font, scale, shapes }, words] of pieces) {
      this.#buffer.clearContents();
      this.#buffer.addText(words);
      this.#buffer.guessSegmentProperties();
      this.#hb.shape(font, this.#buffer, features.filter(Boolean).join());
      const [glyphs, places] = [this.#buffer.getGlyphInfos(), this.#buffer.getGlyphPositions()];
      glyphs.forEach(({ codepoint: glyph, cluster }, index) => {
        const { x_advance: advance, x_offset: right, y_offset: up } = places[index];
        const shape = kept(shapes, glyph, () => {
          const path = font.glyphToPath(glyph);
          return path && `<path id="${id}-${glyph}" d="${path}"${scale === 1 ? "" : ` transform="scale(${scale})"`}/>`;
        });
        if (shape) {
          used.add(shape);
          const raised = up ? ` y="${Math.round(up * scale)}"` : "";
          uses.push(`<use xlink:href="#${id}-${glyph}" x="${Math.round(pen + right * scale)}"${raised}/>`);
        }
        pen += advance * scale;
        if (glyphs[index + 1]?.cluster !== cluster)
          pen += EM * (letterSpacing + (" \u00a0".includes(words[cluster]) ? wordSpacing : 0));
      });
    }
    return { pen, uses: uses.join(""), used };
  }

  /** One line. The shapes that it refers to are added to `all`. */
  line(run: Run, typecase: Typecase, all: Set<string>): string {
    const pieces = stretchesIn(run, typecase).flatMap((one) => this.#pieces(one));
    const { letterSpacing, wordSpacing, kerning, ligatures } = run.face;
    const key = JSON.stringify([
      letterSpacing,
      wordSpacing,
      kerning,
      ligatures,
      pieces.map(([{ id }, words]) => id + words),
    ]);
    if (this.#lines.size > MOST_LINES) this.#lines.clear();
    const { pen, uses, used } = kept(this.#lines, key, () => this.#shaped(pieces, run.face));
    for (const shape of used) all.add(shape);
    const [size, turn] = [(run.size / EM).toPrecision(5), run.angle ? ` rotate(${rounded(run.angle)})` : ""];
    const back = run.align === "left" ? "" : ` translate(${-Math.round(pen * BEFORE[run.align])})`;
    const transform = `translate(${rounded(run.x)} ${rounded(run.y)})${turn} scale(${size} -${size})${back}`;
    return `${markup`<g fill="${run.colour}" transform="${transform}">`.html}${uses}</g>`;
  }
}

let shaper: Promise<Shaper> | undefined;

export async function glyphsSvg(frame: Frame, typecase: Typecase): Promise<string> {
  const runs = frame.texts.flatMap((text) => runsOf(text, typecase));
  // satori also orders the words and numbers of a line that runs both ways.
  if (runs.some(({ words }) => hasRightToLeft(words))) return letteringSvg(frame, typecase);
  const ready = await (shaper ??= import("harfbuzzjs").then(async (module) => new Shaper(await module.default)));
  const used = new Set<string>();
  const lines = runs.map((run) => ready.line(run, typecase, used));
  return `<g xmlns:xlink="http://www.w3.org/1999/xlink"><defs>${[...used].join("")}</defs>${lines.join("")}</g>`;
}
