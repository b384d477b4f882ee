// The true things that a card or a rule for all could say, and how often each kind is drawn.
import { pick, type Random } from "../../base/random.ts";
import { meets, openCells } from "../../puzzle/plan/floor.ts";
import { STEPS, WAYS, columnOf, rowOf } from "../../puzzle/plan/model.ts";
import type { Cell, Person, Place, Placement, PlanClue, Scene } from "../../puzzle/plan/model.ts";

/** What the generator knows of a case. It has no words. */
export interface PlanCase extends Scene {
  readonly aloneWith: Person;
  /** `aloneWith` is an object, and nobody would count it as company. */
  readonly prize?: boolean;
  readonly traits: Readonly<Record<string, readonly Person[]>>;
}

/** The weights give a book the mix of published cases: three facts in five are beside a thing, on one or in an area. */
const WEIGHTS = {
  area: 22,
  either: 1.5,
  onlyOn: 12,
  on: 24,
  beside: 30,
  opening: 8,
  corner: 4,
  wall: 1.5,
  column: 1.6,
  row: 0.6,
  compass: 2,
  paces: 1.5,
  together: 5,
  alone: 10,
  company: 2,
  trait: 3,
  denial: 3,
} as const;
export type FactKind = keyof typeof WEIGHTS;

/** A card says its facts in this order. */
export const KINDS_IN_ORDER: readonly CardFact["kind"][] = Object.keys(WEIGHTS) as FactKind[];

/** A newcomer's cards say only where someone was. */
const PLAIN: readonly FactKind[] = ["beside", "area", "on", "opening", "column", "row", "corner"];

export interface CardFact {
  readonly kind: FactKind | "rule";
  readonly clue: PlanClue;
  /** A part of it that must not be enough, as "on a rug" is of "the only one on a rug". */
  readonly weaker?: PlanClue;
  /** Where it is true, if that is one of the floor's landmarks. */
  readonly cells?: ReadonlySet<Cell>;
  /** Two facts with one topic say the same of different people. */
  readonly topic: string;
}

/** One person's true facts, by kind. */
export type FactsByKind = readonly { readonly weight: number; readonly facts: readonly CardFact[] }[];

export function drawFact(kinds: FactsByKind, random: Random): CardFact {
  let left = random() * kinds.reduce((sum, { weight }) => sum + weight, 0);
  return pick(random, (kinds.find(({ weight }) => (left -= weight) < 0) ?? kinds[0]).facts);
}

interface Landmark {
  readonly kind: FactKind;
  readonly where: Place;
  readonly topic: string;
  readonly cells: ReadonlySet<Cell>;
}

/** The places that a floor offers to speak of. One that is everywhere or nowhere tells nothing. */
export function landmarksOf({ floor }: Scene): Landmark[] {
  const open = openCells(floor);
  const names = [...new Set(floor.things.map(({ name }) => name))];
  const inWall = (name: string): boolean => floor.things.some((thing) => thing.name === name && thing.side);
  const places: [FactKind, Place][] = [
    ...floor.areas.map((_, area): [FactKind, Place] => ["area", { area }]),
    ...names.map((on): [FactKind, Place] => ["on", { on }]),
    ...names.map((beside): [FactKind, Place] => [inWall(beside) ? "opening" : "beside", { beside }]),
    ["corner", { corner: true }],
    ["wall", { wall: true }],
  ];
  return places
    .map(([kind, where]) => ({
      kind,
      where,
      topic: `${kind} ${Object.values(where)[0]}`,
      cells: new Set(open.filter((cell) => meets(floor, cell, where))),
    }))
    .filter(({ cells }) => cells.size > 0 && cells.size < open.length);
}

const at = (who: Person, where: Place): PlanClue => ({ kind: "at", who, where });
const not = (clue: PlanClue): PlanClue => ({ kind: "not", clues: [clue] });

function placeFacts(landmarks: readonly Landmark[], placement: Placement, who: Person): CardFact[] {
  const cell = placement[who];
  const [own] = landmarks.filter(({ kind, cells }) => kind === "area" && cells.has(cell));
  const facts: CardFact[] = [
    { kind: "column", topic: "column", clue: at(who, { column: columnOf(cell) }) },
    { kind: "row", topic: "row", clue: at(who, { row: rowOf(cell) }) },
  ];
  for (const { kind, where, topic, cells } of landmarks) {
    const clue = at(who, where);
    if (!cells.has(cell)) {
      facts.push({ kind: "denial", topic: `not ${topic}`, clue: not(clue) });
      if (kind !== "area" || !own) continue;
      // In the plan's own order, so that the true one is not always first.
      const areas = [own.where, where].sort((a, b) => a.area! - b.area!);
      facts.push({ kind: "either", topic: "either", clue: { kind: "any", clues: areas.map((area) => at(who, area)) } });
      continue;
    }
    facts.push({ kind, topic, clue, cells });
    if (kind === "on" && cells.size > 2 && placement.filter((other) => cells.has(other)).length === 1)
      facts.push({
        kind: "onlyOn",
        topic,
        weaker: clue,
        clue: { kind: "all", clues: [clue, { kind: "occupied", where, is: 1 }] },
      });
  }
  return facts;
}

/** Further than this, a solver would be counting squares and not reasoning. */
const MOST_PACES = 3;

/** No fact names the victim, since "not with Vera" would settle a part of the question outright. */
function bearingFacts({ floor, aloneWith }: PlanCase, placement: Placement, who: Person): CardFact[] {
  const cell = placement[who];
  return placement.flatMap((other, of): CardFact[] => {
    if (of === who || of === aloneWith) return [];
    const together = at(who, { areaOf: of });
    const facts: CardFact[] =
      floor.areaAt[other] === floor.areaAt[cell] ? [{ kind: "together", topic: "together", clue: together }] : [];
    for (const way of WAYS) {
      const by = (rowOf(cell) - rowOf(other)) * STEPS[way][0] + (columnOf(cell) - columnOf(other)) * STEPS[way][1];
      if (by > 0) facts.push({ kind: "compass", topic: "compass", clue: { kind: "compass", who, of, way } });
      if (by > 0 && by <= MOST_PACES)
        facts.push({ kind: "paces", topic: "compass", clue: { kind: "compass", who, of, way, by } });
    }
    return facts;
  });
}

function companyFacts({ floor, prize, traits }: PlanCase, placement: Placement, who: Person): CardFact[] {
  const where = { areaOf: who };
  const near = (person: Person): boolean => floor.areaAt[placement[person]] === floor.areaAt[placement[who]];
  const is = [...placement.keys()].filter(near).length;
  const facts: CardFact[] = [];
  if (is === 1) facts.push({ kind: "alone", topic: "alone", clue: { kind: "occupied", where, is } });
  else if (!prize) facts.push({ kind: "company", topic: "company", clue: { kind: "occupied", where, is } });
  for (const [trait, members] of Object.entries(traits)) {
    // "With nobody in a hat" would mislead, of someone who was with nobody at all.
    if (members.length === 0 || members.includes(who) || is === 1) continue;
    const count = members.some(near) ? { least: 1 } : { is: 0 };
    facts.push({ kind: "trait", topic: "trait", clue: { kind: "occupied", where, trait, members, ...count } });
  }
  return facts;
}

export function trueFactsOf(
  scene: PlanCase,
  landmarks: readonly Landmark[],
  placement: Placement,
  who: Person,
  plain: boolean,
): FactsByKind {
  const all = [
    ...placeFacts(landmarks, placement, who),
    ...(plain ? [] : [...bearingFacts(scene, placement, who), ...companyFacts(scene, placement, who)]),
  ];
  return (plain ? PLAIN : (Object.keys(WEIGHTS) as FactKind[]))
    .map((kind) => ({ weight: WEIGHTS[kind], facts: all.filter((fact) => fact.kind === kind) }))
    .filter(({ facts }) => facts.length > 0);
}

/** The true rules for all, by kind. */
export function trueRulesOf(scene: PlanCase, landmarks: readonly Landmark[], placement: Placement): PlanClue[][] {
  const within = ({ cells }: Landmark, people: readonly Person[] = [...placement.keys()]): number =>
    people.filter((person) => cells.has(placement[person])).length;
  const areas = landmarks.filter(({ kind }) => kind === "area");
  const empty = areas.filter((area) => within(area) === 0).length;
  const census: PlanClue =
    empty === 0
      ? { kind: "all", clues: areas.map(({ where }) => ({ kind: "occupied", where, least: 1 })) }
      : { kind: "count", is: empty, clues: areas.map(({ where }) => ({ kind: "occupied", where, is: 0 })) };
  const countable = landmarks.filter(
    ({ kind, cells }) => kind !== "wall" && cells.size > 2 && !(scene.prize && cells.has(placement[scene.aloneWith])),
  );
  const counts = (kinds: readonly FactKind[]): PlanClue[] =>
    countable
      .filter(({ kind }) => kinds.includes(kind))
      .map((landmark) => ({ kind: "occupied", where: landmark.where, is: within(landmark) }));
  const absences = Object.entries(scene.traits).flatMap(([trait, members]) =>
    countable
      .filter((landmark) => members.length > 1 && within(landmark, members) === 0 && within(landmark) > 0)
      .map(({ where }): PlanClue => ({ kind: "occupied", where, trait, members, is: 0 })),
  );
  const everyArea = areas.length === scene.floor.areas.length;
  return [everyArea ? [census] : [], counts(["on"]), counts(["area", "opening", "corner"]), absences].filter(
    (rules) => rules.length > 0,
  );
}
