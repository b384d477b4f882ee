// Finds a short run of moves to the next placement, or from a supposition to its dead end.
import type { Cell, Person } from "../../../../puzzle/plan/model.ts";
import { bitsIn } from "../../bits.ts";
import { PLAN_RUNGS, type PlanTechnique } from "../rungs.ts";
import { deadEnds, groundsOfEnd, groundsOfMove, type MoveGrounds, type PlanDeadEnd } from "./grounds.ts";
import { personCrossed, type Cross, type PlanMove, type Scout } from "./scout.ts";

/** Roughly what a move asks of a reader. It only chooses between routes, and is no part of a grade. */
const EFFORT: Readonly<Record<PlanTechnique, number>> = {
  placed: 2,
  confined: 3,
  clue: 4,
  "only-cell": 5,
  "only-person": 5,
  nowhere: 5,
  "none-to-spare": 6,
  "locked-set": 6,
  cases: 8,
  "head-count": 8,
  "what-if": 16,
};

const effortOf = (move: PlanMove): number => EFFORT[move.technique] + (move.ground === "both" ? 2 : 0);
const totalEffort = (moves: readonly PlanMove[]): number => moves.reduce((sum, move) => sum + effortOf(move), 0);

export const leastBy = <T>(list: readonly T[], cost: (one: T) => number): T | undefined =>
  list.map((one) => ({ one, cost: cost(one) })).sort((a, b) => a.cost - b.cost)[0]?.one;

/** Has each person take their lines straight after the last move that narrows them down. */
function gathered(moves: readonly PlanMove[]): PlanMove[] {
  return moves.reduce((order: PlanMove[], move) => {
    if (move.technique !== "placed" && move.technique !== "confined") return [...order, move];
    const last = order.findLastIndex(({ crosses }) =>
      crosses.some((cross) => 1 << personCrossed(cross) === move.people),
    );
    return order.toSpliced(last < 0 ? order.length : last + 1, 0, move);
  }, []);
}

/** Rounds of moves, with the marks that each round began from. */
class Trail {
  private readonly scout: Scout;
  private readonly start: Int16Array;
  private readonly rounds: { readonly marks: Int16Array; readonly moves: readonly PlanMove[] }[] = [];

  constructor(scout: Scout) {
    this.scout = scout;
    this.start = scout.pencil.seen.slice();
  }

  /** Makes every move of the rungs from `lowestRung` to `highestRung` at once, and says whether there was one. */
  advance(lowestRung: number, highestRung: number): boolean {
    const moves: PlanMove[] = [];
    for (let rung = lowestRung; rung <= highestRung; rung++) moves.push(...this.scout.movesOn(rung));
    if (moves.length === 0) return false;
    this.rounds.push({ marks: this.scout.pencil.seen.slice(), moves: moves.sort((a, b) => effortOf(a) - effortOf(b)) });
    this.scout.make(moves.flatMap(({ crosses }) => crosses));
    return true;
  }

  /** The few moves of the trail that are enough for a goal, each with the crosses that it makes in its turn. */
  movesFor(goal: MoveGrounds, reached: () => boolean): PlanMove[] {
    return this.scout.aside(() => {
      let route = this.replayed(this.slice(goal), reached) ?? this.oneByOne(reached);
      for (let i = route.length - 1; i >= 0; i = Math.min(i, route.length) - 1)
        route = this.replayed(route.toSpliced(i, 1), reached) ?? route;
      return this.replayed(gathered(route), reached) ?? route;
    });
  }

  rewind(): void {
    this.scout.pencil.restore(this.start);
  }

  /** Works back from a goal, taking the easiest move for each cross that is wanted. */
  private slice(goal: MoveGrounds): PlanMove[] {
    const { scout } = this;
    const [people, wanted] = [new Set([...goal.subjects, ...(goal.others ?? [])]), new Set<Cross>(goal.cleared)];
    const chosen: PlanMove[] = [];
    for (const { marks, moves } of this.rounds.toReversed()) {
      scout.pencil.restore(marks);
      const made = new Set<Cross>();
      const useful = moves.filter(({ crosses }) => {
        const news = crosses.filter(
          (cross) => !made.has(cross) && (wanted.has(cross) || people.has(personCrossed(cross))),
        );
        for (const cross of news) made.add(cross);
        return news.length > 0;
      });
      for (const move of useful) {
        const { subjects, others = [], cleared } = groundsOfMove(scout, move);
        for (const who of move.technique === "what-if" ? bitsIn(scout.site.everyone) : [...subjects, ...others])
          people.add(who);
        for (const cross of cleared) wanted.add(cross);
      }
      chosen.unshift(...useful);
    }
    return chosen;
  }

  /** Moves of one round can stand in each other's way when made in turn. This way is longer, but cannot fail. */
  private oneByOne(reached: () => boolean): PlanMove[] {
    const { scout } = this;
    this.rewind();
    const made: PlanMove[] = [];
    for (let rung = 1; !reached() && rung <= PLAN_RUNGS["what-if"]; rung++) {
      const move = leastBy(scout.movesOn(rung), effortOf);
      if (!move) continue;
      made.push(move);
      scout.make(move.crosses);
      rung = 0;
    }
    return made;
  }

  private replayed(moves: readonly PlanMove[], reached: () => boolean): PlanMove[] | undefined {
    const { scout } = this;
    this.rewind();
    const made: PlanMove[] = [];
    for (const move of moves) {
      if (reached() || scout.pencil.broken) break;
      const now = scout.again(move);
      if (!now) continue;
      made.push(now);
      scout.make(now.crosses);
    }
    return reached() ? made : undefined;
  }
}

export interface Refutation {
  readonly moves: readonly PlanMove[];
  readonly end: PlanDeadEnd;
}

/** The way to a dead end from supposing that someone is in a cell. It must be one that the ladder refutes. */
export function refutationOf(scout: Scout, who: Person, cell: Cell): Refutation {
  const isOver = (): boolean => deadEnds(scout).length > 0;
  return scout.aside(() => {
    scout.make(scout.placing(who, cell).crosses);
    const trail = new Trail(scout);
    while (!isOver() && trail.advance(1, PLAN_RUNGS.confined));
    const ways = deadEnds(scout).map((end) => trail.movesFor(groundsOfEnd(scout, end), isOver));
    const moves = leastBy(ways, totalEffort)!;
    trail.rewind();
    scout.make(moves.flatMap(({ crosses }) => crosses));
    return { moves, end: deadEnds(scout)[0] };
  });
}

/** The routes found by using the rungs up to `usual` freely, and each higher one only when those run out. */
function routesBy(scout: Scout, usual: number, ceiling: number, waiting: number): PlanMove[][] {
  const { pencil } = scout;
  const trail = new Trail(scout);
  while (!(pencil.placed & waiting) && !pencil.broken) {
    let rung = usual;
    if (!trail.advance(1, usual)) while (++rung <= ceiling && !trail.advance(rung, rung));
    if (rung > ceiling) return [];
  }
  return bitsIn(pencil.broken ? 0 : pencil.placed & waiting).map((who) =>
    trail.movesFor({ subjects: [who], cleared: [] }, () => (pencil.placed & waiting) !== 0),
  );
}

/** Some ways to leave one of the waiting people with one cell. There are none if the ladder stops short of that. */
export function routesOn(scout: Scout, ceiling: number, waiting: number): PlanMove[][] {
  const usuals = [PLAN_RUNGS.clue, PLAN_RUNGS.confined, PLAN_RUNGS["only-cell"], PLAN_RUNGS.nowhere].map((rung) =>
    Math.min(rung, ceiling),
  );
  const routes = [...new Set(usuals)].flatMap((usual) => scout.aside(() => routesBy(scout, usual, ceiling, waiting)));
  return [
    ...new Map(
      routes.map((moves) => [moves.map(({ technique, crosses }) => technique + crosses.join()).join(), moves]),
    ).values(),
  ];
}
