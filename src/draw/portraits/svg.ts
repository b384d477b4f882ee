import { portraitNamed } from "../../puzzle/plan/portrait.ts";
import { artSvg } from "../art-svg.ts";
import { portraitArtwork } from "./artwork.ts";
import { PORTRAIT_PARTS } from "./parts.ts";

/** A portrait as an SVG file, if the name is a portrait's. It needs no disk, but the parts weigh about 50 kB. */
export function portraitSvg(name: string, colour = true): string | undefined {
  const portrait = portraitNamed(name);
  if (!portrait) return undefined;
  const { width, height, art } = portraitArtwork(portrait, colour, PORTRAIT_PARTS);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${artSvg(art, () => "", name)}</svg>`;
}
