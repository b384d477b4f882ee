// A floor plan as a file has it, and the way between its names and its numbers.
import { defined } from "../../base/defined.ts";
import type { ClueExtras } from "../mystery/mystery.ts";
import type { PuzzleBase } from "../stored.ts";
import type { PLAN_FORMAT } from "./format.ts";
import { CELL_SPAN, OUTSIDE, cellAt, cellName, cellNamed, columnName, columnNamed, culpritOf } from "./model.ts";
import type { Floor, Place, Placement, PlanClue, PlanPuzzle, Way } from "./model.ts";

export interface NamedThing {
  name: string;
  cells: string[];
  blocks?: boolean;
  side?: Way;
  /** Which drawing shows it. Without one, its name chooses. */
  picture?: string;
}

export interface NamedFloor {
  /** A row of letters for each row of cells; "." is outside. */
  map: string[];
  /** Each letter's area. */
  areas: Record<string, string>;
  /** The areas that are out of doors, which are drawn as ground. */
  outdoors?: string[];
  things: NamedThing[];
}

export interface People {
  items: string[];
  traits?: Record<string, string[]>;
  /** For each in order: a picture's name, and a line of character. */
  pictures?: string[];
  cards?: string[];
}

export interface NamedPlace {
  area?: string;
  areaOf?: string;
  on?: string;
  beside?: string;
  /** From 1. */
  row?: number;
  column?: string;
  wall?: true;
  corner?: true;
  cells?: string[];
}

export interface NamedPlanClue extends ClueExtras {
  kind: PlanClue["kind"];
  who?: string;
  of?: string;
  way?: Way;
  by?: number;
  where?: NamedPlace;
  is?: number;
  least?: number;
  trait?: string;
  clues?: NamedPlanClue[];
  text?: string;
}

/** A setting's own words, by name. What is missing is made from the name. */
export interface PlanSpeech {
  /** "the lawn", and "on the lawn". */
  areas?: Record<string, { the?: string; in?: string }>;
  /** "a chair", "the chair", "sitting on {}" and "beside {}". */
  things?: Record<string, { a?: string; the?: string; on?: string; beside?: string }>;
  /** "someone in glasses" and "nobody in glasses"; after a number, "person in glasses" and "people in glasses". */
  traits?: Record<string, { someone?: string; nobody?: string; one?: string; many?: string }>;
  /** Where a sentence does not use the bare name: "the cup". */
  people?: Record<string, string>;
}

/** A finished floor plan: proved, graded and worded. It needs no setting to be shown, played or explained. */
export interface StoredPlan extends PuzzleBase {
  format: typeof PLAN_FORMAT;
  plan: NamedFloor;
  people: People;
  /** `prize` is true where `aloneWith` is an object. Like `solution`, `item` is worked out from the clues. */
  culprit?: { aloneWith: string; prize?: boolean; item?: string };
  speech?: PlanSpeech;
  clues: (NamedPlanClue & { text: string })[];
  /** Each person's cell. */
  solution: Record<string, string>;
}

/** A floor plan's file with every name spelled as its list has it. Only the logic is required. */
export interface PlanFile extends Partial<Omit<StoredPlan, "format" | "plan" | "people" | "clues">> {
  format: typeof PLAN_FORMAT;
  plan: NamedFloor;
  people: People;
  clues: NamedPlanClue[];
}

type Names = Pick<PlanFile, "plan" | "people">;

/** Two letters with one name are one area. */
export const areasOf = ({ areas }: NamedFloor): string[] => [...new Set(Object.values(areas))];

export const columnsIn = (map: NamedFloor["map"]): number => [...map[0]].length;

/** Everyone but the victim or prize. */
export const suspectsIn = ({ people, culprit }: Pick<PlanFile, "people" | "culprit">): string[] =>
  people.items.filter((name) => name !== culprit?.aloneWith);

export function floorOf(plan: NamedFloor): Floor {
  const [areas, areaAt] = [areasOf(plan), new Int8Array(CELL_SPAN).fill(OUTSIDE)];
  const letters = plan.map.map((row) => [...row]);
  letters.forEach((line, row) =>
    line.forEach((letter, column) => (areaAt[cellAt(row, column)] = areas.indexOf(plan.areas[letter]))),
  );
  const things = plan.things.map(({ name, cells, blocks, side }) => ({
    name,
    cells: cells.map(cellNamed),
    blocks,
    side,
  }));
  return { rows: letters.length, columns: letters[0].length, areas, areaAt, things };
}

const mapped = <T, U>(value: T | undefined, change: (value: T) => U): U | undefined =>
  value === undefined ? undefined : change(value);

function numberedPlace({ plan, people }: Names, place: NamedPlace): Place {
  return defined({
    ...place,
    area: mapped(place.area, (name) => areasOf(plan).indexOf(name)),
    areaOf: mapped(place.areaOf, (name) => people.items.indexOf(name)),
    row: mapped(place.row, (row) => row - 1),
    column: mapped(place.column, columnNamed),
    cells: place.cells?.map(cellNamed),
  });
}

export function numberedPlanClue(names: Names, named: NamedPlanClue): PlanClue {
  const { kind, who = "", of = "", way = "north", by, where = {}, is, least, trait, clues = [] } = named;
  const personNamed = (name: string): number => names.people.items.indexOf(name);
  switch (kind) {
    case "at":
      return { kind, who: personNamed(who), where: numberedPlace(names, where) };
    case "occupied": {
      const members = mapped(trait, (name) => names.people.traits![name].map(personNamed));
      return defined({ kind, where: numberedPlace(names, where), is, least, trait, members });
    }
    case "compass":
      return defined({ kind, who: personNamed(who), of: personNamed(of), way, by });
    default:
      return defined({ kind, is, clues: clues.map((part) => numberedPlanClue(names, part)) });
  }
}

export function planLogicOf(file: Pick<PlanFile, "plan" | "people" | "culprit" | "clues">): PlanPuzzle {
  const { items } = file.people;
  return {
    floor: floorOf(file.plan),
    people: items.length,
    aloneWith: file.culprit && items.indexOf(file.culprit.aloneWith),
    clues: file.clues.map((clue) => numberedPlanClue(file, clue)),
  };
}

function namedPlace({ plan, people }: Names, place: Place): NamedPlace {
  return defined({
    ...place,
    area: mapped(place.area, (area) => areasOf(plan)[area]),
    areaOf: mapped(place.areaOf, (person) => people.items[person]),
    row: mapped(place.row, (row) => row + 1),
    column: mapped(place.column, columnName),
    cells: place.cells?.map(cellName),
  });
}

export function namedPlanClue(names: Names, clue: PlanClue): NamedPlanClue {
  const { items } = names.people;
  switch (clue.kind) {
    case "at":
      return { kind: clue.kind, who: items[clue.who], where: namedPlace(names, clue.where) };
    case "occupied": {
      const { kind, where, is, least, trait } = clue;
      return defined({ kind, where: namedPlace(names, where), is, least, trait });
    }
    case "compass":
      return defined({ kind: clue.kind, who: items[clue.who], of: items[clue.of], way: clue.way, by: clue.by });
    default:
      return defined({ kind: clue.kind, is: clue.is, clues: clue.clues.map((part) => namedPlanClue(names, part)) });
  }
}

export const placementOf = ({ people, solution }: Pick<StoredPlan, "people" | "solution">): Placement =>
  people.items.map((name) => cellNamed(solution[name]));

/** A file's `solution` for a placement, and its `culprit` with the suspect who did it. */
export function placementFields(
  file: Pick<PlanFile, "plan" | "people" | "culprit">,
  placement: Placement,
): Pick<StoredPlan, "solution" | "culprit"> {
  const { people, culprit } = file;
  const solution = Object.fromEntries(people.items.map((name, person) => [name, cellName(placement[person])]));
  if (!culprit) return { solution };
  const guilty = culpritOf(planLogicOf({ ...file, clues: [] }), placement);
  return { solution, culprit: { ...culprit, item: mapped(guilty, (person) => people.items[person]) } };
}
