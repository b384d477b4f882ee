import type { Sharp } from "sharp";

/**
 * Rasterises an SVG off the main thread. sharp encodes it, since resvg would do so on the main one, and slowly. An
 * `opaque` one is on white.
 */
export async function rasterise(svg: string, width: number, opaque = false): Promise<Sharp> {
  const [{ renderAsync }, { default: sharp }] = await Promise.all([import("@resvg/resvg-js"), import("sharp")]);
  const fitTo = { mode: "width", value: Math.round(width) } as const;
  const background = opaque ? "#fff" : undefined;
  const image = await renderAsync(svg, { fitTo, background, font: { loadSystemFonts: false }, logLevel: "off" });
  const raw = { width: image.width, height: image.height, channels: 4, premultiplied: !opaque } as const;
  return opaque ? sharp(image.pixels, { raw }).removeAlpha() : sharp(image.pixels, { raw });
}

export const toPng = async (svg: string, width: number): Promise<Uint8Array> =>
  (await rasterise(svg, width)).png().toBuffer();
