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

const inInches = (width: number, height: number): Trim => ({
  name: `${width}x${height}`,
  width: width * INCH,
  height: height * INCH,
});

export const TRIMS: readonly Trim[] = [
  inInches(8.5, 11),
  inInches(8.5, 8.5),
  inInches(8.25, 11),
  inInches(8, 10),
  inInches(7, 10),
  inInches(6.14, 9.21),
  inInches(6, 9),
  inInches(5.5, 8.5),
  inInches(5, 8),
  { name: "a4", width: 210 * MM, height: 297 * MM },
  { name: "a5", width: 148 * MM, height: 210 * MM },
];

/** Worksheets take it, and no printer binds it. */
const LEGAL: Trim = { ...inInches(8.5, 14), name: "legal" };

export const CUSTOM_SIZES = "any size from 4x6 to 8.5x11.69";

/** Sizes that differ by less, in points, are one size written in two units. */
const SAME = 0.5;

/** The trim of this size: one of ours, or else a custom one, if books are made that small or large. */
export function trimSized(size: Trim): Trim | undefined {
  const { width, height } = size;
  const within = (length: number, least: number, most: number): boolean =>
    length > least * INCH - SAME && length < most * INCH + SAME;
  const known = TRIMS.find((trim) => Math.abs(trim.width - width) < SAME && Math.abs(trim.height - height) < SAME);
  return known ?? (within(width, 4, 8.5) && within(height, 6, 11.69) ? size : undefined);
}

const plainName = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s|"|in(ch(es)?)?\b/g, "")
    .replace(/[×*]/, "x")
    .replaceAll(",", ".")
    .replace(/^(us-?)?letter$/, "8.5x11")
    .replace(/^(us-?legal|8\.5x14)$/, LEGAL.name);

function customTrim(name: string): Trim | undefined {
  const match = /^(\d+(?:\.\d+)?)(?:[cm]m)?x(\d+(?:\.\d+)?)([cm]m)?$/.exec(name);
  if (!match) return undefined;
  const [across, down, unit = ""] = [Number(match[1]), Number(match[2]), match.at(3)];
  const scale = unit === "" ? INCH : unit === "cm" ? 10 * MM : MM;
  return trimSized({ name: `${across}x${down}${unit}`, width: across * scale, height: down * scale });
}

/** Reads a trim as people type it: `6x9`, `6 × 9 in`, `A4`, `letter`, `130x200mm`. */
export function parseTrim(text: string): Trim {
  const name = plainName(text);
  const trim = TRIMS.find((known) => known.name === name) ?? customTrim(name);
  if (trim) return trim;
  const names = TRIMS.map((known) => known.name);
  throw new InputError(
    name === LEGAL.name ? "Legal paper is only for worksheets." : `There is no trim "${text}".`,
    `${suggest(text, names)} A custom trim is ${CUSTOM_SIZES} inches, or such as 130x200mm.`,
  );
}

/** The paper of a worksheet: any trim, or Legal. */
export const parseSheet = (text: string): Trim => (plainName(text) === LEGAL.name ? LEGAL : parseTrim(text));
