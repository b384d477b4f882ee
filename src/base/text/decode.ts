import { InputError } from "../errors.ts";

const SAVE_AGAIN = 'Save it again as UTF-8 text. In a spreadsheet, choose "CSV UTF-8".';

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    // Unless it streams, Node reads Windows-1252 as Latin-1, and loses the euro sign and curly quotes.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: encoding === "windows-1252" });
  } catch {
    return undefined;
  }
}

/** UTF-16 shows in its byte-order mark, or in the zero beside every plain letter. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = [0, 0];
  const sample = Math.min(bytes.length, 400);
  for (let i = 0; i < sample; i++) if (bytes[i] === 0) zeros[i % 2]++;
  if (Math.max(...zeros) * 8 <= sample) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

/** Western text has an accent here and there. Long runs are another script, and "Ã©" is damaged UTF-8. */
function decodeWestern(bytes: Uint8Array, source: string): string | undefined {
  const text = decodeAs("windows-1252", bytes);
  const odd = text === undefined ? null : /[^\p{ASCII}\u00a0“”‘’«»…–—]{4}|[ÂÃ][\u00a0-¿]|â€/u.exec(text);
  if (!odd) return text;
  const line = odd.input.slice(0, odd.index).split(/\r\n?|\n/).length;
  throw new InputError(`${source}, line ${line}: the text is in an old or mixed encoding.`, SAVE_AGAIN);
}

/** Composing accents takes quadratic time in the number on one letter. */
const PILED_ACCENTS = /\p{M}{100}/u;

/** Working on some whole lines at a time keeps the memory small. */
const PIECE = /[^]{1,65536}[^\r\n]*\r{0,2}\n?/g;

/** Files joined end to end have a byte-order mark in the middle, and one converted twice ends lines with `\r\r\n`. */
const evened = (piece: string): string =>
  piece
    .split("\ufeff")
    .join("")
    .split(/\r\r\n|\r\n?/)
    .join("\n")
    .normalize("NFC");

/** A file's text, the same however it was saved: composed accents, `\n` for line ends, no byte-order mark. */
export function decodeText(bytes: Uint8Array, source: string): string {
  const utf16 = utf16Of(bytes);
  let text = decodeAs(utf16 ?? "utf-8", bytes);
  if (text === undefined && !utf16 && !bytes.includes(0)) text = decodeWestern(bytes, source);
  if (text === undefined || text.includes("\0") || PILED_ACCENTS.test(text))
    throw new InputError(`${source} is not a text file.`, SAVE_AGAIN);
  // DOS tools end a file with Ctrl-Z.
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
  return text.replace(PIECE, evened);
}
