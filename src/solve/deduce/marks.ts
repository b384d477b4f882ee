import {
  CULPRIT,
  CULPRIT_CATEGORY,
  ITEM_SPAN,
  categoryOf,
  indexOf,
  itemAt,
  itemsOf,
  type Item,
  type Size,
} from "../../puzzle/model.ts";
import { lowest } from "./bits.ts";
import type { Mark } from "./step.ts";

/** Bytes in an item's row: one for each category and one for the culprit, padded so that a row is three whole words. */
export const ROW = 12;

/** Each technique that only revisits changed items has a byte of its own in a `stale` word. */
export const LAST_CELL_LANE = 0xff;
export const CARRY_LANE = 0xff00;
export const CROSS_ELIMINATION_LANE = 0xff0000;
const EVERY_LANE = 0x01010101;
/** The lowest lane is for the last cell, which cares only for an item that is down to one option somewhere. */
const ANY_CHANGE = 0x01010100;

export const bitOf = (item: Item): number => 1 << indexOf(item);

/** The items of a category that a mask stands for. */
export function itemsInMask(category: number, mask: number): Item[] {
  const items: Item[] = [];
  for (; mask; mask &= mask - 1) items.push(itemAt(category, lowest(mask)));
  return items;
}

const TICKS_AT = ITEM_SPAN * ROW;
const STALE_AT = TICKS_AT + ITEM_SPAN * 2;
const STALE_WORDS = CULPRIT_CATEGORY + 1;
/** `CarriedMarks` keeps one more row here. */
export const SPARE_ROW_AT = STALE_AT + STALE_WORDS * 4;
const BYTES = SPARE_ROW_AT + ROW;

/** An item that is not the culprit still needs an option in that category. This is it, and no technique marks it. */
const INNOCENT = CULPRIT + 1;

/** The grid of ticks and crosses, over every pair of categories. Writing to it allocates nothing. */
export class Marks {
  /** Everything below in one block, so that a copy is one call. A row is also read from here a word at a time. */
  readonly words = new Int32Array(BYTES / 4);
  /** At `item * ROW + category`: the items of that category that may still go with the item. */
  readonly cells = new Uint8Array(this.words.buffer, 0, TICKS_AT);
  /** For each item, the categories in which it has a tick. Its own is always one. */
  readonly ticks = new Uint16Array(this.words.buffer, TICKS_AT, ITEM_SPAN);
  /** For each category, the items whose rows have changed. */
  readonly stale = new Int32Array(this.words.buffer, STALE_AT, STALE_WORDS);
  /** How many items have no position yet, the culprit among them. */
  unplaced = 0;
  /** Counts every write, so that a caller can tell whether anything happened. */
  writes = 0;
  /** Whether some item has run out of options. */
  broken = false;

  /** Only `CarriedMarks` has this. It then does rungs 2 and 3 by itself. */
  fillLastCells?(): void;

  static blank(size: Size): Marks {
    const marks = new Marks();
    for (const item of itemsOf(size)) {
      marks.cells.fill((1 << size.positions) - 1, item * ROW, item * ROW + size.categories + 1);
      marks.cells[item * ROW + categoryOf(item)] = bitOf(item);
      marks.ticks[item] = 1 << categoryOf(item);
    }
    marks.unplaced = size.positions * size.categories;
    if (size.suspects !== undefined) marks.addCulprit(size);
    return marks;
  }

  private addCulprit(size: Size): void {
    const { cells } = this;
    for (const item of itemsOf(size)) cells[item * ROW + CULPRIT_CATEGORY] = bitOf(CULPRIT) | bitOf(INNOCENT);
    cells.fill((1 << size.positions) - 1, CULPRIT * ROW, CULPRIT * ROW + size.categories + 1);
    cells.fill(0xff, INNOCENT * ROW, (INNOCENT + 1) * ROW);
    cells[CULPRIT * ROW + CULPRIT_CATEGORY] = bitOf(CULPRIT);
    this.ticks[CULPRIT] = 1 << CULPRIT_CATEGORY;
    this.unplaced++;
  }

  copy(from: Marks): this {
    this.words.set(from.words);
    this.unplaced = from.unplaced;
    this.broken = from.broken;
    return this;
  }

  /** Has the techniques look at every item again. */
  touchAll({ positions }: Size): void {
    this.stale.fill(Math.imul((1 << positions) - 1, EVERY_LANE));
  }

  options(item: Item, category: number): number {
    return this.cells[item * ROW + category];
  }

  /** True also of two items of one category. */
  crossed(a: Item, b: Item): boolean {
    return (this.cells[a * ROW + categoryOf(b)] & bitOf(b)) === 0;
  }

  /** True also of an item and itself. */
  ticked(a: Item, b: Item): boolean {
    return ((this.ticks[a] >> categoryOf(b)) & 1) === 1 && this.cells[a * ROW + categoryOf(b)] === bitOf(b);
  }

  /** The item of a category that has a tick with this one. */
  partner(item: Item, category: number): Item | undefined {
    return (this.ticks[item] >> category) & 1 ? itemAt(category, lowest(this.options(item, category))) : undefined;
  }

  /** An item, and all that have a tick with it. */
  partners(item: Item): Item[] {
    const partners: Item[] = [];
    for (let left = this.ticks[item]; left; left &= left - 1)
      partners.push(itemAt(lowest(left), lowest(this.options(item, lowest(left)))));
    return partners;
  }

  make({ a, b, match }: Mark): void {
    if (match) this.tick(a, b);
    else this.cross(a, categoryOf(b), bitOf(b));
  }

  /** Crosses an item against those of a category that are in the mask. */
  cross(item: Item, category: number, mask: number): void {
    const { cells, stale } = this;
    const at = item * ROW + category;
    let gone = cells[at] & mask;
    if (gone === 0) return;
    this.writes++;
    const left = (cells[at] ^= gone);
    if (left === 0) this.broken = true;
    const own = categoryOf(item);
    stale[own] |= (left & (left - 1) ? ANY_CHANGE : EVERY_LANE) << indexOf(item);
    let changed = Math.imul(gone, ANY_CHANGE);
    const kept = ~(1 << indexOf(item));
    for (; gone; gone &= gone - 1) {
      const theirs = (cells[itemAt(category, lowest(gone)) * ROW + own] &= kept);
      if (theirs & (theirs - 1)) continue;
      changed |= gone & -gone;
      if (theirs === 0) this.broken = true;
    }
    stale[category] |= changed;
  }

  /** Ticks a cell, and crosses the rest of its row and column. */
  tick(a: Item, b: Item): void {
    const { ticks, stale } = this;
    const ofA = categoryOf(a);
    const ofB = categoryOf(b);
    this.cross(a, ofB, ~bitOf(b));
    this.cross(b, ofA, ~bitOf(a));
    if ((ticks[a] >> ofB) & 1) return;
    this.writes++;
    ticks[a] |= 1 << ofB;
    ticks[b] |= 1 << ofA;
    stale[ofA] |= ANY_CHANGE << indexOf(a);
    stale[ofB] |= ANY_CHANGE << indexOf(b);
    if (ofA === 0 || ofB === 0) this.unplaced--;
  }
}
