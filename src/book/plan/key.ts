// A solved plan at the back of a book: with its answer, or beside its worked solution.
import { solvedTokens } from "../../draw/plan/marks.ts";
import { type StoredPlan } from "../../puzzle/plan/stored.ts";
import { heightOf, slabOf, stacked, type DrawingBox, type Slab } from "../page/boxes.ts";
import { columnWidth, inRows } from "../page/flow.ts";
import { markerWidth, phrase, text, type Layout } from "../page/layout.ts";
import { recalledIn } from "../page/recalled.ts";
import { headingOf, stepParagraphs, type KeyEntry } from "../parts/back.ts";
import { whereabouts } from "./cast.ts";
import { UNTINTED, cellWithin, planBox } from "./picture.ts";
import { initialsOf } from "../../draw/plan/initials.ts";
import { keptTogether } from "./cards.ts";

const BESIDE = 9;

/** About `side` wide, with cells that hold an initial. Only a larger one has room for the areas' names. */
function solvedPlan(layout: Layout, puzzle: StoredPlan, side: number, most: number, names: boolean): DrawingBox {
  const { plan } = puzzle;
  const least = layout.types.label.size * (names ? 1.8 : 1.35);
  const within = (width: number, largest: number): number =>
    cellWithin(layout, plan, { width, height: width }, largest);
  const cell = Math.min(
    Math.max(least, within(side, most)),
    within(Math.min(layout.width, layout.height * 0.7), Infinity),
  );
  const people = solvedTokens(puzzle).map((token) => ({ ...token, picture: undefined }));
  return planBox(layout, plan, cell, { people }, { names, ...UNTINTED });
}

function placeLines(layout: Layout, puzzle: StoredPlan, width: number): Slab[] {
  const initials = initialsOf(puzzle.people.items);
  const hang = Math.max(...initials.map((own) => markerWidth(layout, "label", own))) + layout.types.label.size * 0.5;
  return whereabouts(puzzle).map(({ name, cell, area }, index) => {
    const marker = { text: initials[index], hang, gap: hang - markerWidth(layout, "label", initials[index]) };
    const words = phrase(layout, "key-row", { first: name, rest: cell + phrase(layout, "facts.between") + area });
    return slabOf([text(layout, "label", words, { x: hang, width: width - hang, marker })]);
  });
}

/** The culprit, and then the story's own ending. */
function closingOf(layout: Layout, { culprit, answer }: StoredPlan, width: number): Slab[] {
  const name = culprit?.item;
  return [
    ...(name
      ? [
          slabOf(
            [text(layout, "subhead", phrase(layout, "whodunit.culprit", { name }), { width })],
            4.5,
            Boolean(answer),
          ),
        ]
      : []),
    ...(answer ? [slabOf([text(layout, "label", answer, { width })], name ? 0 : 4.5)] : []),
  ];
}

function answerOf(layout: Layout, { heading, puzzle }: KeyEntry<StoredPlan>, width: number): Slab[] {
  const { size } = layout.types.label;
  const plan = solvedPlan(layout, puzzle, Math.min(width * 0.5, size * 15), size * 2.4, false);
  const top = slabOf(headingOf(layout, heading, width), 10.5, true);
  const [x, room] = [plan.width + BESIDE, width - plan.width - BESIDE];
  const under = (): Slab[] => [
    top,
    slabOf([plan], 3),
    ...placeLines(layout, puzzle, width),
    ...closingOf(layout, puzzle, width),
  ];
  if (room < size * 9) return under();
  const wide = room >= size * (layout.largePrint ? 15 : 20);
  const beside = [...placeLines(layout, puzzle, room), ...(wide ? closingOf(layout, puzzle, room) : [])];
  if (heightOf(beside) > layout.height * 0.8) return under();
  return [top, slabOf([plan, ...stacked(beside, 3, x)], 3), ...(wide ? [] : closingOf(layout, puzzle, width))];
}

export function planAnswers(layout: Layout, entries: readonly KeyEntry<StoredPlan>[]): Slab[] {
  const across = entries.length > 1 && columnWidth(layout, 2) >= layout.types.label.size * 25 ? 2 : 1;
  const answers = entries.map((entry) =>
    recalledIn(layout, ["answer", entry.puzzle, entry.heading, across], () =>
      answerOf(layout, entry, columnWidth(layout, across)),
    ),
  );
  const whole = answers.map((slabs) => slabOf(stacked(slabs), 10.5));
  if (across > 1) return inRows(layout, whole, across, 10.5);
  return whole.flatMap((slab, index) => (slab.height > layout.height / 2 ? answers[index] : slab));
}

const STEPS_TOGETHER = 3;

/** The steps run down beside the plan. On a narrow page they take its whole width once they are past it. */
export function planSolution(
  layout: Layout,
  { heading, puzzle }: KeyEntry<StoredPlan>,
  steps: readonly string[],
  width: number,
): Slab[] {
  const { size } = layout.types.note;
  const side = Math.min(width * 0.46, size * 21);
  const plan = solvedPlan(layout, puzzle, side, size * 3.6, true);
  const top = slabOf(headingOf(layout, heading, width), 13.5, true);
  const set = (some: readonly string[], x: number): Slab[] =>
    stepParagraphs(layout, some, STEPS_TOGETHER).map((words) =>
      slabOf([text(layout, "note", keptTogether(words), { x, width: width - x })], 4.5),
    );
  const x = Math.max(side, plan.width) + BESIDE;
  let count = 0;
  if (width - x >= size * 14)
    while (count < steps.length && heightOf(set(steps.slice(0, count), x)) < plan.height - size) count++;
  const first = [plan, ...stacked(set(steps.slice(0, count), x))];
  const slabs = [top, slabOf(first, 4.5), ...set(steps.slice(count), width - x >= size * 28 ? x : 0)];
  // A page is not turned between a plan and its steps, unless that would leave much of it empty.
  return heightOf(slabs) <= layout.height * 0.4 ? [slabOf(stacked(slabs), top.above)] : slabs;
}
