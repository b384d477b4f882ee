// What stands between a puzzle's story and its clues: its items' cards, or the lists that clues rely on.
import type { Category, StoredPuzzle } from "../../puzzle/stored.ts";
import { slabOf, bottomOf, moved, ruleAt, stacked, type Slab } from "../page/boxes.ts";
import { phrase, text, widest, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { factsOf, hasFacts, listsOf } from "./lists.ts";
import { hasPictures, pictureBox, shownOf, square } from "./picture.ts";

/**
 * A card has lines of its own, or is run into one line, or as a last resort loses its line of character.
 * When "roomy" or "portraits", suspects stand apart with large pictures, over the others' open or close cards.
 */
export type Density = "roomy" | "open" | "portraits" | "close" | "bare";

/** The side of a card's picture and the least width of the card, in ems. */
const [USUAL, SMALL_PORTRAIT, PORTRAIT] = [
  { side: 2.7, width: 16 },
  { side: 3.8, width: 17 },
  { side: 5.4, width: 18 },
];

const GUTTER = 9;

export const hasCards = ({ categories }: StoredPuzzle): boolean =>
  categories.some(({ cards, fullNames }) => cards?.some(Boolean) || fullNames?.some(Boolean));

/** The categories whose items are set out before the clues. Where columns have only pictures, these give the words. */
export function setOutIn(layout: Layout, puzzle: StoredPuzzle): Category[] {
  const keyed = (category: Category): boolean =>
    Boolean(layout.upright) && !layout.clearPrint && hasPictures(layout, [category]);
  return puzzle.categories.filter(
    (category) => Boolean(category.cards ?? category.fullNames) || hasFacts(category) || keyed(category),
  );
}

function openCard(layout: Layout, category: Category, index: number, width: number, ems = USUAL): Slab {
  const shown = shownOf(layout, category);
  const { word, picture } = shown[index];
  const side = wholePixels(layout.types.label.size * ems.side);
  const x = shown.some((each) => each.picture) ? side + 4.5 : 0;
  const lines = [
    ["subhead", category.fullNames?.[index] || word],
    ["label", category.cards?.[index]],
    ["heading", factsOf(layout, category, index)],
  ] as const;
  const words = lines.flatMap(([type, line]) =>
    line ? [slabOf([text(layout, type, line, { x, width: width - x })])] : [],
  );
  return slabOf([...(picture ? [pictureBox(layout, picture, square(0, 1.5, side))] : []), ...stacked(words)]);
}

function closeCard(layout: Layout, category: Category, index: number): Slab {
  const { size, leading } = layout.types.label;
  const shown = shownOf(layout, category);
  const words = shown.map(({ word }, i) => category.fullNames?.[i] || word);
  const { picture } = shown[index];
  const left = shown.some((each) => each.picture) ? leading + 3 : 0;
  const hang = widest(layout, "heading", words) + size * 0.6;
  if (hang > layout.width * 0.4) return openCard(layout, category, index, layout.width);
  const [line, facts] = [category.cards?.[index] ?? "", factsOf(layout, category, index)];
  const said = line && facts ? phrase(layout, "facts.item", { item: line, facts }) : line || facts;
  const art = picture ? [pictureBox(layout, picture, square(0, 0, leading))] : [];
  return slabOf([
    ...art,
    text(layout, "heading", words[index], { x: left, width: hang }),
    text(layout, "label", said, { x: left + hang }),
  ]);
}

function headed(layout: Layout, { name }: Category, width: number): Slab {
  const heading = text(layout, "heading", name.toUpperCase(), { width, tag: "h3" });
  return slabOf([heading, ruleAt("rule", 0, heading.height + 0.75, width)], 6, true);
}

/** A column for each category where the page is wide enough, and otherwise a few cards to a row. */
function openCards(layout: Layout, categories: readonly Category[], ems = USUAL): Slab[] {
  const most = Math.max(1, Math.floor((layout.width + GUTTER) / (layout.types.label.size * ems.width + GUTTER)));
  const widthFor = (across: number): number => (layout.width + GUTTER) / across - GUTTER;
  const row = (slabs: readonly Slab[], across: number, above: number): Slab =>
    slabOf(
      slabs.flatMap((slab, index) => moved(slab.boxes, index * (widthFor(across) + GUTTER), 0)),
      above,
    );
  const { length: count } = categories[0].items;
  // Four categories go two and two.
  const across = [4, 3, 2].find((tried) => tried <= most && categories.length % tried === 0);
  if (across)
    return Array.from({ length: categories.length / across }, (_, at) => {
      const [group, width] = [categories.slice(at * across, (at + 1) * across), widthFor(across)];
      const rows = group[0].items.map((_, index) =>
        row(
          group.map((one) => openCard(layout, one, index, width)),
          across,
          3.75,
        ),
      );
      return [
        row(
          group.map((one) => headed(layout, one, width)),
          across,
          9,
        ),
        ...rows,
      ];
    }).flat();
  const abreast = Math.ceil(count / Math.ceil(count / most));
  return categories.flatMap((category) => {
    const cards = category.items.map((_, index) => openCard(layout, category, index, widthFor(abreast), ems));
    const rows = Array.from({ length: Math.ceil(count / abreast) }, (_, at) =>
      row(cards.slice(at * abreast, (at + 1) * abreast), abreast, 3.75),
    );
    return [headed(layout, category, layout.width), ...rows];
  });
}

export function cardsOf(layout: Layout, puzzle: StoredPuzzle, density: Density = "open"): Slab[] {
  const categories = setOutIn(layout, puzzle);
  if (categories.length === 0) return [];
  // A card whose line has been told too often still has its picture and its name.
  const carded =
    density === "bare" || !hasCards(puzzle) ? [] : categories.filter((each) => each.cards ?? each.fullNames);
  const listed = categories.filter((category) => !carded.includes(category));
  const close = (category: Category): Slab =>
    slabOf(
      stacked([
        headed(layout, category, layout.width),
        ...category.items.map((_, index) => ({ ...closeCard(layout, category, index), above: index ? 0.75 : 2.25 })),
      ]),
      4.5,
    );
  const portrayed = carded.filter(
    (category) =>
      (density === "roomy" || density === "portraits") &&
      category.name === puzzle.culprit?.category &&
      hasPictures(layout, [category]),
  );
  const others = carded.filter((category) => !portrayed.includes(category));
  const cards = [
    ...portrayed.flatMap((category) => openCards(layout, [category], density === "roomy" ? PORTRAIT : SMALL_PORTRAIT)),
    ...(density === "close" || density === "portraits" || others.length === 0
      ? others.map(close)
      : openCards(layout, others)),
  ];
  const side = density === "bare" ? layout.types.label.leading : undefined;
  // As a last resort, a page may end between two lists.
  const groups = density === "bare" ? listed.map((category) => [category]) : listed.length > 0 ? [listed] : [];
  const lists = groups.map((group, index) => ({ ...listsOf(layout, group, { side }), above: index ? 1.5 : 7.5 }));
  const slabs = [...cards, ...lists];
  const last = slabs.pop()!;
  return [...slabs, slabOf([...last.boxes, ruleAt("faint", 0, bottomOf(last.boxes) + 4.5, layout.width)], last.above)];
}
