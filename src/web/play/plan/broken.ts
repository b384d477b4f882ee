import { holdsOnPlan } from "../../../puzzle/plan/holds.ts";
import type { Cell, Floor, Person, PlanClue, PlanCompound, PlanPuzzle } from "../../../puzzle/plan/model.ts";

type Placed = ReadonlyMap<Person, Cell>;

/** Undefined while it depends on someone who is not yet placed. */
type Truth = boolean | undefined;

/** Whether the number of true ones is within bounds. */
function countIs(truths: readonly Truth[], least: number, most = Infinity): Truth {
  const [sure, possible] = [truths.filter(Boolean).length, truths.filter((truth) => truth !== false).length];
  if (sure > most || possible < least) return false;
  return sure >= least && possible <= most ? true : undefined;
}

function compoundTruth({ kind, is = 0 }: PlanCompound, truths: readonly Truth[]): Truth {
  if (kind === "if") return countIs([countIs([truths[0]], 0, 0), truths[1]], 1);
  const bounds: Record<typeof kind, [least: number, most?: number]> = {
    not: [0, 0],
    all: [truths.length],
    any: [1],
    one: [1, 1],
    count: [is, is],
  };
  return countIs(truths, ...bounds[kind]);
}

function truthOf(clue: PlanClue, floor: Floor, people: readonly Person[], placed: Placed): Truth {
  const holdsFor = (...named: (Person | undefined)[]): Truth =>
    named.every((who) => who === undefined || placed.has(who))
      ? holdsOnPlan(
          clue,
          floor,
          people.map((who) => placed.get(who) ?? 0),
        )
      : undefined;
  switch (clue.kind) {
    case "at":
      return holdsFor(clue.who, clue.where.areaOf);
    case "compass":
      return holdsFor(clue.who, clue.of);
    case "occupied": {
      const { where, is, least = 0, members = people } = clue;
      const truths = members.map((who) => truthOf({ kind: "at", who, where }, floor, people, placed));
      return countIs(truths, is ?? least, is);
    }
    default:
      return compoundTruth(
        clue,
        clue.clues.map((part) => truthOf(part, floor, people, placed)),
      );
  }
}

/** The clues that are false of those who are placed, wherever the rest go. */
export function cluesBrokenBy({ floor, people, clues }: PlanPuzzle, placed: Placed): number[] {
  const everyone = Array.from({ length: people }, (_, who) => who);
  return clues.flatMap((clue, index) => (truthOf(clue, floor, everyone, placed) === false ? index : []));
}
