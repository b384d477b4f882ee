// A front, fitted to what its printer and its series leave of the panel.
import { InputError } from "../../base/errors.ts";
import { BEFORE, layered, placed, type Frame, type Text } from "../../draw/frame.ts";
import type { Rect } from "../../draw/geometry.ts";
import type { Measurer } from "../../draw/measurer.ts";
import { runsOf } from "../../draw/runs.ts";
import type { Printer } from "../printers.ts";
import { reachOf } from "./fit.ts";
import { drawFront } from "./front.ts";
import type { FrontImage } from "./fronts/picture.ts";
import type { Palette } from "./palette.ts";
import { asOneOfSet, seriesBand } from "./series.ts";
import type { CoverFacts } from "./words.ts";
import { WIDTH } from "./fronts/parts.ts";

type Size = Pick<Rect, "width" | "height">;
type Sides = Record<"left" | "top" | "right" | "bottom", number>;

const SIDES = ["left", "top", "right", "bottom"] as const;
/** The drawing changes with its size, so its text is measured again, this many times at most. */
const TRIES = 5;
/** A width, as a share of the height, at which every design has room. */
const SQUAT = 0.95;

/** How near the texts come to each edge. */
function clearances(texts: readonly Text[], { width, height }: Size, measurer: Measurer): Sides {
  const corners = texts
    .flatMap((text) => runsOf(text, measurer))
    .flatMap(({ words, face, size, x, y, align, angle = 0 }) => {
      const [length, { above, below }] = [measurer.width(words, face) * size, reachOf(words)];
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180));
      // Letters may lean a little out of their widths.
      const [start, lean] = [-length * BEFORE[align], size * 0.05];
      return [start - lean, start + length + lean].flatMap((along) =>
        [-above * size - lean, below * size + lean].map((down) => [
          x + along * cos - down * sin,
          y + along * sin + down * cos,
        ]),
      );
    });
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: width - Math.max(...xs),
    bottom: height - Math.max(...ys),
  };
}

/** The front of a panel of this size. Where its text would come too near an edge, the design is drawn further in. */
export function frontPanel(
  facts: CoverFacts,
  size: Size,
  { coverSafety, hinge, bleed }: Printer,
  measurer: Measurer,
  image?: FrontImage,
): Frame & { ground: string; palette: Palette } {
  const book = asOneOfSet(facts);
  const unit = size.width / WIDTH;
  const needed: Sides = { left: hinge, top: coverSafety, right: coverSafety, bottom: coverSafety };
  const margin = Math.max(36 * unit, hinge + 1, coverSafety + 1);
  const row = {
    x: margin,
    y: Math.max(20 * unit, coverSafety),
    width: size.width - 2 * margin,
    height: Math.max(18, 30 * unit),
  };
  const banded = book.series && book.settings.lettering !== false;
  const inset: Sides = { left: 0, top: banded ? row.y + row.height : 0, right: 0, bottom: 0 };
  for (let tries = 1; ; tries++) {
    const { left, top, right, bottom } = inset;
    const trim = { name: "front", width: size.width - left - right, height: size.height - top - bottom };
    const area = { x: -left, y: -top - bleed, width: size.width + bleed, height: size.height + 2 * bleed };
    let drawn: ReturnType<typeof drawFront>;
    try {
      drawn = drawFront(book, trim, measurer, image && { ...image, area }, right);
    } catch (error) {
      // Not every design has room for its words in a space that is wider than it is high.
      if (!(error instanceof InputError) || trim.width <= trim.height + 1) throw error;
      inset.left = inset.right = (size.width - trim.height * SQUAT) / 2;
      continue;
    }
    const { ground, palette, ...front } = drawn;
    const drawing = placed(front, left, top);
    const clear = clearances(drawing.texts, size, measurer);
    const short = SIDES.filter((side) => clear[side] < needed[side]);
    if (short.length === 0 || tries >= TRIES) {
      const band = banded ? seriesBand(book, row, margin + bleed + 1, palette, measurer) : [];
      return { ...layered(drawing, band), width: size.width, height: size.height, ground, palette };
    }
    for (const side of short) inset[side] += needed[side] - clear[side] + 1;
    // The design stays centred.
    inset.left = inset.right = Math.max(inset.left, inset.right);
  }
}
