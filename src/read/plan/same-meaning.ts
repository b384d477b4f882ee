// Tells whether two clues of a floor plan say the same.
import { CheckError } from "../../base/errors.ts";
import { meets, openCells } from "../../puzzle/plan/floor.ts";
import { STEPS, type Floor, type Place, type PlanClue, type Scene } from "../../puzzle/plan/model.ts";
import { findPlacements } from "../../puzzle/plan/search.ts";
import type { PlanMeaning } from "./forms.ts";

/** A key for each of a place's keys. A list of cells goes by those of them where someone could be. */
function placeKeys({ cells, ...rest }: Place, floor: Floor): string[] {
  const keys = Object.entries(rest).flatMap(([key, value]) =>
    value === undefined ? [] : JSON.stringify([key, value]),
  );
  return (cells ? [...keys, `${openCells(floor).filter((cell) => meets(floor, cell, { cells }))}`] : keys).sort();
}

/** The simplest statements that a clue makes together, as text. */
function statementKeys(clue: PlanClue, floor: Floor): string[] {
  switch (clue.kind) {
    case "at":
      return placeKeys(clue.where, floor).map((key) => `${clue.who}@${key}`);
    case "occupied":
      return [`${clue.is}/${clue.least}/${clue.trait}@${placeKeys(clue.where, floor)}`];
    case "compass":
      return [`${clue.who}>${clue.of}/${STEPS[clue.way]}/${clue.by}`];
    case "all":
      return clue.clues.flatMap((part) => statementKeys(part, floor));
    default: {
      const parts = clue.clues.map((part) => keyOf(part, floor));
      return [`${clue.kind}${clue.is}(${clue.kind === "if" ? parts : parts.sort()})`];
    }
  }
}

const keyOf = (clue: PlanClue, floor: Floor): string => [...new Set(statementKeys(clue, floor))].sort().join("&");

/** Whether two clues are one, but for the order of their parts. */
const isOneClue = (a: PlanClue, b: PlanClue, floor: Floor): boolean => keyOf(a, floor) === keyOf(b, floor);

/** Enough for any clue of ours, and short enough that a huge one holds nobody up. */
const MOST_WORK = 2_000_000;

/** Whether no placement satisfies one and not the other. Nothing, if a search gave up and the other found none. */
function areEquivalent(a: PlanClue, b: PlanClue, scene: Scene): boolean | undefined {
  const without = (one: PlanClue, other: PlanClue): boolean | undefined => {
    try {
      return findPlacements({ ...scene, clues: [one, { kind: "not", clues: [other] }] }, 1, MOST_WORK).length > 0;
    } catch (error) {
      if (error instanceof CheckError) return undefined;
      throw error;
    }
  };
  const first = without(a, b);
  const second = first || without(b, a);
  return second ? false : first === false && second === false ? true : undefined;
}

/** A meaning with each "either" taken as "but not both". */
const strongly = (meaning: PlanMeaning): PlanClue =>
  "clues" in meaning
    ? { ...meaning, kind: meaning.either ? "one" : meaning.kind, clues: meaning.clues.map(strongly) }
    : meaning;

/** Whether a sentence's meaning is a clue, in its weak reading or its strong one. Nothing, if we cannot tell. */
export function meansOnPlan(meaning: PlanMeaning, clue: PlanClue, scene: Scene): boolean | undefined {
  const strong = strongly(meaning);
  const readings = isOneClue(meaning, strong, scene.floor) ? [meaning] : [meaning, strong];
  if (readings.some((one) => isOneClue(one, clue, scene.floor))) return true;
  const verdicts = readings.map((one) => areEquivalent(one, clue, scene));
  return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
}
