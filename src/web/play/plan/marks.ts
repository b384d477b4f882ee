// A floor plan's signs. Each spot pairs a cell with whom the sign is about.
import { columnOf, rowOf, type Cell, type Person } from "../../../puzzle/plan/model.ts";
import { inkOf, pairOf, spotAt, type Signs, type Spot } from "../marks.ts";

/** A cross on a cell, for whoever it may be. */
export const EVERYONE = 15;

/** A maybe has a spot of its own, so that it is still there when its person has been placed and lifted. */
export const MAYBE = 16;

export const maybeSpot = (cell: Cell, who: Person): Spot => spotAt(cell, MAYBE + who);

/** The signs, sorted by what they say. */
export interface Marking {
  readonly placed: ReadonlyMap<Person, Cell>;
  readonly crossed: ReadonlySet<Cell>;
  /** By cell, in the people's order: who may be there, and who is not. */
  readonly maybe: ReadonlyMap<Cell, readonly Person[]>;
  readonly not: ReadonlyMap<Cell, readonly Person[]>;
}

export function markingOf(signs: Signs): Marking {
  const [placed, crossed] = [new Map<Person, Cell>(), new Set<Cell>()];
  const [maybe, not] = [new Map<Cell, Person[]>(), new Map<Cell, Person[]>()];
  for (const [spot, sign] of [...signs].sort(([a], [b]) => a - b)) {
    const [cell, who] = pairOf(spot);
    if (who >= MAYBE) maybe.set(cell, [...(maybe.get(cell) ?? []), who - MAYBE]);
    else if (who === EVERYONE) crossed.add(cell);
    else if (sign === "tick") placed.set(who, cell);
    else not.set(cell, [...(not.get(cell) ?? []), who]);
  }
  return { placed, crossed, maybe, not };
}

export const personAt = ({ placed }: Marking, cell: Cell): Person | undefined =>
  [...placed.keys()].find((who) => placed.get(who) === cell);

/** Those who are placed elsewhere in a cell's row or column. */
export const inLineWith = ({ placed }: Marking, cell: Cell): Person[] =>
  [...placed].flatMap(([who, own]) =>
    own !== cell && (rowOf(own) === rowOf(cell) || columnOf(own) === columnOf(cell)) ? who : [],
  );

/** Whether the board shows that someone is not in a cell. */
export function isRuledOut(marking: Marking, cell: Cell, who: Person): boolean {
  const { placed, crossed, not } = marking;
  if (placed.has(who)) return placed.get(who) !== cell;
  const taken = personAt(marking, cell) !== undefined || inLineWith(marking, cell).length > 0;
  return taken || crossed.has(cell) || (not.get(cell)?.includes(who) ?? false);
}

/** A person who is placed settles more than any number of crosses. */
export const settledOnPlan = (signs: Signs): number =>
  inkOf(signs).reduce((sum, { match }) => sum + (match ? 10_000 : 1), 0);
