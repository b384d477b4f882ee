export type Width = (text: string) => number;

/** Scripts that put no space between words. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\u3000-\u303f\uff00-\uff65]/u;
const NEVER_FIRST = /^(?:[\p{Pe}\p{Pf}\p{Po}\p{Pd}ๆฯ]| )/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}\p{Sc}第]$/u;

const words = new Intl.Segmenter("th", { granularity: "word" });
const letters = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Finding words is slow, and a clue is tried at several widths and on several trims. */
const segmented = new Map<string, readonly string[]>();
const REMEMBERED = 20_000;

/** Text as it is set: composed, on one line, and without what cannot be printed. */
export const tidied = (text: string): string =>
  /[^ -~]| {2}|^ | $/.test(text)
    ? text
        .normalize("NFC")
        .replace(/[^\S\u00a0]+/g, " ")
        .replace(/[\p{Cc}\u00ad]/gu, "")
        .trim()
    : text;

/** The pieces that a line may end after, each with the space that follows it. */
export function piecesOf(text: string): readonly string[] {
  if (!UNSPACED.test(text)) return text.match(/[^ ]+ ?/g) ?? [];
  if (segmented.size > REMEMBERED) segmented.clear();
  return segmented.get(text) ?? segmented.set(text, wordsOf(text)).get(text)!;
}

function wordsOf(text: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of words.segment(text)) {
    const last = pieces.at(-1) ?? "";
    const between = last.endsWith(" ") || UNSPACED.test(last.slice(-1) + segment[0]);
    if (last === "" || (between && !NEVER_FIRST.test(segment) && !NEVER_LAST.test(last))) pieces.push(segment);
    else pieces[pieces.length - 1] += segment;
  }
  return pieces;
}

/** A piece that is longer than a line breaks at its hyphens, or failing that between letters. */
function broken(piece: string, limit: number, widthOf: Width): string[] {
  if (widthOf(piece.trimEnd()) <= limit) return [piece];
  const parts = piece.split(/(?<=[-/])(?! )/);
  if (parts.length > 1) return parts.flatMap((part) => broken(part, limit, widthOf));
  return Array.from(letters.segment(piece), ({ segment }) => segment);
}

function fill(pieces: readonly string[], limit: number, widthOf: Width, taken: number): string[][] {
  const lines: string[][] = [[]];
  const space = widthOf(" ");
  let used = taken;
  for (const piece of pieces) {
    const width = widthOf(piece);
    if (lines[0].length > 0 && used + width - (piece.endsWith(" ") ? space : 0) > limit) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(piece);
    used += width;
  }
  return lines;
}

/**
 * Breaks a paragraph into lines no wider than the limit, of which `taken` is already used on the first.
 * `even` makes the lines about equal, as a title's should be.
 */
export function wrap(paragraph: string, limit: number, widthOf: Width, { even = false, taken = 0 } = {}): string[] {
  const text = tidied(paragraph);
  if (taken + widthOf(text) <= limit) return [text];
  const pieces = piecesOf(text).flatMap((piece) => broken(piece, limit, widthOf));
  let lines = fill(pieces, limit, widthOf, taken);
  for (let narrower = limit * 0.95; even && narrower > limit / 2; narrower *= 0.95) {
    const tried = fill(pieces, narrower, widthOf, taken);
    if (tried.length > lines.length) break;
    lines = tried;
  }
  // A short word alone on the last line is easily missed, so it takes another with it.
  const [before, last] = lines.slice(-2);
  if (last?.length === 1 && before.length > 3 && widthOf(before.at(-1) + last[0]) < limit / 3)
    last.unshift(before.pop()!);
  return lines.map((line) => line.join("").trim());
}
