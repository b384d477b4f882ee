import {
  categoryOf,
  indexOf,
  itemAt,
  isCompound,
  itemsOf,
  onAxis,
  type Clue,
  type CompoundClue,
  type Item,
  type SimpleClue,
  type Size,
} from "../../puzzle/model.ts";

/** A variable's number from 1, or its negation. */
export type Literal = number;

/** Where clauses go: a solver, or a DIMACS file. Its first variables are those of `placed`. */
export interface Cnf {
  readonly size: Size;
  variable(): Literal;
  /** A clause says that at least one of its literals is true. */
  add(clause: readonly Literal[]): void;
}

export const placeVariables = (size: Size): number => (size.categories + 1) * size.positions ** 2;

/** True when the item stands at the position. */
export const placed = ({ positions }: Size, item: Item, position: number): Literal =>
  (categoryOf(item) * positions + indexOf(item)) * positions + position + 1;

/** The rules of every puzzle: the axis stands in order, and each category has one item at each position. */
export function encodeGrid(cnf: Cnf): void {
  const { size } = cnf;
  const positions = [...Array(size.positions).keys()];
  const exactlyOne = (literals: readonly Literal[]): void => {
    cnf.add(literals);
    literals.forEach((a, i) => literals.slice(i + 1).forEach((b) => cnf.add([-a, -b])));
  };
  for (const item of itemsOf(size)) {
    if (onAxis(item)) for (const p of positions) cnf.add([placed(size, item, p) * (p === item ? 1 : -1)]);
    else exactlyOne(positions.map((p) => placed(size, item, p)));
  }
  for (let category = 1; category <= size.categories; category++)
    for (const p of positions) exactlyOne(positions.map((index) => placed(size, itemAt(category, index), p)));
}

type Relation = (p: number, q: number) => boolean;

/** When a clue of one or two items is true, by their positions from 0. It is written apart from `holds` on purpose. */
function relationOf({ kind, by = 0 }: SimpleClue, positions: number): Relation {
  if (kind === "same") return (p, q) => p === q;
  if (kind === "different") return (p, q) => p !== q;
  if (kind === "before") return (p, q) => p < q;
  if (kind === "offset") return (p, q) => p + by === q;
  if (kind === "apart") return (p, q) => by >= 0 && (p + by === q || q + by === p);
  if (kind === "end") return (p) => p === 0 || p + 1 === positions;
  return (p) => (p + 1) % 2 === (kind === "odd" ? 1 : 0);
}

const same = (a: Item, b: Item): Clue => ({ kind: "same", items: [a, b] });
const different = (a: Item, b: Item): Clue => ({ kind: "different", items: [a, b] });
const all = (...clues: Clue[]): CompoundClue => ({ kind: "all", clues });
const any = (...clues: Clue[]): CompoundClue => ({ kind: "any", clues });

/** A clue of three or more items, in terms of clues of two. */
function inPairs({ kind, items }: SimpleClue): CompoundClue {
  const [a, b, c, d] = items;
  if (kind === "either") return all(different(b, c), any(same(a, b), same(a, c)));
  if (kind === "pairs") return all(different(a, b), any(all(same(a, c), same(b, d)), all(same(a, d), same(b, c))));
  if (kind === "before") return all(...items.slice(1).map((item, i): Clue => ({ kind, items: [items[i], item] })));
  return all(...items.flatMap((item, i) => items.slice(i + 1).map((other) => different(item, other))));
}

/**
 * Returns a function that adds a clue's clauses. They bind only while `guard` is true, or always without one.
 * Every helper variable is fixed by the places, so the clauses have one model for each answer.
 */
export function clueEncoder(cnf: Cnf): (clue: Clue, guard?: Literal) => void {
  const { size } = cnf;
  const known = new Map<string, Literal>();
  const at = (item: Item, position: number): Literal => placed(size, item, position);
  const add = (clause: Literal[], guard: Literal | undefined): void => {
    if (guard) clause.push(-guard);
    cnf.add(clause);
  };

  /** Wherever `a` stands, `b` stands at a position that the relation allows. */
  function support(a: Item, b: Item, relation: Relation, guard?: Literal): void {
    for (let p = 0; p < size.positions; p++) {
      if (onAxis(a) && p !== a) continue;
      const clause = [-at(a, p)];
      for (let q = 0; q < size.positions; q++) if (relation(p, q)) clause.push(at(b, q));
      if (clause.length <= size.positions) add(clause, guard);
    }
  }

  /** One direction says it all; the other lets the solver see it from both sides. */
  function relate([a, b = a]: readonly Item[], relation: Relation, guard?: Literal): void {
    if (!onAxis(b) || onAxis(a)) support(a, b, relation, guard);
    if (!onAxis(a) && a !== b) support(b, a, (q, p) => relation(p, q), guard);
  }

  function keepApart(a: Item, b: Item, guard?: Literal): void {
    if (categoryOf(a) === categoryOf(b) && a !== b) return;
    for (let p = 0; p < size.positions; p++) add([-at(a, p), -at(b, p)], guard);
  }

  function oneOf(a: Item, b: Item, c: Item, guard?: Literal): void {
    for (let p = 0; p < size.positions; p++) add([-at(a, p), at(b, p), at(c, p)], guard);
  }

  function or(literals: readonly Literal[]): Literal {
    const result = cnf.variable();
    cnf.add([-result, ...literals]);
    for (const literal of literals) cnf.add([result, -literal]);
    return result;
  }
  const and = (literals: readonly Literal[]): Literal => -or(literals.map((literal) => -literal));

  /** A running "one so far" and "two so far" keep this linear in the number of parts. */
  function exactlyOne([first, ...rest]: readonly Literal[]): Literal {
    let some = first;
    const twice = rest.map((literal) => {
      const again = and([some, literal]);
      some = or([some, literal]);
      return again;
    });
    return and([some, ...twice.map((literal) => -literal)]);
  }

  /** A literal that is true exactly when the clue is. */
  function truthOf(clue: Clue): Literal {
    if (isCompound(clue)) {
      const parts = clue.clues.map(truthOf);
      if (clue.kind === "not") return -parts[0];
      if (clue.kind === "if") return or([-parts[0], parts[1]]);
      return clue.kind === "all" ? and(parts) : clue.kind === "any" ? or(parts) : exactlyOne(parts);
    }
    if (clue.items.length > 2) return truthOf(inPairs(clue));
    if (clue.kind === "different") return -truthOf({ kind: "same", items: clue.items });
    const key = `${clue.kind} ${clue.items} ${clue.by}`;
    if (!known.has(key)) {
      const [truth, relation] = [cnf.variable(), relationOf(clue, size.positions)];
      relate(clue.items, relation, truth);
      relate(clue.items, (p, q) => !relation(p, q), -truth);
      known.set(key, truth);
    }
    return known.get(key) as Literal;
  }

  return function encode(clue: Clue, guard?: Literal): void {
    if (clue.kind === "all") return clue.clues.forEach((part) => encode(part, guard));
    if (isCompound(clue)) return add([truthOf(clue)], guard);
    const [a, b, c, d] = clue.items;
    if (clue.kind === "either") {
      keepApart(b, c, guard);
      oneOf(a, b, c, guard);
    } else if (clue.kind === "pairs") {
      keepApart(a, b, guard);
      keepApart(c, d, guard);
      for (const item of [a, b]) oneOf(item, c, d, guard);
      for (const item of [c, d]) oneOf(item, a, b, guard);
    } else if (clue.items.length > 2) encode(inPairs(clue), guard);
    else if (clue.kind === "different") keepApart(a, b, guard);
    else relate(clue.items, relationOf(clue, size.positions), guard);
  };
}
