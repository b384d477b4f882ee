import { layered, placed, type Picture } from "../../../draw/frame.ts";
import type { Rect } from "../../../draw/geometry.ts";
import { block } from "../art/shapes.ts";
import { PAPER, brightOn } from "../palette.ts";
import { SERIF, WIDTH, foot, footHeight, ground, heading, seal, type Canvas, type Front } from "./parts.ts";

/** The user's own picture, upright: its name and its size in pixels. It is to reach `bleed` points past the trim. */
export interface FrontImage {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly bleed: number;
  /** What it is to fill, in points from the front's corner, where that is more than the front and its bleed. */
  readonly area?: Rect;
}

/** Points to a pixel when an image fills a front of this size, with the bleed on its three cut edges. */
export const imageScale = (image: FrontImage, width: number, height: number): number =>
  Math.max((width + image.bleed) / image.width, (height + 2 * image.bleed) / image.height);

/** The picture fills the front and is cropped evenly. The title stands on a plate, so it reads on anything. */
export function pictureFront(canvas: Canvas, image: FrontImage, unit: number, lettering: boolean): Front {
  const { height, words, palette } = canvas;
  const { main, deep, accent } = palette;
  const { bleed } = image;
  const area = image.area ?? { x: 0, y: -bleed, width: WIDTH * unit + bleed, height: height * unit + 2 * bleed };
  const scale = Math.max(area.width / image.width, area.height / image.height) / unit;
  const x = (area.x + area.width / 2) / unit - (image.width * scale) / 2;
  const y = (area.y + area.height / 2) / unit - (image.height * scale) / 2;
  const picture: Picture = { kind: "picture", name: image.name, x: 0, y: 0, width: image.width, height: image.height };
  const art = [ground(height, main), placed(picture, x, y, scale)];
  if (!lettering) return { ...layered(art), ground: main };
  const tall = height * 0.3;
  const style = { face: SERIF, colour: PAPER, last: brightOn(deep, palette), under: PAPER };
  const drawing = layered(
    art,
    block(36, 36, WIDTH - 72, tall, deep, 10),
    heading(canvas, { x: 62, y: 60, width: WIDTH - 124, height: tall - 48 }, style),
    foot(canvas, deep),
    placed(seal(canvas, accent), 500, height - footHeight(words) - 88, 0.95, 8),
  );
  return { ...drawing, ground: main };
}
