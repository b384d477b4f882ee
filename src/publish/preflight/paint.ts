import type { PDFObject } from "../pdf-lib.ts";
import { entry, pdfListOf, pdfNameOf, numberOf } from "./objects.ts";

export type ColourSpace = "grey" | "RGB" | "CMYK" | "spot" | "pattern";

export interface Paint {
  readonly space: ColourSpace;
  /** From 0, which leaves the paper bare, to 1. */
  readonly darkness: number;
  /** It needs more than black ink. */
  readonly coloured: boolean;
}

const SPACES = new Map<string | number | undefined, ColourSpace>([
  ...["DeviceGray", "G", "CalGray", 1].map((key) => [key, "grey"] as const),
  ...["DeviceRGB", "RGB", "CalRGB", "Lab", 3].map((key) => [key, "RGB"] as const),
  ...["DeviceCMYK", "CMYK", 4].map((key) => [key, "CMYK"] as const),
  ["Pattern", "pattern"],
]);

export const spaceNamed = (name: string): ColourSpace | undefined => SPACES.get(name);

export function spaceOf(object: PDFObject | undefined): ColourSpace {
  const [family = object, base] = pdfListOf(object);
  if (pdfNameOf(family) === "Indexed") return spaceOf(base);
  return SPACES.get(pdfNameOf(family) === "ICCBased" ? numberOf(entry(base, "N")) : pdfNameOf(family)) ?? "spot";
}

/** Without values, as for an image, it is taken to be solid. */
export function paintOf(space: ColourSpace, values: readonly number[] = []): Paint {
  const [first = 0, second = 0, third = 0, black = 1] = values;
  if (space === "grey") return { space, darkness: 1 - first, coloured: false };
  if (space === "RGB") return { space, darkness: 1 - (first + second + third) / 3, coloured: true };
  if (space !== "CMYK" || values.length === 0) return { space, darkness: 1, coloured: true };
  const colour = (first + second + third) / 3;
  return { space, darkness: Math.min(1, black + colour), coloured: colour > 0 };
}
