// What a clue speaks of, so that it can be lit on the plan and set off in the clue's words.
import { cellsOf } from "../../../puzzle/plan/floor.ts";
import { columnOf, rowOf } from "../../../puzzle/plan/model.ts";
import type { Cell, Floor, Person, Place, PlanClue, Thing } from "../../../puzzle/plan/model.ts";
import type { PlanSubject } from "./subject.ts";

const factsIn = (clue: PlanClue): PlanClue[] => ("clues" in clue ? clue.clues.flatMap(factsIn) : [clue]);

export const placesIn = (clue: PlanClue): Place[] =>
  factsIn(clue).flatMap((fact) => ("where" in fact ? fact.where : []));

export const peopleIn = (clue: PlanClue): Person[] =>
  factsIn(clue)
    .flatMap((fact) => ["who" in fact ? fact.who : undefined, "of" in fact ? fact.of : undefined])
    .concat(placesIn(clue).map(({ areaOf }) => areaOf))
    .filter((who) => who !== undefined);

/** What is picked out on the plan. */
export interface Named {
  readonly things: readonly Thing[];
  readonly cells: readonly Cell[];
}

export const thingsCalled = ({ things }: Floor, ...names: (string | undefined)[]): Thing[] =>
  things.filter(({ name }) => names.includes(name));

/** The things that some clues name, and the cells of the areas, rows and columns that they name. */
export function namedBy(floor: Floor, clues: readonly PlanClue[]): Named {
  const places = clues.flatMap(placesIn);
  const isNamed = (cell: Cell): boolean =>
    places.some(
      ({ area, row, column, cells }) =>
        floor.areaAt[cell] === area || rowOf(cell) === row || columnOf(cell) === column || cells?.includes(cell),
    );
  return {
    things: thingsCalled(floor, ...places.flatMap(({ on, beside }) => [on, beside])),
    cells: cellsOf(floor).filter(isNamed),
  };
}

/** The cells of the area where the culprit was. */
export const culpritsArea = ({ puzzle: { floor }, placement, culprit }: PlanSubject): Cell[] =>
  culprit === undefined ? [] : cellsOf(floor).filter((cell) => floor.areaAt[cell] === floor.areaAt[placement[culprit]]);
