import { categoryOf, onAxis, unknownsOf, type Item, type Puzzle } from "../../../puzzle/model.ts";
import { fallsToBlocks, fitBlocks, gapOf } from "../blocks.ts";
import { SolverBoard, type Finding } from "../board.ts";
import { ROUTINE, climb } from "../ladder.ts";
import { Marks, itemsInMask } from "../marks.ts";
import { Readings } from "../readings.ts";
import { markOf, type Mark, type View } from "../step.ts";
import { TRIAL_ROUNDS, roundsToClash, whatIf } from "../techniques/what-if.ts";
import { blockGrounds } from "./block-grounds.ts";
import { Notebook, type SolverMove, type Note } from "./notebook.ts";
import { LONG_TRIAL, fullCost, refute, strainOf } from "./trial.ts";

/** How many promising "what ifs" are followed to find a short one. More would give none shorter. */
const TRIALS_COMPARED = 6;
/** A hard move is considered if it places at least this share of the items that the best one places. */
const FRUITFUL = 0.7;
/** No deduction takes fewer words, so a search can tell when to stop looking further ahead. */
const LEAST_WORDS = 6;

/** A tick that takes more words than this is worth looking for another way to. */
const DEAR = 40;

interface Way {
  readonly goals: Note[];
  readonly crosses: Note[];
}

interface Refuted {
  readonly item: Item;
  readonly option: Item;
  readonly rounds: number;
}

/** Two exact offsets that meet are a block, and are told as one. */
const isBlock = ({ reason }: Finding): boolean =>
  reason.form === "two-reaches" && gapOf(reason.first) !== undefined && gapOf(reason.second) !== undefined;

/** Finds the tick that takes the fewest words to reach from the reader's marks. */
export class Search {
  readonly book: Notebook;
  private readonly view: View;
  private readonly ahead: SolverBoard;
  /** The highest rung that the puzzle needs, short of "what if". No move is taken from above it. */
  readonly rung: number;
  private readonly puzzle: Puzzle;
  private fallsToBlocks?: boolean;

  constructor(puzzle: Puzzle, view: View, from: readonly Mark[]) {
    const { size, clues } = (this.puzzle = puzzle);
    const readings = new Readings(size.positions, clues);
    this.view = view;
    this.book = new Notebook(size, readings);
    this.book.write(from);
    if (view === "table")
      for (const { a, b, clue } of readings.matches)
        if (!onAxis(a) && !onAxis(b) && !this.book.has(markOf(a, b, true))) this.book.write([markOf(a, b, true)], clue);
    this.ahead = new SolverBoard(size, readings, "at-once");
    this.ahead.marks.copy(this.book.board.marks);
    this.rung = climb(this.ahead, 4) ?? 5;
  }

  /** Takes as read the crosses that a clue gives outright and a table has no cell for. They are cited where they are used. */
  assumeBans(): void {
    const { book } = this;
    for (const { item, category, mask, clue } of book.board.readings.bans)
      if (!onAxis(item) && category > 0 && category !== categoryOf(item))
        for (const other of itemsInMask(category, mask & book.board.marks.options(item, category)))
          book.write([markOf(item, other, false)], clue);
  }

  /**
   * The ticks that could be told next; or, where the ladder stops short, the crosses that it can still make.
   * For a hint, one "what if" is far enough.
   */
  next(hinting: boolean): Way {
    const patient = this.plan(hinting, false);
    if (hinting || patient.goals.some(({ proof }) => (proof?.cost ?? 0) < DEAR)) return patient;
    // Where a "what if" is needed anyway, taking it at once may spare a long way round.
    if ((this.fallsToBlocks ??= fallsToBlocks(this.puzzle))) return patient;
    const bold = this.plan(hinting, true);
    return this.worthOf(bold) > this.worthOf(patient) ? bold : patient;
  }

  /** Rates a plan by its best tick: the share of items that the tick places, against the words that it takes. */
  private worthOf({ goals }: Way): number {
    const worths = goals.map(({ proof }) => {
      const notes = [...(proof?.untold ?? [])];
      const strain = notes.reduce((sum, { move }) => sum + (move?.trial ? strainOf(move.trial) : 0), 0);
      const share = this.gain(notes.map(({ mark }) => mark)) / this.book.board.marks.unplaced;
      return 2 * DEAR * share - (proof?.cost ?? 0) - strain;
    });
    return Math.max(...worths);
  }

  private plan(hinting: boolean, bold: boolean): Way {
    const { book } = this;
    const { marks } = book.board;
    const placed = (item: Item): boolean => (marks.ticks[item] & 1) === 1;
    const onTable = ({ item, category, mask, reason }: Finding): boolean =>
      category === 0 || placed(item) || (reason.form !== "last-cell" && itemsInMask(category, mask).every(placed));
    const from = book.notes.length;
    return book.inPencil(() => {
      const goals: Note[] = [];
      let least = Infinity;
      for (let depth = 1; depth * LEAST_WORDS < least && !marks.broken; depth++) {
        const findings = book.look(1, 2);
        // A hint keeps to the table for as long as that leads anywhere.
        const near = hinting && this.view === "table" ? findings.filter(onTable) : [];
        const routine = book.moves(near.length > 0 ? near : findings);
        const moves = routine.length > 0 || goals.length > 0 ? routine : this.hardMoves(bold);
        if (moves.length === 0) break;
        // A table has cells only for positions.
        const wanted = new Set(
          moves.filter(
            ({ marks: [{ a, b, match }], trial }) =>
              (match || (hinting && trial)) && (this.view === "grid" || placed(a) || placed(b)),
          ),
        );
        for (const note of book.accept(moves)) {
          if (!note.move || !wanted.has(note.move)) continue;
          goals.push(note);
          const { cost } = book.proofOf(note, note.move);
          least = note.move.trial ? 0 : Math.min(least, cost);
        }
      }
      if (goals.length > 0 || marks.broken) return { goals, crosses: [] };
      const crosses = book.notes.slice(from).filter(({ mark }) => onAxis(mark.a));
      book.untoldUnder(crosses);
      return { goals, crosses };
    });
  }

  /** How many items the routine rungs would place after some marks. */
  private gain(made: readonly Mark[]): number {
    const { ahead } = this;
    const { marks } = this.book.board;
    ahead.marks.copy(marks);
    for (const mark of made) ahead.marks.make(mark);
    climb(ahead, ROUTINE);
    return marks.unplaced - ahead.marks.unplaced;
  }

  /** What to do when rungs 1 to 3 run out. The most fruitful moves come first, so that a solution has few hard ones. */
  hardMoves(bold = false): SolverMove[] {
    const trials = bold ? this.suppose(true) : [];
    if (trials.length > 0) return trials;
    const { book, rung } = this;
    const { marks, size } = book.board;
    const seen = new Marks().copy(marks);
    const findings = (rung > 4 ? book.look(4, 5) : book.look(4)).filter((finding) => !isBlock(finding));
    const moves = [
      ...fitBlocks(book.board, rung > 4).map((finding): SolverMove => {
        let grounds;
        return { ...finding, grounds: () => (grounds ??= blockGrounds(finding, seen, size.positions)) };
      }),
      ...book.moves(findings.filter(({ reason }) => reason.form !== "refuted")),
    ];
    // Supposing is a last resort, even where its rung is no higher.
    if (moves.length === 0)
      for (const { item, reason } of findings) {
        const move = reason.form === "refuted" && refute(book, item, reason.option, "suppose");
        if (move) moves.push(move);
      }
    if (moves.length === 0) return this.suppose();
    const gains = moves.map((move) => this.gain(move.marks));
    const most = Math.max(...gains);
    return moves.filter((_, i) => gains[i] >= most * FRUITFUL);
  }

  /** Finds the best "what if" about a position. If that is long, or `wide` is set, it tries every other cell too. */
  private suppose(wide = false): SolverMove[] {
    const { board } = this.book;
    const { marks, size } = board;
    const refuted: Refuted[] = [];
    whatIf(board, (item, option, rounds) => refuted.push({ item, option, rounds }) > 0);
    if (refuted.length === 0 && !wide) return [];
    const best = this.bestTrial(refuted);
    if (!wide && best.length > 0 && best[0].words <= LONG_TRIAL) return [best[0].move];

    const others = unknownsOf(size).flatMap((item) =>
      unknownsOf(size).flatMap((option) => {
        const open = item < option && !marks.crossed(item, option) && !((marks.ticks[item] | marks.ticks[option]) & 1);
        const rounds =
          open && !marks.ticked(item, option) ? roundsToClash(board, marks, item, option, TRIAL_ROUNDS) : undefined;
        return rounds === undefined ? [] : { item, option, rounds };
      }),
    );
    const [first] = [...best, ...this.bestTrial(others)].sort((x, y) => y.worth - x.worth);
    return first ? [first.move] : [];
  }

  /** The most promising of some suppositions, followed to their ends, the best first. */
  private bestTrial(refuted: readonly Refuted[]): { move: SolverMove; words: number; worth: number }[] {
    const { book } = this;
    const worth = (share: number, words: number): number => (share > 0 ? 40 + 60 * share : 0) - words;
    return refuted
      .map((one) => ({ ...one, share: this.gain([markOf(one.item, one.option, false)]) / book.board.marks.unplaced }))
      .sort((x, y) => worth(y.share, y.rounds * 30) - worth(x.share, x.rounds * 30))
      .slice(0, TRIALS_COMPARED)
      .flatMap(({ item, option, share }) => {
        const move = refute(book, item, option, "what-if");
        return move?.trial ? { move, words: move.trial.cost, worth: worth(share, fullCost(book, move.trial)) } : [];
      })
      .sort((x, y) => y.worth - x.worth);
  }
}
