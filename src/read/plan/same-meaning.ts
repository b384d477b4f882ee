// Tells whether two clues of a floor plan say the same.
import { CheckError } from "../../base/errors.ts";
import { randomFrom, shuffled } from "../../base/random.ts";
import { meets, openCells } from "../../puzzle/plan/floor.ts";
import { holdsOnPlan, keepsRules } from "../../puzzle/plan/holds.ts";
import {
  columnOf,
  rowOf,
  type Cell,
  type Floor,
  type Place,
  type Placement,
  type PlanClue,
  type Scene,
} from "../../puzzle/plan/model.ts";
import { findPlacements } from "../../puzzle/plan/search.ts";
import type { PlanMeaning } from "./forms.ts";

/** A key for each of a place's keys. Rows, columns and lists go by those of their cells where someone could be. */
function placeKeys(place: Place, floor: Floor): string[] {
  return Object.entries(place)
    .flatMap(([key, value]: [string, unknown]) => {
      if (value === undefined) return [];
      const isOfCells = key === "cells" || key === "row" || key === "column";
      return JSON.stringify(
        isOfCells ? openCells(floor).filter((cell) => meets(floor, cell, { [key]: value })) : [key, value],
      );
    })
    .sort();
}

/** Where an area holds two, that both have a trait is the same as that at least both have; and so for the other one. */
function withinPair(clue: PlanClue, others: readonly PlanClue[]): PlanClue {
  if (clue.kind !== "occupied" || !clue.members || clue.where.areaOf === undefined) return clue;
  const { where, members, is } = clue;
  const isTheirs = (place: Place): boolean =>
    Object.entries(place).every(([key, value]) => (key === "areaOf" ? value === where.areaOf : value === undefined));
  const isPair = others.some(
    (one) =>
      one.kind === "occupied" &&
      !one.members &&
      one.is === 2 &&
      one.where.areaOf === where.areaOf &&
      isTheirs(one.where),
  );
  const isMost = isTheirs(where) && is === (members.includes(where.areaOf!) ? 2 : 1);
  return isPair && isMost ? { ...clue, is: undefined, least: is } : clue;
}

/** The clues that a clue asserts together, or that its denial does. */
function conjunctsOf(clue: PlanClue, affirmed = true): PlanClue[] {
  if ("clues" in clue) {
    const { kind, clues } = clue;
    const is = { not: 0, all: clues.length, one: 1, count: clue.is, any: undefined, if: undefined }[kind];
    const each = (truth: boolean): PlanClue[] => clues.flatMap((part) => conjunctsOf(part, truth));
    if (clues.length === 1 && (is ?? 1) <= 1) return each(affirmed === (is !== 0));
    if (affirmed && (is === 0 || is === clues.length)) return each(is !== 0);
    if (!affirmed && kind === "any") return each(false);
  }
  if (affirmed) return [clue];
  if (clue.kind === "occupied" && clue.is === 0) return [{ ...clue, is: undefined, least: 1 }];
  if (clue.kind === "occupied" && clue.least === 1) return [{ ...clue, is: 0, least: undefined }];
  return [{ kind: "not", clues: [clue] }];
}

function statementKeys(clue: PlanClue, floor: Floor): string[] {
  switch (clue.kind) {
    case "at":
      return placeKeys(clue.where, floor).map((key) => `${clue.who}@${key}`);
    case "occupied":
      return [`${clue.is}/${clue.least}/${clue.trait}@${placeKeys(clue.where, floor)}`];
    case "compass":
      return [`${clue.who} ${clue.way} ${clue.of} ${clue.by}`];
    default: {
      const parts = clue.clues.map((part) => planClueKey(part, floor));
      const kind = clue.kind === "one" ? "count1" : `${clue.kind}${clue.is ?? ""}`;
      return [`${kind}(${JSON.stringify(clue.kind === "if" ? parts : parts.sort())})`];
    }
  }
}

/** Equal for the ways in which our sentences put one clue. */
function planClueKey(clue: PlanClue, floor: Floor): string {
  const conjuncts = conjunctsOf(clue);
  const keys = conjuncts.flatMap((one) => statementKeys(withinPair(one, conjuncts), floor));
  return [...new Set(keys)].sort().join("&");
}

/** Enough for any clue of ours, and short enough that a huge one holds nobody up. */
const MOST_WORK = 2_000_000;

/** Whether some placement satisfies all of some clues. Nothing, if the search gave up. */
function canHold(clues: readonly PlanClue[], scene: Scene): boolean | undefined {
  try {
    return findPlacements({ ...scene, clues }, 1, MOST_WORK).length > 0;
  } catch (error) {
    if (error instanceof CheckError) return undefined;
    throw error;
  }
}

const TRIALS = 600;

/** Whether two clues disagree about one of some placements that are drawn at random. A search is poor at counts. */
function differByChance(a: PlanClue, b: PlanClue, scene: Scene): boolean {
  const [{ floor, people }, random] = [scene, randomFrom("meaning")];
  const open = openCells(floor);
  for (let trial = 0; trial < TRIALS; trial++) {
    const placement: Cell[] = [];
    for (const cell of shuffled(random, open))
      if (placement.every((other) => rowOf(other) !== rowOf(cell) && columnOf(other) !== columnOf(cell)))
        placement.push(cell);
    const everyone = placement.slice(0, people);
    if (
      everyone.length === people &&
      holdsOnPlan(a, floor, everyone) !== holdsOnPlan(b, floor, everyone) &&
      keepsRules(scene, everyone)
    )
      return true;
  }
  return false;
}

/** Whether no placement satisfies one and not the other. Nothing, if we cannot tell. */
function areEquivalent(a: PlanClue, b: PlanClue, scene: Scene): boolean | undefined {
  if (differByChance(a, b, scene)) return false;
  let isSettled = true;
  for (const [one, other] of [
    [a, b],
    [b, a],
  ]) {
    // One statement is denied at a time, and none that both make, so that each search is short.
    const held = conjunctsOf(one);
    const keys = held.map((statement) => planClueKey(statement, scene.floor));
    for (const statement of conjunctsOf(other)) {
      const escapes =
        !keys.includes(planClueKey(statement, scene.floor)) &&
        canHold([...held, ...conjunctsOf(statement, false)], scene);
      if (escapes) return false;
      isSettled &&= escapes === false;
    }
  }
  return isSettled || undefined;
}

/** A meaning with each "either" taken as "but not both". */
const strongly = (meaning: PlanMeaning): PlanClue =>
  "clues" in meaning
    ? { ...meaning, kind: meaning.either ? "one" : meaning.kind, clues: meaning.clues.map(strongly) }
    : meaning;

/**
 * Whether a sentence's meaning is a clue, in its weak reading or its strong one. Nothing, if we cannot tell.
 * Where the two disagree about the puzzle's `answer`, no search is needed.
 */
export function meansOnPlan(
  meaning: PlanMeaning,
  clue: PlanClue,
  scene: Scene,
  answer?: Placement,
): boolean | undefined {
  const keyOf = (one: PlanClue): string => planClueKey(one, scene.floor);
  const [key, weak] = [keyOf(clue), keyOf(meaning)];
  if (weak === key) return true;
  const strong = strongly(meaning);
  if (keyOf(strong) === key) return true;
  const agrees = (one: PlanClue): boolean =>
    !answer || holdsOnPlan(one, scene.floor, answer) === holdsOnPlan(clue, scene.floor, answer);
  const verdicts = (keyOf(strong) === weak ? [meaning] : [meaning, strong]).map(
    (one) => agrees(one) && areEquivalent(one, clue, scene),
  );
  return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
}
