import { itemAt, ITEM_SPAN, categoryOf, type Item, type Size } from "../../../puzzle/model.ts";
import { Board, type Finding } from "../board.ts";
import { round } from "../ladder.ts";
import { Marks, bitOf, lowest } from "../marks.ts";
import type { Readings } from "../readings.ts";
import { distinct, markOf, sameMark, type Mark, type Step } from "../step.ts";
import { groundsOf } from "./grounds.ts";

/** One act of a technique, with the marks as it saw them; or a "what if", which is already written out. */
export type Entry = { readonly finding: Finding; readonly seen: Marks } | { readonly trial: Step };

/** The acts that some marks rest on, in an order in which each follows from those before, as steps. */
export type Slice = Map<Entry, Step>;

const cellOf = (a: Item, b: Item): number => (a < b ? a * ITEM_SPAN + b : b * ITEM_SPAN + a);

export const tickOf = ({ item, category, mask }: Finding): Mark => markOf(item, itemAt(category, lowest(mask)), true);

/** A board that remembers which act made each mark. */
export class Ledger {
  readonly board: Board;
  private entries: Entry[] = [];
  /** For each cell, the entry that crossed it and the one that ticked it, counted from 1. */
  private readonly crossedBy = new Uint16Array(ITEM_SPAN * ITEM_SPAN);
  private readonly tickedBy = new Uint16Array(ITEM_SPAN * ITEM_SPAN);

  constructor(size: Size, readings: Readings) {
    this.board = new Board(size, readings, "in-rounds");
  }

  /** Takes these marks as known, and forgets all else. */
  restart(known: Marks): void {
    this.board.marks.copy(known);
    this.entries = [];
    this.crossedBy.fill(0);
    this.tickedBy.fill(0);
  }

  /** All that these rungs could mark now. */
  look(...rungs: readonly number[]): Finding[] {
    const { board } = this;
    const findings: Finding[] = (board.findings = []);
    for (const rung of rungs) {
      board.marks.touchAll(board.size);
      round(board, rung);
    }
    board.findings = undefined;
    return findings;
  }

  /** Marks the findings of one look, as far as the first contradiction. If a mark met its opposite, returns that act. */
  accept(findings: readonly Finding[]): { entry: Entry; mark: Mark } | undefined {
    const { marks } = this.board;
    const seen = new Marks().copy(marks);
    for (const finding of findings) {
      const { item, category, mask, match } = finding;
      const open = marks.options(item, category) & mask;
      const other = itemAt(category, lowest(match ? mask : open));
      if (match ? marks.ticked(item, other) : open === 0) continue;
      const entry = { finding, seen };
      if (match ? open === 0 : marks.ticked(item, other)) {
        marks.broken = true;
        return { entry, mark: markOf(item, other, match) };
      }
      this.entries.push(entry);
      if (match) {
        this.tickedBy[cellOf(item, other)] = this.entries.length;
        this.cross(item, category, ~bitOf(other));
        this.cross(other, categoryOf(item), ~bitOf(item));
        marks.tick(item, other);
      } else this.cross(item, category, mask);
      if (marks.broken) break;
    }
    return undefined;
  }

  acceptTrial(trial: Step): void {
    this.entries.push({ trial });
    for (const { a, b } of trial.marks) this.cross(a, categoryOf(b), bitOf(b));
  }

  private cross(item: Item, category: number, mask: number): void {
    const { marks } = this.board;
    for (let gone = marks.options(item, category) & mask; gone; gone &= gone - 1)
      this.crossedBy[cellOf(item, itemAt(category, lowest(gone)))] = this.entries.length;
    marks.cross(item, category, mask);
  }

  /** Nothing, for a mark that was known from the start. */
  makerOf({ a, b, match }: Mark): Entry | undefined {
    const count = (match ? this.tickedBy : this.crossedBy)[cellOf(a, b)];
    return count === 0 ? undefined : this.entries[count - 1];
  }

  /** Adds to a slice the act that made a mark, and all that it rests on. What no slice takes led nowhere. */
  need(wanted: Mark, slice: Slice, entry = this.makerOf(wanted)): Slice {
    if (!entry) return slice;
    const mark = "finding" in entry && entry.finding.match ? tickOf(entry.finding) : wanted;
    const { marks = [], uses = [] } = slice.get(entry) ?? {};
    if (marks.some((known) => sameMark(known, mark))) return slice;
    const grounds = "trial" in entry ? entry.trial : groundsOf(entry.finding, mark, entry.seen, this.board.size);
    for (const use of grounds.uses) this.need(use, slice);
    return slice.set(entry, { ...grounds, uses: distinct([...uses, ...grounds.uses]), marks: [...marks, mark] });
  }

  /** A slice's steps, each just after those that it rests on. */
  inOrder(slice: Slice): Step[] {
    const told = new Set<Step>();
    const tell = (step: Step | undefined): void => {
      if (!step || told.has(step)) return;
      for (const use of step.uses) {
        const maker = this.makerOf(use);
        if (maker) tell(slice.get(maker));
      }
      told.add(step);
    };
    for (const step of slice.values()) tell(step);
    return [...told];
  }
}
