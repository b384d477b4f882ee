import { CheckError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { holds } from "./holds.ts";
import {
  CULPRIT,
  ITEM_SPAN,
  categoryOf,
  everyPart,
  itemsIn,
  itemsOf,
  onAxis,
  orderOf,
  unknownsOf,
  type Answer,
  type Clue,
  type Item,
  type Puzzle,
} from "./model.ts";
import { answerFields, logicOf, type StoredPuzzle } from "./stored.ts";

/** For each item, a bit for each position still open to it. */
type Open = Uint8Array;

/** A clue is only tried out once its items can be placed in this many ways or fewer. */
const FEW = 600;

const POSITIONS = Array.from({ length: 256 }, (_, bits) => [0, 1, 2, 3, 4, 5, 6, 7].filter((p) => bits & (1 << p)));

/** A long `different` or `before` is the same as its pairs, which have fewer items to try. */
function partsOf(clue: Clue): Clue[] {
  if (clue.kind === "all") return clue.clues.flatMap(partsOf);
  if (clue.kind !== "different" && clue.kind !== "before") return [clue];
  return clue.items.flatMap((a, i) => clue.items.slice(i + 1).map((b) => ({ ...clue, items: [a, b] })));
}

/** The items whose positions decide a clue: those that it names, and those that it speaks of by a trait or an order. */
function decidedBy(clue: Clue, groups: readonly (readonly Item[])[]): Item[] {
  const unnamed = (part: Clue): readonly Item[] =>
    part.kind === "has"
      ? part.members
      : part.kind === "says"
        ? [CULPRIT]
        : orderOf(part) > 0
          ? groups[orderOf(part)]
          : [];
  return [...new Set([...itemsIn(clue), ...everyPart(clue).flatMap(unnamed)])];
}

/**
 * Up to `limit` answers, by trial and error. It knows a clue only through `holds`, and shares nothing with the
 * deduction solver or the SAT encoding, so it is the checker that both are held to. It throws a CheckError if it
 * has to give up.
 */
export function findAnswers({ size, clues }: Puzzle, limit: number, work: number = LIMITS.searchWork): Answer[] {
  const items = [...itemsOf(size).filter(onAxis), ...unknownsOf(size)];
  const groups = Array.from({ length: size.categories + 1 }, (_, c) => items.filter((item) => categoryOf(item) === c));
  const rules = clues
    .flatMap(partsOf)
    .map((clue) => ({ clue, named: decidedBy(clue, groups), cost: everyPart(clue).length }));
  const trial = new Uint8Array(ITEM_SPAN);
  const found: Answer[] = [];
  // How often each item's clues have led to a dead end. Trying those items first finds the next one early.
  const trouble = new Float64Array(ITEM_SPAN);
  for (const { named } of rules) for (const item of named) trouble[item]++;

  /** Marks in `kept` every position at which the clue holds for some placing of its items. */
  function tryOut(clue: Clue, named: readonly Item[], placed: number, open: Open, kept: Open): void {
    if (placed < named.length) {
      for (const position of POSITIONS[open[named[placed]]]) {
        trial[named[placed]] = position;
        tryOut(clue, named, placed + 1, open, kept);
      }
    } else if (named.some((item) => !(kept[item] & (1 << trial[item]))) && holds(clue, trial, size.positions)) {
      for (const item of named) kept[item] |= 1 << trial[item];
    }
  }

  /** The items of a category take one position each, and leave none empty. */
  function share(group: readonly Item[], open: Open): boolean {
    for (let position = 0; position < size.positions; position++) {
      const bit = 1 << position;
      const takers = group.filter((item) => open[item] & bit);
      if (takers.length === 0) return false;
      const owner = takers.length === 1 ? takers[0] : takers.find((item) => open[item] === bit);
      if (owner !== undefined) for (const item of takers) open[item] = item === owner ? bit : open[item] & ~bit;
    }
    return group.every((item) => open[item] !== 0);
  }

  /** Closes positions until no more can be closed, looking only at what differs from `before`. False at a dead end. */
  function narrow(open: Open, before: Open): boolean {
    const changed = (item: Item): boolean => open[item] !== before[item];
    if (!items.some(changed)) return true;
    const [now, kept] = [open.slice(), new Uint8Array(ITEM_SPAN)];
    for (const { clue, named, cost } of rules) {
      const ways = named.some(changed) ? named.reduce((product, item) => product * POSITIONS[open[item]].length, 1) : 0;
      work -= named.length + (ways > FEW ? 0 : ways * cost);
      if (ways === 0 || ways > FEW) continue;
      tryOut(clue, named, 0, open, kept.fill(0));
      for (const item of named) open[item] = kept[item];
      if (open[named[0]] === 0) return deadEnd(named);
    }
    for (const group of groups) if (group.some(changed) && !share(group, open)) return deadEnd(group);
    return narrow(open, now);
  }

  function deadEnd(blamed: readonly Item[]): false {
    for (const item of blamed) trouble[item] += 2 / blamed.length;
    return false;
  }

  function search(open: Open, before: Open): void {
    if (found.length < limit && (work -= items.length * size.positions) < 0)
      throw new CheckError("The search for the puzzle's answers gave up.", "Use fewer or simpler compound clues.");
    if (found.length >= limit || !narrow(open, before)) return;
    const unplaced = items.filter((item) => POSITIONS[open[item]].length > 1);
    if (unplaced.length === 0) {
      const answer = open.map((bits) => POSITIONS[bits][0] ?? 0);
      if (clues.every((clue) => holds(clue, answer, size.positions))) found.push(answer);
      return;
    }
    const urgency = (item: Item): number => trouble[item] / POSITIONS[open[item]].length;
    const next = unplaced.reduce((best, item) => (urgency(item) > urgency(best) ? item : best));
    const first = 1 << POSITIONS[open[next]][0];
    for (const choice of [first, open[next] & ~first]) search(open.slice().fill(choice, next, next + 1), open);
  }

  const start = new Uint8Array(ITEM_SPAN);
  for (const item of items) start[item] = onAxis(item) ? 1 << item : (1 << size.positions) - 1;
  search(start, new Uint8Array(ITEM_SPAN));
  return found;
}

/** Whether the search finds the stored solution, and no other. */
export function hasOnlyItsSolution(stored: StoredPuzzle): boolean {
  const found = findAnswers(logicOf(stored), 2).map((answer) => answerFields(stored, answer));
  const sameCulprit = found[0]?.culprit?.item === stored.culprit?.item;
  return sameCulprit && JSON.stringify(found.map(({ solution }) => solution)) === JSON.stringify([stored.solution]);
}
