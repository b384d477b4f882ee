import { contrast, mix } from "../../../base/colour.ts";
import { clipped, layered, placed } from "../../../draw/frame.ts";
import { rectangle } from "../../../draw/geometry.ts";
import { HOUSE_WIDTH, houses, skyline } from "../art/houses.ts";
import { sparkle } from "../art/icons.ts";
import { between, block, polygon, coverShape, times } from "../art/shapes.ts";
import { PAPER, brightOn } from "../palette.ts";
import { OVER, SERIF, WIDTH, foot, footHeight, ground, heading, seal, type Canvas, type Front } from "./parts.ts";

/** The scene is this much wider than the front. Beyond that, it only runs on. */
const RIM = 20;

/** The five houses at dusk, behind a zebra crossing. */
export function streetFront(canvas: Canvas): Front {
  const { height, words, palette, random } = canvas;
  const { main, deep, accent } = palette;
  const floor = height - footHeight(words);
  const kerb = floor - 52;
  const storeys = kerb > 655 ? 3 : 2;
  // On a square page the houses shrink, to leave the title its sky.
  const scale = Math.min(1, (kerb - 230) / (164 + 56 * storeys));
  const roofs = kerb - (164 + 56 * storeys) * scale;
  // Yellow and orange turn to mud when darkened, so they reach the night by way of a sunset red.
  const pale = contrast(main, PAPER) < 3;
  const night = pale ? deep : mix(deep, main, 0.16);
  const dusk = pale ? "#c2334d" : mix(night, main, 0.5);
  const sky = [mix(night, dusk, 0.35), mix(night, dusk, 0.7), dusk, mix(dusk, main, 0.5), main];
  const glow = sky.map((colour, i) => {
    const top = roofs - 20 + i * 34;
    return coverShape(
      `M${-OVER} ${top + 50}H${-RIM}Q300 ${top - 50} ${WIDTH + RIM} ${top + 50}H${WIDTH + OVER}V${kerb}H${-OVER}Z`,
      colour,
    );
  });
  // Stars keep to the edges, clear of the title.
  const stars = times(14, (i) => {
    const x = between(random, 10, 28);
    const y = 14 + (Math.floor(i / 2) + between(random, 0, 0.7)) * ((roofs - 70) / 7);
    return placed(sparkle(i % 3 ? PAPER : "#ffd95e"), i % 2 ? x : WIDTH - x, y, between(random, 0.06, 0.19));
  });
  const crossing = times(7, (i) => {
    const [near, far] = [(i - 3) * 84, (i - 3) * 64];
    return polygon([
      [300 + far - 18, kerb + 17],
      [300 + far + 18, kerb + 17],
      [300 + near + 24, floor],
      [300 + near - 24, floor],
    ]);
  });
  const town = skyline(WIDTH + 2 * RIM, kerb - roofs - 110 * scale, mix(dusk, deep, 0.45), random);
  const style = { face: SERIF, colour: PAPER, last: brightOn(night, palette), under: PAPER };
  const drawing = layered(
    ground(height, night),
    ...glow,
    ...stars,
    clipped(
      rectangle(-OVER, 0, WIDTH + 2 * OVER, kerb),
      [-1, 0, 1].map((turn) => placed(town, turn * (WIDTH + 2 * RIM) - RIM, kerb)),
    ),
    placed(houses(storeys, palette, random), (WIDTH - 5 * HOUSE_WIDTH * scale) / 2, kerb, scale),
    block(-OVER, kerb, WIDTH + 2 * OVER, 60, deep),
    block(-OVER, kerb, WIDTH + 2 * OVER, 9, mix(deep, PAPER, 0.55)),
    foot(canvas, deep),
    coverShape(crossing.join(""), PAPER),
    heading(canvas, { x: 46, y: 42, width: WIDTH - 92, height: roofs - 104 }, style),
    placed(seal(canvas, accent), 522, roofs - 2, 0.84, 9),
  );
  return { ...drawing, ground: night };
}
