import { ITEM_SPAN, categoryOf, itemAt, orderOf, type Item } from "../puzzle/model.ts";
import type { Plain } from "../puzzle/shape.ts";

/** A clue names both items; offers or denies their match; or, taken alone, settles whether they match. */
const [NAMED, RAISED, SETTLED] = [1, 2, 4];
const CLASHES = [
  0,
  NAMED,
  SETTLED,
  NAMED | SETTLED,
  RAISED,
  NAMED | RAISED,
  RAISED | SETTLED,
  NAMED | RAISED | SETTLED,
];

const cellOf = (a: Item, b: Item): number => (a < b ? a * ITEM_SPAN + b : b * ITEM_SPAN + a);

/**
 * What some clues have told of each pair of items. An editor lets no two clues tell of one pair, and offers no choice
 * or denial that another clue settles by itself.
 */
export class Told {
  private readonly positions: number;
  private readonly cells = new Uint8Array(ITEM_SPAN * ITEM_SPAN);
  /** The cells and flags of the clue in hand, by turns. */
  private readonly pending: number[] = [];

  constructor(positions: number) {
    this.positions = positions;
  }

  /** Forgets all clues. No clue may then name an item of the closing question beside one that could answer it. */
  restart(withheld: readonly (readonly [Item, Item])[]): void {
    this.cells.fill(0);
    for (const [a, b] of withheld) this.cells[cellOf(a, b)] = NAMED;
  }

  /** Takes a clue in, unless it clashes with an earlier one. */
  admit(clue: Plain): boolean {
    const { pending, cells } = this;
    pending.length = 0;
    this.list(clue);
    for (let i = 0; i < pending.length; i += 2) if (cells[pending[i]] & CLASHES[pending[i + 1]]) return false;
    for (let i = 0; i < pending.length; i += 2) cells[pending[i]] |= pending[i + 1];
    return true;
  }

  private note(a: Item, b: Item, flags: number): void {
    this.pending.push(cellOf(a, b), flags);
  }

  /** An item is settled against all of a category but those kept open. */
  private settle(item: Item, category: number, open: (index: number) => boolean): void {
    for (let index = 0; index < this.positions; index++)
      if (!open(index)) this.note(item, itemAt(category, index), SETTLED);
  }

  private offer(item: Item, first: Item, second: Item): void {
    this.note(item, first, RAISED);
    this.note(item, second, RAISED);
    const category = categoryOf(first);
    if (category === categoryOf(second))
      this.settle(item, category, (index) => [first, second].includes(itemAt(category, index)));
  }

  private list(clue: Plain): void {
    const { items } = clue;
    const by = ("by" in clue && clue.by) || 1;
    const on = orderOf(clue);
    const last = this.positions - 1;
    const { 0: a, 1: b, 2: c, 3: d } = items;
    const flags = clue.kind === "different" ? NAMED | RAISED : NAMED;
    for (let i = 1; i < items.length; i++) for (let j = 0; j < i; j++) this.note(items[i], items[j], flags);
    switch (clue.kind) {
      case "has":
        // A trait that only one item has is that item by another name.
        if (clue.members.length === 1) this.note(a, clue.members[0], NAMED);
        return this.settle(a, clue.category, (index) => clue.members.includes(itemAt(clue.category, index)));
      case "count":
        return items.slice(1).forEach((option) => this.note(a, option, RAISED));
      case "sum":
        return items.forEach((item) => this.settle(item, on, () => false));
      case "same":
        this.settle(a, categoryOf(b), () => false);
        return this.settle(b, categoryOf(a), () => false);
      case "before":
      case "offset":
        return items.forEach((item, i) =>
          this.settle(item, on, (place) => place >= i * by && place <= last - (items.length - 1 - i) * by),
        );
      case "apart":
        return items.forEach((item) => this.settle(item, on, (place) => place >= by || place + by <= last));
      case "end":
        return this.settle(a, on, (place) => place === 0 || place === last);
      case "odd":
      case "even":
        return this.settle(a, on, (place) => place % 2 === (clue.kind === "odd" ? 0 : 1));
      case "either":
        return this.offer(a, b, c);
      case "pairs":
        this.offer(a, c, d);
        this.offer(b, c, d);
        this.offer(c, a, b);
        return this.offer(d, a, b);
    }
  }
}
