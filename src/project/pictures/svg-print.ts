// A user's SVG prints as paths only if they look like a real renderer's picture of it. Otherwise that picture is printed.
import { InputError } from "../../base/errors.ts";
import { artSvg } from "../../draw/art-svg.ts";
import { damaged, openBitmap, type Bitmap } from "./own.ts";
import type { OwnSvg } from "./svg.ts";
import { openSvg, vectorsOf } from "./vectors.ts";

/** Draws an SVG in a browser, as a PNG of this size. */
export type DrawInBrowser = (svg: OwnSvg, width: number, height: number) => Promise<Uint8Array>;

export interface PrintableSvg {
  /** As resvg writes it, if that makes the same picture in flat inks. */
  readonly paths?: string;
  bitmap(): Promise<Bitmap>;
}

/** Along the longer side: enough for 300 dpi on the largest page. */
const DRAWN_PIXELS = 2700;
/** Both pictures are scaled down before they are compared, which evens out how renderers smooth an edge. */
const [SAMPLED, COMPARED] = [1152, 384];
/** Out of 255, and in pixels. Making light greys dark enough for a press changes less than this. */
const [SAME_COLOUR, STRAY_PIXELS] = [24, 4];
const MOST_PATH_TEXT = 10 * 1024 * 1024;

const sizeAt = ({ width, height }: OwnSvg, side: number): number[] =>
  [width, height].map((length) => Math.max(1, Math.round((length * side) / Math.max(width, height))));

function drawn(markup: string, [width, height]: number[]): Uint8Array {
  const size = `width="${width}" height="${height}"`;
  const stretched = markup.replace(/^<[^>]*[^/>]/, (tag) => `${tag.replace(/ (width|height)="[^"]*"/g, "")} ${size}`);
  return openSvg(stretched).render().asPng();
}

async function onWhite(png: Uint8Array, [width, height]: number[]): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  return sharp(png).flatten({ background: "#fff" }).resize(width, height, { fit: "fill" }).raw().toBuffer();
}

async function pathsMatch(svg: OwnSvg, paths: string, picture: Uint8Array): Promise<boolean> {
  const { width, height, art } = vectorsOf(paths, true);
  if (Math.abs((width * svg.height) / (height * svg.width) - 1) > 0.01) return false;
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${artSvg(art, () => "")}</svg>`;
  const size = sizeAt(svg, COMPARED);
  const [ours, theirs] = await Promise.all(
    [drawn(markup, sizeAt(svg, SAMPLED)), picture].map((png) => onWhite(png, size)),
  );
  return ours.filter((level, at) => Math.abs(level - theirs[at]) > SAME_COLOUR).length <= STRAY_PIXELS;
}

function plainMarkup({ name, markup }: OwnSvg): string {
  let plain: string;
  try {
    plain = openSvg(markup).toString();
  } catch (error) {
    throw damaged(name, ` (${(error as Error).message})`);
  }
  if (plain.length <= MOST_PATH_TEXT) return plain;
  throw new InputError(`The picture ${name} has too many shapes.`, "Simplify it, or save it as a PNG.");
}

export async function printableSvg(svg: OwnSvg, inBrowser: DrawInBrowser): Promise<PrintableSvg> {
  const plain = plainMarkup(svg);
  const [width, height] = sizeAt(svg, DRAWN_PIXELS);
  let full = svg.feature ? await inBrowser(svg, width, height) : undefined;
  const picture = full ?? drawn(svg.markup, sizeAt(svg, SAMPLED));
  const { default: sharp } = await import("sharp");
  const opacity = await sharp(picture).ensureAlpha().extractChannel("alpha").raw().toBuffer();
  if (!opacity.some(Boolean))
    throw new InputError(`The picture ${svg.name} draws nothing.`, "Open it in a browser to check, and save it again.");
  // A small label or photo could pass for stray pixels.
  const flat = !/<(\w+:)?(text|foreignObject|image)\b/.test(svg.markup) && (await pathsMatch(svg, plain, picture));
  return {
    paths: flat ? plain : undefined,
    bitmap: () => openBitmap(svg.name, (full ??= drawn(svg.markup, [width, height]))),
  };
}
