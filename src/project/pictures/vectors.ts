// An SVG as a frame's art. resvg reads it, and writes it again as nothing but paths, groups and paints.
import { createRequire } from "node:module";
import { colord } from "colord";
import type { Art, Ink } from "../../draw/frame.ts";
import { rounded } from "../../draw/geometry.ts";
import type { Artwork } from "../../draw/pictures/gallery.ts";

type Resvg = typeof import("@resvg/resvg-js").Resvg;
type Matrix = readonly number[];

interface Element {
  readonly tag: string;
  readonly attributes: Partial<Record<string, string>>;
  readonly children: Element[];
}

/** The longer side of all artwork. */
export const SIDE = 64;
/** Presses need greys of 10%. */
const LIGHTEST = 224;

/** It has no fonts, and so leaves text out. */
export function openSvg(svg: string, width?: number): InstanceType<Resvg> {
  const resvg = createRequire(import.meta.url)("@resvg/resvg-js") as { Resvg: Resvg };
  const fitTo = width ? ({ mode: "width", value: width } as const) : undefined;
  return new resvg.Resvg(svg, { font: { loadSystemFonts: false }, logLevel: "off", fitTo });
}

function treeOf(plain: string): [root: Element, byId: Map<string | undefined, Element>] {
  const open: Element[] = [{ tag: "", attributes: {}, children: [] }];
  const byId = new Map<string | undefined, Element>();
  for (const [, closing, tag, rest] of plain.matchAll(/<(\/?)(\w+)([^>]*)>/g)) {
    if (closing) open.pop();
    else {
      const attributes = Object.fromEntries([...rest.matchAll(/([\w-]+)="([^"]*)"/g)].map((pair) => pair.slice(1)));
      const element = { tag, attributes, children: [] };
      byId.set(`url(#${attributes.id})`, element);
      open.at(-1)!.children.push(element);
      if (!rest.endsWith("/")) open.push(element);
    }
  }
  return [open[0].children[0], byId];
}

const numbersIn = (text: string): number[] => text.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];

function within([a, b, c, d, e, f]: Matrix, { attributes: { transform } }: Element): Matrix {
  const [g, h, i, j, k, l] = transform ? numbersIn(transform) : [1, 0, 0, 1, 0, 0];
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

/** A PDF has no quadratic curves, so those become cubic. */
function pathUnder([a, b, c, d, e, f]: Matrix, data = ""): string {
  let last = [0, 0];
  return data.replace(/([MLQCZ])([^MLQCZ]*)/g, (_, command: string, rest: string) => {
    let at = numbersIn(rest);
    if (command === "Q") at = [...[...last, at[2], at[3]].map((end, i) => (end + 2 * at[i % 2]) / 3), at[2], at[3]];
    if (at.length > 0) last = at.slice(-2);
    const moved = at.map((n, i) => rounded(i % 2 ? b * at[i - 1] + d * n + f : a * n + c * at[i + 1] + e));
    return (command === "Q" ? "C" : command) + moved.join(" ");
  });
}

/** Printers refuse transparency, so a gradient becomes its mean, a mask a cut, and what is see-through paler. */
export function vectorsOf(plain: string, colour: boolean): Omit<Artwork, "key"> {
  const [root, byId] = treeOf(plain);
  const [left, top, width, height] = numbersIn(root.attributes.viewBox!);
  const scale = SIDE / Math.max(width, height);

  const paintOf = (paint: string | undefined, opacity: number): string | undefined => {
    if (paint === undefined || paint === "none") return undefined;
    const stops = byId.get(paint)?.children.map(({ attributes }) => attributes["stop-color"] ?? "#000") ?? [paint];
    const [r, g, b] = (["r", "g", "b"] as const).map((channel) => {
      const mean = stops.reduce((sum, stop) => sum + colord(stop).toRgb()[channel], 0) / stops.length;
      return 255 - (255 - mean) * opacity;
    });
    const level = 0.3 * r + 0.59 * g + 0.11 * b;
    const grey = level > 245 ? 255 : Math.min(level, LIGHTEST);
    const neutral = !colour || Math.max(r, g, b) - Math.min(r, g, b) < 2;
    return colord(neutral ? { r: grey, g: grey, b: grey } : { r, g, b }).toHex();
  };
  const outlineOf = (element: Element, outer: Matrix): string => {
    const matrix = within(outer, element);
    return pathUnder(matrix, element.attributes.d) + element.children.map((child) => outlineOf(child, matrix)).join("");
  };
  const artOf = (element: Element, outer: Matrix, seen: number): Art[] => {
    const { tag, attributes: is, children } = element;
    const [matrix, opacity] = [within(outer, element), seen * Number(is.opacity ?? 1)];
    if (tag === "path" && is.visibility !== "hidden") {
      const [filled, lined] = ["fill", "stroke"].map((part) => opacity * Number(is[`${part}-opacity`] ?? 1));
      const zoom = Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));
      const [on, off = on] = numbersIn(is["stroke-dasharray"] ?? "").map((length) => rounded(length * zoom));
      // A faint wash would hide what it was meant to shade.
      const ink: Ink = {
        fill: filled < 0.35 ? undefined : paintOf(is.fill ?? "#000", filled),
        evenOdd: is["fill-rule"] === "evenodd" || undefined,
        stroke: lined < 0.35 ? undefined : paintOf(is.stroke, lined),
        width: Number(is["stroke-width"] ?? 1) * zoom,
        cap: [is["stroke-linecap"], is["stroke-linejoin"]].includes("round") ? "round" : undefined,
        dash: on === undefined ? undefined : [on, off],
      };
      return ink.fill || ink.stroke ? [{ kind: "shape", path: pathUnder(matrix, is.d), ink }] : [];
    }
    if (tag !== "g" && tag !== "svg") return [];
    const art = children.flatMap((child) => artOf(child, matrix, opacity));
    const cut = byId.get(is["clip-path"] ?? is.mask);
    if (!cut) return art;
    const clipsEvenOdd = cut.tag === "mask" || cut.children[0]?.attributes["clip-rule"] === "evenodd";
    return [{ kind: "group", art, clip: outlineOf(cut, matrix), clipsEvenOdd }];
  };
  const art = artOf(root, [scale, 0, 0, scale, -left * scale, -top * scale], 1);
  return { width: width * scale, height: height * scale, art };
}
