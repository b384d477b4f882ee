import { PDFName } from "../pdf-lib.ts";

/** A number, a name without its slash, or a string's bytes. The brackets of arrays and dictionaries are dropped. */
export type Operand = number | string | number[];

const [SPACE, WORD, MARK] = [0, 1, 2];
/** What each byte is: a space, a part of a word, or a mark that ends one. */
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const sign = String.fromCharCode(byte);
  return /[\0\t-\r )>[\]{}]/.test(sign) ? SPACE : "(</%".includes(sign) ? MARK : WORD;
});
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

function unescaped(literal: string): number[] {
  const plain = literal.replace(/\\([0-7]{1,3}|\r\n|[^])/g, (_, escape: string) => {
    if (/^[0-7]/.test(escape)) return String.fromCharCode(parseInt(escape, 8) & 0xff);
    return /^[\r\n]/.test(escape) ? "" : (ESCAPES[escape] ?? escape);
  });
  return [...Buffer.from(plain, "latin1")];
}

/** The bytes that some hex digits stand for. An odd digit at the end is a byte's first half. */
function hexBytes(bytes: Uint8Array, from: number, to: number): number[] {
  const made: number[] = [];
  for (let at = from, count = 0; at < to; at++) {
    if (KINDS[bytes[at]] === SPACE) continue;
    const digit = (bytes[at] & 15) + (bytes[at] > 57 ? 9 : 0);
    if (count++ % 2 === 0) made.push(digit * 16);
    else made[made.length - 1] += digit;
  }
  return made;
}

/** A page has thousands of numbers, and making a string of each would take longer than all the rest. */
function numberIn(bytes: Uint8Array, from: number, to: number): number {
  let [digits, scale] = [0, 0];
  for (let at = bytes[from] === 43 || bytes[from] === 45 ? from + 1 : from; at < to; at++) {
    const digit = bytes[at] - 48;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      scale *= 10;
    } else if (bytes[at] === 46 && scale === 0) scale = 1;
    else return 0;
  }
  return (bytes[from] === 45 ? -digits : digits) / (scale || 1) || 0;
}

/** Where the string that opens before `at` is over. It may hold balanced brackets. */
function endOfString(text: string, at: number): number {
  for (let depth = 1; at < text.length && depth > 0; at++)
    if (text[at] === "\\") at++;
    else depth += Number(text[at] === "(") - Number(text[at] === ")");
  return at;
}

/**
 * Calls `obey` for each operator of a content stream. An inline image comes as `ID`, with its keys and values.
 * pdf-lib's parser would do, but it never returns from a stray bracket and it skips inline images.
 */
export function readOperations(bytes: Uint8Array, obey: (operator: string, operands: Operand[]) => void): void {
  const text = Buffer.from(bytes).toString("latin1");
  const endOf = (sign: string, from: number): number => (text.indexOf(sign, from) + 1 || text.length + 1) - 1;
  let operands: Operand[] = [];
  for (let at = 0; at < bytes.length;) {
    const start = at++;
    const first = text[start];
    if (KINDS[bytes[start]] === SPACE) continue;
    if (first === "(") operands.push(unescaped(text.slice(at, (at = endOfString(text, at)) - 1)));
    else if (first === "%") at += text.slice(at).search(/[\r\n]|$/);
    else if (first === "<" && text[at] === "<") at++;
    else if (first === "<") operands.push(hexBytes(bytes, at, (at = endOf(">", at))));
    else {
      while (at < bytes.length && KINDS[bytes[at]] === WORD) at++;
      if (first === "/") operands.push(PDFName.of(text.slice(start + 1, at)).decodeText());
      else if (first >= "+" && first <= "9") operands.push(numberIn(bytes, start, at));
      else {
        const word = text.slice(start, at);
        if (word === "true" || word === "false") operands.push(word);
        else {
          obey(word, operands);
          operands = [];
          if (word === "ID") at += text.slice(at).search(/\sEI(?=\s|$)|$/);
        }
      }
    }
  }
}
