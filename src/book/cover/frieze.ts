// The band along the head of the back.
import { mix } from "../../base/colour.ts";
import { randomFrom } from "../../base/random.ts";
import { clipped, layered, placed, type Drawing } from "../../draw/frame.ts";
import { rectangle } from "../../draw/geometry.ts";
import { panelsOf } from "../volume.ts";
import { cross, sparkle, tick } from "./art/icons.ts";
import { motifAt, roundel } from "./art/motifs.ts";
import { block, times } from "./art/shapes.ts";
import { hide } from "./art/stripes.ts";
import { WIDTH } from "./fronts/parts.ts";
import { PAPER, brightOn } from "./palette.ts";
import { designOfCover, motifsOf, type Jacket } from "./words.ts";

const PLACES = 7;

/** Stripes go with a zebra's front, unless the recipe names motifs. Any other has its motifs, or ticks and crosses. */
export function drawFrieze({ book, volume, palette, measurer }: Jacket, margin: number): Drawing & { bottom: number } {
  const [{ width }, { deep, accent }] = [panelsOf(volume).back, palette];
  const [unit, over] = [width / WIDTH, volume.printer.bleed + 1];
  const band = (bottom: number, fill: string): Drawing =>
    layered(block(-over, -over, width + over, bottom + over, fill));
  const { motifs: named, image } = book.settings;
  if (!named && !image && ["zebra", "keyhole"].includes(designOfCover(book))) {
    const [bottom, reach] = [30 * unit, Math.max(30, over / unit)];
    // A strip from one flank of a hide, turned on its side.
    const flank = hide(600, 670 + reach, 44, deep, randomFrom(book.seed, "back"));
    const stripes = placed(flank, -reach * unit, 215 * unit, unit, -90);
    const edge = rectangle(-over, -over, width + over, bottom + over);
    const rule = block(-over, bottom - 1, width + over, 4 * unit, deep);
    return { ...layered(clipped(edge, band(bottom, PAPER), stripes), rule), bottom };
  }
  const [motifs, bright] = [motifsOf(book), brightOn(deep, palette)];
  const radius = 23 * unit;
  const y = Math.max(14 * unit, 12) + radius;
  const pitch = (width - 2 * margin - 2 * radius) / (PLACES - 1);
  const places = times(PLACES, (i) => {
    const mark = placed(i % 3 ? cross(PAPER) : tick(bright), 0, 0, 0.4 * unit);
    const art = motifs ? roundel(motifAt(motifs, i), radius, mix(PAPER, accent, 0.2), measurer) : mark;
    const between = i > 0 ? placed(sparkle(bright), -pitch / 2, 0, 0.13 * unit) : [];
    return placed([art, between], margin + radius + i * pitch, y);
  });
  const bottom = y + radius + 9 * unit;
  return {
    ...layered(band(bottom, deep), block(-over, bottom - 1, width + over, 3 * unit, bright), ...places),
    bottom,
  };
}
