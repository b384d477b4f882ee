import { mix } from "../../base/colour.ts";
import { layered, placed, type Text } from "../../draw/frame.ts";
import { edgesOf, tableRules } from "../../draw/geometry.ts";
import type { Face } from "../../draw/type.ts";
import { type Category, type StoredPuzzle } from "../../puzzle/stored.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import { block, stroke } from "./art/shapes.ts";
import { largest } from "./fit.ts";
import { BOLD, SERIF } from "./fronts/parts.ts";
import { PAPER, inkOn } from "./palette.ts";
import { sampleCards } from "./sample-cards.ts";
import { itemFacts } from "../../words/item-facts.ts";
import { LABEL, SAMPLE_TYPE, TEXT, paragraph, stackedStrips, type SampleStyle, type Strip } from "./strips.ts";
import { rulesOf } from "../../words/rules/rules.ts";

const listed = (items: readonly string[]): string => items.join("\u00a0· ");

/** A category's items, with the traits and values that clues rely on. */
const described = (category: Category, language: Phrasebook): string[] =>
  category.items.map((item, index) => {
    const facts = itemFacts(category, index).join(say(language, "book.facts.between"));
    return facts ? say(language, "book.facts.item", { item, facts }) : item;
  });

/** The fill-in table. Each category's items stand under its name. */
function table({ categories }: StoredPuzzle, size: number, { width, language, palette, measurer }: SampleStyle): Strip {
  const [axis, ...others] = categories;
  const small = Math.max(7.2, size * 0.85);
  const pad = size * 0.45;
  const widths = [width * 0.3, ...axis.items.map(() => (width * 0.7) / axis.items.length)];
  const xs = edgesOf(widths);
  const cell = (text: string, face: Face, column: number): Strip =>
    paragraph(text, face, small, widths[column] - 2 * pad, palette.deep, measurer);
  const rows = [
    [axis.name, ...described(axis, language)].map((name, column) => cell(name, BOLD, column)),
    ...others.map((other) => [
      stackedStrips([cell(other.name, BOLD, 0), cell(listed(described(other, language)), LABEL, 0)], 0),
    ]),
  ];
  const heights = rows.map((row) => Math.max(...row.map((part) => part.height)) + 1.4 * pad);
  const ys = edgesOf(heights);
  const labels = rows.flatMap((row, y) =>
    row.map((part, x) => {
      const top = ys[y] + (heights[y] - part.height) / 2;
      const centred = part.texts.map((text): Text => ({ ...text, align: "centre" }));
      return x === 0 ? placed(part, pad, top) : placed(centred, xs[x] + widths[x] / 2, top);
    }),
  );
  const { heavy, light } = tableRules(widths, heights);
  const tint = block(0, 0, width, heights[0], mix(PAPER, palette.main, 0.18));
  return {
    ...layered(tint, stroke(light, palette.deep, 0.8), stroke(heavy, palette.deep, 1.4), ...labels),
    height: ys.at(-1)!,
  };
}

/** Where it is `roomy`, it has its table, or in a whodunit a card for every item. Suspects always have theirs. */
function sample(puzzle: StoredPuzzle, size: number, shown: number, roomy: boolean, style: SampleStyle): Strip {
  const { width, language, palette, measurer } = style;
  const { deep, main } = palette;
  const strong = inkOn(PAPER, palette, main);
  const indent = size * 1.7;
  const clues = puzzle.clues.slice(0, shown).map(({ text }, index): Strip => {
    const clue = paragraph(text, TEXT, size, width - indent, deep, measurer);
    const number = clue.texts.map((set): Text => {
      return { ...set, lines: [String(index + 1)], face: BOLD, colour: strong, x: indent - size * 0.6, align: "right" };
    });
    return { ...layered(number, placed(clue, indent, 0)), height: clue.height };
  });
  const left = puzzle.clues.length - shown;
  const closing = left > 0 ? (style.more ?? say(language, "cover.moreClues", { count: left })) : puzzle.question;
  const parts = [
    paragraph(puzzle.title, SERIF, size * 1.55, width, deep, measurer),
    stackedStrips(
      [
        paragraph(puzzle.intro, TEXT, size, width, deep, measurer),
        paragraph(left === 0 ? rulesOf(puzzle, language, { alone: true }) : "", LABEL, size, width, deep, measurer),
      ],
      size * 0.2,
    ),
    stackedStrips(clues, size * 0.2),
    paragraph(closing, BOLD, size * 1.1, width, strong, measurer),
  ];
  const { culprit, categories } = puzzle;
  if (roomy && !culprit) return stackedStrips([...parts, table(puzzle, size, style)], size * 0.6);
  // The clues need not name every item, so without the table the lists must still be given.
  const lists = categories.flatMap((category) => {
    if (category.name === culprit?.category) return sampleCards(category, size, 3.8, style);
    if (roomy) return sampleCards(category, size, 1.9, style);
    return left === 0 ? paragraph(listed(described(category, language)), LABEL, size, width, deep, measurer) : [];
  });
  parts.splice(2, 0, stackedStrips(lists, culprit ? size * 0.35 : 0));
  return stackedStrips(parts, size * 0.6);
}

const lengthOf = ({ intro, clues, categories }: StoredPuzzle): number =>
  clues.reduce((sum, { text }) => sum + text.length + 30, intro.length + categories.length * 120);

/** The book's shortest puzzle, whole and with its table if there is room, and otherwise its first clues. */
export function drawSample(puzzles: readonly StoredPuzzle[], height: number, style: SampleStyle): Strip | undefined {
  if (puzzles.length === 0) return undefined;
  const puzzle = puzzles.reduce((best, next) => (lengthOf(next) < lengthOf(best) ? next : best));
  const all = puzzle.clues.length;
  for (const roomy of [true, false]) {
    const size = largest(
      SAMPLE_TYPE.least,
      SAMPLE_TYPE.most,
      (tried) => sample(puzzle, tried, all, roomy, style).height <= height,
    );
    if (size) return sample(puzzle, size, all, roomy, style);
  }
  const opening = (shown: number): Strip => sample(puzzle, SAMPLE_TYPE.least + 1, Math.floor(shown), false, style);
  const shown = largest(1, Math.max(1, all - 1), (tried) => opening(tried).height <= height);
  return shown === undefined ? undefined : opening(shown);
}
