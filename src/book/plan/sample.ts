// A whole case on the back cover, set as a page would set it.
import { placed } from "../../draw/frame.ts";
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import type { SampleStyle, Strip } from "../cover/strips.ts";
import { bottomOf, heightOf, isPrinted, slabOf, stacked, type Box, type Slab } from "../page/boxes.ts";
import { frameOfBoxes } from "../page/frames.ts";
import { layoutFor, numbered, text, type Layout } from "../page/layout.ts";
import { parseTrim } from "../trims.ts";
import { onOnePage } from "./page.ts";
import { PlanSetter } from "./setter.ts";
import { cellWithin, planBox } from "./picture.ts";
import { say } from "../../words/language/say.ts";

/** Below 1, the finest lines would be too fine to print. */
const SCALES = [1.3, 1.15, 1];
/** A sample is tried with the eye as often as with a pencil. */
const LEAST_CELL = 18;

const BARE = { coordinates: false, names: false };

const bulkOf = ({ plan, clues, intro }: StoredPlan): number =>
  plan.map.length * 400 +
  clues.reduce((sum, clue) => sum + clue.text.length, intro.length / 2 + plan.things.length * 8);

/** What a sample does without, when its room is short. */
const CUTS = [
  { story: true, guided: false, listed: false },
  { story: false, guided: false, listed: false },
  { story: false, guided: true, listed: false },
  { story: false, guided: true, listed: true },
] as const;

const titleOf = (layout: Layout, { title }: StoredPlan): Slab => slabOf([text(layout, "title", title)]);

/** The plan and as many of its clues as there is room for. */
function opening(layout: Layout, puzzle: StoredPlan, more?: string): Box[] | undefined {
  const { plan, clues } = puzzle;
  const title = titleOf(layout, puzzle);
  const cell = cellWithin(
    layout,
    plan,
    { width: layout.width, height: (layout.height - title.height) * 0.62 },
    36,
    BARE,
  );
  if (cell < LEAST_CELL / 2) return undefined;
  const picture = planBox(layout, plan, cell, {}, BARE);
  const all = clues.map((clue, index) =>
    slabOf([numbered(layout, "body", clue.text, { number: index + 1, count: clues.length })], 3),
  );
  const upTo = (count: number): Slab[] => [
    title,
    slabOf([{ ...picture, x: (layout.width - picture.width) / 2 }], 4.5),
    ...all.slice(0, count),
    slabOf(
      [text(layout, "strong", more ?? say(layout.language, "cover.moreClues", { count: clues.length - count }))],
      4.5,
    ),
  ];
  const count = [...clues.keys()].findLast((tried) => heightOf(upTo(tried)) <= layout.height);
  return count ? stacked(upTo(count)) : undefined;
}

/** The book's smallest case: whole if there is room, and otherwise its plan and first clues. */
export function planSample(puzzles: readonly StoredPlan[], height: number, style: SampleStyle): Strip | undefined {
  const { width, language, measurer } = style;
  const puzzle = puzzles.reduce((best, next) => (bulkOf(next) < bulkOf(best) ? next : best));
  const page = layoutFor({ trim: parseTrim("6x9"), largePrint: false, colour: true, language, measurer });
  const stripOf = (boxes: readonly Box[], scale: number): Strip => ({
    ...placed(frameOfBoxes(page, boxes.filter(isPrinted)), 0, 0, scale),
    height: bottomOf(boxes) * scale,
  });
  for (const { story, guided, listed } of CUTS)
    for (const scale of SCALES) {
      const layout = { ...page, guided, width: width / scale, height: height / scale };
      const setter = new PlanSetter(layout, puzzle, story ? LEAST_CELL * 1.3 : LEAST_CELL);
      const whole = onOnePage(
        setter,
        [titleOf(layout, puzzle), ...(story ? setter.story : []), ...setter.rules],
        listed,
      );
      if (whole) return stripOf(whole.draw(), scale);
    }
  const boxes = opening({ ...page, width, height }, puzzle, style.more);
  return boxes && stripOf(boxes, 1);
}
