import { categoryOf, isCompound, itemsIn, type Clue, type Item, type SimpleClue } from "../../puzzle/model.ts";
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

/** Where `from` stands limits where `to` stands. An order clue gives one for each direction. */
export interface Reach extends Reading {
  readonly from: Item;
  readonly to: Item;
  /** From a mask of positions for `from` to the mask of those left for `to`. */
  readonly table: Uint8Array;
}

/** `item` goes with `first` or with `second`. */
export interface Choice extends Reading {
  readonly item: Item;
  readonly first: Item;
  readonly second: Item;
}

/** A clue with no shortcut, such as a compound one. It is read by trying its items' positions. */
export interface Whole extends Reading {
  readonly part: Clue;
  readonly items: readonly Item[];
}

const tables = new Map<number, Uint8Array>();

/** `gaps` has bit 7 + g set where `to` may stand g positions after `from`. */
function reachTable(gaps: number): Uint8Array {
  let table = tables.get(gaps);
  if (!table) {
    table = new Uint8Array(256);
    for (let mask = 0; mask < 256; mask++)
      for (let from = 0; from < 8; from++) if ((mask >> from) & 1) table[mask] |= (gaps << from) >> 7;
    tables.set(gaps, table);
  }
  return table;
}

const gap = (by: number): number => (Math.abs(by) > 7 ? 0 : 1 << (7 + by));
const [LATER, EARLIER] = [0x7f00, 0x7f];
const ODD_POSITIONS = 0b01010101;

/** A puzzle's clues, taken apart into the few plain statements that the techniques work from. */
export class Readings {
  readonly matches: Match[] = [];
  readonly bans: Ban[] = [];
  readonly reaches: Reach[] = [];
  readonly choices: Choice[] = [];
  readonly wholes: Whole[] = [];
  readonly clues: Clue[] = [];
  /** Whether each clue is in force. The generator switches them off to see which are needed. */
  readonly inForce: boolean[] = [];
  private readonly positions: number;

  constructor(positions: number, clues: readonly Clue[] = []) {
    this.positions = positions;
    for (const clue of clues) this.add(clue);
  }

  add(clue: Clue): void {
    this.read(clue, this.clues.length);
    this.clues.push(clue);
    this.inForce.push(true);
  }

  private read(part: Clue, clue: number): void {
    if (isCompound(part) && part.kind === "all") for (const inner of part.clues) this.read(inner, clue);
    else if (isCompound(part) || part.by === 0 || part.items.some((item, i) => part.items.indexOf(item) < i))
      this.wholes.push({ clue, part, items: itemsIn(part) });
    else this.readSimple(part, clue);
  }

  private readSimple({ kind, items, by = 0 }: SimpleClue, clue: number): void {
    const [a, b, c, d] = items;
    switch (kind) {
      case "same":
        this.matches.push({ clue, a, b });
        return;
      case "different":
        return this.allDiffer(clue, items);
      case "before":
        for (let i = 1; i < items.length; i++) this.order(clue, items[i - 1], items[i], LATER, EARLIER);
        return this.allDiffer(clue, items);
      case "offset":
        this.order(clue, a, b, gap(by), gap(-by));
        return this.differ(clue, a, b);
      case "apart":
        this.order(clue, a, b, gap(by) | gap(-by), gap(by) | gap(-by));
        return this.differ(clue, a, b);
      case "end":
        return this.ban(clue, a, 0, ~(1 | (1 << (this.positions - 1))));
      case "odd":
        return this.ban(clue, a, 0, ~ODD_POSITIONS);
      case "even":
        return this.ban(clue, a, 0, ODD_POSITIONS);
      case "either":
        this.choose(clue, a, b, c);
        return this.differ(clue, b, c);
      case "pairs":
        this.choose(clue, a, c, d);
        this.choose(clue, b, c, d);
        this.choose(clue, c, a, b);
        this.choose(clue, d, a, b);
        this.differ(clue, a, b);
        return this.differ(clue, c, d);
    }
  }

  private ban(clue: number, item: Item, category: number, mask: number): void {
    this.bans.push({ clue, item, category, mask: mask & 0xff });
  }

  private differ(clue: number, a: Item, b: Item): void {
    if (categoryOf(a) !== categoryOf(b)) this.ban(clue, a, categoryOf(b), bitOf(b));
  }

  private allDiffer(clue: number, items: readonly Item[]): void {
    for (let i = 0; i < items.length; i++)
      for (let j = i + 1; j < items.length; j++) this.differ(clue, items[i], items[j]);
  }

  private order(clue: number, a: Item, b: Item, forward: number, backward: number): void {
    this.reaches.push({ clue, from: b, to: a, table: reachTable(backward) });
    this.reaches.push({ clue, from: a, to: b, table: reachTable(forward) });
  }

  private choose(clue: number, item: Item, first: Item, second: Item): void {
    this.choices.push({ clue, item, first, second });
    if (categoryOf(first) === categoryOf(second))
      this.ban(clue, item, categoryOf(first), ~(bitOf(first) | bitOf(second)));
  }
}
