import { isAscii, isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { InputError } from "../../base/errors.ts";
import { giveNote } from "../../base/text/notes.ts";

export interface Decoding {
  /** As the user named it, for a file that is not Unicode. */
  encoding?: string;
  /** The code of the puzzle's language, whose code page such a file may be in. */
  language?: string;
}

// Most files are UTF-8, and need not wait for these to load.
const require = createRequire(import.meta.url);
const iconv = (): typeof import("iconv-lite") => require("iconv-lite");
const jschardet = (): typeof import("jschardet") => require("jschardet");

const WESTERN = "windows-1252";
const CODE_PAGES: Readonly<Record<string, string>> = { zh: "gb18030", th: "cp874" };

const SAVE_AGAIN = 'Save it again as UTF-8 text. In a spreadsheet, choose "CSV UTF-8".';
const NAME_IT = `${SAVE_AGAIN} For a list, --encoding or a recipe's "encoding" can name another, such as windows-1250, macintosh, gbk or windows-874.`;

/** The name, if it is an encoding's. */
export function parseEncoding(text: string): string {
  const name = text.trim().toLowerCase();
  if (iconv().encodingExists(name) && !/^(base64|hex)$/.test(name)) return name;
  throw new InputError(
    `There is no encoding "${text.slice(0, 40)}".`,
    "Name one such as windows-1250, windows-1251, windows-1252, macintosh, gbk, big5 or windows-874.",
  );
}

/** Offered every encoding, the detector misreads most short lists. So it chooses among those of the puzzle's language. */
function detect(bytes: Buffer, language = ""): string | undefined {
  const detectEncodings = ["utf-16", "utf-16-le", "utf-16-be", WESTERN, CODE_PAGES[language.split("-")[0]] ?? WESTERN];
  return jschardet().detect(bytes, { detectEncodings }).encoding?.toLowerCase().replace("cp", "windows-");
}

/** Any bytes pass for Windows-1252. But long runs of accents are another script, and "Ã©" is damaged UTF-8. */
const NOT_WESTERN = /[^\p{ASCII}\u00a0“”‘’«»…–—]{4}|[ÂÃ][\u00a0-¿]|â€|ï»¿/u;

function decodeLegacy(bytes: Buffer, source: string, encoding: string, guessed: boolean): string {
  const text = iconv().decode(bytes, encoding);
  const odd = text.search(guessed && encoding === WESTERN ? NOT_WESTERN : /\ufffd/);
  if (odd >= 0) {
    const problem = guessed ? `in an old or mixed encoding, neither UTF-8 nor ${encoding}` : `not in ${encoding}`;
    throw new InputError(
      `${source}, line ${text.slice(0, odd).split(/\r\n?|\n/).length}: the text is ${problem}.`,
      NAME_IT,
    );
  }
  if (guessed) {
    const words = text.match(/[A-Za-z]{0,20}\P{ASCII}[^\s,;|"]{0,20}/gu) ?? [];
    const some = [...new Set(words)].slice(0, 3).join('", "');
    giveNote(`${source} is not Unicode, and is read as ${encoding}, which gives "${some}". Is that wrong? ${NAME_IT}`);
  }
  return text;
}

function decodeBytes(bytes: Buffer, source: string, { encoding, language }: Decoding): string | undefined {
  const named = encoding === undefined ? undefined : parseEncoding(encoding);
  if (isUtf8(bytes) && !bytes.includes(0)) {
    if (named && !/^utf-?8$/.test(named) && !isAscii(bytes))
      giveNote(`${source} is UTF-8, and is not read as ${named}.`);
    return bytes.toString();
  }
  const found = detect(bytes, language);
  const wide = found?.startsWith("utf-16") && iconv().decode(bytes, found);
  // Without a byte-order mark, the detector takes one stray zero for UTF-16.
  if (wide) return found === "utf-16" || /[\t-~]{2}/.test(wide) ? wide : undefined;
  if (named) return decodeLegacy(bytes, source, named, false);
  return found && !bytes.includes(0) ? decodeLegacy(bytes, source, found, true) : undefined;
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
export function decodeText(bytes: Uint8Array, source: string, decoding: Decoding = {}): string {
  const text = decodeBytes(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), source, decoding);
  if (text === undefined || text.includes("\0") || PILED_ACCENTS.test(text))
    throw new InputError(`${source} is not a text file.`, SAVE_AGAIN);
  // DOS tools end a file with Ctrl-Z.
  return (text.endsWith("\x1a") ? text.slice(0, -1) : text).replace(PIECE, evened);
}
