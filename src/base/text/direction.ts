// Two right-to-left names with only a comma between them would swap places, and a clue would then read false.

const LETTER = String.raw`[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]`;
const WORD = String.raw`${LETTER}(?:[\p{M}\d\u0640\u200c\u200d]|['’"-]?${LETTER})*`;
/** Words with nothing but spaces between them, and a number that stands among them or closes them. */
const NAME = new RegExp(String.raw`${WORD}(?:[ \u00a0](?:\d+[ \u00a0])?${WORD})*(?: \d+(?![ \p{L}\d]))?`, "gu");

const RIGHT_TO_LEFT = new RegExp(LETTER, "u");
const STARTS_RIGHT_TO_LEFT = new RegExp(String.raw`^\P{L}*${LETTER}`, "u");
/** A word that is no name, in a script that runs from the left. */
const OTHER_WORD = new RegExp(String.raw`(?<![\p{L}\p{M}])\p{Ll}|(?!${LETTER})\p{Lo}`, "u");

/** Unicode's right-to-left isolate, and its end. */
const [OPEN, CLOSE] = ["\u2067", "\u2069"];

export const hasRightToLeft = (text: string): boolean => /[\u0590-\uffff]/.test(text) && RIGHT_TO_LEFT.test(text);

/**
 * The text with each right-to-left name isolated, so that the names keep the sentence's order. A sentence that itself
 * runs from the right is isolated whole, a line or a cell at a time.
 */
export function isolated(text: string): string {
  if (!hasRightToLeft(text) || text.includes(OPEN) || text.includes(CLOSE)) return text;
  const whole = STARTS_RIGHT_TO_LEFT.test(text) && !OTHER_WORD.test(text);
  return text.replace(whole ? /[^\s·](?:[^\n\t·]*[^\s·])?/g : NAME, `${OPEN}$&${CLOSE}`);
}

/** A line of isolated text as its pieces from left to right, for whatever does not read Unicode's isolates. */
export const piecesByDirection = (line: string): string[] => line.split(/[\u2067\u2069]/).filter(Boolean);
