import { lowest } from "../solve/deduce/bits.ts";
import { holds } from "../puzzle/holds.ts";
import {
  categoryOf,
  itemAt,
  itemsOf,
  onAxis,
  orderOf,
  type Answer,
  type Clue,
  type Item,
  type Size,
} from "../puzzle/model.ts";
import type { Plain } from "../puzzle/shape.ts";
import { standingIn } from "./dealer.ts";

/** A clue as it is stored, and in its strongest reading. */
export interface Drawn {
  readonly stored: Clue;
  readonly plain: Plain;
}

/**
 * Looks for a second answer close to the first: two positions that trade some of their items.
 * That shows most needed clues to be needed, far more cheaply than solving again.
 */
export class Swaps {
  private readonly positions: number;
  private readonly items: readonly Item[];
  private readonly answer: Answer;
  private readonly swapped: Answer;
  private readonly standing: Uint8Array;
  private clues: readonly Drawn[] = [];
  private inForce: readonly boolean[] = [];
  /** For each item, the clues that may turn false when it moves. */
  private readonly watching: number[][] = [];

  constructor(size: Size, answer: Answer) {
    this.positions = size.positions;
    this.answer = answer;
    this.swapped = answer.slice();
    this.standing = standingIn(size, answer);
    this.items = itemsOf(size);
  }

  /** Takes up a draft's clues, and the flags that will say which are in force. */
  watch(clues: readonly Drawn[], inForce: readonly boolean[]): void {
    this.clues = clues;
    this.inForce = inForce;
    for (const item of this.items) this.watching[item] = [];
    clues.forEach(({ stored, plain }, clue) => {
      // A statement, a trait and another category's order each depend on items that the clue does not name.
      const farReaching = stored.kind === "says" || plain.kind === "has" || orderOf(plain) > 0;
      for (const item of farReaching ? this.items : plain.items) this.watching[item].push(clue);
    });
  }

  /** Whether some swap of an item that the dropped clue names keeps every clue in force. */
  fit(dropped: number): boolean {
    for (const item of this.clues[dropped].plain.items)
      for (let there = 0; there < this.positions && !onAxis(item); there++)
        if (there !== this.answer[item] && this.fits(item, there)) return true;
    return false;
  }

  /** Where the swap breaks a clue, that clue's other items at the two positions are swapped as well. */
  private fits(item: Item, there: number): boolean {
    const { answer } = this;
    const here = answer[item];
    let moved = 0;
    let broken: Plain | undefined;
    for (let moving = 1 << categoryOf(item); moving !== moved && !(moving & 1);) {
      this.place(moving & ~moved, here, there, true);
      moved = moving;
      broken = this.brokenAt(moved, here) ?? this.brokenAt(moved, there);
      if (!broken) break;
      const { items } = broken;
      for (let i = 0; i < items.length; i++)
        if (answer[items[i]] === here || answer[items[i]] === there) moving |= 1 << categoryOf(items[i]);
    }
    this.place(moved, here, there, false);
    return !broken;
  }

  /** Swaps the items of some categories between two positions, or puts them back. */
  private place(categories: number, here: number, there: number, away: boolean): void {
    for (; categories; categories &= categories - 1) {
      this.swapped[this.standing[itemAt(lowest(categories), here)]] = away ? there : here;
      this.swapped[this.standing[itemAt(lowest(categories), there)]] = away ? here : there;
    }
  }

  private brokenAt(categories: number, position: number): Plain | undefined {
    const { clues, inForce, swapped, positions } = this;
    for (; categories; categories &= categories - 1) {
      const watching = this.watching[this.standing[itemAt(lowest(categories), position)]];
      for (let i = 0; i < watching.length; i++)
        if (inForce[watching[i]] && !holds(clues[watching[i]].stored, swapped, positions))
          return clues[watching[i]].plain;
    }
    return undefined;
  }
}
