/** A number, a name without its slash, or a string's bytes. The brackets of arrays and dictionaries are dropped. */
export type Operand = number | string | number[];

const [SPACE, DELIMITER, NUMERIC] = [1, 2, 3];
const [MINUS, POINT, ZERO, END_OF_HEX] = Buffer.from("-.0>");
const KINDS = new Uint8Array(256);
for (const [kind, characters] of ["\0\t\n\f\r ", "()<>[]{}/%", "+-.0123456789"].entries())
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind + 1;

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

function unescaped(literal: string): number[] {
  const plain = literal.replace(/\\([0-7]{1,3}|\r\n|[^])/g, (_, escape: string) => {
    if (/^[0-7]/.test(escape)) return String.fromCharCode(parseInt(escape, 8) & 0xff);
    return /^[\r\n]/.test(escape) ? "" : (ESCAPES[escape] ?? escape);
  });
  return [...Buffer.from(plain, "latin1")];
}

function hexBytes(bytes: Uint8Array, from: number, to: number): number[] {
  const result: number[] = [];
  let high = true;
  for (let at = from; at < to; at++) {
    if (KINDS[bytes[at]] === SPACE) continue;
    const digit = (bytes[at] & 15) + (bytes[at] > 64 ? 9 : 0);
    if (high) result.push(digit * 16);
    else result[result.length - 1] += digit;
    high = !high;
  }
  return result;
}

/** A book has millions of numbers, and this is several times quicker than cutting each out for `Number`. */
function numberAt(bytes: Uint8Array, from: number, to: number): number {
  let value = 0;
  let divisor = 1;
  let fraction = false;
  for (let at = from; at < to; at++) {
    const digit = bytes[at] - ZERO;
    if (bytes[at] === POINT) fraction = true;
    if (digit < 0 || digit > 9) continue;
    value = value * 10 + digit;
    if (fraction) divisor *= 10;
  }
  return (bytes[from] === MINUS ? -value : value) / divisor;
}

/**
 * Calls `obey` for each operator of a content stream. An inline image comes as `ID`, with its keys and values.
 * pdf-lib's parser would do, but it never returns from a stray bracket and it skips inline images.
 */
export function readOperations(bytes: Uint8Array, obey: (operator: string, operands: Operand[]) => void): void {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
  const find = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from;
    return pattern.exec(text)?.index ?? text.length;
  };
  let operands: Operand[] = [];
  let at = 0;
  while (at < bytes.length) {
    const start = at++;
    const kind = KINDS[bytes[start]];
    if (kind === SPACE) continue;
    const first = text[start];
    if (kind !== DELIMITER || first === "/") {
      while (at < bytes.length && KINDS[bytes[at]] !== SPACE && KINDS[bytes[at]] !== DELIMITER) at++;
      const word = kind === NUMERIC ? "" : text.slice(start, at);
      if (kind === NUMERIC) operands.push(numberAt(bytes, start, at));
      else if (first === "/")
        operands.push(word.slice(1).replace(/#([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))));
      else if (word === "true" || word === "false") operands.push(word);
      else {
        obey(word, operands);
        operands = [];
        if (word === "ID") at = find(/\sEI(?=\s|$)/g, at);
      }
    } else if (first === "(") {
      for (let depth = 1; at < bytes.length && depth > 0; at++) {
        if (text[at] === "\\") at++;
        else if (text[at] === "(") depth++;
        else if (text[at] === ")") depth--;
      }
      operands.push(unescaped(text.slice(start + 1, at - 1)));
    } else if (first === "<" && text[at] === "<") at++;
    else if (first === "<") {
      while (at < bytes.length && bytes[at] !== END_OF_HEX) at++;
      operands.push(hexBytes(bytes, start + 1, at));
    } else if (first === "%") at = find(/[\r\n]/g, at);
  }
}
