// A plan's cells and moves in words, for a screen reader and for the line under the board.
import { hasWall } from "../../../puzzle/plan/floor.ts";
import { OUTSIDE, STEPS, WAYS, cellAt, cellName, columnOf, rowOf } from "../../../puzzle/plan/model.ts";
import type { Cell, Floor, Person, Thing, Way } from "../../../puzzle/plan/model.ts";
import type { Light } from "../advice.ts";
import { pairOf, type Sign, type Signs } from "../marks.ts";
import { EVERYONE, MAYBE, inLineWith, markingOf } from "./marks.ts";
import type { PlanSubject } from "./subject.ts";

/** What a cell shows. */
export interface CellState {
  readonly who?: Person;
  readonly cross?: "cross" | "auto";
  readonly maybe: readonly Person[];
  readonly not: readonly Person[];
  readonly light?: Light | "clash";
}

/** More changes than this, as at a restart, are only counted. */
const MOST_TOLD = 24;

const listed = ({ text }: PlanSubject, parts: readonly string[]): string => parts.join(text("separator.numbers"));
const namesOf = (subject: PlanSubject, people: readonly Person[]): string =>
  listed(subject, people.map(subject.nameOf));

const thingsOn = ({ things }: Floor, cell: Cell): Thing[] =>
  things.filter(({ side, cells }) => !side && cells.includes(cell));

/** The doors and windows on one edge of a cell, whichever side of the wall lists them. */
function namesOnEdge({ things }: Floor, cell: Cell, way: Way): string[] {
  const [row, column] = [rowOf(cell) + STEPS[way][0], columnOf(cell) + STEPS[way][1]];
  const back = WAYS[(WAYS.indexOf(way) + 2) % WAYS.length];
  const found = things.filter(({ side, cells }) =>
    cells.includes(side === way ? cell : side === back ? cellAt(row, column) : NaN),
  );
  return [...new Set(found.map(({ name }) => name))];
}

/** A cell's area and things, and with `walls`, all that a solver who cannot see it must know. */
export function surroundings(subject: PlanSubject, cell: Cell, walls = true): string[] {
  const [{ own, open }, { floor }] = [subject, subject.puzzle];
  if (floor.areaAt[cell] === OUTSIDE) return [own("describe.outside")];
  const ways = WAYS.filter((way) => walls && hasWall(floor, cell, way)).map((way) => own(`describe.${way}`));
  return [
    floor.areas[floor.areaAt[cell]],
    ...thingsOn(floor, cell).map(({ name }) => name),
    ...(open.has(cell) ? [] : [own("describe.blocked")]),
    ...(ways.length > 0 ? [own("describe.walls", { count: ways.length, ways: ways.join(own("describe.and")) })] : []),
    ...WAYS.flatMap((way) =>
      namesOnEdge(floor, cell, way).map((name) => own("describe.edge", { name, way: own(`describe.${way}`) })),
    ),
  ];
}

export function marksInWords(subject: PlanSubject, { who, cross, maybe, not, light }: CellState): string[] {
  const { own, nameOf } = subject;
  return [
    who !== undefined && own("describe.placed", { name: nameOf(who) }),
    cross && own(`describe.${cross}`),
    maybe.length > 0 && own("describe.maybe", { names: namesOf(subject, maybe) }),
    not.length > 0 && own("describe.not", { names: namesOf(subject, not) }),
    light && own(`describe.${light}`),
  ].filter((words) => typeof words === "string");
}

export const cellInWords = (subject: PlanSubject, cell: Cell, parts: readonly string[]): string =>
  subject.own("describe.named", { name: cellName(cell), list: listed(subject, parts) });

/** Why nobody can be in a cell that is not open. */
export function refusalAt({ puzzle, own }: PlanSubject, cell: Cell): string {
  const thing = thingsOn(puzzle.floor, cell).find(({ blocks }) => blocks)?.name;
  return thing === undefined
    ? own("moves.outside", { cell: cellName(cell) })
    : own("moves.blocked", { cell: cellName(cell), thing });
}

type Told = "placed" | "lifted" | "crossed" | "maybe" | "not" | "erased";

function toldAs(about: number, before: Sign | undefined, after: Sign | undefined): Told {
  if (!after) return before === "tick" ? "lifted" : "erased";
  return after === "tick" ? "placed" : about === EVERYONE ? "crossed" : about >= MAYBE ? "maybe" : "not";
}

/** What has changed between two boards, whether by a move, an undo or a hint. */
export function changesInWords(subject: PlanSubject, before: Signs, after: Signs): string {
  const [{ own, nameOf }, marking] = [subject, markingOf(after)];
  const spots = new Set([...before.keys(), ...after.keys()]);
  const changes = [...spots].flatMap((spot) => {
    const [[cell, about], was, is] = [pairOf(spot), before.get(spot), after.get(spot)];
    return was === is ? [] : { cell, who: about % MAYBE, told: toldAs(about, was, is) };
  });
  if (changes.length > MOST_TOLD) return own("moves.many", { count: changes.length });
  // A sign that gave way to another is no news.
  const news = changes.filter(({ cell, who, told }) =>
    told === "lifted"
      ? !marking.placed.has(who)
      : told !== "erased" || changes.every((other) => other.cell !== cell || other.told === "erased"),
  );
  const sentences = news.flatMap(({ cell, who, told }) => {
    const alike = news.filter((other) => other.told === told && (other.who === who || told === "erased"));
    const values = {
      name: who === EVERYONE ? "" : nameOf(who),
      cells: listed(subject, [...new Set(alike.map((other) => cellName(other.cell)))]),
      others: told === "placed" ? namesOf(subject, inLineWith(marking, cell)) : "",
    };
    return [own(`moves.${told}`, values), ...(values.others ? [own("moves.clash", values)] : [])];
  });
  return [...new Set(sentences)].join(" ");
}
