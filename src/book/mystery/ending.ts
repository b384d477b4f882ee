// The closing story and the finale's answer, on spreads that hold nothing else.
import { placed } from "../../draw/frame.ts";
import { say } from "../../words/language/say.ts";
import { designOf } from "../designs/designs.ts";
import { keeps } from "../interior.ts";
import type { Manuscript, NumberedPiece } from "../manuscript.ts";
import { anchor, bottomOf, drawingAt, isPrinted, moved, slabOf, type Box, type Slab } from "../page/boxes.ts";
import { flow } from "../page/flow.ts";
import { frameOfBoxes } from "../page/frames.ts";
import { phrase } from "../page/layout.ts";
import { isRightHand, type LoosePage } from "../page/pages.ts";
import { withoutVerdict } from "./key.ts";
import { stopPage } from "./stop.ts";
import { storySlabs, type BookMystery, ENDING_ANCHOR } from "./story.ts";
import type { KeyEntry } from "../parts/back.ts";
import type { BookLayout } from "../part.ts";

/** A page can be seen by leafing through, but not read when it is upside down. A screen cannot be turned round. */
const isTurned = (layout: BookLayout): boolean => layout.mirrored && !layout.upright;

/** The boxes turned round, in the part of the page below `top`. */
function upsideDown(layout: BookLayout, boxes: readonly Box[], top: number): Box[] {
  const [{ width }, height] = [layout, layout.height - top];
  const drawn = frameOfBoxes(layout, boxes.filter(isPrinted));
  return [drawingAt({ width, height, ...placed(drawn, width, height, 1, 180) }, 0, top)];
}

function finaleKey(
  layout: BookLayout,
  { settings, mystery }: Manuscript,
  { puzzle, number, steps }: NumberedPiece,
): Slab[] {
  const part = layout.paperOf(puzzle);
  const entry = (name: "answer" | "solution"): KeyEntry => ({
    heading: {
      anchor: `${name}-${number}`,
      title: phrase(layout, `mystery.ending.${name}`, { number }),
      references: [],
    },
    puzzle: withoutVerdict(layout, puzzle, mystery!.finale.ending),
  });
  return [
    ...(keeps(settings, "answers") ? part.answerKey(layout, [entry("answer")]) : []),
    ...(steps && keeps(settings, "solutions") ? part.solutionOf(layout, entry("solution"), steps, layout.width) : []),
  ];
}

/** From the page of this number on: a warning on a right-hand page, and whole spreads behind it. */
export function endingPages(
  layout: BookLayout,
  manuscript: Manuscript & { mystery: BookMystery },
  finale: NumberedPiece,
  first: number,
  filler: LoosePage,
): LoosePage[] {
  const title = phrase(layout, "mystery.ending.title");
  const warning = [
    phrase(layout, "mystery.ending.warning", { number: finale.number }),
    ...(isTurned(layout) ? [phrase(layout, "mystery.ending.turned")] : []),
  ].join(say(layout.language, "steps.space"));
  const stop = stopPage(layout, title, warning, [anchor(ENDING_ANCHOR, { title, depth: 0 })]);
  const heading = designOf(layout).heading(layout, title);
  const top = bottomOf(heading) + 13.5;
  const told = [storySlabs(layout, manuscript.mystery.ending), finaleKey(layout, manuscript, finale)].flatMap(
    (slabs) => (slabs.length > 0 ? flow({ ...layout, height: layout.height - top }, slabOf([]), slabs) : []),
  );
  const sealed = told.map((boxes): LoosePage => ({
    boxes: [...heading, ...(isTurned(layout) ? upsideDown(layout, boxes, top) : moved(boxes, 0, top))],
    furniture: "number",
  }));
  // A reader who turns the book round has the right-hand page on their left.
  const inOrder = isTurned(layout) ? sealed.map((page, index) => sealed[index ^ 1] ?? page) : sealed;
  return [...(isRightHand(first) ? [] : [filler]), stop, ...inOrder, ...(sealed.length % 2 === 0 ? [] : [filler])];
}
