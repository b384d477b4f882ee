import { flattened } from "../../../base/arrays.ts";
import { ITEM_SPAN, categoryOf, type Item, type Size } from "../../../puzzle/model.ts";
import { SolverBoard, type Finding } from "../board.ts";
import { ROUTINE, round } from "../ladder.ts";
import { Marks, itemsInMask } from "../marks.ts";
import type { Readings } from "../readings.ts";
import { markOf, otherEnd, type DeadEnd, type Mark, type Technique } from "../step.ts";
import { groundsOf, type Grounds } from "./grounds.ts";

/** One act of a technique: some marks in an item's row, and what each rests on. */
export interface SolverMove {
  readonly item: Item;
  readonly marks: readonly Mark[];
  grounds(mark: Mark): Grounds;
  readonly trial?: Trial;
}

/** A refuted "what if", with just the notes that lead to its contradiction. */
export interface Trial {
  readonly assume: Mark;
  /** The marks that cannot all stand, and for each the notes that give it. */
  readonly last: readonly (readonly Note[])[];
  readonly uses: readonly Mark[];
  readonly line?: Item;
  readonly end: DeadEnd;
  /** The notes from before the supposition that it leans on. */
  readonly before: readonly Note[];
  /** About how many words it takes. */
  readonly cost: number;
}

/** A mark that somebody wrote down. What carrying it across gives is never noted, since a reader does that unprompted. */
export interface Note {
  readonly mark: Mark;
  /** It rests only on notes of earlier rounds. */
  readonly round: number;
  /** Absent from a mark that the reader has already. */
  readonly move?: SolverMove;
  /** For a mark that the table has no cell for: the clue that says so outright, and is cited wherever it is used. */
  clue?: number;
  proof?: Proof;
}

export interface Proof {
  readonly grounds: Grounds;
  /** For each mark that it uses, the notes that give it. */
  readonly bases: readonly (readonly Note[])[];
  /** This note, and every note that it rests on which the reader has not yet been told. */
  readonly untold: ReadonlySet<Note>;
  cost: number;
}

/** About how many words each kind of deduction takes. */
export const WORDS: Record<Technique, number> = {
  clue: 6,
  "last-cell": 5,
  carry: 0,
  "through-clue": 14,
  "two-clues": 15,
  block: 14,
  suppose: 14,
  "cross-elimination": 19,
  "locked-set": 17,
  "two-blocks": 26,
  "what-if": 14,
};

/** An item, and the cheapest chain of ticks that joins another to it. */
interface Mate {
  readonly item: Item;
  chain: readonly Note[];
}

const NO_NOTES: readonly Note[] = [];

const cellOf = (a: Item, b: Item): number => (a < b ? a * ITEM_SPAN + b : b * ITEM_SPAN + a);

/** The reader's marks, always carried across, and on top of them the ones that a search pencils in and rubs out. */
export class Notebook {
  readonly board: SolverBoard;
  readonly notes: Note[] = [];
  round = 0;
  /** When set, the earliest notes count as the cheapest. That saves working out proofs that will not be told. */
  hasty = false;
  /** What `mates` has found, by the round that it looked before, and by item. */
  private readonly chains: (readonly Mate[] | undefined)[][] = [];
  private readonly crosses = new Array<Note[] | undefined>(ITEM_SPAN * ITEM_SPAN);
  private readonly ticks: Note[][] = [];

  constructor(size: Size, readings: Readings) {
    this.board = new SolverBoard(size, readings, "at-once");
  }

  private shelvesOf({ mark: { a, b, match } }: Note): Note[][] {
    return match ? [(this.ticks[a] ??= []), (this.ticks[b] ??= [])] : [(this.crosses[cellOf(a, b)] ??= [])];
  }

  private file(note: Note): void {
    this.notes.push(note);
    for (const shelf of this.shelvesOf(note)) shelf.push(note);
    const { marks } = this.board;
    const { a, b, match } = note.mark;
    this.forgetChains(note);
    if (!match || marks.ticked(a, b)) return marks.make(note.mark);
    // Carrying ticks only where it has something to cross, so the two sets of matched items are joined here.
    const [near, far] = [marks.partners(a), marks.partners(b)];
    for (const x of near) for (const y of far) marks.tick(x, y);
  }

  /** A tick that comes or goes changes the chains of all later rounds. */
  private forgetChains({ mark, round }: Note): void {
    if (mark.match && this.chains.length > round + 1) this.chains.length = round + 1;
  }

  private carry(): void {
    while (!this.board.marks.broken && round(this.board, ROUTINE));
  }

  /** Takes marks as the reader's own. */
  write(marks: readonly Mark[], clue?: number): Note[] {
    const notes = marks.map((mark) => ({ mark, round: this.round, clue }));
    for (const note of notes) this.file(note);
    this.carry();
    return notes;
  }

  /** Does some work in pencil, and rubs it out. */
  inPencil<Result>(work: () => Result): Result {
    const [marks, count, { round }] = [new Marks().copy(this.board.marks), this.notes.length, this];
    const result = work();
    for (const note of this.notes.splice(count)) {
      for (const shelf of this.shelvesOf(note)) shelf.pop();
      this.forgetChains(note);
    }
    this.board.marks.copy(marks);
    this.round = round;
    return result;
  }

  has({ a, b, match }: Mark): boolean {
    return match ? this.board.marks.ticked(a, b) : this.board.marks.crossed(a, b);
  }

  denies({ a, b, match }: Mark): boolean {
    return this.has({ a, b, match: !match });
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

  moves(findings: readonly Finding[]): SolverMove[] {
    const { marks, size } = this.board;
    const seen = new Marks().copy(marks);
    return findings.map((finding) => {
      const { item, category, mask, match } = finding;
      return {
        item,
        marks: itemsInMask(category, mask).map((other) => markOf(item, other, match)),
        grounds: (mark) => groundsOf(finding, mark, seen, size),
      };
    });
  }

  /** Notes the moves' marks as one round, skipping any that contradict the board. Several moves may note one cell. */
  accept(moves: readonly SolverMove[]): Note[] {
    const from = this.notes.length;
    const round = ++this.round;
    for (const match of [true, false]) {
      for (const move of moves)
        for (const mark of move.marks) {
          if (mark.match !== match || this.board.marks.broken || this.denies(mark)) continue;
          this.file({ mark, round, move });
          if (match) this.carry();
        }
      this.carry();
    }
    return this.notes.slice(from);
  }

  /** The items that ticks from before a round join to one, itself first. */
  mates(item: Item, before = Infinity): readonly Mate[] {
    const found = (this.chains[Math.min(before, this.round + 1)] ??= []);
    return (found[item] ??= this.findMates(item, before));
  }

  private findMates(item: Item, before: number): Mate[] {
    const mates: Mate[] = [{ item, chain: NO_NOTES }];
    const queue = mates.slice();
    for (const from of queue)
      for (const note of this.ticks[from.item] ?? NO_NOTES) {
        if (note.round >= before) continue;
        const to = otherEnd(note.mark, from.item);
        let known = mates.find((mate) => mate.item === to);
        if (known && this.price(known.chain) <= this.price(from.chain) + this.priceOf(note)) continue;
        const chain = [...from.chain, note];
        if (known) known.chain = chain;
        else mates.push((known = { item: to, chain }));
        queue.push(known);
      }
    return mates;
  }

  /** The cheapest notes from before a round that give a mark, once they are carried across. */
  basis({ a, b, match }: Mark, before = Infinity): readonly Note[] {
    const near = this.mates(a, before);
    if (match) return near.find(({ item }) => item === b)?.chain ?? NO_NOTES;
    let best = NO_NOTES;
    let least = Infinity;
    for (const y of this.mates(b, before))
      for (const x of near) {
        const alike = categoryOf(x.item) === categoryOf(y.item) && x.item !== y.item;
        const crosses = this.crosses[cellOf(x.item, y.item)] ?? NO_NOTES;
        // Two items of one category need no cross between them.
        for (let i = alike ? -1 : 0; i < crosses.length; i++) {
          if (i >= 0 && crosses[i].round >= before) continue;
          const price = this.price(x.chain) + (i < 0 ? 0 : this.priceOf(crosses[i])) + this.price(y.chain);
          if (price >= least) continue;
          least = price;
          best = i < 0 ? [...x.chain, ...y.chain] : [...x.chain, crosses[i], ...y.chain];
        }
      }
    return best;
  }

  private priceOf(note: Note): number {
    if (!note.move) return note.clue === undefined ? 1 / 64 : 1;
    return this.hasty ? note.round : this.proofOf(note, note.move).cost;
  }

  private price(notes: readonly Note[]): number {
    let sum = 0;
    for (const note of notes) sum += this.priceOf(note);
    return sum;
  }

  proofOf(note: Note, move: SolverMove): Proof {
    if (note.proof) return note.proof;
    const grounds = move.grounds(note.mark);
    const bases = move.trial ? [move.trial.before] : grounds.uses.map((use) => this.basis(use, note.round));
    const untold = this.untoldUnder(flattened(bases)).add(note);
    note.proof = { grounds, bases, untold, cost: 0 };
    note.proof.cost = costOf(untold);
    return note.proof;
  }

  untoldUnder(notes: readonly Note[]): Set<Note> {
    const untold = new Set<Note>();
    for (const note of notes)
      if (note.move) for (const under of this.proofOf(note, note.move).untold) untold.add(under);
    return untold;
  }
}

/** About how many words some proved notes take. One move's crosses are said together. */
export function costOf(notes: Iterable<Note>): number {
  const moves = new Set<SolverMove>();
  let cost = 0;
  for (const { move, proof } of notes) {
    if (!move || !proof) continue;
    cost += moves.has(move) ? 0.5 : WORDS[proof.grounds.technique] + (move.trial?.cost ?? 0);
    moves.add(move);
  }
  return cost;
}
