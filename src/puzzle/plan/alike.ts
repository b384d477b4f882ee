// Keys that are equal for plans which differ only in their names, or by being turned or mirrored.
import { cellsOf, meets } from "./floor.ts";
import { STEPS, columnOf, rowOf } from "./model.ts";
import type { Cell, Floor, Place, Placement, PlanClue, PlanPuzzle, Way } from "./model.ts";

/** One of the eight ways to lay a floor down. */
interface Turn {
  /** A cell's place in reading order, after the turn. */
  place(cell: Cell): number;
  way(way: Way): string;
  readonly width: number;
}

function turnsOf({ rows, columns }: Floor): Turn[] {
  return Array.from({ length: 8 }, (_, turn): Turn => {
    const [upturned, mirrored, swapped] = [turn & 1, turn & 2, turn & 4];
    return {
      width: swapped ? rows : columns,
      place(cell) {
        const row = upturned ? rows - 1 - rowOf(cell) : rowOf(cell);
        const column = mirrored ? columns - 1 - columnOf(cell) : columnOf(cell);
        return swapped ? column * rows + row : row * columns + column;
      },
      way(way) {
        const step = [STEPS[way][0] * (upturned ? -1 : 1), STEPS[way][1] * (mirrored ? -1 : 1)];
        return `${swapped ? step.reverse() : step}`;
      },
    };
  });
}

const cellsText = (cells: readonly Cell[], { place }: Turn): string => `${cells.map(place).sort((a, b) => a - b)}`;

function wallsText(floor: Floor, turn: Turn): string {
  const cells = cellsOf(floor);
  const areas = floor.areas.map((_, area) => cells.filter((cell) => floor.areaAt[cell] === area));
  return `${turn.width}: ${areas
    .map((own) => cellsText(own, turn))
    .sort()
    .join(" ")}`;
}

function floorText(floor: Floor, turn: Turn): string {
  const things = floor.things.map(
    ({ cells, blocks, side }) => `${cellsText(cells, turn)}${side ? `/${turn.way(side)}` : blocks ? "#" : ""}`,
  );
  return `${wallsText(floor, turn)}; ${things.sort().join(" ")}`;
}

/** A person is called by their cell in the answer, and a place by its cells. */
function cluesText({ floor, clues, aloneWith }: PlanPuzzle, placement: Placement, turn: Turn): string {
  const cells = cellsOf(floor);
  const who = (person?: number): string => (person === undefined ? "" : `${turn.place(placement[person])}`);
  const where = (place: Place): string => {
    const own = cells.filter((cell) => meets(floor, cell, place));
    return `${cellsText(own, turn)}/${who(place.areaOf)}`;
  };
  const said = (clue: PlanClue): string => {
    if (clue.kind === "at") return `at ${who(clue.who)} ${where(clue.where)}`;
    if (clue.kind === "compass") return `${who(clue.who)} ${turn.way(clue.way)} ${who(clue.of)} ${clue.by}`;
    if (clue.kind === "occupied")
      return `${clue.is} ${clue.least} ${clue.members?.map(who).sort()} in ${where(clue.where)}`;
    const parts = clue.clues.map(said);
    return `${clue.kind} ${clue.is} (${(clue.kind === "if" ? parts : parts.sort()).join("; ")})`;
  };
  return `${cellsText(placement, turn)}; ${who(aloneWith)}; ${clues.map(said).sort().join("; ")}`;
}

const leastText = (floor: Floor, text: (turn: Turn) => string): string => turnsOf(floor).map(text).sort()[0];

/** Equal for floors with the same walls. */
export const wallsKey = (floor: Floor): string => leastText(floor, (turn) => wallsText(floor, turn));

/** Equal for floors with the same walls, and things in the same cells. */
export const floorKey = (floor: Floor): string => leastText(floor, (turn) => floorText(floor, turn));

/** Equal for the same floor, answer and clues. */
export const planKey = (puzzle: PlanPuzzle, placement: Placement): string =>
  leastText(puzzle.floor, (turn) => `${floorText(puzzle.floor, turn)}; ${cluesText(puzzle, placement, turn)}`);
