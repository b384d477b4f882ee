// Puts a clue into the shape that is easiest to say, with the same meaning.
import type { Place, PlanClue } from "../../puzzle/plan/model.ts";

/** In the order in which a sentence names them: from the widest to the narrowest, and then where others are. */
export const PLACE_KEYS = ["area", "row", "column", "corner", "wall", "beside", "on", "areaOf", "cells"] as const;
export type PlaceKey = (typeof PLACE_KEYS)[number];

export const placeKeysOf = (place: Place): PlaceKey[] => PLACE_KEYS.filter((key) => place[key] !== undefined);

export const isSamePlace = (a: Place, b: Place): boolean => PLACE_KEYS.every((key) => `${a[key]}` === `${b[key]}`);

function allOf(parts: readonly PlanClue[]): PlanClue {
  const clues = parts.flatMap((part) => (part.kind === "all" ? part.clues : part));
  return clues.length === 1 ? clues[0] : { kind: "all", clues };
}

function denied(clue: PlanClue): PlanClue {
  if (clue.kind === "not") return clue.clues[0];
  if (clue.kind === "any") return allOf(clue.clues.map(denied));
  if (clue.kind === "occupied" && (clue.is === 0 || clue.least === 1))
    return { ...clue, is: clue.is === 0 ? undefined : 0, least: clue.is === 0 ? 1 : undefined };
  return { kind: "not", clues: [clue] };
}

/** No `all` is directly within another, a `not` has one part, and `one` is a `count`. */
export function simplified(clue: PlanClue): PlanClue {
  if (!("clues" in clue)) return clue;
  const clues = clue.clues.map(simplified);
  const is = { not: 0, all: clues.length, one: 1, count: clue.is, any: undefined, if: undefined }[clue.kind];
  if (is === 0) return allOf(clues.map(denied));
  if (is === clues.length || (clue.kind === "any" && clues.length === 1)) return allOf(clues);
  return is === undefined ? { kind: clue.kind, clues } : { kind: "count", is, clues };
}

/** What a simplified clue says together. A place with several keys is one statement for each. */
export function statementsIn(clue: PlanClue): PlanClue[] {
  if (clue.kind === "all") return clue.clues.flatMap(statementsIn);
  if (clue.kind !== "at") return [clue];
  return placeKeysOf(clue.where).map((key) => ({ ...clue, where: { [key]: clue.where[key] } }));
}
