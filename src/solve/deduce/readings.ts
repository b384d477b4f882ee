import { categoryOf, everyPart, isCompound, itemsIn, type Clue, type Item } from "../../puzzle/model.ts";
import type { Claim } from "./claims.ts";
import { claimOf, reasoningOf, type Reader } from "./kinds.ts";
import { bitOf } from "./marks.ts";

interface Reading {
  /** The index of the clue that says so. */
  readonly clue: number;
}

/** `a` goes with `b`. */
export interface Match extends Reading {
  readonly a: Item;
  readonly b: Item;
}

/** `item` goes with none of the items of `category` in `mask`. */
export interface Ban extends Reading {
  readonly item: Item;
  readonly category: number;
  readonly mask: number;
}

/** `item` goes with one of the items of `category` in `mask`: those that have a trait, or those that lack it. */
export type Trait = Ban;

/** Where `from` stands limits where `to` stands. An order clue, or a sum of two, gives one for each direction. */
export interface Reach extends Reading {
  readonly from: Item;
  readonly to: Item;
  /** The category whose items are the places: 0 for the axis. */
  readonly on: number;
  /** For a sum, the table goes by values, so it says nothing of the gap between the two. */
  readonly sum: boolean;
  /** From a mask of places for `from` to the mask of those left for `to`. */
  readonly table: Uint8Array;
}

/** `item` goes with `first` or with `second`. */
export interface EitherOr extends Reading {
  readonly item: Item;
  readonly first: Item;
  readonly second: Item;
}

/** A clue that does not come apart, such as a statement or an "if". It is read by what the marks show of its parts. */
export interface Condition extends Reading {
  readonly part: Clue;
  readonly items: readonly Item[];
  readonly claim: Claim;
}

function namesAnItemTwice(items: readonly Item[]): boolean {
  for (let i = 1; i < items.length; i++) if (items.indexOf(items[i]) < i) return true;
  return false;
}

/** A puzzle's clues, taken apart into the few plain statements that the techniques work from. */
export class Readings implements Reader {
  readonly matches: Match[] = [];
  readonly bans: Ban[] = [];
  readonly traits: Trait[] = [];
  readonly reaches: Reach[] = [];
  readonly choices: EitherOr[] = [];
  readonly conditions: Condition[] = [];
  /** The clues in which somebody speaks. */
  readonly statements: number[] = [];
  readonly clues: Clue[] = [];
  /** Whether each clue is in force. The generator switches them off to see which are needed. */
  readonly inForce: boolean[] = [];
  readonly positions: number;

  constructor(positions: number, clues: readonly Clue[] = []) {
    this.positions = positions;
    for (const clue of clues) this.add(clue);
  }

  add(clue: Clue): void {
    this.part(clue);
    this.clues.push(clue);
    this.inForce.push(true);
  }

  /** The index of the clue that is being read. */
  private get clue(): number {
    return this.clues.length;
  }

  part(part: Clue): void {
    if (!isCompound(part) && namesAnItemTwice(part.items)) this.weigh(part);
    else reasoningOf(part).read(part, this);
  }

  weigh(part: Clue): void {
    const [{ clue }, items] = [this, itemsIn(part)];
    this.conditions.push({ clue, part, items, claim: claimOf(part, this.positions) });
    if (everyPart(part).some(({ kind }) => kind === "says")) this.statements.push(clue);
  }

  match(a: Item, b: Item): void {
    this.matches.push({ clue: this.clue, a, b });
  }

  differ(a: Item, b: Item): void {
    if (categoryOf(a) !== categoryOf(b))
      this.bans.push({ clue: this.clue, item: a, category: categoryOf(b), mask: bitOf(b) });
  }

  among(item: Item, category: number, mask: number): void {
    this.bans.push({ clue: this.clue, item, category, mask: ~mask & 0xff });
  }

  trait(item: Item, category: number, mask: number): void {
    this.among(item, category, mask);
    this.traits.push({ clue: this.clue, item, category, mask: mask & ((1 << this.positions) - 1) });
  }

  order(a: Item, b: Item, on: number, forward: Uint8Array, backward: Uint8Array, sum = false): void {
    this.reaches.push({ clue: this.clue, from: b, to: a, on, sum, table: backward });
    this.reaches.push({ clue: this.clue, from: a, to: b, on, sum, table: forward });
  }

  choose(item: Item, first: Item, second: Item): void {
    this.choices.push({ clue: this.clue, item, first, second });
    if (categoryOf(first) === categoryOf(second)) this.among(item, categoryOf(first), bitOf(first) | bitOf(second));
  }
}
