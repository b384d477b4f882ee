import { clipped, layered, placed, type Frame } from "../../draw/frame.ts";
import { rectangle } from "../../draw/geometry.ts";
import type { Measurer } from "../../draw/type.ts";
import { coverSize, spineWidth, type Volume } from "../volume.ts";
import { block } from "./art/shapes.ts";
import { drawBack } from "./back.ts";
import { drawFront } from "./front.ts";
import type { FrontImage } from "./fronts/picture.ts";
import { inkOn } from "./palette.ts";
import { spineLines } from "./spine.ts";
import type { CoverFacts } from "./words.ts";

/** Back, spine and front on one sheet, in points from the corner of the bleed. */
export function drawWrap(book: CoverFacts, volume: Volume, measurer: Measurer, image?: FrontImage): Frame {
  const { trim } = volume;
  const { bleed } = volume.printer;
  const { width, height } = coverSize(volume);
  const spine = spineWidth(volume);
  const front = drawFront(book, trim, measurer, image);
  const { ground, palette } = front;
  const panel = rectangle(0, -2 * bleed, trim.width + 2 * bleed, height + 2 * bleed);
  const lettering = spineLines(book, volume, inkOn(ground, palette), measurer);
  const drawing = layered(
    block(-1, -1, width + 2, height + 2, ground),
    placed(drawBack(book, volume, ground, palette, measurer), bleed, bleed),
    placed(lettering, bleed + trim.width + spine / 2, bleed, 1, 90),
    placed(clipped(panel, front), bleed + trim.width + spine, bleed),
  );
  return { width, height, ...drawing };
}
