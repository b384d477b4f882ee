import type { Pencil } from "../pencil.ts";
import { PLAN_RUNGS } from "../rungs.ts";
import type { Fact } from "./fact.ts";

/** A compound clue: the number of its parts that are true is from `least` to `most`. */
export class Parts implements Fact {
  readonly watches: number;
  readonly parts: readonly Fact[];
  private readonly least: number;
  private readonly most: number;
  private readonly truths: (boolean | undefined)[];
  private yes = 0;
  private open = 0;
  private scratch: { readonly before: Int16Array; readonly shared: Int16Array } | undefined = undefined;

  constructor(parts: readonly Fact[], least: number, most: number, watches: number) {
    this.parts = parts;
    this.least = least;
    this.most = most;
    this.watches = watches;
    this.truths = parts.map(() => undefined);
  }

  truth(pencil: Pencil): boolean | undefined {
    this.weigh(pencil);
    const { yes, open } = this;
    return !this.allows(false, yes, yes + open) || (this.allows(true, yes, yes + open) && undefined);
  }

  read(pencil: Pencil, truth: boolean, rung: number): void {
    const rest = this.truthOfRest(pencil, truth);
    const { parts, truths, yes, open } = this;
    if (!this.allows(truth, yes, yes + open)) pencil.broken = true;
    else if (rest !== undefined) {
      for (let i = 0; i < parts.length; i++) if (truths[i] === undefined) parts[i].read(pencil, rest, rung);
    } else if (rung === PLAN_RUNGS.cases) {
      if (!this.allows(truth, yes, yes)) this.readCases(pencil, true);
      if (!this.allows(truth, yes + open, yes + open)) this.readCases(pencil, false);
    }
  }

  /** The truth that all the open parts must have, if the settled ones leave them only one. */
  truthOfRest(pencil: Pencil, truth: boolean): boolean | undefined {
    this.weigh(pencil);
    const { yes, open } = this;
    return this.allows(truth, yes + 1, yes + open) && (!this.allows(truth, yes, yes + open - 1) || undefined);
  }

  /** Whether more parts are true than the clue allows. */
  hasTooMany(pencil: Pencil): boolean {
    this.weigh(pencil);
    return this.yes > this.most;
  }

  private weigh(pencil: Pencil): void {
    this.yes = this.open = 0;
    for (let i = 0; i < this.parts.length; i++) {
      const truth = (this.truths[i] = this.parts[i].truth(pencil));
      if (truth === undefined) this.open++;
      else if (truth) this.yes++;
    }
  }

  /** Whether some number of true parts in this range gives the clue this truth. */
  private allows(truth: boolean, from: number, to: number): boolean {
    return from <= to && (truth ? from <= this.most && to >= this.least : from < this.least || to > this.most);
  }

  /** At least one open part has this truth, so whatever each of them would cross out is crossed out. */
  private readCases(pencil: Pencil, truth: boolean): void {
    const { next, dirty, broken, witness } = pencil;
    const { before, shared } = (this.scratch ??= { before: next.slice(), shared: next.slice() });
    before.set(next);
    shared.fill(0);
    pencil.witness = undefined;
    for (let i = 0; i < this.parts.length; i++) {
      if (this.truths[i] !== undefined) continue;
      next.set(pencil.seen);
      pencil.broken = false;
      this.parts[i].read(pencil, truth, PLAN_RUNGS.clue);
      if (!pencil.broken && pencil.leavesRoom()) for (let j = 0; j < next.length; j++) shared[j] |= next[j];
    }
    next.set(before);
    pencil.dirty = dirty;
    pencil.broken = broken;
    pencil.witness = witness;
    witness?.deduce("cases", 0, 0, 0);
    pencil.keepAll(shared);
  }
}

export class Denial implements Fact {
  readonly watches: number;
  readonly fact: Fact;

  constructor(fact: Fact) {
    this.fact = fact;
    this.watches = fact.watches;
  }

  truth(pencil: Pencil): boolean | undefined {
    const truth = this.fact.truth(pencil);
    return truth === undefined ? undefined : !truth;
  }

  read(pencil: Pencil, truth: boolean, rung: number): void {
    this.fact.read(pencil, !truth, rung);
  }
}
