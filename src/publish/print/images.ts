// A document's pages as images, with no browser.
import { extname } from "node:path";
import type { Art, Frame } from "../../draw/frame.ts";
import type { Typecase } from "../../draw/lettering.ts";
import { bitmapsIn } from "../../draw/pictures/gallery.ts";
import { svgOf } from "../../draw/svg.ts";
import type { Document } from "./press.ts";

const typeOf = (name: string): string =>
  `image/${extname(name).slice(1).toLowerCase().replace("svg", "svg+xml").replace("jpg", "jpeg")}`;

/** One page on white paper, with its type as outlines and its pictures inside. */
export async function pageSvg(page: Frame, typecase: Typecase, makers: Document["pictures"] = {}): Promise<string> {
  const pictures: Record<string, string> = {};
  for (const { name } of bitmapsIn(page.art).filter((picture) => Object.hasOwn(makers, picture.name)))
    pictures[name] = `data:${typeOf(name)};base64,${Buffer.from(await makers[name]()).toString("base64")}`;
  const paper: Art = { kind: "shape", path: `M-1-1H${page.width + 1}V${page.height + 1}H-1Z`, ink: { fill: "#fff" } };
  return svgOf({ ...page, art: [paper, ...page.art] }, typecase, { pictures });
}
