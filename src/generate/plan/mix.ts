// Which facts may stand together, on one card and in one case.
import type { Person } from "../../puzzle/plan/model.ts";
import type { CardFact } from "./facts.ts";

/** A fact and whose card it is on. The rule for all is on nobody's. */
export interface CardEntry {
  readonly who?: Person;
  readonly fact: CardFact;
  /** The case is built round it, so it is never swapped for another. */
  readonly fixed?: boolean;
}

type Kinds = ReadonlySet<CardFact["kind"]>;

/** These are found by counting squares. They are strong, so without a limit they would crowd out the furniture. */
const COUNTED: Kinds = new Set(["row", "column", "compass", "paces"]);
/** A card with two of these would name no place. */
const VAGUE: Kinds = new Set(["denial", "either", "compass", "paces", "company", "trait", "alone", "together"]);
/** These are as true of the victim's square as of the culprit's. */
const BROAD: Kinds = new Set(["area", "either", "company", "trait"]);

/** No topic is on more cards than this, and no kind on many more than half, or the cards would read alike. */
const MOST_ALIKE = 2;

const both = (kinds: Kinds, a: CardFact, b: CardFact): boolean => kinds.has(a.kind) && kinds.has(b.kind);

export function fitsAmong({ who, fact }: CardEntry, rest: readonly CardEntry[], suspects: number): boolean {
  let [alike, ofKind, counted] = [0, 0, 0];
  for (const { who: other, fact: theirs } of rest) {
    const same = theirs.topic === fact.topic;
    if (other === who && (same || both(COUNTED, fact, theirs) || both(VAGUE, fact, theirs))) return false;
    if (same) alike++;
    if (theirs.kind === fact.kind) ofKind++;
    if (both(COUNTED, fact, theirs)) counted++;
  }
  return alike < MOST_ALIKE && ofKind <= suspects / 2 && counted < Math.max(1, Math.round(suspects / 4));
}

/**
 * How many cards too many say only what is true of a whole area. Were such a suspect guilty, they and the victim could
 * swap squares. So a reader who trusts that there is one answer could cross them off unread.
 */
export function broadCardsOver(entries: readonly CardEntry[], suspects: number): number {
  const broad = entries.filter(
    (entry) => BROAD.has(entry.fact.kind) && !entries.some((other) => other !== entry && other.who === entry.who),
  );
  return Math.max(0, broad.length - Math.max(1, Math.floor(suspects / 4)));
}
