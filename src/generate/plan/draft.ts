// Cards for one answer, while they are changed a fact at a time.
import { below, pick, shuffled, type Random } from "../../base/random.ts";
import type { Person, Placement, PlanClue } from "../../puzzle/plan/model.ts";
import type { Climb, PlanLadder } from "../../solve/deduce/plan/ladder.ts";
import { drawFact, type Fact, type Facts } from "./facts.ts";

/** No topic is on more cards than this, or the cards would read alike. */
const MOST_ALIKE = 2;
/** How many facts are tried for one that fits its card, and for one that helps. */
const DRAWS = 8;
const HELPS = 6;

/** A card with two of these would name its cell, and one with two of those would name no place. */
const LINES: readonly Fact["kind"][] = ["row", "column"];
const VAGUE: readonly Fact["kind"][] = [
  "denial",
  "either",
  "compass",
  "paces",
  "company",
  "trait",
  "alone",
  "together",
];

const clash = (a: Fact, b: Fact): boolean =>
  a.topic === b.topic || [LINES, VAGUE].some((kinds) => kinds.includes(a.kind) && kinds.includes(b.kind));

/** A fact and whose card it is on. The rule for all is on nobody's. */
export interface Entry {
  readonly who?: Person;
  readonly fact: Fact;
}

export class PlanDraft {
  entries: readonly Entry[] = [];
  /** Of the present entries. */
  climb!: Climb;
  private readonly ladder: PlanLadder;
  private readonly answer: Placement;
  private readonly facts: ReadonlyMap<Person, Facts>;
  private readonly suspects: readonly Person[];
  private readonly ceiling: number;
  private readonly random: Random;

  constructor(
    ladder: PlanLadder,
    answer: Placement,
    facts: ReadonlyMap<Person, Facts>,
    ceiling: number,
    random: Random,
  ) {
    [this.ladder, this.answer, this.facts, this.ceiling, this.random] = [ladder, answer, facts, ceiling, random];
    this.suspects = [...facts.keys()];
  }

  /** One fact for each suspect, and any rule. */
  deal(rule?: Fact): void {
    this.entries = rule ? [{ fact: rule }] : [];
    for (const who of shuffled(this.random, this.suspects))
      this.entries = [...this.entries, this.entryFor(who, this.entries) ?? this.anyEntry(who)];
    this.climb = this.climbOn(this.entries);
  }

  /** Adds and swaps facts that take the ladder further, until it finishes or the steps run out. */
  grow(steps: number): boolean {
    for (let step = 0; step < steps && !this.climb.solved; step++) {
      const open = this.suspects.filter((who) => this.ladder.countLeft(who) > 1);
      const among = open.length > 0 ? open : this.suspects;
      for (let tries = 0; tries < HELPS; tries++) {
        const entries = this.changed(pick(this.random, among), this.random() < 0.35);
        const climb = entries && this.climbOn(entries);
        if (!climb || climb.left >= this.climb.left) continue;
        [this.entries, this.climb] = [entries, climb];
        break;
      }
      if (!this.climb.solved) this.climbOn(this.entries);
    }
    return this.climb.solved;
  }

  /** Swaps one fact for another of the same suspect's. */
  shake(who = pick(this.random, this.suspects)): void {
    this.entries = this.changed(who, false) ?? this.entries;
    this.climb = this.climbOn(this.entries);
  }

  /** Drops each second fact that the ladder can do without. */
  strip(): void {
    for (const entry of shuffled(this.random, this.entries)) {
      if (entry.who === undefined || this.cardOf(entry.who).length < 2) continue;
      const entries = this.without(entry);
      const climb = this.climbOn(entries);
      if (climb.solved) [this.entries, this.climb] = [entries, climb];
    }
  }

  /** The entries that logic could do without. It stops looking when it has found more than `most`. */
  spare(most: number): Entry[] {
    const spare: Entry[] = [];
    for (const entry of this.entries) {
      const others = cluesOf(this.without(entry));
      const { fact } = entry;
      const weaker = fact.weaker ? [...others, fact.weaker] : others;
      if (this.ladder.hasOneAnswer(weaker, this.answer) && spare.push(entry) > most) break;
    }
    return spare;
  }

  climbTo(ceiling: number): Climb {
    return this.ladder.climb(cluesOf(this.entries), ceiling);
  }

  cardOf(who: Person): Entry[] {
    return this.entries.filter((entry) => entry.who === who);
  }

  private without(entry: Entry): Entry[] {
    return this.entries.filter((other) => other !== entry);
  }

  private climbOn(entries: readonly Entry[]): Climb {
    return this.ladder.climb(cluesOf(entries), this.ceiling);
  }

  private changed(who: Person, adding: boolean): Entry[] | undefined {
    const card = this.cardOf(who);
    const leaving = adding && card.length < 2 ? undefined : card[below(this.random, card.length)];
    const rest = leaving ? this.without(leaving) : this.entries;
    const entry = this.entryFor(who, rest, leaving?.fact);
    return entry && [...rest, entry];
  }

  private anyEntry(who: Person): Entry {
    return { who, fact: drawFact(this.facts.get(who)!, this.random) };
  }

  private entryFor(who: Person, rest: readonly Entry[], former?: Fact): Entry | undefined {
    for (let draws = 0; draws < DRAWS; draws++) {
      const { fact } = this.anyEntry(who);
      let alike = fact === former ? MOST_ALIKE : 0;
      for (const other of rest)
        if (other.who === who) alike += clash(other.fact, fact) ? MOST_ALIKE : 0;
        else if (other.fact.topic === fact.topic) alike++;
      if (alike < MOST_ALIKE) return { who, fact };
    }
    return undefined;
  }
}

const cluesOf = (entries: readonly Entry[]): PlanClue[] => entries.map(({ fact }) => fact.clue);
