// A whole case on the back cover, set as a page would set it.
import { placed } from "../../draw/frame.ts";
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import type { SampleStyle, Strip } from "../cover/strips.ts";
import { bottomOf, isPrinted, slabOf, type Slab } from "../page/boxes.ts";
import { frameOfBoxes } from "../page/frames.ts";
import { layoutFor, text } from "../page/layout.ts";
import { parseTrim } from "../trims.ts";
import { onOnePage } from "./page.ts";
import { PlanSetter } from "./setter.ts";

/** Below 1, the finest lines would be too fine to print. */
const SCALES = [1.3, 1.15, 1];
/** A sample is tried with the eye as often as with a pencil. */
const LEAST_CELL = 18;

const bulkOf = ({ plan, clues, intro }: StoredPlan): number =>
  plan.map.length * 400 +
  clues.reduce((sum, clue) => sum + clue.text.length, intro.length / 2 + plan.things.length * 8);

/** The book's smallest case, with its rules. Its story goes if the room is short. */
export function planSample(puzzles: readonly StoredPlan[], height: number, style: SampleStyle): Strip | undefined {
  const { width, language, measurer, paperOf } = style;
  const puzzle = puzzles.reduce((best, next) => (bulkOf(next) < bulkOf(best) ? next : best));
  const page = layoutFor({ trim: parseTrim("6x9"), largePrint: false, colour: true, language, measurer, paperOf });
  for (const [story, guided, listed] of [
    [true, false, false],
    [false, false, false],
    [false, true, false],
    [false, true, true],
  ])
    for (const scale of SCALES) {
      const layout = { ...page, guided, width: width / scale, height: height / scale };
      const setter = new PlanSetter(layout, puzzle, story ? LEAST_CELL * 1.3 : LEAST_CELL);
      const top: Slab[] = [
        slabOf([text(layout, "title", puzzle.title)]),
        ...(story ? setter.story : []),
        ...setter.rules,
      ];
      const boxes = onOnePage(setter, top, listed)?.draw();
      if (boxes)
        return {
          ...placed(frameOfBoxes(layout, boxes.filter(isPrinted)), 0, 0, scale),
          height: bottomOf(boxes) * scale,
        };
    }
  return undefined;
}
