import { mix } from "../../../base/colour.ts";
import { layered, placed } from "../../../draw/frame.ts";
import { disc } from "../art/shapes.ts";
import { rays } from "../art/stripes.ts";
import { zebraPicture } from "../art/zebra.ts";
import { PAPER, inkOn } from "../palette.ts";
import { SERIF, WIDTH, foot, footHeight, ground, heading, seal, type Canvas, type Front } from "./parts.ts";

/** A zebra leans in before a rising sun. */
export function zebraFront(canvas: Canvas): Front {
  const { height, beyond, words, palette, random } = canvas;
  const { main, deep, accent, second } = palette;
  const floor = height - footHeight(words);
  const top = floor * 0.44;
  const scale = Math.min(0.88, (floor - top) / 470);
  // The neck's cut end stays past the bleed.
  const [left, head] = [WIDTH + beyond + 20 - 660 * scale, top + 40 * scale];
  const [sunX, sunY] = [left + 270 * scale, head + 260 * scale];
  const ink = inkOn(main, palette);
  const picture = layered(
    placed(rays(18, 1200, mix(main, PAPER, 0.1), random()), sunX, sunY),
    disc(sunX, sunY, 250 * scale, accent),
    placed(zebraPicture(palette, random), left, head, scale),
    placed(seal(canvas, second), 104, top + 84, 1, -9),
  );
  const style = { face: SERIF, colour: ink, under: ink, shadow: ink === PAPER ? deep : PAPER };
  const title = heading(canvas, { x: 40, y: 40, width: WIDTH - 80, height: top - 50 }, style);
  return { ...layered(ground(height, main), picture, title, foot(canvas, deep)), ground: main };
}
