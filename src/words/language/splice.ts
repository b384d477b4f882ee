/** Starts a sentence. A word such as "iPad" or "pH" keeps its own capitals. */
export function capitalise(text: string): string {
  const first = text.charAt(0);
  if (first === "¿" || first === "¡") return first + capitalise(text.slice(1));
  const upper = first.toUpperCase();
  return upper === first || /^\p{Ll}+\p{Lu}/u.test(text) ? text : upper + text.slice(1);
}

export const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** Thai and Lao run their words together, but set off numbers, brackets and Latin words with spaces. */
const RUNS_ON = /[\u0e01-\u0e3a\u0e40-\u0eff]/;
const SET_OFF = { start: /^[\p{sc=Latin}\p{Sc}\d“(]|^[-−][\p{Sc}\d]/u, end: /[\p{sc=Latin}\d”)%]$/u };

/** Runs the pieces of a sentence together. */
export function spliced(pieces: readonly string[]): string {
  let plain = "";
  for (const piece of pieces) plain += piece;
  if (!RUNS_ON.test(plain)) return plain;
  return pieces.reduce((text, piece) => {
    const apart = RUNS_ON.test(text.slice(-1))
      ? SET_OFF.start.test(piece)
      : RUNS_ON.test(piece.charAt(0)) && SET_OFF.end.test(text);
    return text + (apart ? " " : "") + piece;
  }, "");
}

/** A sentence as it is printed. One that ends on "2 p.m." needs no second full stop. */
export const asPrinted = (sentence: string): string => capitalise(sentence).replace(/(?<!\.)\.\.(?=$|[ ”“»])/g, ".");
