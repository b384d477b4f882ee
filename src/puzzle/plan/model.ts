// A floor plan's logic, in numbers. `stored.ts` has the same with names.

/** A cell as a number: its row times 16, plus its column. Both count from 0, at the north-west corner. */
export type Cell = number;

export const cellAt = (row: number, column: number): Cell => row * 16 + column;
export const rowOf = (cell: Cell): number => cell >> 4;
export const columnOf = (cell: Cell): number => cell & 15;

/** The length of an array that is indexed by cell. */
export const CELL_SPAN = 12 * 16;

export const columnName = (column: number): string => String.fromCharCode(97 + column);
export const columnNamed = (letter: string): number => letter.charCodeAt(0) - 97;

/** Such as `b1`. */
export const cellName = (cell: Cell): string => `${columnName(columnOf(cell))}${rowOf(cell) + 1}`;
export const cellNamed = (name: string): Cell => cellAt(Number(name.slice(1)) - 1, columnNamed(name));

export const WAYS = ["north", "east", "south", "west"] as const;
export type Way = (typeof WAYS)[number];

/** What one step that way adds to a row and to a column. */
export const STEPS: Readonly<Record<Way, readonly [rows: number, columns: number]>> = {
  north: [-1, 0],
  east: [0, 1],
  south: [1, 0],
  west: [0, -1],
};

/** The area of a cell that is in none. */
export const OUTSIDE = -1;

export interface Thing {
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly blocks?: boolean;
  /** It lies on this edge of its cells, and covers none of them. */
  readonly side?: Way;
}

export interface Floor {
  readonly rows: number;
  readonly columns: number;
  /** The areas' names. An area's number is its index here. */
  readonly areas: readonly string[];
  /** Each cell's area or OUTSIDE, indexed by cell. It has CELL_SPAN entries. */
  readonly areaAt: Int8Array;
  readonly things: readonly Thing[];
}

/** An index into a plan's people. A prize is one of them. */
export type Person = number;

/** The cells that meet all of these. */
export interface Place {
  readonly area?: number;
  readonly areaOf?: Person;
  /** Things' names. */
  readonly on?: string;
  readonly beside?: string;
  readonly row?: number;
  readonly column?: number;
  readonly wall?: true;
  readonly corner?: true;
  readonly cells?: readonly Cell[];
}

export interface AtClue {
  readonly kind: "at";
  readonly who: Person;
  readonly where: Place;
}

/** It has one of `is` and `least`. */
export interface OccupiedClue {
  readonly kind: "occupied";
  readonly where: Place;
  readonly is?: number;
  readonly least?: number;
  /** With a trait, only its `members` are counted. */
  readonly trait?: string;
  readonly members?: readonly Person[];
}

export interface CompassClue {
  readonly kind: "compass";
  readonly who: Person;
  readonly of: Person;
  readonly way: Way;
  readonly by?: number;
}

export const PLAN_COMPOUND_KINDS = ["not", "all", "any", "one", "if", "count"] as const;

export interface PlanCompound {
  readonly kind: (typeof PLAN_COMPOUND_KINDS)[number];
  readonly clues: readonly PlanClue[];
  /** Only for `count`. */
  readonly is?: number;
}

export type PlanClue = AtClue | OccupiedClue | CompassClue | PlanCompound;

/** A plan before it has clues. */
export interface Scene {
  readonly floor: Floor;
  /** How many there are, with the victim or prize. */
  readonly people: number;
  /** The victim or prize, whose area holds one other: the culprit. */
  readonly aloneWith?: Person;
}

export interface PlanPuzzle extends Scene {
  readonly clues: readonly PlanClue[];
}

/** Each person's cell, indexed by person. */
export type Placement = readonly Cell[];

/** Whose card a clue stands on: the one person that all its parts are about. A rule for all has nobody. */
export function cardOf(clue: PlanClue): Person | undefined {
  if ("who" in clue) return clue.who;
  if (clue.kind === "occupied") return clue.where.areaOf;
  const subjects = new Set(clue.clues.flatMap((part) => cardOf(part) ?? []));
  return subjects.size === 1 ? [...subjects][0] : undefined;
}

/** Whoever shares the area of the victim or prize. */
export function culpritOf({ floor, aloneWith }: Scene, placement: Placement): Person | undefined {
  if (aloneWith === undefined) return undefined;
  const area = floor.areaAt[placement[aloneWith]];
  const person = placement.findIndex((cell, other) => other !== aloneWith && floor.areaAt[cell] === area);
  return person < 0 ? undefined : person;
}
