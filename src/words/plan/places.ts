// Says where someone is on a floor plan: "in the hall", "beside a window", "two rows north of Ben".
import { openCells } from "../../puzzle/plan/floor.ts";
import { cellAt, cellName, columnName, columnOf, rowOf } from "../../puzzle/plan/model.ts";
import type { Cell, CompassClue, Floor, Place } from "../../puzzle/plan/model.ts";
import type { PlanPhrases, Stance } from "../../puzzle/plan/phrases.ts";
import { listOf, type Language } from "../language/language.ts";
import type { PhraseIn, Values } from "../language/say.ts";
import { phrased } from "./phrases.ts";
import { placeKeysOf, type PlaceKey } from "./simplify.ts";

/** A plan, and the words that there are for it. */
export interface PlanVoice {
  readonly floor: Floor;
  readonly phrases: PlanPhrases;
  readonly language: Language;
}

export function form({ language }: PlanVoice, key: PhraseIn<"planClues">, values: Values = {}): string {
  const { x = "", y, count } = values;
  const n = typeof count === "number" ? (language.grammar.numbers[count - 1] ?? count) : "";
  return phrased(language, `planClues.${key}`, { ...values, n }, y === undefined ? `${x}` : `${x}/${y}`);
}

export const orList = (voice: PlanVoice, entries: readonly string[]): string =>
  entries.reduceRight((y, x, i) =>
    form(voice, i === entries.length - 2 ? "choices.last" : "choices.between", { x, y }),
  );

const SHORTEST_RUN = 3;

/** Cells as straight runs, each `step` on from the last. A run that is too short to gain by it is single cells. */
function runsOf(cells: readonly Cell[], step: number): Cell[][] {
  return cells
    .filter((cell) => !cells.includes(cell - step))
    .flatMap((first) => {
      const run = [first];
      while (cells.includes(run.at(-1)! + step)) run.push(run.at(-1)! + step);
      return run.length >= SHORTEST_RUN ? [run] : run.map((cell) => [cell]);
    });
}

function cellsPhrase(voice: PlanVoice, listed: readonly Cell[], stance: Stance): string {
  const cells = [...new Set(listed)].sort((a, b) => columnOf(a) - columnOf(b) || a - b);
  if (cells.length === 1) return form(voice, "place.square", { square: cellName(cells[0]) });
  const open = openCells(voice.floor);
  for (const [key, lineOf] of [["column", columnOf] as const, ["row", rowOf] as const]) {
    const lines = [...new Set(cells.map(lineOf))].sort((a, b) => a - b);
    if (open.every((cell) => cells.includes(cell) || !lines.includes(lineOf(cell))))
      return linesPhrase(voice, key, lines);
  }
  const [down, across] = [runsOf(cells, cellAt(1, 0)), runsOf(cells, cellAt(0, 1))];
  const runs = (across.length < down.length ? across : down).map((run) => {
    const [from, to] = [cellName(run[0]), cellName(run.at(-1)!)];
    return run.length === 1 ? from : form(voice, "place.run", { from, to });
  });
  return form(voice, `place.squares.${stance}`, { list: listOf(voice.language.grammar, runs) });
}

function linesPhrase(voice: PlanVoice, key: "row" | "column", lines: readonly number[]): string {
  const names = lines.map((line) => (key === "row" ? String(line + 1) : columnName(line)));
  return form(voice, `place.${key}`, { list: orList(voice, names) });
}

/** One key of a place. */
export function keyPhrase(voice: PlanVoice, place: Place, key: PlaceKey, stance: Stance): string {
  const { areas, things, people } = voice.phrases;
  switch (key) {
    case "area":
      return areas[place.area!].in;
    case "on":
    case "beside":
      return things.get(place[key]!)![key][stance];
    case "row":
    case "column":
      return linesPhrase(voice, key, [place[key]!]);
    case "wall":
    case "corner":
      return form(voice, `place.${key}`);
    case "areaOf":
      return form(voice, "place.sameArea", { who: people[place.areaOf!] });
    case "cells":
      return cellsPhrase(voice, place.cells!, stance);
  }
}

/** A place whose people are counted. `withOwner` says that the one whose area it is may be among them. */
export function countedPhrase(voice: PlanVoice, place: Place, withOwner: boolean): string {
  const owned = withOwner ? "place.theirAreaAndThey" : "place.theirArea";
  return placeKeysOf(place)
    .map((key) =>
      key === "areaOf"
        ? form(voice, owned, { who: voice.phrases.people[place.areaOf!] })
        : keyPhrase(voice, place, key, "any"),
    )
    .reduceRight((y, x) => form(voice, "place.both", { x, y }));
}

export function bearingPhrase(voice: PlanVoice, { of, way, by }: CompassClue): string {
  const values = { who: voice.phrases.people[of], way: form(voice, `way.${way}`) };
  if (by === undefined) return form(voice, "place.further", values);
  return form(voice, way === "north" || way === "south" ? "place.rows" : "place.columns", { ...values, count: by });
}
