// A document's pages as images, with no browser.
import type { Art, Frame } from "../../draw/frame.ts";
import type { Typecase } from "../../draw/lettering.ts";
import { svgOf, type SvgOptions } from "../../draw/svg.ts";
import { glyphsSvg } from "./glyphs.ts";

/** One page, with its type as outlines and its pictures inside. */
export const pageSvg = (page: Frame, typecase: Typecase, pictures?: SvgOptions["pictures"]): Promise<string> =>
  svgOf(page, typecase, { pictures, lettering: glyphsSvg });

export function onWhite(page: Frame): Frame {
  const paper: Art = { kind: "shape", path: `M-1-1H${page.width + 1}V${page.height + 1}H-1Z`, ink: { fill: "#fff" } };
  return { ...page, art: [paper, ...page.art] };
}
