import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";

/** Lengths in src/book are PDF points. */
export const INCH = 72;
export const MM = INCH / 25.4;

/** The size of a finished page. */
export interface Trim {
  readonly name: string;
  readonly width: number;
  readonly height: number;
}

export const TRIMS: readonly Trim[] = [
  { name: "8.5x11", width: 8.5 * INCH, height: 11 * INCH },
  { name: "8x10", width: 8 * INCH, height: 10 * INCH },
  { name: "7x10", width: 7 * INCH, height: 10 * INCH },
  { name: "6x9", width: 6 * INCH, height: 9 * INCH },
  { name: "5.5x8.5", width: 5.5 * INCH, height: 8.5 * INCH },
  { name: "a4", width: 210 * MM, height: 297 * MM },
  { name: "a5", width: 148 * MM, height: 210 * MM },
];

/** Reads a trim as people type it: `6x9`, `6 × 9 in`, `A4`, `letter`. */
export function parseTrim(text: string): Trim {
  const name = text
    .toLowerCase()
    .replace(/\s|"|in(ch(es)?)?\b/g, "")
    .replace(/[×*]/, "x")
    .replaceAll(",", ".")
    .replace(/^(us-?)?letter$/, "8.5x11");
  const trim = TRIMS.find((known) => known.name === name);
  if (trim) return trim;
  const names = TRIMS.map((known) => known.name);
  throw new InputError(`There is no trim "${text}".`, suggest(text, names));
}
