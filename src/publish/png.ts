/** Rasterises an SVG off the main thread. */
export async function toPng(svg: string, width: number): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const fitTo = { mode: "width", value: Math.round(width) } as const;
  return (await renderAsync(svg, { fitTo, font: { loadSystemFonts: false }, logLevel: "off" })).asPng();
}
