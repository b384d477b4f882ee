import { placed, type Layer } from "../../../draw/frame.ts";
import type { Measurer } from "../../../draw/measurer.ts";
import { bitmapsIn, fitted } from "../../../draw/pictures/gallery.ts";
import { block, disc } from "./shapes.ts";

/** For a design that is made of motifs, in a book that has none. */
export const USUAL_MOTIFS = ["zebra", "house", "light-bulb", "puzzle-piece", "old-key", "hot-beverage"];

/** A picture around (0, 0). A bitmap's clear parts print white, so it gets a white mount. */
export function motifArt(name: string, side: number, { gallery }: Measurer): Layer {
  const artwork = gallery.artwork(name, true);
  const within = (length: number): ReturnType<typeof fitted> =>
    fitted(artwork, { x: -length / 2, y: -length / 2, width: length, height: length });
  if (bitmapsIn(artwork.art).length === 0) return within(side);
  const [photo, rim] = [within(side * 0.88), side * 0.04];
  const { x = 0, y = 0, width, height } = photo;
  return [block(x - rim, y - rim, width + 2 * rim, height + 2 * rim, "#fff", rim), photo];
}

/** A picture on a disc, so that it stands out on any ground. */
export const roundel = (name: string, radius: number, fill: string, measurer: Measurer): Layer => [
  disc(0, 0, radius, fill),
  placed(motifArt(name, radius * 1.42, measurer), 0, 0),
];

/** The motifs come round again as often as they are needed. */
export const motifAt = (motifs: readonly string[], index: number): string => motifs[index % motifs.length];
