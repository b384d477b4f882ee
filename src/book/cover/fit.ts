import { InputError } from "../../base/errors.ts";
import type { Box, Face, Line, Measure } from "./art/shapes.ts";

const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}、。，：；！？]/u;
const THAI = /\p{sc=Thai}/u;
const NEVER_FIRST = /^[\s\p{Pe}\p{Pf}\p{Pd}.,:;!?%、。，：；！？…·ๆฯ的]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}\p{Sc}\u00a0]$/u;
/** Text up to this many characters is a heading, and longer text a paragraph. */
const HEADING = 60;

let segmenters: Record<"word" | "grapheme", Intl.Segmenter> | undefined;

export function segments(text: string, unit: "word" | "grapheme"): string[] {
  segmenters ??= { word: new Intl.Segmenter("en", { granularity: "word" }), grapheme: new Intl.Segmenter("en") };
  return Array.from(segmenters[unit].segment(text), ({ segment }) => segment);
}

/** Pieces between spaces, dashes and Chinese punctuation. Each keeps its trailing space. */
const phrasesOf = (text: string): string[] =>
  text.split(/(?<=[ \u200b]|\p{L}[-–—](?=\p{L})|[、。，：；！？](?![”’）]))/u);

/** The pieces that a line may break between. Thai and Chinese have no spaces, so a dictionary finds their words. */
export function wordsOf(text: string): string[] {
  return phrasesOf(text).flatMap((phrase) => {
    if (!UNSPACED.test(phrase)) return [phrase];
    const words: string[] = [];
    for (const word of segments(phrase, "word")) {
      const last = words.at(-1);
      const joins = last && (NEVER_FIRST.test(word) || NEVER_LAST.test(last) || !UNSPACED.test(last.at(-1) + word[0]));
      if (joins) words[words.length - 1] += word;
      else words.push(word);
    }
    return words;
  });
}

export const tidy = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[^\S\u00a0]+|\p{Cc}/gu, " ")
    .replace(/\u00ad|\p{Variation_Selector}/gu, "")
    .trim();

function wrap(words: readonly string[], widthOf: (text: string) => number, width: number): string[] {
  const lines = [""];
  let used = 0;
  for (const word of words) {
    if (used > 0 && used + widthOf(word.trimEnd()) > width) {
      lines.push("");
      used = 0;
    }
    lines[lines.length - 1] += word;
    used += widthOf(word);
  }
  return lines.map((line) => line.replaceAll("\u200b", "").trimEnd());
}

/** The lines of a paragraph `width` ems wide. A word that is wider still is broken between letters. */
export function breakLines(text: string, face: Face, width: number, measure: Measure): string[] {
  const widthOf = (piece: string): number => measure(piece, face);
  const words = wordsOf(tidy(text));
  const pieces = words.flatMap((word) => (widthOf(word.trimEnd()) > width ? segments(word, "grapheme") : [word]));
  return wrap(pieces, widthOf, width);
}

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
  readonly align?: Line["align"];
  /** Where the text sits in spare height: 0 at the top, 1 at the bottom. */
  readonly drop?: number;
}

export interface Fitted {
  readonly lines: Line[];
  readonly top: number;
  readonly bottom: number;
}

/** Sets text as large as its box allows, in lines of even length, or gives nothing if it cannot fit. */
function tryFit(words: string, box: Box, setting: Setting, measure: Measure): Fitted | undefined {
  const text = tidy(words);
  if (text === "") return { lines: [], top: box.y, bottom: box.y };
  const { colour, least, align = "centre", drop = 0.5 } = setting;
  // Spacing would part Thai marks from their letters.
  const face = THAI.test(text) ? { ...setting.face, spacing: 0 } : setting.face;
  const { above, below, leading: closest } = reachOf(text);
  const leading = Math.max(setting.leading ?? 1.2, closest);
  const widthOf = (piece: string): number => measure(piece, face);
  const heightOf = (lines: number): number => above + (lines - 1) * leading + below;
  const holds = (pieces: string[], width: number, height: number): boolean => {
    const lines = wrap(pieces, widthOf, width);
    return heightOf(lines.length) <= height && lines.every((line) => widthOf(line) <= width);
  };
  const sized = (pieces: string[]): { pieces: string[]; size: number } => ({
    pieces,
    size:
      largest(least, Math.max(least, setting.size), (size) => holds(pieces, box.width / size, box.height / size)) ?? 0,
  });
  // In a heading, a break between phrases is worth a somewhat smaller size. One inside a word is the last resort.
  const [byPhrase, byWord] = [sized(phrasesOf(text)), sized(wordsOf(text))];
  const phrased = text.length <= HEADING && byPhrase.pieces.length > 1;
  const best = phrased && byPhrase.size >= 0.8 * byWord.size ? byPhrase : byWord;
  const { pieces, size } = best.size > 0 ? best : sized(segments(text, "grapheme"));
  if (size === 0) return undefined;
  const [full, height] = [box.width / size, heightOf(wrap(pieces, widthOf, box.width / size).length)];
  const spare = largest(0, full, (cut) => holds(pieces, full - cut, height)) ?? 0;
  const top = box.y + (box.height - height * size) * drop;
  const x = box.x + box.width * { left: 0, centre: 0.5, right: 1 }[align];
  const lines = wrap(pieces, widthOf, full - spare).map((line, index): Line => {
    return { text: line, face, size, colour, x, y: top + (above + index * leading) * size, align };
  });
  return { lines, top, bottom: top + height * size };
}

export function fit(text: string, box: Box, setting: Setting, measure: Measure): Fitted {
  const fitted = tryFit(text, box, setting, measure);
  if (fitted) return fitted;
  const start = segments(tidy(text), "grapheme").slice(0, 40).join("");
  throw new InputError(`The text "${start}…" is too long for the cover.`, "Shorten it in the collection's recipe.");
}
