import { categoryOf, onAxis, unknownsOf, type Item, type Puzzle } from "../../../puzzle/model.ts";
import { Board, type Finding } from "../board.ts";
import { ROUTINE, climb } from "../ladder.ts";
import { Marks, bitOf, itemsInMask } from "../marks.ts";
import { Readings } from "../readings.ts";
import { markOf, shows, type Mark, type Step, type View } from "../step.ts";
import { whatIf } from "../techniques/what-if.ts";
import { Ledger, tickOf, type Slice } from "./ledger.ts";
import { writeOutTrial } from "./trial.ts";

/** How many promising "what ifs" are written out to find a short one. */
const TRIALS_COMPARED = 24;

const byPosition = ({ item, category }: Finding): boolean => category === 0 || onAxis(item);
const places = (finding: Finding): boolean => finding.match && byPosition(finding);

/** Leads from what the reader has marked to the next item that can be placed, by the shortest way that it finds. */
export class Guide {
  /** Only what the reader has been told, so that no step leans on a mark that was never explained. */
  private readonly known: Marks;
  private readonly view: View;
  private readonly ledger: Ledger;
  private readonly ahead: Board;
  /** The highest rung that the puzzle needs, short of "what if". */
  private readonly rung: number;
  private stuck = false;

  constructor({ size, clues }: Puzzle, view: View, from: readonly Mark[]) {
    const readings = new Readings(size.positions, clues);
    this.view = view;
    this.ledger = new Ledger(size, readings);
    this.ahead = new Board(size, readings, "at-once");
    this.known = new Marks().copy(this.ahead.marks);
    this.learn(from);
    this.rung = climb(this.ahead, 4) ?? 5;
  }

  private learn(marks: readonly Mark[]): void {
    for (const mark of marks) if (shows(this.view, mark)) this.known.make(mark);
  }

  /** The deductions up to the next placing. Where the ladder stops short, those that it can still make. */
  next(): Step[] {
    if (this.stuck || this.known.unplaced === 0 || this.known.broken) return [];
    this.ledger.restart(this.known);
    const steps = this.ledger.inOrder(this.search());
    for (const step of steps) this.learn(step.marks);
    return steps;
  }

  /** Takes no rung that the puzzle does not need. */
  private search(): Slice {
    const { ledger } = this;
    const { marks } = ledger.board;
    while (!marks.broken) {
      const findings = this.nextMoves();
      const placings = findings.filter(places);
      if (placings.length > 0) return this.cheapest(placings);
      if (findings.length > 0) ledger.accept(findings);
      else if (!this.suppose()) break;
    }
    this.stuck = true;
    return marks.broken ? new Map() : this.allKnown();
  }

  private nextMoves(): Finding[] {
    const routine = this.ledger.look(1, 3, 2);
    if (this.view === "table") {
      // The table's reader turns to pairs of other categories only when positions give no more.
      const near = routine.filter((finding) => byPosition(finding) || finding.reason.form === "given");
      const moves = near.length > 0 ? near : this.insight(this.rung, byPosition);
      if (moves.length > 0) return moves;
    }
    return routine.length > 0 ? routine : this.insight(5, () => true);
  }

  private cheapest(placings: readonly Finding[]): Slice {
    const { ledger } = this;
    const seen = ledger.board.marks;
    // Among equals, a clue's own word comes first, and a last cell before a carry.
    const cost = (slice: Slice): number =>
      [...slice.values()].reduce((sum, step) => sum + 1 + step.uses.length / 100, 0);
    return placings
      .map((finding) => ledger.need(tickOf(finding), new Map(), { finding, seen }))
      .reduce((best, slice) => (cost(slice) < cost(best) ? slice : best));
  }

  private allKnown(): Slice {
    const { ledger } = this;
    const { marks, size } = ledger.board;
    const slice: Slice = new Map();
    for (const item of unknownsOf(size))
      for (const position of itemsInMask(0, this.known.options(item, 0) & ~marks.options(item, 0)))
        ledger.need(markOf(item, position, false), slice);
    return slice;
  }

  /** How many items the routine rungs would place after a move. */
  private gain(item: Item, category: number, crossed: number): number {
    const { marks } = this.ledger.board;
    this.ahead.marks.copy(marks).cross(item, category, crossed);
    climb(this.ahead, ROUTINE);
    return marks.unplaced - this.ahead.marks.unplaced;
  }

  /** Hard moves are taken one at a time, the most fruitful first, so that the solution has few of them. */
  private insight(ceiling: number, wanted: (finding: Finding) => boolean): Finding[] {
    for (let rung = ROUTINE + 1; rung <= ceiling; rung++) {
      const rated = this.ledger
        .look(rung)
        .filter((finding) => finding.reason.form !== "refuted" && wanted(finding))
        .map((finding) => {
          const { item, category, mask, match } = finding;
          return { finding, worth: 2 * this.gain(item, category, match ? ~mask : mask) + Number(byPosition(finding)) };
        });
      if (rated.length > 0) return [rated.sort((x, y) => y.worth - x.worth)[0].finding];
    }
    return [];
  }

  /** In deductions. A mark that the table has no cell for must be derived within the step, so that counts too. */
  private lengthOf({ parts = [], uses }: Step): number {
    const unshown = uses.filter((use) => !shows(this.view, use));
    return parts.length + unshown.reduce((slice: Slice, use) => this.ledger.need(use, slice), new Map()).size;
  }

  private suppose(): boolean {
    const { board } = this.ledger;
    const refuted: { item: Item; position: number; placed: number; rounds: number }[] = [];
    const refute = (item: Item, position: Item, rounds: number): boolean =>
      refuted.push({ item, position, rounds, placed: this.gain(item, categoryOf(position), bitOf(position)) }) > 0;
    for (const { item, reason } of this.ledger.look(5))
      if (reason.form === "refuted") refute(item, reason.option, reason.rounds);
    if (refuted.length === 0) whatIf(board, refute);
    const worth = (placed: number, length: number): number => (placed > 0 ? 3 + placed / 8 : 1) / (1 + length) ** 2;
    const spare = new Ledger(board.size, board.readings);
    const [best] = refuted
      .sort((x, y) => worth(y.placed, y.rounds) - worth(x.placed, x.rounds))
      .slice(0, TRIALS_COMPARED)
      .map(({ item, position, placed }) => ({ placed, trial: writeOutTrial(spare, board.marks, item, position) }))
      .map(({ placed, trial }) => ({ trial, worth: worth(placed, this.lengthOf(trial)) }))
      .sort((x, y) => y.worth - x.worth);
    if (best) this.ledger.acceptTrial(best.trial);
    return best !== undefined;
  }
}
