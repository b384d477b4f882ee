import { readFileSync } from "node:fs";
import type { Font } from "fontkit";
import type { Face, Measure } from "../../book/cover/art/shapes.ts";
import { familiesFor } from "../../draw/typefaces.ts";
import { openFont } from "../fonts/file.ts";
import { ownFiles } from "../fonts/own.ts";
import { SHIPPED, THAI, subsetWith } from "../fonts/shipped.ts";

/** A font file under a family name of its own, since satori knows nothing of unicode ranges. */
export interface Cut {
  readonly name: string;
  readonly data: Buffer;
  readonly font: Font;
  /** Its family's place in the stack. */
  readonly rank: number;
}

/** The fonts of one cover or card. */
export interface Typecase {
  readonly measure: Measure;
  /** The files that a line needs, in the order to try them. */
  cutsFor(text: string, face: Face): Cut[];
}

const THAI_HEAVIEST = 800;
const shippedFiles = new Map<string, Omit<Cut, "name" | "rank">>();

const load = (path: string): Omit<Cut, "name" | "rank"> => ({ data: readFileSync(path), font: openFont(path) });

/** Straight from the table: a glyph's own `advanceWidth` inflates all of a WOFF file's outlines each time. */
export function advanceOf(font: Font, code: number): number {
  const { metrics } = (
    font as unknown as { hmtx: { metrics: { length: number; get(id: number): { advance: number } } } }
  ).hmtx;
  return metrics.get(Math.min(font.glyphForCodePoint(code).id, metrics.length - 1)).advance / font.unitsPerEm;
}

export function openTypecase(folder: string): Typecase {
  const cuts = new Map<string, Cut>();
  const letters = new Map<string, { cut?: Cut; advance: number }>();

  function cutAt(path: string, rank: number, own: boolean): Cut {
    const key = `${rank} ${path}`;
    if (!own && !shippedFiles.has(path)) shippedFiles.set(path, load(path));
    if (!cuts.has(key)) cuts.set(key, { ...(shippedFiles.get(path) ?? load(path)), name: `cut${cuts.size}`, rank });
    return cuts.get(key)!;
  }

  function cutWith(code: number, { role, weight }: Face): Cut | undefined {
    const families = familiesFor(role, "en");
    for (const [rank, family] of families.entries()) {
      const shipped = SHIPPED.find((known) => known.family === family);
      const stem = shipped && subsetWith(shipped, code)?.stem;
      if (stem)
        return cutAt(`${stem}-${shipped === THAI ? Math.min(weight, THAI_HEAVIEST) : weight}-normal.woff`, rank, false);
    }
    const own = ownFiles(folder, [code]).find((file) => file.weight === Math.min(weight, 700));
    return own && cutAt(own.path, families.length, true);
  }

  function letter(character: string, face: Face): { cut?: Cut; advance: number } {
    const key = face.role + face.weight + character;
    if (!letters.has(key)) {
      const code = character.codePointAt(0)!;
      const cut = cutWith(code, face);
      letters.set(key, { cut, advance: cut ? advanceOf(cut.font, code) : 0 });
    }
    return letters.get(key)!;
  }

  return {
    measure(text, face) {
      let width = 0;
      for (const character of text) width += letter(character, face).advance + (face.spacing ?? 0);
      return width;
    },
    cutsFor: (text, face) =>
      [...new Set([..." ", ...text].flatMap((character) => letter(character, face).cut ?? []))].sort(
        (a, b) => a.rank - b.rank,
      ),
  };
}
