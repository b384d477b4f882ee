import { layered, placed } from "../../../draw/frame.ts";
import { stroke, svg } from "../art/shapes.ts";
import { hide } from "../art/stripes.ts";
import { fit } from "../fit.ts";
import { PAPER, inkOn } from "../palette.ts";
import { BOLD, LEAST, SERIF, WIDTH, foot, footHeight, ground, seal, type Canvas, type Front } from "./parts.ts";

const RADIUS = 236;

/** The title, seen through a keyhole in a zebra's hide. */
export function keyholeFront(canvas: Canvas): Front {
  const { height, words, palette, random, measurer } = canvas;
  const { main, deep, accent } = palette;
  const floor = height - footHeight(words);
  const centre = RADIUS + Math.max(20, 36 + (floor - 660) * 0.22);
  const waist = centre + Math.sqrt(RADIUS ** 2 - 104 ** 2);
  const hole = svg`M196 ${waist}A${RADIUS} ${RADIUS} 0 1 1 404 ${waist}L470 ${floor + 20}H130Z`;
  const ink = inkOn(main, palette);
  const large = { face: SERIF, colour: ink, size: 140, least: LEAST, leading: 0.98 };
  const title = fit(words.title, { x: 112, y: centre - 146, width: 376, height: 236 }, large, measurer);
  const small = { face: BOLD, colour: ink, size: 26, least: LEAST, leading: 1.15, drop: 0 };
  const subtitle = fit(words.subtitle, { x: 150, y: title.bottom + 20, width: 300, height: 68 }, small, measurer);
  const drawing = layered(
    ground(height, PAPER),
    hide(WIDTH, height, 62, deep, random),
    stroke(hole, deep, 40),
    stroke(hole, accent, 22),
    stroke(hole, deep, 6, main),
    foot(canvas, deep),
    title.lines,
    subtitle.lines,
    // A square page leaves the seal no room under the title.
    floor - waist < 125
      ? placed(seal(canvas, accent), WIDTH - 92, floor - 72, 0.9, 8)
      : placed(seal(canvas, accent), 300, (waist + floor) / 2 - 8, Math.min(1.35, (floor - waist) / 160)),
  );
  return { ...drawing, ground: main };
}
