import { CheckError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { meets, openCells } from "./floor.ts";
import { holdsOnPlan, solvesPlan } from "./holds.ts";
import { columnOf, rowOf, type Cell, type Person, type Placement, type PlanClue, type PlanPuzzle } from "./model.ts";
import { placementFields, planLogicOf, type StoredPlan } from "./stored.ts";

/** For each person, the cells that are still open to them. */
type Open = readonly (readonly Cell[])[];

const partsOf = (clue: PlanClue): PlanClue[] => (clue.kind === "all" ? clue.clues.flatMap(partsOf) : [clue]);

/** The people whose cells decide a clue. */
function decidedBy(clue: PlanClue, everyone: readonly Person[]): Person[] {
  if ("clues" in clue) return [...new Set(clue.clues.flatMap((part) => decidedBy(part, everyone)))];
  if (clue.kind === "compass") return [...new Set([clue.who, clue.of])];
  const named = clue.kind === "at" ? [clue.who] : (clue.members ?? everyone);
  return [...new Set([...named, clue.where.areaOf ?? []].flat())];
}

/**
 * Up to `limit` placements, by trial and error. It knows a clue only through the checker, and shares nothing with the
 * deduction solver or the SAT encoding. It throws a CheckError if it has to give up.
 */
export function findPlacements(puzzle: PlanPuzzle, limit: number, work: number = LIMITS.searchWork): Placement[] {
  const { floor, people, aloneWith } = puzzle;
  const everyone = [...Array(people).keys()];
  const alone: PlanClue[] = aloneWith === undefined ? [] : [{ kind: "occupied", where: { areaOf: aloneWith }, is: 2 }];
  const rules = [...puzzle.clues.flatMap(partsOf), ...alone].map((clue) => ({
    clue,
    named: decidedBy(clue, everyone),
  }));
  const found: Placement[] = [];

  /** Tries out a clue that has at most two people left to place, and keeps the cells in which it can hold. */
  function tryOut(clue: PlanClue, named: readonly Person[], open: (readonly Cell[])[]): void {
    const loose = named.filter((person) => open[person].length > 1);
    if (loose.length > 2) return;
    const [a = named[0] ?? 0, b = a] = loose;
    const trial = open.map(([cell]) => cell);
    const holdsWith = (cellOfA: Cell, cellOfB: Cell): boolean => {
      [trial[a], trial[b]] = [cellOfA, cellOfB];
      work -= named.length;
      return holdsOnPlan(clue, floor, trial);
    };
    open[a] = open[a].filter((own) => (a === b ? [own] : open[b]).some((other) => holdsWith(own, other)));
    if (a !== b) open[b] = open[b].filter((own) => open[a].some((other) => holdsWith(other, own)));
  }

  /** A count fails early: when too many are sure to be in its place, or too few can be. */
  function tryCount(clue: PlanClue, open: (readonly Cell[])[]): void {
    if (clue.kind !== "occupied") return;
    const { where, is, least = 0, members = everyone } = clue;
    const { areaOf } = where;
    const allows = (area?: number): boolean => {
      const inside = (cell: Cell): boolean =>
        (area ?? floor.areaAt[cell]) === floor.areaAt[cell] && meets(floor, cell, where);
      const possible = members.filter((person) => open[person].some(inside));
      const sure = possible.filter((person) => open[person].every(inside));
      return possible.length >= (is ?? least) && sure.length <= (is ?? people);
    };
    const allowed = floor.areas.map((_, area) => areaOf !== undefined && allows(area));
    if (areaOf !== undefined) open[areaOf] = open[areaOf].filter((cell) => allowed[floor.areaAt[cell]]);
    else if (!allows()) open[0] = [];
  }

  /** Someone who is kept to one line takes it from the rest. Where every line is needed, so does its only taker. */
  function share(open: (readonly Cell[])[], lineOf: (cell: Cell) => number, lines: number): void {
    for (let line = 0; line < lines; line++) {
      const inLine = (cell: Cell): boolean => lineOf(cell) === line;
      const takers = everyone.filter((person) => open[person].some(inLine));
      if (takers.length === 0 && lines === people) open[0] = [];
      const owner = takers.find((person) => (takers.length === 1 && lines === people) || open[person].every(inLine));
      if (owner === undefined) continue;
      for (const person of takers) open[person] = open[person].filter((cell) => inLine(cell) === (person === owner));
    }
  }

  /** Closes cells until no more can be closed, looking only at what differs from `before`. Undefined at a dead end. */
  function narrowed(start: Open, before: Open): Open | undefined {
    const open = [...start];
    const changed = (person: Person): boolean => open[person].length !== before[person]?.length;
    const isDead = (): boolean => open.some(({ length }) => length === 0);
    if (isDead()) return undefined;
    if (!everyone.some(changed)) return open;
    work -= open.reduce((sum, { length }) => sum + length, 0) * people;
    for (const { clue, named } of rules) {
      if (named.some(changed)) tryOut(clue, named, open);
      if (!isDead()) tryCount(clue, open);
      if (isDead()) return undefined;
    }
    share(open, rowOf, floor.rows);
    share(open, columnOf, floor.columns);
    return narrowed(open, start);
  }

  function search(start: Open, before: Open): void {
    if (found.length >= limit) return;
    if (work < 0)
      throw new CheckError("The search for the plan's answers gave up.", "Use fewer or simpler compound clues.");
    const open = narrowed(start, before);
    if (!open) return;
    const [next] = everyone.filter((person) => open[person].length > 1).sort((a, b) => open[a].length - open[b].length);
    if (next !== undefined) for (const cell of open[next]) search(open.with(next, [cell]), open);
    else if (solvesPlan(puzzle, open.flat())) found.push(open.flat());
  }

  const cells = openCells(floor);
  search(
    everyone.map(() => cells),
    [],
  );
  return found;
}

/** Whether the search finds the stored solution and culprit, and no other. */
export function hasOnlyItsPlacement(stored: StoredPlan): boolean {
  const [only, another] = findPlacements(planLogicOf(stored), 2);
  if (!only || another) return false;
  const { solution, culprit } = placementFields(stored, only);
  return (
    culprit?.item === stored.culprit?.item &&
    stored.people.items.every((name) => solution[name] === stored.solution[name])
  );
}
