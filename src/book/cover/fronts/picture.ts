import { RULES } from "../../printers.ts";
import { PAPER, brightOn } from "../palette.ts";
import { block, moved, placed, sceneOf } from "../art/shapes.ts";
import { SERIF, WIDTH, foot, footHeight, ground, heading, seal, type Canvas, type Front } from "./parts.ts";

/** The user's own image: SVG that draws it upright from (0, 0), a unit to a pixel. */
export interface Picture {
  readonly art: string;
  readonly width: number;
  readonly height: number;
}

/** Points to a pixel when a picture fills a front of this size, with the bleed on its three cut edges. */
export const pictureScale = (picture: Picture, width: number, height: number): number =>
  Math.max((width + RULES.bleed) / picture.width, (height + 2 * RULES.bleed) / picture.height);

/** The picture fills the front and is cropped evenly. The title stands on a plate, so it reads on anything. */
export function pictureFront(canvas: Canvas, picture: Picture, unit: number, lettering: boolean): Front {
  const { height, words, palette } = canvas;
  const { main, deep, accent } = palette;
  const scale = pictureScale(picture, WIDTH * unit, height * unit) / unit;
  const [x, y] = [(WIDTH + RULES.bleed / unit - picture.width * scale) / 2, (height - picture.height * scale) / 2];
  const art = ground(height, main) + moved(picture.art, x, y, scale);
  if (!lettering) return { ...sceneOf(art), ground: main };
  const tall = height * 0.3;
  const style = { face: SERIF, colour: PAPER, last: brightOn(deep, palette), under: PAPER };
  const scene = sceneOf(
    art,
    block(36, 36, WIDTH - 72, tall, deep, 10),
    heading(canvas, { x: 62, y: 60, width: WIDTH - 124, height: tall - 48 }, style),
    foot(canvas, deep),
    placed(seal(canvas, accent), 500, height - footHeight(words) - 88, 0.95, 8),
  );
  return { ...scene, ground: main };
}
