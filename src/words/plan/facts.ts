// What a clue says of one person: "was beside a window, but not in a corner".
import { meets, openCells } from "../../puzzle/plan/floor.ts";
import type { AtClue, CompassClue, OccupiedClue, Person, PlanClue } from "../../puzzle/plan/model.ts";
import type { Stance } from "../../puzzle/plan/phrases.ts";
import { bearingPhrase, form, keyPhrase, orList, type PlanVoice } from "./places.ts";
import { PLACE_KEYS, isSamePlace, placeKeysOf, statementsIn } from "./simplify.ts";

/** What one phrase can say of where someone is. */
type Position = AtClue | CompassClue;

export type PersonFact = { readonly who: Person } & (
  | { readonly kind: "is" | "isNot" | "only"; readonly position: Position }
  | { readonly kind: "any" | "count" | "notBoth"; readonly positions: readonly Position[] }
  | { readonly kind: "company"; readonly clue: OccupiedClue }
  | { readonly kind: "notAlone" }
);

const isPosition = (clue: PlanClue): clue is Position =>
  clue.kind === "compass" || (clue.kind === "at" && placeKeysOf(clue.where).length === 1);

const arePositionsOfOne = (clues: readonly PlanClue[]): clues is Position[] =>
  clues.every((clue) => isPosition(clue) && clue.who === (clues[0] as Position).who);

/** Whether it counts someone's companions in a way that has a form of its own. */
function isCompany(clue: PlanClue): clue is OccupiedClue {
  if (clue.kind !== "occupied" || placeKeysOf(clue.where).join() !== "areaOf") return false;
  if (!clue.members) return clue.is !== undefined && clue.is > 0;
  return !clue.members.includes(clue.where.areaOf!) && (clue.is === 0 || clue.least === 1);
}

/** Whether no square is in two of the places, so that "either" needs no "or both". */
function areApart({ floor }: PlanVoice, positions: readonly Position[]): boolean {
  const places = positions.flatMap((one) => (one.kind === "at" && one.where.areaOf === undefined ? one.where : []));
  const isInTwo = (cell: number): boolean => places.filter((place) => meets(floor, cell, place)).length > 1;
  return places.length === positions.length && !openCells(floor).some(isInTwo);
}

function deniedFact(clue: PlanClue): PersonFact | undefined {
  if (isPosition(clue)) return { who: clue.who, kind: "isNot", position: clue };
  if (isCompany(clue) && !clue.members && clue.is === 1) return { who: clue.where.areaOf!, kind: "notAlone" };
  const parts = statementsIn(clue);
  return parts.length === 2 && arePositionsOfOne(parts)
    ? { who: parts[0].who, kind: "notBoth", positions: parts }
    : undefined;
}

function factIn(voice: PlanVoice, clue: PlanClue): PersonFact | undefined {
  if (isPosition(clue)) return { who: clue.who, kind: "is", position: clue };
  if (isCompany(clue)) return { who: clue.where.areaOf!, kind: "company", clue };
  if (clue.kind === "not") return deniedFact(clue.clues[0]);
  if (clue.kind !== "any" && (clue.kind !== "count" || clue.is !== 1)) return undefined;
  const { kind, clues } = clue;
  if (!arePositionsOfOne(clues) || (clues.length > 2 && !areApart(voice, clues))) return undefined;
  return { who: clues[0].who, kind, positions: clues };
}

/** Where someone has one companion, a count of a trait in their area may just say that the companion has it. */
function ofCompanion(clue: PlanClue, others: readonly PlanClue[]): PlanClue {
  if (clue.kind !== "occupied" || !clue.members || placeKeysOf(clue.where).join() !== "areaOf") return clue;
  const { where, members, is } = clue;
  const isPair = others.some((one) => isCompany(one) && !one.members && one.is === 2 && isSamePlace(one.where, where));
  if (!isPair || is !== (members.includes(where.areaOf!) ? 2 : 1)) return clue;
  return { ...clue, is: undefined, least: 1, members: members.filter((person) => person !== where.areaOf) };
}

/** Sorts a clue's statements into facts about one person or another, and the rest. */
export function factsAmong(voice: PlanVoice, given: readonly PlanClue[]): { facts: PersonFact[]; rest: PlanClue[] } {
  const statements = given.map((clue) => ofCompanion(clue, given));
  const found = statements.map((clue) => factIn(voice, clue));
  const facts = found.filter((fact) => fact !== undefined);
  const rest = statements.filter((clue, i) => {
    if (found[i]) return false;
    if (clue.kind !== "occupied" || clue.is !== 1 || clue.members || clue.where.areaOf !== undefined) return true;
    const at = facts.findIndex(
      (fact) => fact.kind === "is" && fact.position.kind === "at" && isSamePlace(fact.position.where, clue.where),
    );
    if (at >= 0) facts[at] = { ...facts[at], kind: "only" } as PersonFact;
    return at < 0;
  });
  return { facts, rest };
}

const rankOf = (position: Position): number =>
  position.kind === "at" ? PLACE_KEYS.indexOf(placeKeysOf(position.where)[0]) : PLACE_KEYS.length;

const phraseOf = (voice: PlanVoice, position: Position, stance: Stance = "some"): string =>
  position.kind === "at"
    ? keyPhrase(voice, position.where, placeKeysOf(position.where)[0], stance)
    : bearingPhrase(voice, position);

/** Places that are affirmed and denied, two at a time. A denial comes second, so that it covers nothing else. */
function whereabouts(voice: PlanVoice, affirmed: readonly Position[], denied: readonly Position[]): string[] {
  const texts = [...affirmed.map((one) => phraseOf(voice, one)), ...denied.map((one) => phraseOf(voice, one, "any"))];
  return texts.flatMap((x, i) => {
    if (i % 2 === 1) return [];
    if (i + 1 === texts.length) return form(voice, i < affirmed.length ? "fact.is" : "fact.isNot", { x });
    const values = { x, y: texts[i + 1] };
    if (i + 1 >= affirmed.length) return form(voice, i < affirmed.length ? "fact.but" : "fact.neither", values);
    const [first, second] = [rankOf(affirmed[i]), rankOf(affirmed[i + 1])];
    return form(voice, first < second && second <= PLACE_KEYS.indexOf("on") ? "fact.narrowed" : "fact.and", values);
  });
}

/** `among` says that one of the companions that `clue` counts has a trait. */
function company(voice: PlanVoice, { trait, is }: OccupiedClue, area?: Position, among?: OccupiedClue): string {
  const counted = among ? (is === 2 ? "aloneWith" : "including") : is === 1 ? "alone" : "others";
  const kind = trait === undefined ? counted : is === 0 ? "nobody" : "someone";
  const { someone = "", nobody = "" } = voice.phrases.traits.get(among?.trait ?? trait ?? "") ?? {};
  const values = { someone, nobody, count: (is ?? 0) - 1 };
  return area
    ? form(voice, `fact.${kind}In`, { ...values, in: phraseOf(voice, area) })
    : form(voice, `fact.${kind}`, values);
}

function alternatives(voice: PlanVoice, kind: "any" | "count" | "notBoth", positions: readonly Position[]): string {
  const texts = positions.map((one) => phraseOf(voice, one, kind === "notBoth" ? "any" : "some"));
  if (kind !== "notBoth" && areApart(voice, positions))
    return form(voice, "fact.either", { list: orList(voice, texts) });
  const key = ({ any: "fact.orBoth", count: "fact.orNotBoth", notBoth: "fact.notBoth" } as const)[kind];
  return form(voice, key, { x: texts[0], y: texts[1] });
}

/** One person's facts. "The only one who…" and "someone who…" come last, where they can take in nothing more. */
export function factsSaid(voice: PlanVoice, facts: readonly PersonFact[]): string {
  const positions = (kind: PersonFact["kind"]): Position[] =>
    facts
      .flatMap((fact) => (fact.kind === kind && "position" in fact ? fact.position : []))
      .sort((a, b) => rankOf(a) - rankOf(b));
  const companies = facts.flatMap((fact) => (fact.kind === "company" ? fact.clue : []));
  const affirmed = positions("is");
  const area = companies.length > 0 && affirmed.length > 0 && rankOf(affirmed[0]) === 0 ? affirmed.shift() : undefined;
  const [counts, traits] = [companies.filter(({ members }) => !members), companies.filter(({ members }) => members)];
  const among = counts.length === 1 && counts[0].is! > 1 ? traits.find(({ least }) => least === 1) : undefined;
  const companyOf = (clue: OccupiedClue): string =>
    company(voice, clue, clue === (counts[0] ?? traits[0]) ? area : undefined, clue.members ? undefined : among);
  return [
    ...whereabouts(voice, affirmed, positions("isNot")),
    ...facts.flatMap((fact) => ("positions" in fact ? alternatives(voice, fact.kind, fact.positions) : [])),
    ...facts.flatMap((fact) => (fact.kind === "notAlone" ? form(voice, "fact.notAlone") : [])),
    ...(among ? [] : counts).map(companyOf),
    ...positions("only").map((one) => form(voice, "fact.only", { x: phraseOf(voice, one, "any") })),
    ...traits.filter((clue) => clue !== among).map(companyOf),
    ...(among ? counts : []).map(companyOf),
  ].reduceRight((y, x) => form(voice, "facts", { x, y }));
}
