import { categoryOf, type Answer, type Item, type Size } from "../../puzzle/model.ts";
import { Marks, bitOf } from "./marks.ts";
import type { EitherOr, Condition, Reach, Readings, Trait } from "./readings.ts";

/** Why a technique makes a mark: enough to work out later which earlier marks it used. */
export type Reason =
  | { readonly form: "given"; readonly clue: number }
  | { readonly form: "reach"; readonly reach: Reach }
  | { readonly form: "other-choice"; readonly choice: EitherOr; readonly failed: Item }
  | { readonly form: "neither-choice"; readonly choice: EitherOr }
  | { readonly form: "condition"; readonly condition: Condition; readonly byCases: boolean }
  | { readonly form: "no-trait"; readonly trait: Trait }
  | { readonly form: "refuted"; readonly option: Item; readonly rounds: number }
  | { readonly form: "two-reaches"; readonly first: Reach; readonly second: Reach }
  | { readonly form: "last-cell" }
  | { readonly form: "carry"; readonly from: Item }
  | { readonly form: "nothing-shared"; readonly category: number }
  | { readonly form: "locked"; readonly category: number; readonly members: number; readonly options: number };

/** Marks that a technique would make: `item` against the items of `category` in `mask`. */
export interface Finding {
  readonly item: Item;
  readonly category: number;
  readonly mask: number;
  readonly match: boolean;
  readonly reason: Reason;
}

const blanks = new Map<number, Marks>();

/**
 * What the techniques work on. They read `seen` and write to `marks`. Where these are one, each mark counts at once,
 * which is quickest. In rounds, `seen` is the grid as the round began, so the order
 * of the clues changes nothing.
 */
export class SolverBoard {
  readonly size: Size;
  readonly marks: Marks;
  readonly seen: Marks;
  readings: Readings;
  /** The `stale` words as the round began. */
  readonly stale = new Int32Array(9);
  /** When set, findings are listed here and not marked. A technique builds a reason only then. */
  findings: Finding[] | undefined = undefined;
  /** How many "what ifs" `climb` has marked on this board. */
  trials = 0;
  /** An answer that is known to fit. No "what if" need try its cells. */
  answer: Answer | undefined = undefined;
  private readonly blank: Marks;

  constructor(size: Size, readings: Readings, pace: "at-once" | "in-rounds", marks = new Marks()) {
    this.size = size;
    this.readings = readings;
    this.marks = marks;
    this.seen = pace === "in-rounds" ? new Marks() : this.marks;
    const key = (size.positions * 16 + size.categories) * (size.suspects === undefined ? 1 : -1);
    this.blank = blanks.get(key) ?? Marks.blank(size);
    blanks.set(key, this.blank);
    this.clear();
  }

  clear(): void {
    this.marks.copy(this.blank);
  }

  /** Starts a round for the techniques that own these lanes of the `stale` words. */
  begin(lanes: number): void {
    const { marks, stale } = this;
    if (this.seen !== marks) this.seen.copy(marks);
    for (let category = this.size.categories; category >= 0; category--) {
      stale[category] = marks.stale[category];
      marks.stale[category] &= ~lanes;
    }
  }

  cross(item: Item, category: number, mask: number, reason: Reason | undefined): void {
    if (reason) this.findings?.push({ item, category, mask, match: false, reason });
    else this.marks.cross(item, category, mask);
  }

  tick(item: Item, other: Item, reason: Reason | undefined): void {
    if (reason) this.findings?.push({ item, category: categoryOf(other), mask: bitOf(other), match: true, reason });
    else this.marks.tick(item, other);
  }
}
