// Pupils' ids and e-mail addresses, which must never reach a sheet.
import { tidy } from "./rows.ts";

const ADDRESS = /(?:mailto:)?[^\s<>()[\],;"]+@[^\s<>()[\],;"]+/g;
/** "1001", "S-20417", "ID: 88123", "aok22" and "(12)". The 2 of "Sam 2" and the 5B of "Ann 5B" are not ids. */
const IDS = [
  /(?<=\p{Lu}\p{Ll}{2,})\d{3,}/gu,
  /(?:\b(?:id|no|upn)\b[:.# ]*)?[\w#+./-]*\d{3}[\w./-]*/gi,
  /(?<![\p{L}\p{N}])(?:[a-z][a-z._]*\d|\d+[a-z]+\d)[a-z\d]*(?![\p{L}\p{N}])/gu,
  /[([（](?:id:? ?|#)?\d+[)\]）]/gi,
];
/** A list's own numbering or bullets. */
const MARKER = /^(?:\d{1,3}[.)、]\s*|\d{1,2}\s+|\d{1,2}(?=\p{sc=Han})|[-•*·]\s+)(?=\D)/u;

/** The name in a cell such as "3. Ada Okafor (1001) <ada@school.org>". It is empty if there is none. */
export function nameWithin(cell: string): string {
  const rest = [ADDRESS, ...IDS, MARKER].reduce((text, pattern) => text.replace(pattern, " "), cell);
  const name =
    rest === cell ? cell : tidy(rest.replace(/[([<（][\s,;]*[)\]>）]/g, "")).replace(/^\P{L}+|[\s,;:|–-]+$|"/gu, "");
  return /\p{L}/u.test(name) && !/^[A-Z]{1,3}-?\d+$/.test(name) ? name : "";
}

const ID_HEADING =
  /(?:^|[\s_.-])(?:id|upn|uln|username|login|password|e-?mail)(?:$|[\s_.-])|^(?:student|pupil|admission|roll)[\s_]?(?:id|number|num|no\.?)$|学号|รหัส|เลขประจำตัว/i;

/** Whether a column holds ids or e-mail addresses, by its heading or by its cells. */
export const holdsIdentifiers = (heading: string, cells: readonly string[]): boolean =>
  ID_HEADING.test(heading) || cells.some((cell) => /^[^\s@]+@[^\s@]+\.\w+$/.test(cell));
