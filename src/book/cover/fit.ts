import { InputError } from "../../base/errors.ts";
import { UNSPACED, lettersOf, piecesOf } from "../../draw/breaks.ts";
import { BEFORE, type Align, type Text } from "../../draw/frame.ts";
import type { Rect } from "../../draw/geometry.ts";
import type { Measurer } from "../../draw/measurer.ts";
import type { Face } from "../../draw/type.ts";
import { filled, lineOf, tidied } from "../../draw/wrap.ts";

const THAI = /\p{sc=Thai}/u;
/** Text up to this many characters is a heading, and longer text a paragraph. */
const HEADING = 60;

/** The largest value from `low` to `high` that passes, if `low` does. */
export function largest(low: number, high: number, passes: (value: number) => boolean): number | undefined {
  if (passes(high)) return high;
  if (!passes(low)) return undefined;
  for (let step = 0; step < 10; step++) {
    const middle = (low + high) / 2;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** How far the ink reaches above and below the baseline, and the least distance between baselines, in ems. */
export function reachOf(text: string): { above: number; below: number; leading: number } {
  if (THAI.test(text)) return { above: /\p{M}{2}|\p{M}ำ/u.test(text) ? 1.25 : 1.08, below: 0.3, leading: 1.42 };
  if (UNSPACED.test(text)) return { above: 0.86, below: 0.14, leading: 1.16 };
  const below = /[gjpqyQJ,;()\P{ASCII}]/u.test(text) ? 0.22 : 0.02;
  return /[\p{Lu}]\p{M}/u.test(text.normalize("NFD"))
    ? { above: 0.95, below, leading: 1.14 }
    : { above: 0.73, below, leading: 0 };
}

export interface Setting {
  readonly face: Face;
  readonly colour: string;
  /** The largest size, and the smallest. */
  readonly size: number;
  readonly least: number;
  readonly leading?: number;
  readonly align?: Align;
  /** Where the text sits in spare height: 0 at the top, 1 at the bottom. */
  readonly drop?: number;
}

export interface Fitted {
  readonly lines: Text[];
  readonly top: number;
  readonly bottom: number;
}

/** Sets text as large as its box allows, in lines of even length, or gives nothing if it cannot fit. */
function tryFit(words: string, box: Rect, setting: Setting, measurer: Measurer): Fitted | undefined {
  const text = tidied(words);
  if (text === "") return { lines: [], top: box.y, bottom: box.y };
  const { colour, least, align = "centre", drop = 0.5 } = setting;
  // Spacing would part Thai marks from their letters.
  const face = THAI.test(text) ? { ...setting.face, letterSpacing: 0 } : setting.face;
  const { above, below, leading: closest } = reachOf(text);
  const leading = Math.max(setting.leading ?? 1.2, closest);
  const widthOf = (piece: string): number => measurer.width(piece, face);
  const heightOf = (lines: number): number => above + (lines - 1) * leading + below;
  const linesOf = (pieces: readonly string[], width: number): string[] => filled(pieces, width, widthOf).map(lineOf);
  const holds = (pieces: readonly string[], width: number, height: number): boolean => {
    const lines = linesOf(pieces, width);
    return heightOf(lines.length) <= height && lines.every((line) => widthOf(line) <= width);
  };
  const sized = (pieces: readonly string[]): { pieces: readonly string[]; size: number } => ({
    pieces,
    size:
      largest(least, Math.max(least, setting.size), (size) => holds(pieces, box.width / size, box.height / size)) ?? 0,
  });
  // In a heading, a break between phrases is worth a somewhat smaller size. One inside a word is the last resort.
  const [byPhrase, byWord] = [sized(piecesOf(text, "phrase")), sized(piecesOf(text, "part"))];
  const phrased = text.length <= HEADING && byPhrase.pieces.length > 1;
  const best = phrased && byPhrase.size >= 0.8 * byWord.size ? byPhrase : byWord;
  const { pieces, size } = best.size > 0 ? best : sized(lettersOf(text));
  if (size === 0) return undefined;
  const [full, height] = [box.width / size, heightOf(linesOf(pieces, box.width / size).length)];
  const spare = largest(0, full, (cut) => holds(pieces, full - cut, height)) ?? 0;
  const top = box.y + (box.height - height * size) * drop;
  const x = box.x + box.width * BEFORE[align];
  const lines = linesOf(pieces, full - spare).map((line, index): Text => {
    return { lines: [line], face, size, colour, x, y: top + (above + index * leading) * size, align, room: box.width };
  });
  return { lines, top, bottom: top + height * size };
}

export function fit(text: string, box: Rect, setting: Setting, measurer: Measurer): Fitted {
  const fitted = tryFit(text, box, setting, measurer);
  if (fitted) return fitted;
  const start = lettersOf(tidied(text)).slice(0, 40).join("");
  throw new InputError(`The text "${start}…" is too long for the cover.`, "Shorten it in the collection's recipe.");
}
