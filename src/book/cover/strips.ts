// What the sample on a back cover is built of.
import { layered, placed, type Drawing, type Text } from "../../draw/frame.ts";
import { edgesOf } from "../../draw/geometry.ts";
import type { Measurer } from "../../draw/measurer.ts";
import type { Face } from "../../draw/type.ts";
import { wrap } from "../../draw/wrap.ts";
import type { Phrasebook } from "../../words/language/say.ts";
import { reachOf } from "./fit.ts";
import type { Palette } from "./palette.ts";

export const TEXT: Face = { role: "text", weight: 400 };
export const LABEL: Face = { role: "labels", weight: 400 };
/** The sizes that a sample's text may have. */
export const SAMPLE_TYPE = { least: 8, most: 17 };

export interface SampleStyle {
  readonly width: number;
  readonly language: Phrasebook;
  readonly palette: Palette;
  readonly measurer: Measurer;
  /** The recipe's own words for where the rest of the clues are. */
  readonly more?: string;
}

/** A drawing that starts at y = 0. */
export type Strip = Drawing & { readonly height: number };

export function paragraph(
  text: string,
  face: Face,
  size: number,
  width: number,
  colour: string,
  measurer: Measurer,
): Strip {
  const leading = size * Math.max(1.3, reachOf(text).leading + 0.14);
  const lines = text ? wrap(text, width, (line) => measurer.width(line, face) * size) : [];
  const set: Text = {
    lines,
    face,
    size,
    colour,
    x: 0,
    y: leading / 2 + size * 0.33,
    align: "left",
    room: width,
    leading,
  };
  return { ...layered(text ? set : []), height: lines.length * leading };
}

export function stackedStrips(strips: readonly Strip[], gap: number): Strip {
  const shown = strips.filter((part) => part.height > 0);
  const tops = edgesOf(shown.map((part) => part.height + gap));
  return { ...layered(...shown.map((part, i) => placed(part, 0, tops[i]))), height: Math.max(0, tops.at(-1)! - gap) };
}
