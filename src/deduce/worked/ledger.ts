import { ITEM_SPAN, categoryOf, type Item, type Size } from "../../puzzle/model.ts";
import { Board, type Finding } from "../board.ts";
import { round } from "../ladder.ts";
import { Marks, itemsInMask } from "../marks.ts";
import type { Readings } from "../readings.ts";
import { markOf, sameMark, type Mark, type Step } from "../step.ts";
import { groundsOf, type Grounds } from "./grounds.ts";

/** One act of a technique. Until its marks are needed, their grounds are not worked out. */
export interface Entry {
  readonly order: number;
  /** The tick that it made, if it made one. */
  readonly tick?: Mark;
  readonly grounds: (mark: Mark) => Grounds & Pick<Step, "assume" | "clash">;
  /** The entries that a "what if" follows. */
  readonly trial?: readonly Entry[];
  /** Its needed marks, and what they rest on. */
  step?: Step;
}

const keyOf = ({ a, b, match }: Mark): number => (a * ITEM_SPAN + b) * 2 + Number(match);

export const distinct = (marks: readonly Mark[]): Mark[] =>
  marks.filter((mark, i) => marks.findIndex((other) => sameMark(mark, other)) === i);

/** A board that remembers which act made each mark. */
export class Ledger {
  readonly board: Board;
  readonly entries: Entry[] = [];
  private readonly makers = new Map<number, Entry>();

  constructor(size: Size, readings: Readings) {
    this.board = new Board(size, readings, "in-rounds");
  }

  /** All that these rungs could mark now. */
  look(...rungs: readonly number[]): Finding[] {
    const { board } = this;
    const findings: Finding[] = (board.findings = []);
    for (const rung of rungs) {
      board.marks.stale.fill(Math.imul((1 << board.size.positions) - 1, 0x01010101));
      round(board, rung);
    }
    board.findings = undefined;
    return findings;
  }

  /** Marks findings from one look, as far as the first contradiction. Returns the mark that met one head-on. */
  accept(findings: readonly Finding[]): { entry: Entry; mark: Mark } | undefined {
    const { marks, size } = this.board;
    const seen = new Marks().copy(marks);
    for (const finding of findings) {
      const { item, category, mask, match } = finding;
      const made = itemsInMask(category, mask)
        .map((other) => markOf(item, other, match))
        .filter(({ a, b }) => !(match ? marks.ticked(a, b) : marks.crossed(a, b)));
      if (made.length === 0) continue;
      const clashing = made.find(({ a, b }) => (match ? marks.crossed(a, b) : marks.ticked(a, b)));
      const entry = this.enter(clashing ? [] : made, { grounds: (mark) => groundsOf(finding, mark, seen, size) });
      if (clashing) marks.broken = true;
      if (marks.broken) return clashing && { entry, mark: clashing };
    }
    return undefined;
  }

  enter(made: readonly Mark[], act: Pick<Entry, "grounds" | "trial">): Entry {
    const { marks } = this.board;
    const entry: Entry = { ...act, order: this.entries.length, tick: made.find((mark) => mark.match) };
    const crossRest = (item: Item, kept: Item): void => {
      for (const other of itemsInMask(categoryOf(kept), marks.options(item, categoryOf(kept))))
        if (other !== kept) this.makers.set(keyOf(markOf(item, other, false)), entry);
    };
    for (const mark of made) {
      this.makers.set(keyOf(mark), entry);
      if (mark.match) {
        crossRest(mark.a, mark.b);
        crossRest(mark.b, mark.a);
      }
      marks.make(mark);
    }
    this.entries.push(entry);
    return entry;
  }

  /** Nothing, for a mark that was there from the start. */
  makerOf(mark: Mark): Entry | undefined {
    return this.makers.get(keyOf(mark));
  }

  /** Notes that a mark is needed, and so is all that it rests on. What is never needed leads nowhere. */
  need(wanted: Mark, entry = this.makerOf(wanted)): void {
    if (!entry) return;
    const mark = entry.tick ?? wanted;
    const { marks = [], uses = [] } = entry.step ?? {};
    if (marks.some((known) => sameMark(known, mark))) return;
    const grounds = entry.grounds(mark);
    entry.step = { ...grounds, uses: distinct([...uses, ...grounds.uses]), marks: [...marks, mark] };
    for (const use of grounds.uses) this.need(use);
  }
}
