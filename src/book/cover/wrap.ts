import { clipped, layered, placed, type Frame } from "../../draw/frame.ts";
import { rectangle } from "../../draw/geometry.ts";
import { coverSize, panelsOf, type Volume } from "../volume.ts";
import { block } from "./art/shapes.ts";
import { drawBack } from "./back.ts";
import type { FrontImage } from "./fronts/picture.ts";
import { frontPanel } from "./panel.ts";
import { asOneOfSet } from "./series.ts";
import { drawSpine } from "./spine.ts";
import type { CoverFacts } from "./words.ts";
import type { Measurer } from "../../draw/measurer.ts";

/** Back, spine and front on one sheet, in points from the corner of the bleed. */
export function drawWrap(book: CoverFacts, volume: Volume, measurer: Measurer, image?: FrontImage): Frame {
  const { bleed } = volume.printer;
  const { width, height } = coverSize(volume);
  const panels = panelsOf(volume);
  const front = frontPanel(book, panels.front, volume.printer, measurer, image);
  const { ground, palette } = front;
  const jacket = { book: asOneOfSet(book), volume, ground, palette, measurer };
  const shown = rectangle(0, -2 * bleed, front.width + 2 * bleed, height + 2 * bleed);
  const drawing = layered(
    block(-1, -1, width + 2, height + 2, ground),
    placed(drawBack(jacket), bleed, bleed),
    placed(drawSpine(jacket), panels.spine.x + panels.spine.width / 2, bleed, 1, 90),
    placed(clipped(shown, front), panels.front.x, bleed),
  );
  return { width, height, ...drawing };
}
