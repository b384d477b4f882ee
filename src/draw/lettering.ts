import satori from "satori";
import type { Line, Scene } from "../book/cover/art/shapes.ts";
import { rounded } from "./geometry.ts";
import type { Cut, Typecase } from "../publish/fonts/typecase.ts";

/** satori rounds boxes to whole pixels and outlines to tenths, so it works this much larger. */
const ZOOM = 10;

const element = (style: Record<string, string | number>, children?: unknown): unknown => ({
  type: "div",
  props: { style: { display: "flex", ...style }, children },
});

/** A row that is centred on the line's anchor. An empty strut in it holds the baseline, whatever the fonts. */
function row(line: Line, cuts: readonly Cut[], reach: number): unknown {
  const size = line.size * ZOOM;
  const strut = Math.ceil(size * 2);
  const justifyContent = { left: "flex-start", centre: "center", right: "flex-end" }[line.align];
  const before = { left: 0, centre: reach / 2, right: reach }[line.align];
  const box = { position: "absolute", left: line.x * ZOOM - before, top: line.y * ZOOM - strut, width: reach };
  const turn = line.angle
    ? { transform: `rotate(${line.angle}deg)`, transformOrigin: `${before}px ${strut}px` }
    : undefined;
  const type = {
    fontFamily: cuts.map((cut) => cut.name).join(","),
    fontSize: size,
    letterSpacing: (line.face.spacing ?? 0) * size,
    color: line.colour,
    whiteSpace: "pre",
  };
  return element({ ...box, ...turn, justifyContent, alignItems: "baseline" }, [
    element({ width: 0, height: strut }),
    element(type, line.text),
  ]);
}

/** satori writes live text a word at a time, which loses the kerning between words. This joins each line up again. */
function joined(type: string): string {
  let last = { end: NaN, look: "" };
  const piece = /(<\/text>)?<text x="([^"]*)" (y="[^"]*") width="([^"]*)" height="([^"]*)"([^>]*)>/g;
  return type.replace(piece, (whole, before?: string, ...[x, y, width, height, rest]: string[]) => {
    // Kerning moves a piece a little. Two lines on one baseline are a table's cell apart.
    const follows = before && y + rest === last.look && Math.abs(Number(x) - last.end) < Number(height) / 4;
    last = { end: Number(x) + Number(width), look: y + rest };
    return follows ? "" : whole;
  });
}

export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** Keeps the type as text and embeds its fonts, for a PDF. Otherwise it becomes outlines. */
  readonly liveText?: boolean;
}

/** A scene as one SVG that needs no other file. satori shapes and sets the type. */
export async function renderScene(
  scene: Scene,
  typecase: Typecase,
  { width, height, liveText }: Sheet,
): Promise<string> {
  const lines = scene.lines.filter((line) => line.text !== "");
  const cutsOfLines = lines.map((line) => typecase.cutsFor(line.text, line.face));
  const cuts = [...new Set(cutsOfLines.flat())];
  const size = { width: Math.ceil(width) * ZOOM, height: Math.ceil(height) * ZOOM };
  const rows = lines.map((line, index) => row(line, cutsOfLines[index], 2 * Math.max(size.width, size.height)));
  const fonts = cuts.map(({ name, data }) => ({ name, data }));
  const tree = element(size, rows) as Parameters<typeof satori>[0];
  const set = rows.length > 0 ? await satori(tree, { ...size, fonts, embedFont: !liveText }) : "";
  // satori writes a mask for every box, though none is used.
  const type = set.replace(/^<svg[^>]*>|<\/svg>$|<mask .*?<\/mask>/g, "");
  const faces = cuts.map(
    ({ name, data }) =>
      `@font-face{font-family:${name};src:url(data:;base64,${liveText ? data.toString("base64") : ""})}`,
  );
  const [across, down] = [rounded(width), rounded(height)];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}">` +
    (liveText ? `<style>${faces.join("")}text{white-space:pre;text-rendering:geometricPrecision}</style>` : "") +
    `${scene.art}<g transform="scale(${1 / ZOOM})">${liveText ? joined(type) : type}</g></svg>`
  );
}

/** Rasterises off the main thread. */
export async function toPng(svg: string, width: number): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const fitTo = { mode: "width", value: Math.round(width) } as const;
  return (await renderAsync(svg, { fitTo, font: { loadSystemFonts: false }, logLevel: "off" })).asPng();
}
