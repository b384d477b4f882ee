import { create, type Font } from "fontkit";
import type { World } from "../world.ts";

/** One static font file, as an `@font-face` rule names it. */
export interface FontFile {
  family: string;
  weight: number;
  style: "normal" | "italic";
  /** As `World.font` takes it. */
  path: string;
  unicodeRange?: string;
}

/** Throws for a file that is not a single font. */
export function openFont(world: Pick<World, "font">, path: string): Font {
  const font = create(world.font(path) as Parameters<typeof create>[0]);
  if ("fonts" in font) throw new Error("It holds several fonts.");
  return font;
}

export const rangeOf = (codes: readonly number[]): string => codes.map((code) => `U+${code.toString(16)}`).join(",");
