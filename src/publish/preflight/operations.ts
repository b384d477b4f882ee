import { PDFName } from "@cantoo/pdf-lib";

/** A number, a name without its slash, or a string's bytes. The brackets of arrays and dictionaries are dropped. */
export type Operand = number | string | number[];

/** A word, which may be a number or a name; a string in hex; or the start of a string, a comment or a dictionary. */
const TOKEN = /\/?[^\0\s()<>[\]{}/%]+|<[^<>]*>|\(|%.*|<</g;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

function unescaped(literal: string): number[] {
  const plain = literal.replace(/\\([0-7]{1,3}|\r\n|[^])/g, (_, escape: string) => {
    if (/^[0-7]/.test(escape)) return String.fromCharCode(parseInt(escape, 8) & 0xff);
    return /^[\r\n]/.test(escape) ? "" : (ESCAPES[escape] ?? escape);
  });
  return [...Buffer.from(plain, "latin1")];
}

const hexBytes = (token: string): number[] =>
  token.match(/\w\s*\w?/g)?.map((pair) => parseInt(pair[0] + (pair.slice(1).trim() || 0), 16)) ?? [];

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
  const tokens = new RegExp(TOKEN);
  let operands: Operand[] = [];
  for (let found; (found = tokens.exec(text));) {
    const [token, after] = [found[0], tokens.lastIndex];
    const first = token[0];
    if (first >= "+" && first <= "9" && first !== "/") operands.push(Number(token) || 0);
    else if (first === "/") operands.push(PDFName.of(token.slice(1)).decodeText());
    else if (first === "(")
      operands.push(unescaped(text.slice(after, (tokens.lastIndex = endOfString(text, after)) - 1)));
    else if (token === "<<" || first === "%") continue;
    else if (first === "<") operands.push(hexBytes(token));
    else if (token === "true" || token === "false") operands.push(token);
    else {
      obey(token, operands);
      operands = [];
      if (token === "ID") tokens.lastIndex += text.slice(after).search(/\sEI(?=\s|$)|$/);
    }
  }
}
