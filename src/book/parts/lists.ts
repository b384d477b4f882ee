// The lists of a puzzle's items: with their pictures, and with the traits and values that clues rely on.
import { tidied } from "../../draw/wrap.ts";
import type { Category, NamedClue } from "../../puzzle/stored.ts";
import { slabOf, stacked, type Slab, type Box } from "../page/boxes.ts";
import { markerWidth, phrase, text, widthOf, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { pictureBox, shownOf, square } from "./picture.ts";
import { hidesValues, itemFacts } from "../../words/item-facts.ts";

export const partsOf = (clues: readonly NamedClue[]): NamedClue[] =>
  clues.flatMap((clue) => [clue, ...partsOf(clue.clues ?? [])]);

export const factsOf = (layout: Layout, category: Category, index: number): string =>
  itemFacts(category, index).join(phrase(layout, "facts.between"));

export const hasFacts = (category: Category): boolean =>
  Object.keys(category.traits ?? {}).length > 0 || hidesValues(category);

/** Pictures with their words, in columns if all fit on a line, and otherwise running on. */
function pictured(
  layout: Layout,
  entries: readonly { word: string; picture?: string }[],
  x: number,
  side: number,
): Box[] {
  const { size, leading } = layout.types.label;
  const room = layout.width - x;
  const lead = (picture?: string): number => (picture ? side + size * 0.35 : 0);
  const widths = entries.map(({ word, picture }) => Math.min(room, lead(picture) + widthOf(layout, "label", word)));
  const pitch = Math.min(room / entries.length, side + size * 9);
  const inColumns = widths.every((width) => width + size / 2 <= pitch);
  let [left, top, tall] = [0, 0, side];
  return entries.flatMap(({ word, picture }, index) => {
    if (left > 0 && left + widths[index] > room) [left, top, tall] = [0, top + tall + 1.5, side];
    const y = wholePixels((side - leading) / 2);
    const words = text(layout, "label", word, {
      x: x + left + lead(picture),
      y: top + y,
      width: widths[index] - lead(picture),
    });
    const boxes = [
      ...(picture ? [pictureBox(layout, picture, square(x + left, top, side))] : []),
      ...(word ? [words] : []),
    ];
    tall = Math.max(tall, y + words.height);
    left += inColumns ? pitch : widths[index] + size * 1.2;
    return boxes;
  });
}

/** A line for each category. `side` is the size of its pictures. */
export function listsOf(
  layout: Layout,
  categories: readonly Category[],
  { side = wholePixels(layout.types.label.size * 1.9), facts = true } = {},
): Slab {
  const gap = layout.types.label.size * 0.8;
  const hang = Math.max(...categories.map(({ name }) => markerWidth(layout, "label", tidied(name)))) + gap;
  const lists = categories.map((category): Slab => {
    const name = tidied(category.name);
    const entries = shownOf(layout, category).map(({ word, picture }, index) => {
      const known = facts && factsOf(layout, category, index);
      return { picture, word: known ? phrase(layout, "facts.item", { item: word, facts: known }) : word };
    });
    const beside = hang < layout.width * 0.4;
    const heading = text(layout, "heading", name, beside ? { width: hang } : {});
    if (entries.some(({ picture }) => picture)) {
      const boxes = pictured(layout, entries, beside ? hang : gap, side);
      if (beside) return slabOf([{ ...heading, y: wholePixels((side - heading.height) / 2) }, ...boxes], side / 7);
      return slabOf([heading, ...stacked([slabOf(boxes)], heading.height)], side / 7);
    }
    const list = entries.map(({ word }, index) => word || category.items[index]).join(phrase(layout, "between-items"));
    const marker = { text: name, hang, gap: hang - markerWidth(layout, "label", name) };
    const boxes = beside
      ? [text(layout, "label", list, { x: hang, marker })]
      : [heading, text(layout, "label", list, { x: gap, y: heading.height })];
    return slabOf(boxes, layout.largePrint ? 0 : 0.75);
  });
  return slabOf(stacked(lists));
}
