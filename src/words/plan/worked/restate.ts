// Says again, briefly, the fact that a step goes by. A fact with no short form is only cited by its number.
import type { AtClue, CompassClue, OccupiedClue, Person, PlanClue } from "../../../puzzle/plan/model.ts";
import { undenied, type Stated } from "../../../solve/deduce/plan/step.ts";
import type { PlanTerms } from "./terms.ts";

const isBrief = (clue: PlanClue): clue is AtClue =>
  clue.kind === "at" && !clue.where.cells && clue.where.areaOf !== clue.who;

/** What some facts say of where one person was, such as "Ann was beside a table, but not in a corner". */
export function cardRestated(terms: PlanTerms, who: Person, facts: readonly Stated[]): string | undefined {
  const [affirmed, denied]: string[][] = [[], []];
  let hasChoice = false;
  for (const [clue, truth] of facts.map(({ logic }) => undenied(logic))) {
    const options = clue.kind === "any" && truth ? clue.clues : [clue];
    if (!options.every(isBrief)) return undefined;
    const places = options.map(({ where }) => terms.placeParts(where, truth ? "some" : "any"));
    hasChoice ||= places.length > 1;
    if (truth && places.length === 1) affirmed.push(...places[0]);
    else if (places.some((parts) => parts.length !== 1)) return undefined;
    else (truth ? affirmed : denied).push(terms.phrases.list(places.flat(), "or"));
  }
  if (affirmed.length + denied.length > 2 || affirmed.length + denied.length === 0) return undefined;
  const [x, y] = [...affirmed, ...denied];
  const said = (fact: string): string => terms.asClue("said", { who: terms.who([who]), fact });
  const was = (place: string): string => terms.asClue(denied.length > 0 ? "fact.isNot" : "fact.is", { x: place });
  if (y === undefined) return said(was(x));
  // "In the hall or the study and beside a door" can be read in two ways.
  if (hasChoice && denied.length === 0) return said(terms.asClue("facts", { x: was(x), y: was(y) }));
  return said(terms.asClue((["fact.and", "fact.but", "fact.neither"] as const)[denied.length], { x, y }));
}

function bearingRestated(terms: PlanTerms, { who, of, way, by }: CompassClue, truth: boolean): string {
  const values = { who: terms.who([of]), way: terms.asClue(`way.${way}`) };
  const lines = way === "north" || way === "south" ? "place.rows" : "place.columns";
  const x =
    by === undefined
      ? terms.asClue("place.further", values)
      : terms.asClue(lines, { ...values, count: by, n: terms.number(by) });
  return terms.was([who], x, truth);
}

function countRestated(terms: PlanTerms, clue: OccupiedClue, truth: boolean): string | undefined {
  const {
    where: { areaOf, ...place },
    trait,
  } = clue;
  const parts = terms.placeParts(place, "any");
  const who = areaOf === undefined ? "" : terms.who([areaOf]);
  const isCompany = areaOf !== undefined && parts.length === 0 && trait === undefined;
  if (isCompany && clue.is === 1) return terms.say(truth ? "count.alone" : "count.notAlone", { who });
  if (isCompany && clue.is === 2 && truth) return terms.say("count.withOne", { who });
  if (isCompany && clue.is !== undefined && clue.is > 2 && truth)
    return terms.asClue("said", { who, fact: terms.asClue("fact.others", { n: terms.number(clue.is - 1) }) });
  if (place.cells || (!truth && clue.is !== 0 && clue.least !== 1)) return undefined;
  const { is, least } = truth ? clue : clue.is === 0 ? { least: 1, is: undefined } : { is: 0, least: undefined };
  const x = terms.both(areaOf === undefined ? parts : [terms.asClue("place.theirArea", { who }), ...parts]);
  const anyone = (key: "someone" | "nobody" | "person" | "people"): string => terms.asClue(`anyone.${key}`);
  const { someone, nobody, one, many } =
    trait === undefined
      ? { someone: anyone("someone"), nobody: anyone("nobody"), one: anyone("person"), many: anyone("people") }
      : terms.names.traits.get(trait)!;
  if (is === 0) return terms.asClue("count.nobody", { nobody, x });
  if (least === 1) return terms.asClue("count.someone", { someone, x });
  const count = is ?? least ?? 0;
  return terms.asClue(is === undefined ? "count.least" : "count.exactly", {
    count,
    n: terms.number(count),
    kind: count === 1 ? one : many,
    x,
  });
}

export function restated(terms: PlanTerms, logic: PlanClue): string | undefined {
  const [clue, truth] = undenied(logic);
  if (clue.kind === "compass") return bearingRestated(terms, clue, truth);
  if (clue.kind === "occupied") return countRestated(terms, clue, truth);
  return clue.kind === "at" ? cardRestated(terms, clue.who, [{ logic }]) : undefined;
}

/** Several facts in one clause, or nothing if one has no short form. Areas that are empty, or are not, go together. */
export function allRestated(terms: PlanTerms, facts: readonly PlanClue[]): string | undefined {
  const census = facts.map((logic) => {
    const [clue, truth] = undenied(logic);
    const isOfArea = clue.kind === "occupied" && !clue.members && Object.keys(clue.where).join() === "area";
    if (!isOfArea || (clue.is !== 0 && clue.least !== 1)) return undefined;
    return { area: terms.names.areas[clue.where.area!].the, empty: (clue.is === 0) === truth };
  });
  const areas = [true, false].map((empty) => {
    const list = census.flatMap((one) => (one?.empty === empty ? one.area : []));
    return list.length > 0
      ? terms.say(empty ? "count.vacant" : "count.occupied", {
          list: terms.phrases.list(list, "and"),
          count: list.length,
        })
      : "";
  });
  const others = facts.filter((_, i) => !census[i]).map((logic) => restated(terms, logic));
  return others.includes(undefined) ? undefined : terms.all([...areas, ...others]);
}
