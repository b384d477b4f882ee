import { lowest } from "../solve/deduce/marks.ts";
import { holds } from "../puzzle/holds.ts";
import {
  categoryOf,
  itemAt,
  ITEM_SPAN,
  onAxis,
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

const swapped = new Uint8Array(ITEM_SPAN);

/**
 * Looks for a second answer close to the first: two positions that trade some of their items.
 * That shows most needed clues to be needed, far more cheaply than solving again.
 */
export class Swaps {
  private readonly positions: number;
  private readonly answer: Answer;
  private readonly standing: Uint8Array;

  constructor(size: Size, answer: Answer) {
    this.positions = size.positions;
    this.answer = answer;
    this.standing = standingIn(size, answer);
  }

  /** Whether some swap of an item that the dropped clue names keeps every clue in force. */
  fit(clues: readonly Drawn[], inForce: readonly boolean[], dropped: number): boolean {
    for (const item of clues[dropped].plain.items)
      for (let there = 0; there < this.positions && !onAxis(item); there++)
        if (there !== this.answer[item] && this.fits(clues, inForce, item, there)) return true;
    return false;
  }

  /** Where the swap breaks a clue, that clue's other items at the two positions are swapped as well. */
  private fits(clues: readonly Drawn[], inForce: readonly boolean[], item: Item, there: number): boolean {
    const { answer, standing } = this;
    const here = answer[item];
    swapped.set(answer);
    let moved = 0;
    for (let moving = 1 << categoryOf(item); moving !== moved && !(moving & 1);) {
      for (let fresh = moving & ~moved; fresh; fresh &= fresh - 1) {
        const category = lowest(fresh);
        swapped[standing[itemAt(category, here)]] = there;
        swapped[standing[itemAt(category, there)]] = here;
      }
      moved = moving;
      let clue = 0;
      while (clue < clues.length && (!inForce[clue] || holds(clues[clue].stored, swapped, this.positions))) clue++;
      if (clue === clues.length) return true;
      for (const other of clues[clue].plain.items)
        if (answer[other] === here || answer[other] === there) moving |= 1 << categoryOf(other);
    }
    return false;
  }
}
