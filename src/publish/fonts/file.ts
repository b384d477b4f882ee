import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";

/** One static font file, as an `@font-face` rule names it. */
export interface FontFile {
  family: string;
  weight: number;
  style: "normal" | "italic";
  path: string;
  unicodeRange?: string;
}

/** Throws for a file that is not a single font. */
export function openFont(path: string): Font {
  const font = create(readFileSync(path));
  if ("fonts" in font) throw new Error("It holds several fonts.");
  return font;
}

export const rangeOf = (codes: readonly number[]): string => codes.map((code) => `U+${code.toString(16)}`).join(",");
