import { artSvg } from "./art-svg.ts";
import type { Frame } from "./frame.ts";
import { rounded } from "./geometry.ts";
import { letteringSvg, type Typecase } from "./lettering.ts";

export interface SvgOptions {
  /** A data URL for each picture that the frame names. */
  readonly pictures?: Readonly<Record<string, string>>;
  /** Keeps the type as text and embeds its fonts, for a PDF. Otherwise it becomes outlines. */
  readonly liveText?: boolean;
}

/** A frame as one SVG that needs no other file. A unit of the frame is a pixel of the SVG. */
export async function svgOf(frame: Frame, typecase: Typecase, options: SvgOptions = {}): Promise<string> {
  const { pictures = {}, liveText = false } = options;
  const art = artSvg(frame.art, (name) => {
    if (!Object.hasOwn(pictures, name)) throw new RangeError(`The picture "${name}" was not given.`);
    return pictures[name];
  });
  const [width, height] = [frame.width, frame.height].map(rounded);
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${art}${await letteringSvg(frame, typecase, liveText)}</svg>`;
}
