// The suspects' cards, which carry the clues.
import { roundedBox } from "../../draw/plan/shapes.ts";
import { bottomOf, moved, shape, slabOf, stacked, type Box, type Slab, type TextBox } from "../page/boxes.ts";
import { numbered, phrase, text, widthOf, type Layout } from "../page/layout.ts";
import { wholePixels, type PageType, type Types } from "../page/type.ts";
import { pictureBox, square } from "../parts/picture.ts";
import type { NumberedClue, PersonCard } from "./cast.ts";

export interface CardSize {
  readonly portrait: number;
  /** How much larger than the book's own its type is. */
  readonly grow: number;
  /** It has the line of character. */
  readonly line: boolean;
  readonly pad: number;
}

/** From the largest down. Cards grow into the room that a plan leaves. */
export const CARD_SIZES: readonly CardSize[] = [
  { portrait: 84, grow: 1.3, line: true, pad: 7.5 },
  { portrait: 66, grow: 1.18, line: true, pad: 6 },
  { portrait: 51, grow: 1.08, line: true, pad: 5.25 },
  { portrait: 42, grow: 1, line: true, pad: 4.5 },
  { portrait: 39, grow: 1, line: false, pad: 3.75 },
  { portrait: 30, grow: 1, line: false, pad: 3 },
];

/** A card as wide as the page has its clue on a line or two, so its type can be large beside a small portrait. */
export const WIDE_CARD_SIZES: readonly CardSize[] = [
  { portrait: 60, grow: 1.3, line: true, pad: 4.5 },
  { portrait: 48, grow: 1.25, line: true, pad: 3 },
  { portrait: 42, grow: 1.15, line: true, pad: 2.25 },
  { portrait: 36, grow: 1.1, line: true, pad: 2.25 },
];

export const BETWEEN_CARDS = 5.25;

/** A card's least width, at which its clue has a few words to a line. */
export const leastCardWidth = ({ types }: Layout, { portrait, grow, pad }: CardSize): number =>
  portrait + 3 * pad + types.body.size * grow * 10.5;

/** Sets text in larger type than the book's. Large print is large enough. */
function grown(layout: Layout, grow: number, set: (layout: Layout) => TextBox[]): TextBox[] {
  if (grow === 1 || layout.largePrint || layout.clearPrint || layout.children) return set(layout);
  const larger = (type: PageType): PageType => ({
    ...type,
    size: Math.round(type.size * grow * 4) / 4,
    leading: wholePixels(type.leading * grow),
  });
  const { body, label, heading, subhead } = layout.types;
  const types: Types = {
    ...layout.types,
    body: larger(body),
    label: larger(label),
    heading: larger(heading),
    subhead: larger(subhead),
  };
  return set({ ...layout, types }).map((box) => {
    const { size, leading } = types[box.type];
    // The page finds a baseline from the type's own size, and a third of the growth lies above the line's middle.
    return { ...box, size, leading, rise: (layout.types[box.type].size - size) / 3 };
  });
}

const under = (boxes: readonly TextBox[], gap = 0): TextBox[] =>
  stacked(boxes.map((box) => slabOf([box], gap))) as TextBox[];

/** The name with its traits, and the line of character. */
function namingOf(layout: Layout, card: PersonCard, width: number, withLine: boolean): TextBox[] {
  const listed = card.traits.join(phrase(layout, "facts.between"));
  const traits = listed && phrase(layout, "facts.item", { item: "", facts: listed }).trim();
  const [taken, gap] = [widthOf(layout, "subhead", card.name), layout.types.label.size * 0.35];
  const beside = traits && taken + gap + widthOf(layout, "heading", traits) <= width;
  const name = text(layout, "subhead", card.name, { width: beside ? taken : width, tag: "h3" });
  const rest = [
    ...(traits && !beside ? [text(layout, "heading", traits, { width })] : []),
    ...(withLine && card.line ? [text(layout, "label", card.line, { width })] : []),
  ];
  const y = name.height - layout.types.heading.leading - 0.75;
  const inline = beside
    ? [
        text(layout, "heading", traits, {
          x: taken + gap,
          y,
          width: width - taken - gap,
        }),
      ]
    : [];
  return [name, ...inline, ...moved(under(rest), 0, name.height)];
}

/** "Column h" and "row 4" are not split between lines. */
export const keptTogether = (words: string): string => words.replace(/ (?=\d|[a-l][.,])/g, "\u00a0");

const clueBoxes = (layout: Layout, clues: readonly NumberedClue[], width: number): TextBox[] =>
  clues.map(({ number, text: words }) =>
    numbered(layout, "body", keptTogether(words), { number, count: clues.at(-1)!.number, width }),
  );

/** A card that has been measured, and can be drawn at that height or more. */
interface Card {
  readonly height: number;
  draw(height: number): Box[];
}

function framed(inside: readonly Box[], width: number, pad: number, ink: "light" | "heavy"): Card {
  const least = bottomOf(inside) + 2 * pad;
  return {
    height: least,
    draw: (height) => [
      shape(ink, roundedBox(0, 0, width, height, 4.5), { x: 0, y: 0, width, height }),
      ...moved(inside, pad, pad + wholePixels((height - least) / 2)),
    ],
  };
}

function personCard(layout: Layout, card: PersonCard, size: CardSize, width: number): Card {
  const { portrait, grow, line, pad } = size;
  const x = card.picture ? portrait + pad + 1.5 : pad / 2;
  const room = width - 2 * pad - x;
  const words = grown(layout, grow, (within) => {
    const naming = namingOf(within, card, room, line);
    const said = [
      ...(card.isVictim ? [text(within, "body", phrase(within, "plan.alone"), { width: room })] : []),
      ...clueBoxes(within, card.clues, room),
    ];
    return [...naming, ...moved(under(said, 1.5), 0, bottomOf(naming) + wholePixels(pad / 2.5))];
  });
  const spare = card.picture ? portrait - bottomOf(words) : 0;
  const picture = card.picture ? [pictureBox(layout, card.picture, square(0, Math.max(0, -spare / 2), portrait))] : [];
  return framed(
    [...picture, ...moved(words, x, wholePixels(Math.max(0, spare / 2)))],
    width,
    pad,
    card.isVictim ? "heavy" : "light",
  );
}

/** The clues that are about nobody in particular. */
function forAllCard(layout: Layout, clues: readonly NumberedClue[], { grow, pad }: CardSize, width: number): Card {
  const room = width - 3 * pad;
  const words = grown(layout, grow, (within) =>
    under(
      [
        text(within, "subhead", phrase(within, "plan.for-all"), { width: room, tag: "h3" }),
        ...clueBoxes(within, clues, room),
      ],
      1.5,
    ),
  );
  return framed(moved(words, pad / 2, 0), width, pad, "light");
}

/** Cards in rows of even height, which can be stretched to fill some room. */
export interface CardRows {
  readonly height: number;
  rows(room?: number): Slab[];
}

export interface CardSet {
  readonly cards: readonly PersonCard[];
  readonly forAll: readonly NumberedClue[];
}

/** The rule for all takes what is left of the last row, or a row of its own. */
export function cardRows(
  layout: Layout,
  { cards, forAll }: CardSet,
  size: CardSize,
  width: number,
  across: number,
): CardRows {
  const pitch = (width + BETWEEN_CARDS) / across;
  const all = cards.map((card) => personCard(layout, card, size, pitch - BETWEEN_CARDS));
  if (forAll.length > 0)
    all.push(forAllCard(layout, forAll, size, (across - (cards.length % across)) * pitch - BETWEEN_CARDS));
  const rows = Array.from({ length: Math.ceil(all.length / across) }, (_, at) =>
    all.slice(at * across, (at + 1) * across),
  );
  const heights = rows.map((row) => Math.max(...row.map((card) => card.height)));
  const heightWith = (least: number): number =>
    heights.reduce((sum, height) => sum + Math.max(least, height) + BETWEEN_CARDS, -BETWEEN_CARDS);
  return {
    height: heightWith(0),
    rows(room = 0) {
      // The lowest rows grow first, so that all come to one height if they can.
      let least = wholePixels(Math.max(...heights.slice(0, Math.ceil(cards.length / across))) + size.portrait * 0.35);
      while (least > 0 && heightWith(least) > room) least -= 0.75;
      return rows.map((row, at) =>
        slabOf(
          row.flatMap((card, index) => moved(card.draw(Math.max(least, heights[at])), index * pitch, 0)),
          BETWEEN_CARDS,
        ),
      );
    },
  };
}

/** For clues too many or too long for cards: the people in a few lines, and then the clues as a list that can run on. */
export function listedCast(layout: Layout, { cards, forAll }: CardSet): Slab[] {
  const names = cards.map(({ name, traits }) =>
    traits.length > 0
      ? phrase(layout, "facts.item", { item: name, facts: traits.join(phrase(layout, "facts.between")) })
      : name,
  );
  const clues = [...cards.flatMap((card) => card.clues), ...forAll].sort((a, b) => a.number - b.number);
  return [
    slabOf([text(layout, "heading", names.join(phrase(layout, "between-items")))], 6),
    ...clueBoxes(layout, clues, layout.width).map((box, index) => slabOf([box], index === 0 ? 6 : 1.5)),
  ];
}
