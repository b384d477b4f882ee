// The last step of a page's layout: its boxes become a frame, with every baseline in its place.
import { BEFORE, layered, placed, type Frame, type Text } from "../../draw/frame.ts";
import { lettersOf } from "../../draw/breaks.ts";
import { withEmojiDrawn } from "../../draw/pictures/emoji.ts";
import type { PrintedBox, TextBox } from "./boxes.ts";
import type { BoundPages } from "./pages.ts";
import { PIXEL, wholePixels, type PageType } from "./type.ts";
import type { Measurer } from "../../draw/measurer.ts";

/** In a column these stand upright, and all else lies on its side. */
const UPRIGHT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001\u3002\uff01\uff0c\uff10-\uff19\uff1f\uff21-\uff3a]/u;
/** How far a Chinese character reaches above its baseline, in ems. */
const EM_TOP = 0.88;

const nearestPixel = (length: number): number => Math.round(length / PIXEL) * PIXEL;

/** From the top of a line to its baseline, with the face's ascent and descent taken in whole pixels. */
function depthOf(measurer: Measurer, { face, size }: PageType, leading: number): number {
  const { ascent, descent } = measurer.extent(face);
  const [above, below] = [ascent, descent].map((ems) => nearestPixel(ems * size));
  // Descenders keep their room: where it was rounded down, the line rises by a pixel.
  return wholePixels((leading - above - below) / 2) + above - (below < descent * size ? PIXEL : 0);
}

/** Each line as a column that reads downwards. */
function stackedTexts(box: TextBox, type: PageType, measurer: Measurer): Text[] {
  const { face, size, colour } = type;
  const [pitch, step] = [box.leading ?? type.leading, nearestPixel(size)];
  return box.lines.flatMap((line, column) => {
    const runs: { upright: boolean; letters: string[] }[] = [];
    for (const letter of lettersOf(line)) {
      if (runs.at(-1)?.upright !== UPRIGHT.test(letter)) runs.push({ upright: UPRIGHT.test(letter), letters: [] });
      runs.at(-1)!.letters.push(letter);
    }
    const lengths = runs.map(({ upright, letters }) =>
      upright ? letters.length * step : measurer.width(letters.join(""), face) * size,
    );
    const x = box.x + (column + 0.5) * pitch;
    let end = box.y + (box.height - lengths.reduce((sum, length) => sum + length, 0)) * BEFORE[box.align ?? "left"];
    return runs.map(({ upright, letters }, index): Text => {
      const [look, top] = [{ face, size, colour }, end];
      end += lengths[index];
      return upright
        ? {
            ...look,
            lines: letters,
            x,
            y: nearestPixel(top + EM_TOP * size),
            align: "centre",
            room: pitch,
            leading: step,
          }
        : {
            ...look,
            lines: [letters.join("")],
            x: x - size / 3,
            y: top,
            align: "left",
            room: lengths[index],
            angle: 90,
          };
    });
  });
}

function textsOf(box: TextBox, type: PageType, measurer: Measurer): Text[] {
  if (box.turn === "stack") return stackedTexts(box, type, measurer);
  const { lines, x, y, width, height, align = "left", leading = type.leading, tab, size = type.size } = box;
  const { colour } = type;
  const depth = depthOf(measurer, type, leading) - nearestPixel(box.rise ?? 0);
  const place =
    box.turn === "up"
      ? { x: nearestPixel(x) + depth, y: nearestPixel(y + height) - height * BEFORE[align], room: height, angle: -90 }
      : { x: x + width * BEFORE[align], y: nearestPixel(y) + depth, room: width };
  // Kerning would carry a cell past the tab stop that its measured width leads to.
  const face = tab ? { ...type.face, kerning: false } : (box.face ?? type.face);
  const [tag, marker] = [box.tag === "label" ? undefined : box.tag, box.marker && { ...box.marker, face: type.marker }];
  return [{ lines, face, size, colour, align, leading, tag, marker, tab, ...place }];
}

export function frameOfBoxes(
  { trim, types, measurer, colour = false }: Pick<BoundPages, "trim" | "types" | "measurer" | "colour">,
  boxes: readonly PrintedBox[],
): Frame {
  const layers = boxes.map((box) =>
    box.kind === "text"
      ? textsOf(box, box.grown ?? types[box.type], measurer)
      : box.kind === "drawing"
        ? placed(box.frame, box.x, box.y)
        : box,
  );
  return withEmojiDrawn({ width: trim.width, height: trim.height, ...layered(layers) }, measurer, colour);
}

export const framesOf = (bound: BoundPages): Frame[] => bound.pages.map((boxes) => frameOfBoxes(bound, boxes));
