import { describe, expect, test } from "vitest";
import type { Rect } from "../../src/draw/geometry.ts";
import { PlacedStaircase, staircaseOf } from "../../src/draw/staircase.ts";
import { categoryOf, indexOf, itemsOf } from "../../src/puzzle/model.ts";

const within = (inner: Rect, outer: Rect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

describe.each([1, 2, 3, 5, 8])("a staircase of %i categories", (categories) => {
  const size = { positions: 4, categories };
  const placed = new PlacedStaircase(size, { cell: 10, left: 70, top: 50, strip: 15 });

  test("has one block for every pair of categories", () => {
    const pairs = staircaseOf(size).bands.flatMap(({ category, across }) =>
      across.map((column) => [category, column].sort().join()),
    );
    expect(new Set(pairs).size).toBe((categories * (categories + 1)) / 2);
    expect(pairs).toHaveLength(new Set(pairs).size);
  });

  test("has a cell of its own for every pair of items, in line with their two labels", () => {
    const [columns, rows, covered] = [placed.columns(), placed.rows(), placed.covered()];
    const items = itemsOf(size);
    const pairs = items.flatMap((a) => items.filter((b) => categoryOf(a) < categoryOf(b)).map((b) => [a, b]));
    const labelOf = (side: typeof rows, item: number) =>
      side.find(({ category }) => category === categoryOf(item))?.labels[indexOf(item)];
    for (const [a, b] of pairs) {
      const cell = placed.cellOf(a, b);
      const heads = (row: number, column: number) =>
        labelOf(rows, row)?.y === cell.y && labelOf(columns, column)?.x === cell.x;
      expect(heads(a, b) || heads(b, a)).toBe(true);
      expect(covered.slice(1).some((band) => within(cell, band))).toBe(true);
      expect(placed.cellOf(b, a)).toEqual(cell);
    }
    expect(new Set(pairs.map(([a, b]) => JSON.stringify(placed.cellOf(a, b)))).size).toBe(pairs.length);
  });
});
