// A staircase with no turned text: one character heads each column, and a key above says what it stands for.
import { lettersOf } from "../../draw/breaks.ts";
import { pathOf } from "../../draw/geometry.ts";
import { PlacedStaircase, staircaseOf, staircaseSize } from "../../draw/staircase.ts";
import { tidied } from "../../draw/wrap.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { slabOf, heightOf, moved, shape, stacked, type Slab, type Box, type TextBox } from "../page/boxes.ts";
import { markerWidth, phrase, text, widest, widthOf, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { marksOn } from "./marks.ts";
import { PAD, SMALLEST_CELL, upTo, type Stairs } from "./stairs.ts";
import { inflectorOf } from "../../words/language/inflect.ts";
import { untitled } from "../../base/text/titles.ts";

const LARGEST = 30;
const SPARE_KEYS = [..."ABCDEFGH"];

/** Each item's initial, or where that is taken, the first of its other letters that is free. */
export function keysOf(items: readonly string[]): string[] {
  const choices = items.map((item) => {
    const words = untitled(item).toUpperCase();
    // Thai writes some vowels before their consonant.
    const letters = [...words].filter((letter) => /(?![ะาำเ-ๆ])\p{L}/u.test(letter));
    const initials = words.match(/(?<= )\p{Lu}/gu) ?? [];
    return /^\P{L}*\d/u.test(item) ? SPARE_KEYS : [...letters.slice(0, 1), ...initials, ...letters, ...SPARE_KEYS];
  });
  const keys = choices.map(([first], index) =>
    choices.findIndex(([other]) => other === first) === index ? first : "",
  );
  choices.forEach((letters, index) => (keys[index] ||= letters.find((letter) => !keys.includes(letter))!));
  return keys;
}

export function keyedStairs(layout: Layout, puzzle: StoredPuzzle): Stairs {
  const size = staircaseSize(puzzle, layout.children);
  const { across, down, cells } = staircaseOf(size);
  const names = puzzle.categories.map(({ name }) => tidied(name));
  const items = puzzle.categories.map((category) => category.items.map(tidied));
  const smallest = upTo(Math.max(SMALLEST_CELL, layout.leastCell ?? 0, layout.types.label.size * 1.15));
  const short = (index: number): boolean =>
    widest(layout, "heading", items[index]) <= smallest - 1 && items[index].every((item) => lettersOf(item).length < 3);
  const inflector = inflectorOf(layout.language.grammar);
  const keys = items.map((all, index) =>
    short(index) ? all : keysOf(all.map((item) => inflector.changed(item, "bare"))),
  );
  const rows = down.flatMap((index) => items[index]);
  const left = upTo(Math.max(widest(layout, "label", rows), widthOf(layout, "heading", names[down[0]])) + 2 * PAD);
  const line = layout.types.heading.leading + 3;
  const named =
    widest(
      layout,
      "heading",
      across.map((index) => names[index]),
    ) +
      PAD <=
    smallest * size.positions;
  const heads = named ? 2 * line : line;

  const keyIn = (width: number): Slab[] =>
    across.flatMap((index) => {
      const entries = items[index].map((item, at) =>
        // An entry is not split between lines.
        (short(index) ? item : phrase(layout, "column-key", { key: keys[index][at], item })).replaceAll(" ", "\u00a0"),
      );
      const gap = layout.types.label.size * 0.6;
      const taken = markerWidth(layout, "label", names[index]) + gap;
      const list = entries.join(phrase(layout, "between-items").replace(/^ /, "\u00a0"));
      if (taken + widest(layout, "label", entries) + gap * 2 < width) {
        const marker = { text: names[index], hang: taken, gap };
        return slabOf([text(layout, "label", list, { x: taken, width: width - taken, marker })]);
      }
      return [
        slabOf([text(layout, "heading", names[index], { width })]),
        slabOf([text(layout, "label", list, { width })]),
      ];
    });
  const key = keyIn(layout.width);
  const over = upTo(heightOf(key) + 6);
  const top = over + heads;

  const placedAt = (cell: number): PlacedStaircase => new PlacedStaircase(size, { cell, left, top: heads, strip: 0 });
  const draw = (cell: number): Box[] => {
    const placed = placedAt(cell);
    const whole = { x: 0, y: 0, width: placed.width, height: placed.height };
    const { heavy, light } = placed.rules();
    const label = (type: "heading" | "label", lines: string[], rect: typeof whole, leading: number): TextBox => {
      return { kind: "text", type, tag: "label", lines, leading, ...rect };
    };
    const strips = named ? placed.columns().map(({ category, name }) => ({ category, ...name, height: line })) : [];
    const columns = across
      .flatMap((index) => keys[index])
      .map((words, at): TextBox => {
        const rect = { x: left + at * cell, y: heads - line, width: cell, height: line };
        return { ...label("heading", [words], rect, line), align: "centre" };
      });
    const grid = [
      shape("light", light, whole),
      // The tint covers the light rules where a category's name crosses them.
      shape("tint", strips.map(pathOf).join(""), whole),
      shape("heavy", heavy, whole),
      ...strips.map(({ category, x, ...rect }) =>
        label("heading", [names[category]], { ...rect, x: x + PAD, width: rect.width - PAD }, line),
      ),
      ...columns,
      label("heading", [names[down[0]]], { x: PAD, y: heads - line, width: left - PAD, height: line }, line),
      label("label", rows, { x: PAD, y: heads, width: left - PAD, height: cells * cell }, cell),
    ];
    return [...stacked(key), ...moved(grid, 0, over)];
  };
  return {
    left,
    smallest,
    draw,
    cellWithin(width, height) {
      const cell = wholePixels(
        Math.min(Math.max(LARGEST, smallest, layout.cell ?? 0), (width - left) / cells, (height - top) / cells),
      );
      return cell >= smallest && width >= layout.width ? cell : undefined;
    },
    outline(cell) {
      const [, ...bands] = moved(placedAt(cell).covered(), 0, over);
      return [{ x: 0, y: 0, width: layout.width, height: top }, ...bands];
    },
    marks: (cell, marks) => moved(marksOn(placedAt(cell), marks), 0, over),
  };
}
