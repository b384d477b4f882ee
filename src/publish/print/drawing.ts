import { framesOf } from "../../book/page/frames.ts";
import { INCH } from "../../book/trims.ts";
import { prepareCutting } from "../../prepare/cutting.ts";
import type { World } from "../../prepare/world.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { rasterise } from "../png.ts";
import { pageSvg } from "./images.ts";

/** What is written on, such as a plan with its legend, as a PNG for a document to hold. Widths are in points. */
export async function drawingOf(
  world: World,
  puzzle: AnyPuzzle,
  colour: boolean,
  dpi: number,
  asked?: number,
): Promise<{ png: Buffer; width: number; shape: number }> {
  const { puzzle: bound, typecase } = prepareCutting(world, puzzle, colour, asked, "grid");
  const [frame] = framesOf(bound);
  const image = await rasterise(await pageSvg(frame, typecase), (frame.width * dpi) / INCH, true);
  // Its colours are flat, so a palette loses nothing and makes it far smaller.
  const png = await image.png({ palette: true, dither: 0, effort: 3 }).toBuffer();
  return { png, width: frame.width, shape: frame.width / frame.height };
}
