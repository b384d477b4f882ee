import { capitalise, piecesOf } from "./template.ts";

interface Spacing {
  readonly spaceBeforeLatin: boolean;
}

const LATIN_START = /^[\p{Script=Latin}\p{Sc}\d“]/u;
const LATIN_END = /[\p{Script=Latin}\d”]$/u;

/** Runs the pieces of a sentence together. Thai sets off a number or a Latin word with spaces. */
export function spliced({ spaceBeforeLatin }: Spacing, pieces: readonly string[]): string {
  if (!spaceBeforeLatin) return pieces.join("");
  return pieces.reduce((text, piece) => {
    const apart = /\S$/.test(text) && /^[^\s\p{Po}\p{Pe}]/u.test(piece);
    return text + (apart && LATIN_START.test(piece) !== LATIN_END.test(text) ? " " : "") + piece;
  }, "");
}

/** A sentence as it is printed. One that ends on "2 p.m." needs no second full stop. */
export const finished = (sentence: string): string => capitalise(sentence).replace(/(?<!\.)\.\.(?=$|[ ”])/g, ".");

const SENTENCE_START = /(?:^|[.!?]”?\s)“?$/;

/** Fills the slots of a text of one or more sentences. A slot that opens a sentence gets its capital. */
export function prose(grammar: Spacing, template: string, valueOf: (slot: string) => string | undefined): string {
  const pieces = piecesOf(template).map((piece, i, all) => {
    if (i % 2 === 0) return piece;
    const value = valueOf(piece) ?? `{${piece}}`;
    return SENTENCE_START.test(i > 1 ? `…${all[i - 1]}` : all[0]) ? capitalise(value) : value;
  });
  return finished(spliced(grammar, pieces));
}
