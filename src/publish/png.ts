import type { Sharp } from "sharp";

/** Rasterises an SVG off the main thread. sharp encodes it, since resvg would do so on the main one, and slowly. */
export async function rasterise(svg: string, width: number): Promise<Sharp> {
  const [{ renderAsync }, { default: sharp }] = await Promise.all([import("@resvg/resvg-js"), import("sharp")]);
  const fitTo = { mode: "width", value: Math.round(width) } as const;
  const image = await renderAsync(svg, { fitTo, font: { loadSystemFonts: false }, logLevel: "off" });
  return sharp(image.pixels, { raw: { width: image.width, height: image.height, channels: 4, premultiplied: true } });
}

export const toPng = async (svg: string, width: number): Promise<Uint8Array> =>
  (await rasterise(svg, width)).png().toBuffer();
