import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Font } from "fontkit";
import { kept } from "../../base/maps.ts";
import type { Cut, Typecase } from "../../draw/lettering.ts";
import type { Face } from "../../draw/type.ts";
import { FAMILIES, familiesFor, isChinese } from "../../draw/typefaces.ts";
import { lettersOf } from "../../draw/breaks.ts";
import { EMOJI, MAY_HAVE_EMOJI } from "../../draw/pictures/emoji.ts";
import { openFont, type FontFile } from "./file.ts";
import { emojiPictures } from "./fonts.ts";
import { ownFiles } from "./own.ts";
import { CHINESE, CHINESE_MARKS, MONOSPACE, SHIPPED, shippedPath } from "./shipped.ts";
import type { World } from "../world.ts";

/** These are an em wide in any font, which saves opening dozens of files. */
const FULL_WIDTH = /[\p{sc=Han}\u3000-\u3029\uff01-\uff60]/u;
const AROUND_MARKS = new RegExp(`([${CHINESE_MARKS}]+)`);
/** satori would take the space after a Thai or Chinese word from that word's font. */
const BEFORE_SPACE = /(?<=[\u0e00-\u0e7f\u3000-\uffef])(?= )/;

/** The file that has a character, and its family's place in the stack. */
interface Source {
  readonly path: string;
  readonly rank: number;
  readonly own: boolean;
}

/** Ours never change, so all typecases share them. */
const shippedFonts = new Map<string, Font>();

function cutOf(world: World, name: string, { path, own }: Source): Cut {
  const data = world.font(path);
  return { name, data, digest: own ? bytesToHex(sha256(data)) : path };
}

/** Straight from the table: a glyph's own `advanceWidth` inflates all of a WOFF file's outlines each time. */
function advanceOf(font: Font, code: number): number {
  const { metrics } = (
    font as unknown as { hmtx: { metrics: { length: number; get(id: number): { advance: number } } } }
  ).hmtx;
  return metrics.get(Math.min(font.glyphForCodePoint(code).id, metrics.length - 1)).advance / font.unitsPerEm;
}

/** Finds each character's font as a browser does from `fontsFor`: ours first, then those in the project's folder. */
export function openTypecase(world: World, language: string, chosen: readonly FontFile[] = []): Typecase {
  const ownFonts = new Map<string, Font>();
  const sources = new Map<string, Map<number, Source | null>>();
  const advances = new WeakMap<Face, number[]>();
  const extents = new WeakMap<Face, ReturnType<Typecase["extent"]>>();
  const cuts = new Map<string, Cut>();

  function search(code: number, face: Face): Source | null {
    const families = familiesFor(face.role, language);
    for (const [rank, family] of families.entries()) {
      const style = face.italic ? "italic" : "normal";
      const file = chosen.find((each) => each.family === family && each.weight === face.weight && each.style === style);
      const source = file && { path: file.path, rank, own: true };
      if (source && fontIn(source).hasGlyphForCodePoint(code)) return source;
      const isMark = family === FAMILIES.chineseMarks && CHINESE_MARKS.includes(String.fromCodePoint(code));
      const shipped = isMark ? CHINESE : [...SHIPPED, MONOSPACE].find((known) => known.family === family);
      const path = shipped && shippedPath(world, shipped, code, face);
      if (path) return { path, rank, own: false };
    }
    const own = ownFiles(world, [code]).find(({ weight }) => weight === (face.weight === 400 ? 400 : 700));
    return own ? { path: own.path, rank: families.length, own: true } : null;
  }

  function sourcesFor(face: Face): (code: number) => Source | null {
    const known = kept(sources, `${face.role} ${face.weight} ${face.italic}`, () => new Map<number, Source | null>());
    return (code) => known.get(code) ?? kept(known, code, () => search(code, face));
  }
  const fontIn = ({ path, own }: Source): Font =>
    kept(own ? ownFonts : shippedFonts, path, () => openFont(world, path));

  function advance(code: number, face: Face): number {
    const { letterSpacing = 0, wordSpacing = 0 } = face;
    if (FULL_WIDTH.test(String.fromCodePoint(code))) return 1 + letterSpacing;
    const source = sourcesFor(face)(code);
    const space = code === 0x20 || code === 0xa0 ? wordSpacing : 0;
    if (!source) return world.standInWidth?.(String.fromCodePoint(code)) ?? 0;
    return advanceOf(fontIn(source), code) + letterSpacing + space;
  }

  function cutsFor(words: string, face: Face): Cut[] {
    const [sourceOf, files] = [sourcesFor(face), new Map<string, Source>()];
    for (const letter of `${words} `) {
      const source = sourceOf(letter.codePointAt(0)!);
      if (source && source.rank < (files.get(source.path)?.rank ?? Infinity)) files.set(source.path, source);
    }
    const needed = [...files.values()].sort((a, b) => a.rank - b.rank);
    return needed.map((source) => kept(cuts, source.path, () => cutOf(world, `cut${cuts.size}`, source)));
  }

  function lettersWidth(text: string, face: Face): number {
    const known = advances.get(face) ?? kept(advances, face, () => []);
    let width = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.codePointAt(index)!;
      if (code > 0xffff) index++;
      width += known[code] ??= advance(code, face);
    }
    return width;
  }

  function letterWidth(letter: string, face: Face): number {
    const pictures = emojiPictures(world, letter);
    return pictures ? pictures.length * EMOJI.advance : lettersWidth(letter, face);
  }

  return {
    gallery: { ...world.gallery, emoji: (letter) => emojiPictures(world, letter) },
    width: (text, face) =>
      MAY_HAVE_EMOJI.test(text)
        ? lettersOf(text).reduce((width, letter) => width + letterWidth(letter, face), 0)
        : lettersWidth(text, face),
    extent: (face) =>
      kept(extents, face, () => {
        const { ascent, descent, unitsPerEm } = fontIn(sourcesFor(face)(0x20)!);
        return { ascent: ascent / unitsPerEm, descent: -descent / unitsPerEm };
      }),
    // The files with the Chinese marks have Latin letters too, which they must not supply.
    stretchesOf: (text, face) =>
      (isChinese(language) ? text.split(AROUND_MARKS) : [text])
        .flatMap((words) => words.split(BEFORE_SPACE))
        .filter((words) => words !== "")
        .map((words) => ({ words, cuts: cutsFor(words, face) })),
  };
}
