import { lettersOf, piecesOf } from "./breaks.ts";

export type Width = (text: string) => number;

/** Text as it is set: composed, on one line, and without what cannot be printed. */
export const tidied = (text: string): string =>
  /[^ -~]| {2}|^ | $/.test(text)
    ? text
        .normalize("NFC")
        .replace(/[^\S\u00a0]+/g, " ")
        .replace(/[\p{Cc}\u00ad]/gu, "")
        .trim()
    : text;

/** Cuts a word where its language may hyphenate it. */
export type Syllables = (word: string) => string[];

/** A piece that is longer than a line breaks at its hyphens, or between syllables, or failing that between letters. */
function broken(piece: string, limit: number, widthOf: Width, syllables?: Syllables): string[] {
  if (widthOf(piece.trimEnd()) <= limit) return [piece];
  const parts = piecesOf(piece, "part");
  if (parts.length > 1) return parts.flatMap((part) => broken(part, limit, widthOf, syllables));
  const all = syllables?.(piece) ?? [];
  const head = all
    .map((_, count) => all.slice(0, count).join(""))
    .findLast((start) => start !== "" && widthOf(`${start}-`) <= limit);
  return head ? [`${head}-`, ...broken(piece.slice(head.length), limit, widthOf, syllables)] : lettersOf(piece);
}

/** The pieces of each line, with as many on a line as fit. */
export function filled(pieces: readonly string[], limit: number, widthOf: Width, taken = 0): string[][] {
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
export function wrap(
  paragraph: string,
  limit: number,
  widthOf: Width,
  { even = false, taken = 0, syllables }: { even?: boolean; taken?: number; syllables?: Syllables } = {},
): string[] {
  const text = tidied(paragraph);
  if (taken + widthOf(text) <= limit) return [text];
  const pieces = piecesOf(text).flatMap((piece) => broken(piece, limit, widthOf, syllables));
  let lines = filled(pieces, limit, widthOf, taken);
  for (let narrower = limit * 0.95; even && narrower > limit / 2; narrower *= 0.95) {
    const tried = filled(pieces, narrower, widthOf, taken);
    if (tried.length > lines.length) break;
    lines = tried;
  }
  // A short word alone on the last line is easily missed, so it takes another with it.
  const [before, last] = lines.slice(-2);
  if (last?.length === 1 && before.length > 3 && widthOf(before.at(-1) + last[0]) < limit / 3)
    last.unshift(before.pop()!);
  return lines.map(lineOf);
}

export const lineOf = (pieces: readonly string[]): string => pieces.join("").trim();
