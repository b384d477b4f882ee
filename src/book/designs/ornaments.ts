import { encode } from "uqr";
import { GRADES, type Rating } from "../../puzzle/grade.ts";
import { randomFrom } from "../../base/random.ts";
import { rectangle, rounded, type Rect } from "../../draw/geometry.ts";
import { shape, type Box, type InkedBox } from "../page/boxes.ts";
import { scale } from "./parts.ts";

const points = (...lengths: number[]): string => lengths.map(rounded).join(" ");

/** A dot for each grade, filled up to this one. */
export function pips(grade: Rating, x: number, y: number, size: number): Box[] {
  // Four curves make a circle. The browser would turn two arcs into sixteen.
  const [r, near, far] = [0.5, 0.276, 0.224].map((share) => rounded(size * share));
  const circle = `c0 ${-near} ${far} ${-r} ${r} ${-r}s${r} ${far} ${r} ${r}s${-far} ${r} ${-r} ${r}s${-r} ${-far} ${-r} ${-r}z`;
  const rect = { x, y, width: size * (1.5 * GRADES.length - 0.5), height: size };
  return scale(grade, rect, (at) => `M${points(at * size * 1.5, r)}${circle}`);
}

/** A band of zebra stripes, which taper in turn from its top and its bottom edge. */
export function stripes(rect: Rect, seed: string): InkedBox {
  const random = randomFrom("stripes", seed);
  const { width, height } = rect;
  const count = Math.round(width / Math.max(6, height / 7.5));
  const pitch = width / (count + 0.6);
  const phase = random() * 6;
  const steps = Math.ceil(Math.sqrt(height) * 2.2);
  let path = "";
  for (let index = 0; index < count; index++) {
    const x = (index + 0.8) * pitch;
    // The sway dies away towards the ends, so that the band keeps straight sides.
    const room = Math.min(1, (Math.min(x, width - x) - pitch * 0.8) / (pitch * 3));
    const sway = (height / 7.5) * room * (1.5 + 0.9 * Math.sin(index * 0.3 + phase));
    const [half, reach] = [pitch * (0.42 + 0.16 * random()), 0.72 + 0.28 * random()];
    let [down, up] = ["", ""];
    for (let step = 0; step <= steps; step++) {
      const depth = index % 2 === 0 ? (step / steps) * reach : 1 - (step / steps) * reach;
      const middle = x + sway * Math.sin((depth - 0.5) * 5 + Math.sin(index * 0.17 + phase)) * 0.6;
      const side = half * (1 - (step / steps) ** 1.5);
      down += ` ${rounded(middle - side)} ${rounded(depth * height)}`;
      up = ` ${rounded(middle + side)} ${rounded(depth * height)}${up}`;
    }
    path += `M${down}${up}z`;
  }
  return shape("solid", path, rect);
}

/** Half a millimetre, which a phone reads from paper. */
const MODULE = 1.5;

/** A QR code with its top right corner at (right, 0). On screen it is a link too. */
export function qrCode(url: string, right: number): Box[] {
  const { data, size } = encode(url, { ecc: "L", border: 0 });
  let path = "";
  data.forEach((row, y) => {
    for (const run of row.map(Number).join("").matchAll(/1+/g))
      path += rectangle(run.index * MODULE, y * MODULE, run[0].length * MODULE, MODULE);
  });
  const rect = { x: right - size * MODULE, y: 0, width: size * MODULE, height: size * MODULE };
  return [shape("solid", path, rect), { kind: "link", to: { url }, ...rect }];
}
