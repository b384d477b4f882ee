import { SolverBoard } from "../solve/deduce/board.ts";
import { CarriedMarks } from "../solve/deduce/carried-marks.ts";
import { ROUTINE, WHAT_IF, climb } from "../solve/deduce/ladder.ts";
import { Marks } from "../solve/deduce/marks.ts";
import { Readings } from "../solve/deduce/readings.ts";
import { itemsOf, type Answer, type Clue, type Item, type Size } from "../puzzle/model.ts";
import { pick, type Random } from "../base/random.ts";
import { isFact, strongest, subjectsOf, weakest, type Plain, type Shape } from "../puzzle/shape.ts";
import { Dealer } from "./dealer.ts";
import { hasOtherAnswer } from "./other-answer.ts";
import type { ClueRequest } from "./request.ts";
import { Swaps, type Drawn } from "./swap.ts";
import { Told } from "./told.ts";

/** After so many draws that add nothing, what is left to tell cannot be told with this deck. */
const MOST_MISSES = 100;

const FACTS: readonly Shape[] = ["same", "at", "different", "notAt"];

export interface DraftLimits {
  /** Pairs of items that no clue may name together. */
  readonly withheld: readonly (readonly [Item, Item])[];
  /** How often a clue stays with the subject of the one before. */
  readonly lingering: number;
}

/** A puzzle that takes more "what ifs" than this is a slog, not a harder puzzle. */
export const MOST_TRIALS = 3;

/** The marks as they stood before each clue was added. One draft is worked on at a time, so these are shared. */
const history: Marks[] = [];
const stalled = new Marks();

/** Takes a clue out for good, so that the busiest techniques need not pass over it again and again. */
function drop({ matches, bans, reaches, choices }: Readings, clue: number): void {
  for (const list of [matches, bans, reaches, choices] as { clue: number }[][]) {
    let kept = 0;
    for (let i = 0; i < list.length; i++) if (list[i].clue !== clue) list[kept++] = list[i];
    while (list.length > kept) list.pop();
  }
}

/** Clues for one answer, on their way to being a puzzle: grown until they solve, then stripped. */
export class Draft {
  private readonly size: Size;
  private readonly answer: Answer;
  private readonly items: readonly Item[];
  private readonly board: SolverBoard;
  private readonly random: Random;
  private readonly dealer: Dealer;
  private readonly swaps: Swaps;
  private readonly told: Told;
  private readonly limits: DraftLimits;
  private drawn: Drawn[] = [];
  /** How many of the first clues are statements. Every suspect makes one, so none may be dropped. */
  private statements = 0;
  /** Clues that are kept although no second answer has been seen without them. */
  private doubtful: number[] = [];

  constructor(size: Size, answer: Answer, random: Random, request: ClueRequest, limits: DraftLimits) {
    this.random = random;
    this.limits = limits;
    this.told = new Told(size.positions);
    this.dealer = new Dealer(size, answer, random, request);
    this.swaps = new Swaps(size, answer);
    this.size = size;
    this.answer = answer;
    this.items = itemsOf(size).slice(size.positions);
    const marks = size.suspects === undefined ? new CarriedMarks(size) : new Marks();
    this.board = new SolverBoard(size, new Readings(size.positions), "at-once", marks);
    this.board.answer = answer;
  }

  get clues(): Clue[] {
    return this.drawn.filter((_, clue) => this.board.readings.inForce[clue]).map(({ stored }) => stored);
  }

  /**
   * Starts afresh from the suspects' statements and a clue of each feature, and adds clues until rungs 1 to 3 finish.
   * Says whether they did.
   */
  grow(deck: readonly Shape[], statements: readonly Clue[], features: readonly (readonly Shape[])[]): boolean {
    const { board } = this;
    board.readings = new Readings(this.size.positions);
    board.clear();
    this.told.restart(this.limits.withheld);
    this.drawn = [];
    this.statements = statements.length;
    if (!statements.every((statement) => this.add(statement, strongest(statement)))) return false;
    for (let misses = 0; board.marks.unplaced > 0; misses++) {
      if (misses > MOST_MISSES) return false;
      // What is drawn first is stripped last, and so most often stays.
      const plain = this.drawNews(pick(this.random, features[this.drawn.length - this.statements] ?? deck));
      const { writes } = board.marks;
      // A clue of one item tells of no pair, so it could be drawn for ever.
      if (plain && this.add(weakest(plain), plain) && (plain.items.length > 1 || board.marks.writes > writes))
        misses = 0;
    }
    return true;
  }

  private add(stored: Clue, plain: Plain): boolean {
    const { board } = this;
    if (!this.told.admit(plain)) return false;
    (history[this.drawn.length] ??= new Marks()).copy(board.marks);
    this.drawn.push({ stored, plain });
    board.readings.add(stored);
    climb(board, ROUTINE);
    return true;
  }

  /** An item with no position yet. Often it is the last clue's subject, so that the two can be joined. */
  private nextSubject(shape: Shape): Item {
    const { random } = this;
    const { ticks } = this.board.marks;
    const last = this.drawn.at(-1)?.plain;
    const lingers = last && isFact(last) !== FACTS.includes(shape) && random() < this.limits.lingering;
    let item = this.trueHalf(last) || (lingers && pick(random, subjectsOf(last))) || pick(random, this.items);
    while (ticks[item] & 1) item = pick(random, this.items);
    return item;
  }

  /** An either-clue's true half needs fewer other clues, and would stand out by it, so the next clue takes it up. */
  private trueHalf(clue: Plain | undefined): Item | undefined {
    if (clue?.kind !== "either") return undefined;
    const [subject, first, second] = clue.items;
    return this.answer[first] === this.answer[subject] ? first : second;
  }

  /** A clue about an item with no position yet, unless the grid already shows what it says. */
  private drawNews(shape: Shape): Plain | undefined {
    const { marks } = this.board;
    const clue = this.dealer.draw(shape, this.nextSubject(shape));
    if (clue?.kind === "same" && marks.ticked(clue.items[0], clue.items[1])) return undefined;
    if (clue?.kind === "different" && marks.crossed(clue.items[0], clue.items[1])) return undefined;
    return clue;
  }

  /** Drops every clue that the ladder can do without, up to a ceiling. Says whether the rest make a fair puzzle for it. */
  strip(ceiling: number): boolean {
    const { board } = this;
    const { inForce } = board.readings;
    let needs = ROUTINE;
    this.doubtful = [];
    this.swaps.watch(this.drawn, inForce);
    // From the last to the first, so that the marks made before a clue still hold without it.
    for (let clue = this.drawn.length - 1; clue >= 0; clue--) {
      inForce[clue] = false;
      if (!this.swaps.fit(clue)) {
        board.marks.copy(history[clue]);
        const rung = climb(board, Math.min(ceiling, WHAT_IF - 1));
        if (rung !== undefined) {
          if (clue < this.statements) return false;
          needs = Math.max(needs, rung);
          drop(board.readings, clue);
          continue;
        }
        this.doubtful.push(clue);
      }
      inForce[clue] = true;
    }
    if (ceiling < WHAT_IF) return needs === ceiling;

    // "What if" is dear, so it comes last, and only where logic can spare the clue.
    const spare: number[] = [];
    for (const clue of this.doubtful) {
      if (this.isNeeded(clue)) continue;
      inForce[clue] = false;
      board.marks.copy(stalled);
      board.trials = 0;
      if (!climb(board, WHAT_IF)) {
        inForce[clue] = true;
        spare.push(clue);
      } else if (board.trials > MOST_TRIALS || clue < this.statements) return false;
      else needs = WHAT_IF;
    }
    this.doubtful = spare;
    return needs === WHAT_IF;
  }

  /** Whether there is a second answer without this clue. If not, `stalled` holds the marks that can be made without it. */
  private isNeeded(clue: number): boolean {
    const { board } = this;
    const { inForce } = board.readings;
    inForce[clue] = false;
    let needed = this.swaps.fit(clue);
    if (!needed) {
      board.clear();
      climb(board, ROUTINE);
      stalled.copy(board.marks);
      needed = hasOtherAnswer(board, this.answer);
    }
    inForce[clue] = true;
    return needed;
  }

  /** Whether logic could do without more than so many of the clues, each taken alone. */
  sparesMoreThan(most: number): boolean {
    let spare = 0;
    for (let i = 0; spare <= most && spare + this.doubtful.length - i > most; i++)
      if (!this.isNeeded(this.doubtful[i])) spare++;
    return spare > most;
  }
}
