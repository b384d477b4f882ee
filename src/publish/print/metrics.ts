import type { Font } from "fontkit";
import { WORD_SPACING, type Face, type Metrics } from "../../book/page/type.ts";
import { FAMILIES, familiesFor } from "../../draw/typefaces.ts";
import { advanceOf } from "../fonts/typecase.ts";
import type { FontFile } from "../fonts/fonts.ts";
import { openFont } from "../fonts/file.ts";

/** These are an em wide in any font, which saves opening dozens of files. */
const FULL_WIDTH = /[\p{sc=Han}\u3000-\u3029\uff01-\uff60]/u;

const shipped = new Map<string, Font>();
const own = new WeakMap<FontFile, Font>();

function fontOf(file: FontFile): Font {
  const { path, family } = file;
  if (family === FAMILIES.own) return own.get(file) ?? own.set(file, openFont(path)).get(file)!;
  // The same font as a WOFF opens several times faster.
  return shipped.get(path) ?? shipped.set(path, openFont(path.replace(/2$/, ""))).get(path)!;
}

const covers = ({ unicodeRange }: FontFile, code: number): boolean =>
  unicodeRange?.split(",").some((span) => {
    const [from, to = from] = span.trim().slice(2).split("-");
    return parseInt(from, 16) <= code && code <= parseInt(to, 16);
  }) ?? true;

/** The files of one family that a browser takes for a face: upright if there is no italic, heavier if none is as heavy. */
function filesFor(files: readonly FontFile[], { weight, italic }: Face): FontFile[] {
  const slanted = files.filter((file) => file.style === "italic");
  const styled = italic && slanted.length > 0 ? slanted : files.filter((file) => file.style === "normal");
  const weights = styled.map((file) => file.weight).sort((a, b) => a - b);
  const nearest = weights.find((candidate) => candidate >= weight) ?? weights.at(-1);
  return styled.filter((file) => file.weight === nearest).reverse();
}

/** One face's fonts, in the order that a browser tries them, and the widths found so far. */
class Typecase {
  readonly #stack: readonly FontFile[];
  readonly #advances: number[] = [];

  constructor(stack: readonly FontFile[]) {
    this.#stack = stack;
  }

  fontWith(code: number): Font | undefined {
    const file = this.#stack.find(
      (candidate) => covers(candidate, code) && fontOf(candidate).hasGlyphForCodePoint(code),
    );
    return file && fontOf(file);
  }

  width(text: string): number {
    let width = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.codePointAt(index)!;
      if (code > 0xffff) index++;
      width += this.#advances[code] ??= this.#advanceOf(code);
    }
    return width;
  }

  #advanceOf(code: number): number {
    if (FULL_WIDTH.test(String.fromCodePoint(code))) return 1;
    const font = this.fontWith(code);
    return (font ? advanceOf(font, code) : 0) + (code === 0x20 || code === 0xa0 ? WORD_SPACING : 0);
  }
}

/** Measures text from the files that the browser will set it in. */
export function metricsOf(files: readonly FontFile[], language: string): Metrics {
  const cases = new Map<Face, Typecase>();
  const drops = new Map<Face, number>();
  const caseFor = (face: Face): Typecase => {
    let found = cases.get(face);
    if (!found) {
      const families = familiesFor(face.role, language).map((family) => files.filter((file) => file.family === family));
      cases.set(face, (found = new Typecase(families.flatMap((family) => filesFor(family, face)))));
    }
    return found;
  };
  return {
    width: (text, face) => caseFor(face).width(text),
    drop(face) {
      if (!drops.has(face)) {
        const { ascent, descent, unitsPerEm } = caseFor(face).fontWith(0x20)!;
        drops.set(face, (ascent + descent) / 2 / unitsPerEm);
      }
      return drops.get(face)!;
    },
  };
}
