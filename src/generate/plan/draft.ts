// Cards for one answer, while they are changed a fact at a time.
import { below, pick, shuffled, type Random } from "../../base/random.ts";
import { holdsOnPlan } from "../../puzzle/plan/holds.ts";
import type { Cell, Person, Placement, PlanClue } from "../../puzzle/plan/model.ts";
import type { Climb, PlanLadder } from "../../solve/deduce/plan/ladder.ts";
import { drawFact, type CardFact, type FactsByKind } from "./facts.ts";
import { fitsAmong, type CardEntry } from "./mix.ts";

/** How many facts are drawn for one that fits its card. */
const DRAWS = 8;
/** How many changes are tried, for each suspect, on cards that the ladder cannot finish. */
const TRIES = 8;
/** How often a card that needs help gets a second fact, and not another in place of its first. */
const ADDING = 0.4;

/** Some entries, and how far the ladder gets with them. */
export interface DraftHand {
  readonly entries: readonly CardEntry[];
  readonly climb: Climb;
}

const cluesOf = (entries: readonly CardEntry[]): PlanClue[] => entries.map(({ fact }) => fact.clue);
const without = (entries: readonly CardEntry[], entry: CardEntry): CardEntry[] =>
  entries.filter((other) => other !== entry);
export const cardIn = (entries: readonly CardEntry[], who: Person): CardEntry[] =>
  entries.filter((entry) => entry.who === who);

/** Another placement, which shows that an entry is needed for as long as it fits the rest. */
interface Witness {
  readonly placement: Placement;
  readonly fits: readonly CardEntry[];
}

export class PlanDraft {
  private readonly ladder: PlanLadder;
  private readonly answer: Placement;
  private readonly facts: ReadonlyMap<Person, FactsByKind>;
  private readonly suspects: readonly Person[];
  private readonly ceiling: number;
  private readonly random: Random;
  private readonly witnesses = new Map<CardEntry, Witness>();

  constructor(
    ladder: PlanLadder,
    answer: Placement,
    facts: ReadonlyMap<Person, FactsByKind>,
    ceiling: number,
    random: Random,
  ) {
    [this.ladder, this.answer, this.facts, this.ceiling, this.random] = [ladder, answer, facts, ceiling, random];
    this.suspects = [...facts.keys()];
  }

  /** These, and a fact for each other suspect. Then facts are added and swapped until the ladder finishes, if it soon does. */
  dealt(fixed: readonly CardEntry[]): DraftHand | undefined {
    const { random, suspects } = this;
    const entries = [...fixed];
    for (const who of shuffled(random, suspects).filter((suspect) => cardIn(fixed, suspect).length === 0))
      entries.push(this.entryFor(who, entries) ?? { who, fact: drawFact(this.facts.get(who)!, random) });
    let hand = this.handOf(entries);
    let open = this.unplaced();
    for (let tries = 0; tries < TRIES * suspects.length && !hand.climb.solved && open.length > 0; tries++) {
      const { who, cells } = pick(random, open);
      const helps = (fact: CardFact): boolean => !cells.every((cell) => fact.cells?.has(cell));
      const next = this.changed(hand, who, random() < ADDING, helps);
      if (next.climb.left < hand.climb.left) [hand, open] = [next, this.unplaced()];
    }
    return hand.climb.solved ? hand : undefined;
  }

  /** With one fact swapped for another of the same suspect's. */
  shaken(hand: DraftHand): DraftHand {
    return this.changed(hand, pick(this.random, this.suspects), false);
  }

  /** Without each second fact that the ladder can do without. */
  stripped(first: DraftHand): DraftHand {
    let hand = first;
    for (const entry of shuffled(this.random, first.entries)) {
      if (entry.who === undefined || cardIn(hand.entries, entry.who).length < 2) continue;
      const next = this.handOf(without(hand.entries, entry));
      if (next.climb.solved) hand = next;
    }
    return hand;
  }

  /** How many entries logic could do without. It stops counting once it is past `most`. */
  spareIn({ entries }: DraftHand, most: number): number {
    let spare = 0;
    for (let i = 0; i < entries.length && spare <= most; i++) if (!this.isNeeded(entries[i], entries)) spare++;
    return spare;
  }

  private isNeeded(entry: CardEntry, entries: readonly CardEntry[]): boolean {
    const [others, known, { weaker }] = [without(entries, entry), this.witnesses.get(entry), entry.fact];
    const { floor } = this.ladder.site.scene;
    if (
      known &&
      others.every((other) => known.fits.includes(other) || holdsOnPlan(other.fact.clue, floor, known.placement))
    )
      return true;
    const placement = this.ladder.otherAnswer([...cluesOf(others), ...(weaker ? [weaker] : [])], this.answer);
    if (placement) this.witnesses.set(entry, { placement, fits: others });
    return placement !== undefined;
  }

  private handOf(entries: readonly CardEntry[]): DraftHand {
    return { entries, climb: this.ladder.climb(cluesOf(entries), this.ceiling) };
  }

  /** The suspects that the last climb left with a choice of cells. */
  private unplaced(): { who: Person; cells: Cell[] }[] {
    const open = this.suspects.filter((who) => this.ladder.countLeft(who) > 1);
    return open.map((who) => ({ who, cells: this.ladder.cellsLeft(who) }));
  }

  private changed(hand: DraftHand, who: Person, adding: boolean, wanted?: (fact: CardFact) => boolean): DraftHand {
    const card = cardIn(hand.entries, who);
    const leaving = adding && card.length < 2 ? undefined : card[below(this.random, card.length)];
    if (leaving?.fixed) return hand;
    const rest = leaving ? without(hand.entries, leaving) : hand.entries;
    const entry = this.entryFor(who, rest, (fact) => fact !== leaving?.fact && (wanted?.(fact) ?? true));
    return entry ? this.handOf([...rest, entry]) : hand;
  }

  private entryFor(
    who: Person,
    rest: readonly CardEntry[],
    wanted?: (fact: CardFact) => boolean,
  ): CardEntry | undefined {
    for (let draws = 0; draws < DRAWS; draws++) {
      const entry = { who, fact: drawFact(this.facts.get(who)!, this.random) };
      if ((wanted?.(entry.fact) ?? true) && fitsAmong(entry, rest, this.suspects.length)) return entry;
    }
    return undefined;
  }
}
