import type { Cell, Person, Placement, PlanClue, Scene } from "../../../puzzle/plan/model.ts";
import { BIT_COUNT } from "../bits.ts";
import type { Fact } from "./clues/fact.ts";
import { factOf, takenApart, victimRule } from "./clues/facts.ts";
import { Pencil } from "./pencil.ts";
import { breaksFact, markRung, markWhatIf } from "./rounds.ts";
import { PLAN_RUNGS } from "./rungs.ts";
import { SceneSets } from "./site.ts";

/** How far the rungs up to a ceiling get. A round makes every cross that the lowest useful rung can make. */
export interface Climb {
  solved: boolean;
  /** The highest rung that made a cross. */
  rung: number;
  rounds: number;
  /** The rounds with no placement before the first one, and the longest such run anywhere, the last included. */
  wayIn: number;
  longestWait: number;
  whatIfs: number;
  /** How many had no cell yet when rungs 1 to 3 first ran out, and how many have none at the end. */
  stuck: number;
  unplaced: number;
  /** The fewest crosses made by a round on the highest rung. */
  narrowest: number;
  /** Everyone's cells at the end, added up. `PlanLadder.cellsLeft` lists them. */
  left: number;
}

/** The deduction solver for one scene. It keeps what it has worked out about each clue object that it is given. */
export class PlanLadder {
  readonly site: SceneSets;
  private readonly pencil: Pencil;
  private readonly rules: readonly Fact[];
  private readonly known = new WeakMap<PlanClue, readonly Fact[]>();
  /** The facts of the present clues that are read again as marks appear. */
  private readonly facts: Fact[] = [];
  /** Room for copies of the marks: one for each depth of a search. */
  private readonly saved: Int16Array[];

  constructor(scene: Scene) {
    this.site = new SceneSets(scene);
    this.pencil = new Pencil(this.site);
    this.rules = victimRule(scene).map((rule) => factOf(this.site, rule));
    this.saved = [this.pencil.seen.slice()];
  }

  climb(clues: readonly PlanClue[], ceiling: number): Climb {
    const { pencil, facts } = this;
    this.begin(clues);
    let wait = pencil.placed ? 0 : 1;
    const climb: Climb = {
      solved: false,
      rung: 1,
      rounds: 1,
      wayIn: wait,
      longestWait: wait,
      whatIfs: 0,
      stuck: 0,
      unplaced: 0,
      narrowest: 0,
      left: 0,
    };
    while (!pencil.solved && !pencil.broken) {
      const { placed, left } = pencil;
      const rung = this.round(ceiling);
      if (rung > PLAN_RUNGS.confined) climb.stuck ||= pencil.people - BIT_COUNT[placed];
      if (rung > ceiling) break;
      climb.rounds++;
      if (rung === PLAN_RUNGS["what-if"]) climb.whatIfs++;
      wait = pencil.placed === placed ? wait + 1 : 0;
      if (!pencil.placed) climb.wayIn = wait;
      climb.longestWait = Math.max(climb.longestWait, wait);
      if (rung < climb.rung) continue;
      const crosses = left - pencil.left;
      climb.narrowest = rung > climb.rung ? crosses : Math.min(crosses, climb.narrowest || crosses);
      climb.rung = rung;
    }
    climb.solved = this.isAnswer() && !breaksFact(pencil, facts);
    climb.unplaced = pencil.people - BIT_COUNT[pencil.placed];
    climb.left = pencil.left;
    return climb;
  }

  /** Where someone could still be at the end of the last climb, and how many cells that is. */
  cellsLeft(person: Person): Cell[] {
    return this.pencil.cellsOf(person);
  }

  countLeft(person: Person): number {
    return this.pencil.countOf(person);
  }

  /** A placement other than the known one that fits the clues. The search is complete. */
  otherAnswer(clues: readonly PlanClue[], known?: Placement): Placement | undefined {
    this.begin(clues);
    return this.search(known, 0);
  }

  /** Rubs out the marks, and lists each person's cells from the facts that need only one reading. */
  private begin(clues: readonly PlanClue[]): void {
    this.pencil.restore();
    this.facts.length = 0;
    this.take(this.rules);
    for (let i = 0; i < clues.length; i++) this.takeClue(clues[i]);
    this.pencil.settle();
  }

  private takeClue(clue: PlanClue): void {
    if (clue.kind === "all") return clue.clues.forEach((part) => this.takeClue(part));
    let facts = this.known.get(clue);
    if (!facts) this.known.set(clue, (facts = takenApart(clue).map((part) => factOf(this.site, part))));
    this.take(facts);
  }

  private take(facts: readonly Fact[]): void {
    for (let i = 0; i < facts.length; i++)
      if (facts[i].watches) this.facts.push(facts[i]);
      else facts[i].read(this.pencil, true, PLAN_RUNGS.clue);
  }

  /** Returns the rung that made a cross, or one above the ceiling if none did. */
  private round(ceiling: number): number {
    const { pencil, facts } = this;
    for (let rung = 1; rung <= ceiling; rung++) {
      if (rung < PLAN_RUNGS["what-if"]) markRung(pencil, facts, rung);
      else markWhatIf(pencil, facts, this.saved[0]);
      if (pencil.settle() || pencil.broken) return rung;
    }
    return ceiling + 1;
  }

  private isAnswer(): boolean {
    const { solved, sharedRows, sharedColumns } = this.pencil;
    return solved && !sharedRows && !sharedColumns;
  }

  private search(known: Placement | undefined, depth: number): Placement | undefined {
    const { pencil } = this;
    const ceiling = PLAN_RUNGS["only-person"];
    while (!pencil.solved && !pencil.broken && this.round(ceiling) <= ceiling);
    if (pencil.broken) return undefined;
    if (pencil.solved) {
      if (!this.isAnswer()) return undefined;
      const placement = Array.from({ length: pencil.people }, (_, person) => pencil.firstCell(person));
      return known?.every((cell, person) => cell === placement[person]) || breaksFact(pencil, this.facts)
        ? undefined
        : placement;
    }
    const person = pencil.narrowest();
    const saved = (this.saved[depth] ??= pencil.seen.slice());
    saved.set(pencil.seen);
    for (const cell of pencil.cellsOf(person)) {
      pencil.put(person, cell);
      pencil.settle();
      const found = this.search(known, depth + 1);
      if (found) return found;
      pencil.restore(saved);
    }
    return undefined;
  }
}
