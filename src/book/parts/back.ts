import { say } from "../../words/language/say.ts";
import { anchor, slabOf, bottomOf, moved, ruleAt, stacked } from "../page/boxes.ts";
import type { Slab, Box, ReferenceBox } from "../page/boxes.ts";
import { columnWidth, textColumns } from "../page/flow.ts";
import { baselineOf, referenceLines, text, widthOf, type Layout } from "../page/layout.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";

/** What is printed about one puzzle at the back, under its heading. */
export interface EntryHeading {
  readonly anchor: string;
  readonly title: string;
  readonly references: ReferenceBox["parts"];
}

/** A rule, the puzzle's name, and its pages: beside the name where there is room. */
export function headingOf(layout: Layout, { anchor: name, title, references }: EntryHeading, width: number): Box[] {
  const lines = referenceLines(layout, references, width);
  const beside = lines.length === 1 && widthOf(layout, "subhead", title) + lines[0].width <= width;
  const words = text(layout, "subhead", title, { y: 3, width: beside ? width - lines[0].width : width, tag: "h3" });
  const level = 3 + baselineOf(layout, "subhead") - baselineOf(layout, "small");
  const placed = beside
    ? [{ ...lines[0], x: words.width, y: level, align: "right" as const }]
    : moved(lines, 0, bottomOf([words]));
  return [anchor(name), ruleAt("rule", 0, 0, width), words, ...placed];
}

export function hintSlabs(layout: Layout, heading: EntryHeading, hint: string): Slab[] {
  const width = columnWidth(layout, textColumns(layout));
  const parts = [
    slabOf(headingOf(layout, heading, width), 7.5, true),
    slabOf([text(layout, "note", hint, { width })], 1.5),
  ];
  // A tail alone at the top of a page would belong to no puzzle, so only a very long hint may run on.
  const whole = slabOf(stacked(parts), 7.5);
  return whole.height < layout.height / 3 ? [whole] : parts;
}

const STEPS_TO_A_PARAGRAPH = 4;

/** As prose in paragraphs of about one length. Steps cite clues by number, so they have no numbers of their own. */
export function stepParagraphs(layout: Layout, steps: readonly string[], each = STEPS_TO_A_PARAGRAPH): string[] {
  const count = Math.ceil(steps.length / each);
  const startOf = (index: number): number => Math.ceil((index * steps.length) / count);
  return Array.from({ length: count }, (_, index) =>
    steps.slice(startOf(index), startOf(index + 1)).join(say(layout.language, "steps.space")),
  );
}

export const solutionSlabs = (
  layout: Layout,
  { heading }: KeyEntry,
  steps: readonly string[],
  width: number,
): Slab[] => [
  slabOf(headingOf(layout, heading, width), 12, true),
  ...stepParagraphs(layout, steps).map((words, index) =>
    slabOf([text(layout, "note", words, { width })], index === 0 ? 2.25 : 4.5),
  ),
];

/** A puzzle at the back of the book, or in a teacher's key. */
export interface KeyEntry<Puzzle extends AnyPuzzle = AnyPuzzle> {
  readonly heading: EntryHeading;
  readonly puzzle: Puzzle;
}
