import { TAUGHT, pencilled } from "../../solve/deduce/lesson.ts";
import { closingAnswer } from "../../puzzle/answer-table.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { say, type PhraseIn } from "../../words/language/say.ts";
import { slabOf, bottomOf, moved, spaced, type Slab } from "../page/boxes.ts";
import { columnWidth, inRows } from "../page/flow.ts";
import { phrase, text, type Layout } from "../page/layout.ts";
import { hasCards } from "./cards.ts";
import { bulleted, section, subheading, tipRows, type Section } from "./headings.ts";
import { smallCase } from "./case.ts";
import { usesIn } from "./kinds-used.ts";
import type { Lesson } from "./lesson.ts";
import { partsOf } from "./lists.ts";
import { stairsFor } from "./staircase.ts";
import { tableWithin } from "./table.ts";
import { wordsOf } from "./words.ts";

/** Each step with the grid after it: under the grid where several fit across the page, and beside it otherwise. */
function figures(layout: Layout, { puzzle, steps }: Lesson): Slab[] {
  const stairs = stairsFor(layout, puzzle);
  const { positions } = sizeOf(puzzle);
  const cell = stairs.smallest;
  const { width } = stairs.outline(cell)[0];
  const rows = (across: number, beside: boolean): Slab[] => {
    const cards = steps.map(({ text: words }, index) => {
      const grid = [...stairs.marks(cell, pencilled(steps.slice(0, index + 1), positions)), ...stairs.draw(cell)];
      const at = beside ? { x: width + 15, y: 0 } : { x: 0, y: bottomOf(grid) + 6 };
      const placing = { x: at.x, width: columnWidth(layout, across) - at.x };
      const name = say(layout.language, "site.solve.step", { number: index + 1 });
      const title = text(layout, "subhead", name, { ...placing, tag: "h3" });
      const caption = [title, text(layout, "note", words, { ...placing, y: title.height })];
      return slabOf([...grid, ...moved(caption, 0, at.y)]);
    });
    return inRows(layout, cards, across, 13.5);
  };
  const across = [3, 2].find((count) => columnWidth(layout, count) >= width);
  const abreast = across ? rows(across, false) : [];
  // Rows so tall that a page takes only one would leave it half empty.
  if (across && abreast.every((row) => row.height < layout.height * 0.47)) return abreast;
  return rows(1, layout.width - width > layout.types.note.size * 10);
}

/** The wordings of clues that a reader of these puzzles needs explained. */
function wordingsIn(puzzles: readonly StoredPuzzle[]): PhraseIn<"book.how">[] {
  const uses = usesIn(puzzles);
  const used = {
    order: uses("before", "offset"),
    next: uses("apart"),
    either: uses("either", "any", "one"),
    pairs: uses("pairs"),
    several: uses("all"),
  };
  return (["order", "next", "either", "pairs", "several"] as const).filter((wording) => used[wording]);
}

/** The devices that some of the puzzles use, other than the liar. */
function devicesIn(puzzles: readonly StoredPuzzle[]): PhraseIn<"book.devices">[] {
  const parts = puzzles.flatMap(({ clues }) => partsOf(clues));
  const has = (kind: string): boolean => parts.some((part) => part.kind === kind);
  const used = {
    traits: has("has"),
    orders: parts.some(({ on, kind }) => on && kind !== "sum"),
    sums: has("sum"),
    counts: has("count"),
    carried: puzzles.some(({ clues }) => clues.some(({ from }) => from)),
    ciphers: puzzles.some(({ clues }) => clues.some(({ cipher }) => cipher)),
  };
  return (["traits", "orders", "sums", "counts", "carried", "ciphers"] as const).filter((device) => used[device]);
}

/** It teaches what the book's puzzles need. A book of whodunits with liars has a small case in place of the lesson. */
export function howToSolve(layout: Layout, lesson: Lesson, puzzles: readonly StoredPuzzle[]): Section {
  const { puzzle } = lesson;
  const shared = (key: PhraseIn<"site.solve">): string => say(layout.language, `site.solve.${key}`);
  const paragraph = (words: string, keep = false): Slab => slabOf([text(layout, "body", words)], 6, keep);
  const bullet = (words: string): Slab => bulleted(layout, words);
  const space = { width: Math.min(layout.width, layout.types.label.size * 36), height: layout.height };
  const table = tableWithin(layout, puzzle, space, { width: 0, height: 19.5 })?.draw(0, true);
  const answer = closingAnswer(puzzle);
  const uses = usesIn(puzzles);
  const tipOn = (name: (typeof TAUGHT)[number]): string =>
    (name === "reread" && !uses("before", "offset")) || (name === "through" && !uses("either", "any", "one"))
      ? phrase(layout, `any-clues.${name}`)
      : shared(name);
  const tips = TAUGHT.map((name) => [shared(`${name}-title`), tipOn(name)] as const);

  const worked = (example: Lesson): Slab[] => [
    ...spaced(wordsOf(layout, { ...example.puzzle, culprit: undefined }), 6),
    paragraph(phrase(layout, "how.figures"), true),
    ...figures(layout, example),
  ];
  const cases = puzzles.filter(({ culprit }) => culprit);
  const onlyCases = cases.length > 0 && cases.length === puzzles.length;
  const example = (): Slab[] => [
    subheading(layout, shared("example-title")),
    ...worked(lesson),
    { ...paragraph(phrase(layout, answer ? "how.answer" : "how.done", { answer: answer ?? "" }), true), above: 13.5 },
    ...(table ? [{ ...table, above: 7.5 }] : []),
  ];
  const cards = cases.some(hasCards) ? [paragraph(phrase(layout, "case.cards"))] : [];
  // The small case is there to teach the liar.
  const whodunit = (): Slab[] =>
    uses("says")
      ? [
          subheading(layout, phrase(layout, "case.heading")),
          paragraph(phrase(layout, "case.ending")),
          ...cards,
          ...worked(smallCase(layout, puzzle)),
        ]
      : [{ ...paragraph(phrase(layout, "any-clues.ending")), above: 13.5 }, ...cards];
  const meanings = [
    ...wordingsIn(puzzles).map((key) => bullet(phrase(layout, `how.${key}`))),
    ...devicesIn(puzzles).map((device) => bullet(phrase(layout, `devices.${device}`))),
  ];

  const slabs = [
    subheading(layout, phrase(layout, "how.marks-title")),
    ...(["grid", "table"] as const).map((key) => paragraph(phrase(layout, `how.${key}`))),
    ...(onlyCases && uses("says") ? [] : example()),
    ...(cases.length > 0 ? whodunit() : []),
    ...(meanings.length > 0 ? [subheading(layout, phrase(layout, "how.words-title")), ...meanings] : []),
    ...tipRows(layout, tips),
  ];
  return section(
    layout,
    { name: "how-to-solve", title: shared("title"), lede: phrase(layout, onlyCases ? "case.rules" : "how.rules") },
    slabs,
  );
}
