import type { StoredPuzzle } from "../../puzzle/stored.ts";
import type { Rect } from "../../draw/geometry.ts";
import { bottomOf, heightOf, moved, stacked, type Slab, type Box } from "../page/boxes.ts";
import type { Layout } from "../page/layout.ts";
import { PIXEL } from "../page/type.ts";
import { stairsFor } from "./staircase.ts";
import { SMALLEST_CELL, upTo, type Stairs } from "./stairs.ts";
import { isRow, itemLists, tableWithin, type Room, type Table } from "./table.ts";
import { GAP, notes, type Work } from "./work.ts";

/** Two puzzles share a page only if their cells are at least this large. */
export const GOOD_CELL = 16.5;

/** The clues and the question, set at some width. */
export type CluesAtWidth = (width: number) => readonly Slab[];

type Corner = Pick<Rect, "x" | "y">;

/** Where something can start in a staircase's empty lower right. */
const cornersOf = (outline: readonly Rect[]): Corner[] =>
  outline.slice(2).map((band) => ({ x: band.width + GAP, y: band.y + GAP }));

/** The ways to fill a space of the page's width and some height with one puzzle's grid and table. */
export class Surfaces {
  readonly #layout: Layout;
  readonly #puzzle: StoredPuzzle;
  readonly #stairs: Stairs;
  readonly #roomy: Room;
  #lists?: Slab;

  constructor(layout: Layout, puzzle: StoredPuzzle) {
    this.#layout = layout;
    this.#puzzle = puzzle;
    this.#stairs = stairsFor(layout, puzzle);
    // A row of houses is solved in its table. Beside a magazine grid, the table only collects the answers.
    const [width, height] = isRow(puzzle) ? [51, 22.5] : [48, 17.25];
    const roomy = layout.largePrint ? { width: width + 12, height: 27 } : { width, height };
    this.#roomy = { ...roomy, height: Math.max(roomy.height, layout.leastCell ?? 0) };
  }

  /** The staircase with the table under it, beside it or in its empty corner, at the largest cell that allows. */
  both(height: number, leastCell = 0): Work | undefined {
    const stairs = this.#stairs;
    const { width } = this.#layout;
    const largest = stairs.cellWithin(width, height) ?? 0;
    const search = (least: number, placesBy: (outline: Rect[]) => Corner[]): Work | undefined => {
      for (let cell = largest; cell >= Math.max(least, leastCell, stairs.smallest); cell -= PIXEL) {
        const outline = stairs.outline(cell);
        for (const { x, y } of placesBy(outline)) {
          const table = this.#tableIn(width - x, height - y, this.#roomy);
          if (!table) continue;
          return () => {
            const boxes = moved(table.draw(height - y).boxes, x, y);
            return [...stairs.draw(cell), ...boxes, ...notes(this.#layout, height, [...outline, boxes[0]])];
          };
        }
      }
      return undefined;
    };
    const under = (outline: Rect[]): Corner[] => [{ x: 0, y: bottomOf(outline) + GAP }];
    // A row is solved in its table, which is worth a slightly smaller grid to have at full width.
    return (
      (isRow(this.#puzzle) ? search(GOOD_CELL + 1.5, under) : undefined) ??
      search(0, (outline) => [{ x: outline[0].width + GAP, y: 0 }, ...under(outline), ...cornersOf(outline)])
    );
  }

  /** The clues down the left with the table under them, and the staircase at the right. It suits half a wide page. */
  beside(height: number, clues: CluesAtWidth): Work | undefined {
    const [layout, stairs] = [this.#layout, this.#stairs];
    const largest = stairs.cellWithin(layout.width - this.#narrowest - GAP, height) ?? 0;
    // Whoever asks for two to a page takes a smaller cell for it.
    const [least, step] = layout.perPage ? [0, PIXEL] : [GOOD_CELL, 3 * PIXEL];
    for (let cell = largest; cell >= Math.max(least, stairs.smallest); cell -= step) {
      const x = layout.width - stairs.outline(cell)[0].width;
      const words = clues(x - GAP);
      const y = heightOf(words) + 9;
      const table = this.#tableIn(x - GAP, height - y, { ...this.#roomy, height: 17.25 });
      if (heightOf(words) > height || (!table && isRow(this.#puzzle))) continue;
      return () => {
        const left = [...stacked(words), ...moved(table?.draw(height - y).boxes ?? [], 0, y)];
        return this.#overNotes([...left, ...moved(stairs.draw(cell), x, 0)], height);
      };
    }
    return undefined;
  }

  /**
   * The staircase first, with the clues running down from its empty corner. Under its foot goes the table,
   * or with `widening` the rest of the clues at the page's width.
   */
  cornered(height: number, clues: CluesAtWidth, widening: boolean): Work | undefined {
    const [layout, stairs] = [this.#layout, this.#stairs];
    const largest = stairs.cellWithin(layout.width, height) ?? 0;
    for (const cell of [4, 2, 0].map((more) => stairs.smallest + more * PIXEL).filter((size) => size <= largest)) {
      const outline = stairs.outline(cell);
      const foot = bottomOf(outline) + GAP;
      for (const { x, y } of cornersOf(outline).filter((corner) => layout.width - corner.x >= this.#narrowest)) {
        const narrow = clues(layout.width - x);
        let count = widening ? 1 : narrow.length;
        while (count < narrow.length && y + heightOf(narrow.slice(0, count)) < foot - 6) count++;
        const wide = count < narrow.length ? clues(layout.width).slice(count) : [];
        const top = y + heightOf(narrow.slice(0, count)) + (wide[0]?.above ?? 0);
        if (top + heightOf(wide) > height) continue;
        return () => {
          const table = widening ? undefined : this.#tableIn(x - GAP, height - foot, { width: 36, height: 17.25 });
          const under = moved(table?.draw(height - foot).boxes ?? [], 0, foot);
          const words = [...stacked(narrow.slice(0, count), y, x), ...stacked(wide, top)];
          return [...words, ...stairs.draw(cell), ...under, ...notes(layout, y - GAP, outline)];
        };
      }
    }
    return undefined;
  }

  staircase(height: number): Work | undefined {
    const stairs = this.#stairs;
    const cell = stairs.cellWithin(this.#layout.width, height);
    return cell ? () => [...stairs.draw(cell), ...notes(this.#layout, height, stairs.outline(cell))] : undefined;
  }

  /** The table, under the lists of items unless a staircase faces it. `cramped` allows the least room to write. */
  table(height: number, { listed = true, cramped = false } = {}): Work | undefined {
    const layout = this.#layout;
    const lists = listed ? (this.#lists ??= itemLists(layout, this.#puzzle)) : undefined;
    const top = lists?.height ? lists.height + (cramped ? 6 : 9) : 0;
    const low = upTo(SMALLEST_CELL);
    const rooms = cramped
      ? [this.#roomy.width, 24, 0].map((width) => ({ width, height: low }))
      : [this.#roomy.width, 24].map((width) => ({ ...this.#roomy, width }));
    for (const room of rooms) {
      const table = this.#tableIn(layout.width, height - top, room);
      if (!table) continue;
      return () => this.#overNotes([...(lists?.boxes ?? []), ...moved(table.draw(height - top).boxes, 0, top)], height);
    }
    return undefined;
  }

  #overNotes(boxes: readonly Box[], height: number): Box[] {
    const taken = { x: 0, y: 0, width: this.#layout.width, height: bottomOf(boxes) };
    return [...boxes, ...notes(this.#layout, height, [taken])];
  }

  /** Clues in a narrower column would be hard to read. */
  get #narrowest(): number {
    return this.#layout.types.body.size * 22;
  }

  #tableIn(width: number, height: number, room: Room): Table | undefined {
    return tableWithin(this.#layout, this.#puzzle, { width, height }, room);
  }
}
