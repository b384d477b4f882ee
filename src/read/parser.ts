// Matches one text against every pattern, and keeps every way in which it fits.
import { isSimple, orderOf, type Item } from "../puzzle/model.ts";
import { usesOrderOf } from "../puzzle/kinds.ts";
import { numbersAt } from "./amounts.ts";
import { equationsAt } from "./equation.ts";
import { SENSES, isWhole, type Found, type Meaning } from "./meanings.ts";
import type { Ordering } from "./orders.ts";
import type { PatternTree } from "./pattern-tree.ts";
import type { Letter, Token } from "./patterns.ts";
import { meaningKey } from "./same-meaning.ts";
import { after, runTogether } from "./spelling.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Clause = readonly [Meaning, end: number];
type Next = (end: number, found: Found) => void;

/** One search for clauses along one order's patterns. */
interface Search {
  readonly order: Ordering;
  /** Only clauses that reach the end of the text are wanted. */
  readonly whole: boolean;
  /** Its subject is given, so it is not itself two things said of one. */
  readonly single: boolean;
  readonly clauses: { readonly rank: number; readonly clause: Clause }[];
}

/** A text that takes more steps than this is left unread. Ours take a few dozen. */
const MOST_STEPS = 200_000;
const LONGEST_CULPRIT = 40;
/** To look for more signs than this would take longer than to look for an item. */
const FEW_SIGNS = 3;

export class Parser {
  private readonly text: string;
  private readonly known: Vocabulary;
  private readonly clauses: Clause[][] = [];
  private readonly mentioned: { at: number; use: string; items: [Item, number][] }[] = [];
  private steps = 0;

  constructor(text: string, known: Vocabulary) {
    this.text = text;
    this.known = known;
  }

  /** Every meaning of the whole text. */
  meanings(): Meaning[] {
    // A pattern that opens with a clause must not ask for itself for ever.
    this.clauses[0] = [];
    const whole = this.matches(0, undefined, true);
    return this.steps > MOST_STEPS ? [] : whole.map((clause) => clause[0]);
  }

  private clausesAt(at: number): Clause[] {
    if (!this.clauses[at]) {
      this.clauses[at] = [];
      this.clauses[at] = this.matches(at);
    }
    return this.clauses[at];
  }

  /** The clauses that start at a place. With a subject, they are those that open with it, and it is left out. */
  private matches(at: number, subject?: Item, whole = false): Clause[] {
    const clauses: Clause[] = [];
    for (const order of this.known.orders) {
      const search: Search = { order, whole, single: subject !== undefined, clauses: [] };
      if (subject === undefined) this.match(order.patterns, at, NOTHING, search);
      else
        for (const { token, next } of order.patterns.slots)
          if (token.slot === "item" && token.use === "who" && !token.named)
            this.match(next, at, withItem(NOTHING, token.letter, subject), search);
      if (search.clauses.length > 1) search.clauses.sort((a, b) => a.rank - b.rank);
      for (const { clause } of search.clauses)
        if (!clauses.some((other) => isSame(other, clause))) clauses.push(clause);
    }
    return clauses;
  }

  private itemsAt(at: number, use: string): [Item, end: number][] {
    for (const one of this.mentioned) if (one.at === at && one.use === use) return one.items;
    const items = this.known.mentions.at(this.text, at, use);
    this.mentioned.push({ at, use, items });
    return items;
  }

  private match({ ends, words, slots }: PatternTree, at: number, found: Found, search: Search): void {
    if (at < 0 || ++this.steps > MOST_STEPS) return;
    const { text } = this;
    if (ends.length > 0 && (!search.whole || at === text.length)) this.end(ends, at, found, search);
    const first = text.charCodeAt(text.charCodeAt(at) === 32 ? at + 1 : at);
    for (const word of words)
      if (word.first === first || word.text === "") this.match(word.next, after(text, at, word.text), found, search);
    for (const { token, signs, next } of slots) {
      if (!(token.slot === "item" && signs.length > FEW_SIGNS) && !this.hasAny(signs)) continue;
      if (token.slot !== "item")
        this.fill(token, at, found, search.order, (end, more) => this.match(next, end, more, search));
      else
        for (const { 0: item, 1: end } of this.itemsAt(at, token.use))
          if ((found[token.letter] ?? item) === item)
            this.match(next, end, withItem(found, token.letter, item), search);
    }
  }

  private hasAny(signs: readonly string[]): boolean {
    for (const sign of signs) if (this.text.includes(sign)) return true;
    return false;
  }

  private end(ends: PatternTree["ends"], at: number, found: Found, { order, single, clauses }: Search): void {
    for (const { form, rank } of ends) {
      if (single && form === "all") continue;
      const meaning = SENSES[form](found as Required<Found>, { on: order.on, positions: this.known.positions });
      if (isWhole(meaning)) clauses.push({ rank, clause: [meaning, at] });
    }
  }

  /** Calls `next` for each way in which a token can stand at a place. */
  private fill(
    token: Exclude<Token, { slot: "text" | "item" }>,
    at: number,
    found: Found,
    order: Ordering,
    next: Next,
  ): void {
    const { text, known } = this;
    const withPart = ([part, end]: Clause): void => next(end, { ...found, parts: [...found.parts!, part] });
    switch (token.slot) {
      case "pair":
        for (const [one, other, end] of known.mentions.pairsAt(text, at, token.frame))
          next(end, withItem(withItem(found, token.letters[0], one), token.letters[1], other));
        return;
      case "list":
        return this.listFrom(at, inForm("who", token.form), [], (list, end) => next(end, { ...found, list }));
      case "n":
        return numbersAt(text, at, known.numbers).forEach(
          ([n, end]) => (found.n ?? n) === n && next(end, { ...found, n }),
        );
      case "count":
        return numbersAt(text, at, known.numbers).forEach(([n, end]) => n === known.positions && next(end, found));
      case "first":
      case "last": {
        const wanted = token.slot === "first" ? 0 : known.positions - 1;
        return this.itemsAt(at, inForm("who", token.form)).forEach(
          ([item, end]) => item === wanted && next(end, found),
        );
      }
      case "trait":
        return known.traits.forEach(([phrase, trait]) => next(after(text, at, phrase), { ...found, trait }));
      case "gap":
      case "inner":
      case "total":
        for (const [quantity, end] of order[READERS[token.slot]](text, at))
          if ((found.quantity ?? quantity).amount === quantity.amount) next(end, { ...found, quantity });
        return;
      case "times":
        return known.times.forEach((word, i) => {
          const end = after(text, at, word);
          for (const { values, adds } of end < 0 ? [] : order.amounts)
            if (!adds) next(end, { ...found, times: i + 2, quantity: { amount: 0, values } });
        });
      case "anyone":
        if (!known.hasCulprit || this.itemsAt(at, "who").length > 0) return;
        for (let end = at + 1; end < Math.min(text.length, at + LONGEST_CULPRIT); end++)
          if (known.isNobody(text.slice(at, end))) next(end, found);
        return;
      case "anyVerb":
        for (const start of [at, ...known.copulas.map((word) => after(text, at, word))]) {
          const [word] = (start < 0 ? null : /^ ?[a-zß-ÿ]+/.exec(text.slice(start))) ?? [];
          if (word && !known.denials.includes(word.trim())) next(start + word.length, found);
        }
        return;
      case "category":
        return known.headings.forEach((name, category) => next(after(text, at, name), { ...found, category }));
      case "clause":
        return this.clausesAt(at).forEach(([part, end]) => {
          const meant = found.category === undefined ? part : goingBy(found.category, part);
          if (meant) withPart([meant, end]);
        });
      case "clauses":
        return this.clausesFrom(at, [], (parts, end) => next(end, { ...found, parts }));
      case "equation":
        return known
          .gaugesOf(found.category ?? 0)
          .forEach((gauge) => equationsAt(text, at, found.category ?? 0, gauge, known.mentions).forEach(withPart));
      case "fact":
        for (const kind of ["same", "different"] as const)
          for (const [item, end] of this.itemsAt(at, inForm(kind === "same" ? "is" : "isNot", token.form)))
            withPart([{ kind, items: [found.a!, item] }, end]);
        return;
      case "rest":
        return this.matches(at, found.a).forEach(withPart);
      case "verbless":
        // The second half of "sits on cushion 3, next to Gus" takes its verb from the first.
        for (const verb of new Set(known.orders.flatMap(({ on, verbs }) => (on === 0 ? verbs : [])))) {
          if (verb === "" || text.lastIndexOf(verb, at) < 0 || found.parts!.at(-1)?.kind !== "same") continue;
          const whole = runTogether(verb, text.slice(at));
          for (const [part, end] of new Parser(whole, known).matches(0, found.a))
            if (usesOrderOf(part, 0)) withPart([part, text.length - (whole.length - end)]);
        }
    }
  }

  private listFrom(
    at: number,
    use: string,
    list: readonly Item[],
    done: (list: readonly Item[], end: number) => void,
  ): void {
    const { text, known } = this;
    if (at < 0 || list.length >= known.positions || ++this.steps > MOST_STEPS) return;
    for (const [item, end] of this.itemsAt(at, use)) {
      if (list.length > 0) done([...list, item], end);
      for (const glue of known.listGlue) this.listFrom(after(text, end, glue), use, [...list, item], done);
    }
  }

  private clausesFrom(
    at: number,
    parts: readonly Meaning[],
    done: (parts: readonly Meaning[], end: number) => void,
  ): void {
    if (at < 0 || ++this.steps > MOST_STEPS) return;
    for (const [part, end] of this.clausesAt(at)) {
      done([...parts, part], end);
      if (end > at) this.clausesFrom(after(this.text, end, this.known.clauseGlue), [...parts, part], done);
    }
  }
}

const inForm = (use: string, form?: string): string => (form ? `${use}.${form}` : use);

const isSame = ([one, end]: Clause, [other, last]: Clause): boolean =>
  end === last && !one.strong === !other.strong && meaningKey(one) === meaningKey(other);

/** It has every key, so that all that is found has one shape, which is quick to copy. */
const NOTHING: Found = {
  a: undefined,
  b: undefined,
  c: undefined,
  d: undefined,
  n: undefined,
  quantity: undefined,
  times: undefined,
  trait: undefined,
  category: undefined,
  parts: [],
  list: [],
};

function withItem(found: Found, letter: Letter, item: Item): Found {
  const more = { ...found };
  more[letter] = item;
  return more;
}

const READERS = { gap: "gapsAt", inner: "innersAt", total: "totalsAt" } as const;

/** A clause under "Going by “Stake”, …" must be about that order. */
const goingBy = (category: number, part: Meaning): Meaning | undefined =>
  (isSimple(part) || part.kind === "sum") && orderOf(part) === category ? part : undefined;
