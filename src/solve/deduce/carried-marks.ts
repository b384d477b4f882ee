import { categoryOf, indexOf, itemAt, type Item, type Size } from "../../puzzle/model.ts";
import { BIT_COUNT, lowest } from "./bits.ts";
import { CROSS_ELIMINATION_LANE, Marks, ROW, SPARE_ROW_AT } from "./marks.ts";

const ONES = 0x01010101;

/** Turns a mask of four categories into a mask of their bytes in one word of a row. */
const BYTES = Int32Array.from({ length: 16 }, (_, mask) => Math.imul(Math.imul(mask, 0x204081) & ONES, 0xff));

/** The lowest bit of the result is in the first empty byte, if there is one. */
const emptyBytes = (word: number): number => (word - ONES) & ~word & 0x80808080;

/** The item that a bit of one of a row's three words stands for. */
const itemIn = (word: number, bit: number): Item => itemAt(4 * word + (bit >> 3), bit & 7);

/**
 * Marks that are carried across ticks as they are made, so that matched items always have equal rows. They end where
 * rung 3 would, sooner, but keep no account of how. They have no culprit.
 */
export class CarriedMarks extends Marks {
  /** The categories that the puzzle lacks. */
  private readonly absent: number;
  /** The items whose rows may have a last cell, as the three words of a row. */
  private readonly changed = new Int32Array(3);
  /** The items that are matched with an earlier one, as three words too. Only the earlier one need be looked at. */
  private readonly followers = new Int32Array(this.words.buffer, SPARE_ROW_AT, 3);

  constructor({ categories }: Size) {
    super();
    this.absent = -2 << categories;
  }

  override cross(item: Item, category: number, mask: number): void {
    const { words, ticks } = this;
    let gone = this.cells[item * ROW + category] & mask;
    if (gone === 0) return;
    this.writes++;
    if ((ticks[item] >> category) & 1) return void (this.broken = true);
    let low = 0;
    let middle = 0;
    let high = 0;
    for (; gone; gone &= gone - 1) {
      const other = itemAt(category, lowest(gone));
      const ticked = ticks[other];
      low |= words[other * 3] & BYTES[ticked & 15];
      middle |= words[other * 3 + 1] & BYTES[(ticked >> 4) & 15];
      high |= words[other * 3 + 2] & BYTES[ticked >> 8];
    }
    this.part(item, low, middle, high);
  }

  override tick(a: Item, b: Item): void {
    if (this.ticked(a, b)) return;
    this.writes++;
    if (this.crossed(a, b)) return void (this.broken = true);
    const { cells, ticks } = this;
    const ofA = ticks[a];
    const ofB = ticks[b];
    this.keepWith(a, b);
    this.keepWith(b, a);
    if (this.broken) return;
    for (let left = ofA | ofB; left; left &= left - 1)
      ticks[itemAt(lowest(left), lowest(cells[a * ROW + lowest(left)]))] = ofA | ofB;
    const later = Math.max(lowest(ofA), lowest(ofB));
    this.followers[later >> 2] |= cells[a * ROW + later] << (8 * (later & 3));
    if ((ofA | ofB) & 1) this.unplaced -= BIT_COUNT[(ofA & 1 ? ofB : ofA) >> 1];
  }

  /** Crosses an item against all that its new partner cannot go with. */
  private keepWith(item: Item, partner: Item): void {
    const { words } = this;
    const own = item * 3;
    const other = partner * 3;
    this.part(item, words[own] & ~words[other], words[own + 1] & ~words[other + 1], words[own + 2] & ~words[other + 2]);
  }

  /** Crosses an item and its partners against a set of items, given as the three words of a row. */
  private part(item: Item, low: number, middle: number, high: number): void {
    const { words } = this;
    const ticked = this.ticks[item];
    const ownLow = words[item * 3] & BYTES[ticked & 15];
    const ownMiddle = words[item * 3 + 1] & BYTES[(ticked >> 4) & 15];
    const ownHigh = words[item * 3 + 2] & BYTES[ticked >> 8];
    if (ownLow) this.narrow(0, ownLow, low, middle, high);
    if (ownMiddle) this.narrow(1, ownMiddle, low, middle, high);
    if (ownHigh) this.narrow(2, ownHigh, low, middle, high);
    if (low) this.narrow(0, low, ownLow, ownMiddle, ownHigh);
    if (middle) this.narrow(1, middle, ownLow, ownMiddle, ownHigh);
    if (high) this.narrow(2, high, ownLow, ownMiddle, ownHigh);
  }

  /** Removes a set of items from the row of each item that one word of bits stands for. */
  private narrow(word: number, items: number, low: number, middle: number, high: number): void {
    const { words } = this;
    this.changed[word] |= items;
    for (; items; items &= items - 1) {
      const row = itemIn(word, lowest(items)) * 3;
      words[row] &= ~low;
      words[row + 1] &= ~middle;
      if (high) words[row + 2] &= ~high;
    }
  }

  /** Rung 2, until it finds no more. */
  override fillLastCells(): void {
    const { changed } = this;
    while (changed[0] | changed[1] | changed[2])
      for (let word = 0; word < 3; word++) {
        let items = changed[word] & ~this.followers[word];
        for (changed[word] = 0; items && !this.broken; items &= items - 1) this.review(itemIn(word, lowest(items)));
      }
  }

  private review(item: Item): void {
    const { words, ticks } = this;
    this.stale[categoryOf(item)] |= (CROSS_ELIMINATION_LANE & ONES) << indexOf(item);
    for (let word = 0, closed = ticks[item] | this.absent; closed !== -1; word++, closed >>= 4) {
      const open = words[item * 3 + word] | BYTES[closed & 15];
      const narrow = emptyBytes(open & (open - ONES));
      if (narrow === 0) continue;
      const category = categoryOf(itemIn(word, lowest(narrow)));
      const options = this.options(item, category);
      if (options === 0) this.broken = true;
      else this.tick(item, itemAt(category, lowest(options)));
      return;
    }
  }
}
