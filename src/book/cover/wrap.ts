import { rectangle } from "../grid.ts";
import { RULES, allowsSpineText, coverSize, spineWidth, type Binding } from "../rules.ts";
import { drawBack } from "./back.ts";
import { reachOf, tidy } from "./fit.ts";
import { drawFront } from "./front.ts";
import { BOLD, SERIF } from "./fronts/parts.ts";
import type { Picture } from "./fronts/picture.ts";
import { inkOn } from "./palette.ts";
import { block, clipped, placed, sceneOf, type Line, type Measure, type Scene } from "./scene.ts";
import type { CoverFacts } from "./words.ts";

const LARGEST_ON_SPINE = 30;
const SPINE_ENDS = 40;

/** The title and the author along (0, 0) to (length, 0). What would be under the least type size is left off. */
function spineLines(book: CoverFacts, binding: Binding, colour: string, measure: Measure): Line[] {
  if (!allowsSpineText(binding)) return [];
  const [title, author] = [tidy(book.title), tidy(book.author ?? "")];
  const length = binding.trim.height - 2 * SPINE_ENDS;
  for (const name of [author, ""]) {
    const { above, below } = reachOf(title + name);
    // Accents, brackets and stacked Thai marks pass the usual reach.
    const across = (spineWidth(binding) - 2 * RULES.spineSafety) / ((above + below) * 1.1 + 0.1);
    const along = length / (measure(title, SERIF) + (name ? measure(name, BOLD) + 2 : 0));
    const size = Math.min(LARGEST_ON_SPINE, across, along, spineWidth(binding) * 0.55);
    if (size < RULES.smallestType + 0.1) continue;
    const line = { size, colour, y: ((above - below) / 2) * size };
    if (!name) return [{ ...line, text: title, face: SERIF, x: binding.trim.height / 2, align: "centre" }];
    const spare = (along - size) * (length / along);
    const smaller = Math.max(RULES.smallestType + 0.1, size * 0.8);
    return [
      { ...line, text: title, face: SERIF, x: SPINE_ENDS + Math.min(spare, binding.trim.height * 0.1), align: "left" },
      {
        ...line,
        text: name,
        face: BOLD,
        size: smaller,
        y: (line.y * smaller) / size,
        x: SPINE_ENDS + length,
        align: "right",
      },
    ];
  }
  return [];
}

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
