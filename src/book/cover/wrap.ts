import { rectangle } from "../../draw/geometry.ts";
import { RULES, coverSize, spineWidth, type Binding } from "../printers.ts";
import { drawBack } from "./back.ts";
import { drawFront } from "./front.ts";
import type { Picture } from "./fronts/picture.ts";
import { inkOn } from "./palette.ts";
import { block, clipped, placed, sceneOf, type Measure, type Scene } from "./art/shapes.ts";
import { spineLines } from "./spine.ts";
import type { CoverFacts } from "./words.ts";

/** Back, spine and front on one sheet, in points from the corner of the bleed. */
export function drawWrap(book: CoverFacts, binding: Binding, measure: Measure, picture?: Picture): Scene {
  const { trim } = binding;
  const { bleed } = RULES;
  const { width, height } = coverSize(binding);
  const spine = spineWidth(binding);
  const front = drawFront(book, trim, measure, picture);
  const { ground, palette } = front;
  const panel = rectangle(0, -2 * bleed, trim.width + 2 * bleed, height + 2 * bleed);
  const lettering = sceneOf(spineLines(book, binding, inkOn(ground, palette), measure));
  return sceneOf(
    block(-1, -1, width + 2, height + 2, ground),
    placed(drawBack(book, trim, ground, palette, measure), bleed, bleed),
    placed(lettering, bleed + trim.width + spine / 2, bleed, 1, 90),
    placed({ ...front, art: clipped("front", panel, front.art) }, bleed + trim.width + spine, bleed),
  );
}
