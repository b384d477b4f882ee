// The staircase grid's geometry, for the book, the cover, the guide and the board.
import { categoryOf, indexOf, type Item, type Size } from "../puzzle/model.ts";
import { sizeOf, type StoredPuzzle } from "../puzzle/stored.ts";
import { level, rounded, upright, type Rect, type Rules } from "./geometry.ts";

/** One category's rows, and the categories that they meet, from the left. */
export interface Band {
  readonly category: number;
  readonly across: readonly number[];
}

export interface Staircase {
  /** The categories along the top, and down the side. */
  readonly across: readonly number[];
  readonly down: readonly number[];
  readonly bands: readonly Band[];
  /** How many cells it is wide, and high. */
  readonly cells: number;
}

/** With `axisAcross`, the axis runs along the top, so that a child's row of places is drawn from left to right. */
export interface StaircaseSize extends Size {
  readonly axisAcross?: boolean;
}

/** `forChild` is for a puzzle that is shown as a child's, though it does not say that it is one. */
export const staircaseSize = (
  puzzle: Pick<StoredPuzzle, "categories" | "children">,
  forChild = false,
): StaircaseSize => ({
  ...sizeOf(puzzle),
  axisAcross: (puzzle.children ?? forChild) && puzzle.categories[0].layout === "row",
});

export function staircaseOf({ positions, categories, axisAcross }: StaircaseSize): Staircase {
  const others = Array.from({ length: categories }, (_, index) => index + 1);
  const fromAxis = [0, ...others.slice(1).reverse()];
  const [across, down] = axisAcross ? [fromAxis, others] : [others, fromAxis];
  const bands = down.map((category, index) => ({ category, across: across.slice(0, categories - index) }));
  return { across, down, bands, cells: positions * categories };
}

/** A cell's side, and the first cell's corner. Of the room before it, the outer `strip` is for the categories' names. */
export interface Measures {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly strip: number;
}

/** A category's place along one side. */
export interface Heading {
  readonly category: number;
  readonly name: Rect;
  /** The room for each item's label. */
  readonly labels: readonly Rect[];
}

/** A staircase at a size, measured from its top left corner. */
export class PlacedStaircase {
  readonly width: number;
  readonly height: number;
  readonly #staircase: Staircase;
  readonly #positions: number;
  readonly #measures: Measures;

  constructor(size: StaircaseSize, measures: Measures) {
    this.#staircase = staircaseOf(size);
    this.#positions = size.positions;
    this.#measures = measures;
    this.width = measures.left + this.#staircase.cells * measures.cell;
    this.height = measures.top + this.#staircase.cells * measures.cell;
  }

  /** What it covers: the columns' labels, then each band with its own. */
  covered(): Rect[] {
    const { cell, left, top } = this.#measures;
    const height = cell * this.#positions;
    const bands = this.#staircase.bands.map(({ across }, index) => {
      return { x: 0, y: top + index * height, width: left + across.length * height, height };
    });
    return [{ x: 0, y: 0, width: this.width, height: top }, ...bands];
  }

  /** The way round its edge, as path data. */
  outline(): string {
    const { left, top } = this.#measures;
    const steps = this.covered().map(({ y, width, height }) => `H${rounded(width)}V${rounded(y + height)}`);
    return `M${rounded(left)} 0${steps.join("")}H0V${rounded(top)}H${rounded(left)}Z`;
  }

  /** The rules run on between the labels. */
  rules(): Rules {
    const { cell, left, top, strip } = this.#measures;
    const { bands, cells } = this.#staircase;
    const rules = { heavy: level(left, 0, cells * cell) + upright(0, top, cells * cell), light: "" };
    for (let line = 0; line <= cells; line++) {
      const heavy = line % this.#positions === 0;
      // A heavy line closes the longer band before it.
      const reach = bands[Math.max(0, Math.ceil(line / this.#positions) - 1)].across.length * this.#positions * cell;
      const start = heavy ? 0 : strip;
      rules[heavy ? "heavy" : "light"] +=
        level(start, top + line * cell, left + reach - start) + upright(left + line * cell, start, top + reach - start);
    }
    return rules;
  }

  columns(): Heading[] {
    const { left, top } = this.#measures;
    return this.#headings(this.#staircase.across, left, top, (x, y, width, height) => ({ x, y, width, height }));
  }

  rows(): Heading[] {
    const { left, top } = this.#measures;
    return this.#headings(this.#staircase.down, top, left, (y, x, height, width) => ({ x, y, width, height }));
  }

  /** The cell where two items of different categories meet, in either order. */
  cellOf(one: Item, other: Item): Rect {
    const { cell, left, top } = this.#measures;
    const { across, down, bands } = this.#staircase;
    const heads = bands[down.indexOf(categoryOf(one))]?.across.includes(categoryOf(other));
    const [row, column] = heads ? [one, other] : [other, one];
    const along = (side: readonly number[], item: Item): number =>
      (side.indexOf(categoryOf(item)) * this.#positions + indexOf(item)) * cell;
    return { x: left + along(across, column), y: top + along(down, row), width: cell, height: cell };
  }

  #headings(
    side: readonly number[],
    start: number,
    depth: number,
    rect: (along: number, inward: number, length: number, depth: number) => Rect,
  ): Heading[] {
    const { cell, strip } = this.#measures;
    return side.map((category, index) => {
      const from = start + index * this.#positions * cell;
      const labels = Array.from({ length: this.#positions }, (_, at) => {
        return rect(from + at * cell, strip, cell, depth - strip);
      });
      return { category, name: rect(from, 0, this.#positions * cell, strip), labels };
    });
  }
}

/** A pencil's tick or cross in a cell, as path data to stroke. */
export function markPath({ x, y, width, height }: Rect, match: boolean): string {
  const at = (across: number, down: number): string => `${rounded(x + across * width)} ${rounded(y + down * height)}`;
  return match
    ? `M${at(0.24, 0.54)}L${at(0.43, 0.74)}L${at(0.77, 0.27)}`
    : `M${at(0.32, 0.32)}L${at(0.68, 0.68)}M${at(0.68, 0.32)}L${at(0.32, 0.68)}`;
}
