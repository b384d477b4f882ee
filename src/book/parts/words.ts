// A puzzle's words: its story and rules, its clues, the suspects' statements and the question.
import { upright } from "../../draw/geometry.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { rulesOf } from "../../words/rules/rules.ts";
import { slabOf, moved, ruleAt, shape, type Slab } from "../page/boxes.ts";
import { baselineOf, numbered, phrase, text, widthOf, type Layout } from "../page/layout.ts";
import { cardsOf } from "./cards.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { PhraseIn } from "../../words/language/say.ts";

const INDENT = 9;

/** The story, and under it in small type the rules that it does not state. */
export function storyOf(layout: Layout, puzzle: StoredPuzzle): Slab[] {
  const rules = rulesOf(puzzle, layout.language, { alone: layout.alone, children: layout.children });
  return [
    ...(puzzle.intro ? [slabOf([text(layout, "body", puzzle.intro)], 9)] : []),
    ...(rules ? [slabOf([text(layout, "label", rules)], puzzle.intro ? 4.5 : 9)] : []),
  ];
}

/** Some words, and a line to write on after them. */
export function writingLine(layout: Layout, label: string, width: number, above: number): Slab {
  const start = Math.min(widthOf(layout, "strong", label), width * 0.6);
  const words = text(layout, "strong", label, { width: start });
  const y = words.height - layout.types.strong.leading + baselineOf(layout, "strong") + 2.25;
  return slabOf([words, ruleAt("rule", start + 6, y, Math.min(width - start - 6, layout.types.body.size * 20))], above);
}

/** Ends a left-hand page that would otherwise look complete. */
export function pointerTo(layout: Layout, key: PhraseIn<"book">): Slab {
  return slabOf([text(layout, "heading", phrase(layout, key), { align: layout.clearPrint ? undefined : "right" })], 6);
}

/** In a whodunit, with a place for the accusation. */
export function questionOf(layout: Layout, { question, culprit }: AnyPuzzle, width = layout.width): Slab[] {
  const asked = question ? [slabOf([text(layout, "strong", question, { width })], 7.5, Boolean(culprit))] : [];
  return culprit ? [...asked, writingLine(layout, phrase(layout, "whodunit.accuse"), width, 9)] : asked;
}

/** Statements may be lies, so they stand apart, behind a bar. They keep their numbers, which solutions cite. */
export function cluesOf(layout: Layout, { clues }: StoredPuzzle, width = layout.width): Slab[] {
  const count = clues.length;
  return clues.map(({ kind, text: words }, index) => {
    const place = { number: index + 1, count };
    const follows = clues[index - 1]?.kind === "says";
    if (kind !== "says")
      return slabOf([numbered(layout, "body", words, { ...place, width })], index === 0 || follows ? 7.5 : 3);
    const heading = follows
      ? []
      : [text(layout, "subhead", phrase(layout, "whodunit.statements"), { width: width - INDENT, tag: "h3" })];
    const y = follows ? 0 : heading[0].height + 1.5;
    const said = { ...numbered(layout, "body", words, { ...place, width: width - INDENT }), y };
    const rect = { x: 0.75, y: 0, width: 0, height: y + said.height };
    // The bar reaches up over the gap, to join the one above.
    const reach = follows ? 3 : 0;
    const bar = shape("heavy", upright(0, 0.75 - reach, rect.height + reach - 1.5), rect);
    return slabOf([bar, ...moved([...heading, said], INDENT, 0)], follows ? 3 : 7.5, clues[index + 1]?.kind === "says");
  });
}

/** All of a puzzle but its header and its grid. */
export const wordsOf = (layout: Layout, puzzle: StoredPuzzle): Slab[] => [
  ...storyOf(layout, puzzle),
  ...cardsOf(layout, puzzle),
  ...cluesOf(layout, puzzle),
  ...questionOf(layout, puzzle),
];
