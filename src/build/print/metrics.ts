import type { Font } from "fontkit";
import { WORD_SPACING, type Face, type Metrics } from "../../book/page/type.ts";
import { FAMILIES, familiesFor } from "../../book/typefaces.ts";
import { advanceOf } from "../cover/type.ts";
import type { FontFile } from "../fonts.ts";
import { openFont } from "../fonts/file.ts";

/** These are an em wide in any font, which saves opening dozens of files. */
const FULL_WIDTH = /[\p{sc=Han}\u3000-\u3029\uff01-\uff60]/u;

const shipped = new Map<string, Font>();

function fontOf({ path, family }: FontFile): Font {
  if (family === FAMILIES.own) return openFont(path);
  // The same font as a WOFF opens several times faster.
  if (!shipped.has(path)) shipped.set(path, openFont(path.replace(/2$/, "")));
  return shipped.get(path)!;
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

/** Measures text from the files that the browser will set it in. */
export function metricsOf(files: readonly FontFile[], language: string): Metrics {
  const opened = new Map<FontFile, Font>();
  const open = (file: FontFile): Font => opened.get(file) ?? opened.set(file, fontOf(file)).get(file)!;
  const faces = new Map<string, { fontWith(code: number): Font | undefined; advances: Map<number, number> }>();

  function caseFor(face: Face): NonNullable<ReturnType<typeof faces.get>> {
    const key = face.role + face.weight + (face.italic ? "i" : "");
    if (!faces.has(key)) {
      const stack = familiesFor(face.role, language).flatMap((family) =>
        filesFor(
          files.filter((file) => file.family === family),
          face,
        ),
      );
      const fontWith = (code: number): Font | undefined => {
        const file = stack.find((candidate) => covers(candidate, code) && open(candidate).hasGlyphForCodePoint(code));
        return file && open(file);
      };
      faces.set(key, { fontWith, advances: new Map() });
    }
    return faces.get(key)!;
  }

  return {
    width(text, face) {
      const { fontWith, advances } = caseFor(face);
      let width = 0;
      for (let index = 0; index < text.length; index++) {
        const code = text.codePointAt(index)!;
        if (code > 0xffff) index++;
        let advance = advances.get(code);
        if (advance === undefined) {
          const font = FULL_WIDTH.test(String.fromCodePoint(code)) ? "em" : fontWith(code);
          advance = font === "em" ? 1 : font ? advanceOf(font, code) : 0;
          if (code === 0x20 || code === 0xa0) advance += WORD_SPACING;
          advances.set(code, advance);
        }
        width += advance;
      }
      return width;
    },
    drop(face) {
      const { ascent, descent, unitsPerEm } = caseFor(face).fontWith(0x20)!;
      return (ascent + descent) / 2 / unitsPerEm;
    },
  };
}
