import { indices } from "../../base/arrays.ts";
import { LIMITS } from "../../base/limits.ts";
import {
  CULPRIT,
  ITEM_SPAN,
  categoryOf,
  indexOf,
  isSimple,
  itemAt,
  onAxis,
  unknownsOf,
  type Answer,
  type Clue,
  type CompoundClue,
  type Item,
  type SimpleClue,
  type SimpleKind,
  type Size,
} from "../../puzzle/model.ts";
import { formatSize } from "../../puzzle/size.ts";
import type { Basis, Encoding } from "./encoding.ts";
import { Gates, exactlyOne, type Cnf, type Literal } from "./gates.ts";

const placeVariables = (size: Size): number =>
  (size.categories + 1) * size.positions ** 2 + (size.suspects === undefined ? 0 : size.positions);

/** True when the item stands at the position. */
export const placeVariable = ({ positions, categories }: Size, item: Item, position: number): Literal =>
  ((item === CULPRIT ? categories + 1 : categoryOf(item)) * positions + indexOf(item)) * positions + position + 1;

/** The rules of every puzzle: the axis stands in order, all else has one position, and no two of a category share one. */
function encodeGrid(cnf: Cnf, size: Size): void {
  const positions = indices(size.positions);
  for (const item of positions)
    for (const p of positions) cnf.add([placeVariable(size, item, p) * (p === item ? 1 : -1)]);
  for (const item of unknownsOf(size))
    exactlyOne(
      cnf,
      positions.map((p) => placeVariable(size, item, p)),
    );
  for (let category = 1; category <= size.categories; category++)
    for (const p of positions)
      exactlyOne(
        cnf,
        positions.map((index) => placeVariable(size, itemAt(category, index), p)),
      );
}

type Relation = (p: number, q: number) => boolean;

/** When a clue of one or two items is true, by their places from 0. It is written apart from `holds` on purpose. */
const RELATIONS: Record<Exclude<SimpleKind, "either" | "pairs">, (by: number, places: number) => Relation> = {
  same: () => (p, q) => p === q,
  different: () => (p, q) => p !== q,
  before: () => (p, q) => p < q,
  offset: (by) => (p, q) => p + by === q,
  apart: (by) => (p, q) => by >= 0 && (p + by === q || q + by === p),
  end: (_, places) => (p) => p === 0 || p + 1 === places,
  odd: () => (p) => (p + 1) % 2 === 1,
  even: () => (p) => (p + 1) % 2 === 0,
};

/** Gives the relation of a clue of one or two items, and nothing for a longer clue. */
const relationOf = ({ kind, items, by = 0 }: SimpleClue, places: number): Relation | undefined =>
  kind === "either" || kind === "pairs" || items.length > 2 ? undefined : RELATIONS[kind](by, places);

/** Whole numbers, so that sums of decimals are exact. */
const amountOf = (factor: number, value: number): number =>
  Number(`${factor.toFixed(LIMITS.factorDecimals)}e${LIMITS.factorDecimals}`) *
  Number(`${value.toFixed(LIMITS.valueDecimals)}e${LIMITS.valueDecimals}`);

const same = (a: Item, b: Item): Clue => ({ kind: "same", items: [a, b] });
const different = (a: Item, b: Item): Clue => ({ kind: "different", items: [a, b] });
const all = (...clues: Clue[]): CompoundClue => ({ kind: "all", clues });
const any = (...clues: Clue[]): CompoundClue => ({ kind: "any", clues });

/** A clue of three or more items, in terms of clues of two. */
function inPairs({ kind, items, on }: SimpleClue): CompoundClue {
  const [a, b, c, d] = items;
  if (kind === "either") return all(different(b, c), any(same(a, b), same(a, c)));
  if (kind === "pairs") return all(different(a, b), any(all(same(a, c), same(b, d)), all(same(a, d), same(b, c))));
  if (kind === "before") return all(...items.slice(1).map((item, i): Clue => ({ kind, items: [items[i], item], on })));
  return all(...items.flatMap((item, i) => items.slice(i + 1).map((other) => different(item, other))));
}

/** The items of "A goes with B, or A goes with C", which needs no helper variables; or none. */
function choiceIn({ clues }: CompoundClue): Item[] {
  const [one, other] = clues;
  if (clues.length !== 2 || one.kind !== "same" || other.kind !== "same") return [];
  return one.items[0] === other.items[0] ? [...one.items, other.items[1]] : [];
}

function clueEncoder(cnf: Cnf, size: Size): (clue: Clue, guard?: Literal) => void {
  const gates = new Gates(cnf);
  const known = new Map<string, Literal>();
  /** True when the item has this place in the order of a category. */
  const at = (item: Item, place: number, on = 0): Literal =>
    on === 0 ? placeVariable(size, item, place) : truthOf(same(item, itemAt(on, place)));
  const add = (clause: Literal[], guard: Literal | undefined): void => {
    if (guard) clause.push(-guard);
    cnf.add(clause);
  };

  /** Wherever `a` stands, `b` stands at a place that the relation allows. */
  function support(a: Item, b: Item, on: number, relation: Relation, guard?: Literal): void {
    for (let p = 0; p < size.positions; p++) {
      if (categoryOf(a) === on && p !== indexOf(a)) continue;
      const clause = [-at(a, p, on)];
      for (let q = 0; q < size.positions; q++) if (relation(p, q)) clause.push(at(b, q, on));
      if (clause.length <= size.positions) add(clause, guard);
    }
  }

  /** One direction says it all; the other lets the solver see it from both sides. */
  function relate({ items: [a, b = a], on = 0 }: SimpleClue, relation: Relation, guard?: Literal): void {
    const aIsPlace = categoryOf(a) === on;
    if (aIsPlace || categoryOf(b) !== on) support(a, b, on, relation, guard);
    if (!aIsPlace && a !== b) support(b, a, on, (q, p) => relation(p, q), guard);
  }

  function keepApart(a: Item, b: Item, guard?: Literal): void {
    if (categoryOf(a) === categoryOf(b) && a !== b) return;
    if (onAxis(b)) return add([-at(a, indexOf(b))], guard);
    for (let p = 0; p < size.positions; p++) add([-at(a, p), -at(b, p)], guard);
  }

  function oneOf(a: Item, b: Item, c: Item, guard?: Literal): void {
    for (let p = 0; p < size.positions; p++) add([-at(a, p), at(b, p), at(c, p)], guard);
  }

  function truthOfSimple(clue: SimpleClue): Literal {
    const relation = relationOf(clue, size.positions);
    if (!relation) return truthOf(inPairs(clue));
    if (clue.kind === "different") return -truthOf({ kind: "same", items: clue.items });
    const key = `${clue.kind} ${clue.items} ${clue.by} ${clue.on}`;
    let truth = known.get(key);
    if (truth === undefined) {
      known.set(key, (truth = cnf.variable()));
      relate(clue, relation, truth);
      relate(clue, (p, q) => !relation(p, q), -truth);
    }
    return truth;
  }

  /** A literal that is true exactly when the clue is. */
  function truthOf(clue: Clue): Literal {
    switch (clue.kind) {
      case "not":
      case "all":
      case "any":
      case "one":
      case "if":
        return gates.compound(clue.kind, clue.clues.map(truthOf));
      case "has":
        return gates.or(clue.members.map((member) => truthOf(same(clue.items[0], member))));
      case "sum": {
        const { items, times, is, values, on } = clue;
        const terms = items.map((item, i) =>
          values.map((value, place) => ({ when: at(item, place, on), amount: amountOf(times[i], value) })),
        );
        return gates.addUpTo(amountOf(1, is), terms);
      }
      case "count":
        return gates.exactly(clue.is, clue.clues.map(truthOf));
      case "says":
        return gates.exactly(1, [truthOf(clue.clues[0]), truthOf(same(clue.items[0], CULPRIT))]);
      default:
        return truthOfSimple(clue);
    }
  }

  return function encode(clue: Clue, guard?: Literal): void {
    if (clue.kind === "all") return clue.clues.forEach((part) => encode(part, guard));
    const [subject, ...options] = clue.kind === "any" ? choiceIn(clue) : [];
    if (options.length > 0) return oneOf(subject, options[0], options[1], guard);
    if (!isSimple(clue)) return add([truthOf(clue)], guard);
    const [a, b, c, d] = clue.items;
    const relation = relationOf(clue, size.positions);
    if (clue.kind === "either") {
      keepApart(b, c, guard);
      oneOf(a, b, c, guard);
    } else if (clue.kind === "pairs") {
      keepApart(a, b, guard);
      keepApart(c, d, guard);
      for (const item of [a, b]) oneOf(item, c, d, guard);
      for (const item of [c, d]) oneOf(item, a, b, guard);
    } else if (!relation) encode(inPairs(clue), guard);
    else if (clue.kind === "different") keepApart(a, b, guard);
    else relate(clue, relation, guard);
  };
}

const gridBasis = (size: Size): Basis => ({
  key: `grid ${formatSize(size)} ${size.suspects !== undefined}`,
  variables: placeVariables(size),
  encode: (cnf) => encodeGrid(cnf, size),
});

export const gridEncoding = (size: Size): Encoding<Clue, Answer> => ({
  basis: gridBasis(size),
  encoder: (cnf) => clueEncoder(cnf, size),
  answerWhere(isTrue) {
    const answer = new Uint8Array(ITEM_SPAN);
    for (let position = 0; position < size.positions; position++) answer[position] = position;
    for (const item of unknownsOf(size))
      for (let position = 0; position < size.positions; position++)
        if (isTrue(placeVariable(size, item, position))) answer[item] = position;
    return answer;
  },
  literalsOf: (answer) => unknownsOf(size).map((item) => placeVariable(size, item, answer[item])),
});
