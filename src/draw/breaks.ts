// Where a line may end: by Unicode's rules, and only between words in the scripts that put no space there.
import { LineBreaker } from "linebreak";

export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\u3000-\u303f\uff00-\uff65]/u;

/**
 * The pieces that text is cut into. A `word` keeps its hyphens, and a `phrase` keeps Thai and Chinese whole up to a
 * space or a stop. A `part` keeps neither.
 */
export type Grain = "word" | "phrase" | "part";

const dictionary = new Intl.Segmenter("th", { granularity: "word" });
const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

export const lettersOf = (text: string): string[] => Array.from(graphemes.segment(text), ({ segment }) => segment);

/**
 * Unicode's rules leave Thai unbroken, so its letters stand in as Chinese ones. Signs that lean on the word before
 * them stand in as a comma, and one that leans on the next as a bracket.
 */
const tailored = (text: string): string =>
  text
    .replace(/[ๆฯ的]/g, "、")
    .replace(/第/g, "（")
    .replace(/[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/g, (sign) => (/[\p{L}\p{M}]/u.test(sign) ? "字" : sign));

function cut(text: string, grain: Grain): string[] {
  const unspaced = UNSPACED.test(text);
  const starts = new Set(unspaced ? Array.from(dictionary.segment(text), ({ index }) => index) : []);
  const ends = (at: number): boolean => {
    if (at === text.length || text[at - 1] === " " || text[at - 1] === "\u200b") return true;
    const [before, after] = [[...text.slice(Math.max(0, at - 2), at)].at(-1)!, [...text.slice(at, at + 2)][0]];
    if (!UNSPACED.test(before + after)) return grain !== "word";
    return starts.has(at) && (grain !== "phrase" || /\p{P}/u.test(before));
  };
  const pieces: string[] = [];
  const breaker = new LineBreaker(unspaced ? tailored(text) : text);
  for (let start = 0, next = breaker.nextBreak(); next; next = breaker.nextBreak())
    if (ends(next.position)) pieces.push(text.slice(start, (start = next.position)));
  return pieces;
}

/** Finding words is slow, and a clue is tried at several widths and on several trims. */
const found: Record<Grain, Map<string, readonly string[]>> = { word: new Map(), phrase: new Map(), part: new Map() };
const REMEMBERED = 20_000;

/** The pieces that a line may end after, each with the space that follows it. */
export function piecesOf(text: string, grain: Grain = "word"): readonly string[] {
  const known = found[grain];
  if (known.size > REMEMBERED) known.clear();
  return known.get(text) ?? known.set(text, cut(text, grain)).get(text)!;
}
