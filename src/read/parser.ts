// Matches one text against every pattern, and keeps every way in which it fits.
import { isSimple, orderOf, type Item } from "../puzzle/model.ts";
import { usesOrderOf } from "../puzzle/kinds.ts";
import { numbersAt } from "./amounts.ts";
import { equationsAt } from "./equation.ts";
import { SENSES, isWhole, type Found, type Meaning } from "./meanings.ts";
import type { Ordering } from "./orders.ts";
import type { Pattern, Token } from "./patterns.ts";
import { meaningKey } from "./same-meaning.ts";
import { after, runTogether } from "./spelling.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Clause = readonly [Meaning, end: number];
type Next = (end: number, found: Found) => void;

/** A text that takes more steps than this is left unread. Ours take a few hundred. */
const MOST_STEPS = 200_000;
const LONGEST_CULPRIT = 40;

export class Parser {
  private readonly text: string;
  private readonly known: Vocabulary;
  private readonly candidates: [Pattern, Ordering][] = [];
  private readonly clauses = new Map<number, Clause[]>();
  private readonly mentioned = new Map<string, [Item, number][][]>();
  private steps = 0;

  constructor(text: string, known: Vocabulary) {
    this.text = text;
    this.known = known;
    for (const order of known.orders)
      for (const pattern of order.patterns) if (text.includes(pattern.sign)) this.candidates.push([pattern, order]);
  }

  /** Every meaning of the whole text. */
  meanings(): Meaning[] {
    const whole = this.clausesAt(0).filter(([, end]) => end === this.text.length);
    return this.steps > MOST_STEPS ? [] : whole.map(([meaning]) => meaning);
  }

  private clausesAt(at: number): Clause[] {
    let found = this.clauses.get(at);
    if (!found) {
      // A pattern that opens with a clause must not ask for itself for ever.
      this.clauses.set(at, []);
      this.clauses.set(at, (found = this.matches(at)));
    }
    return found;
  }

  /** The clauses that start at a place. With a subject, they are those that open with it, and it is left out. */
  private matches(at: number, subject?: Item): Clause[] {
    const clauses: Clause[] = [];
    for (const [{ form, tokens }, order] of this.candidates) {
      const [first, second] = tokens;
      const opensWithSubject = first?.slot === "item" && first.use === "who" && !first.named && form !== "all";
      if (subject === undefined ? !this.mayFollow(first, at) : !opensWithSubject || !this.mayFollow(second, at))
        continue;
      const done: Next = (end, found) => {
        const meaning = SENSES[form](found as Required<Found>, { on: order.on, positions: this.known.positions });
        if (!isWhole(meaning)) return;
        const isKnown = ([other, last]: Clause): boolean =>
          last === end && meaningKey(other) === meaningKey(meaning) && !other.strong === !meaning.strong;
        if (!clauses.some(isKnown)) clauses.push([meaning, end]);
      };
      if (subject === undefined) this.match(tokens, 0, at, NOTHING, order, done);
      else if (opensWithSubject) this.match(tokens, 1, at, { ...NOTHING, [first.letter]: subject }, order, done);
    }
    return clauses;
  }

  private itemsAt(at: number, use: string): [Item, end: number][] {
    const byPlace = this.mentioned.get(use) ?? this.mentioned.set(use, []).get(use)!;
    return (byPlace[at] ??= this.known.mentions.at(this.text, at, use));
  }

  private match(tokens: readonly Token[], index: number, at: number, found: Found, order: Ordering, done: Next): void {
    if (at < 0 || ++this.steps > MOST_STEPS) return;
    if (index === tokens.length) return done(at, found);
    const token = tokens[index];
    // Most tokens are fixed words or items, and most items are ruled out by the words after them.
    if (token.slot === "text")
      for (const option of token.options)
        this.match(tokens, index + 1, after(this.text, at, option), found, order, done);
    else if (token.slot === "item") {
      for (const [item, end] of this.itemsAt(at, token.use))
        if ((found[token.letter] ?? item) === item && this.mayFollow(tokens[index + 1], end))
          this.match(tokens, index + 1, end, { ...found, [token.letter]: item }, order, done);
    } else this.fill(token, at, found, order, (end, more) => this.match(tokens, index + 1, end, more, order, done));
  }

  private mayFollow(token: Token | undefined, at: number): boolean {
    if (token?.slot === "item") return this.itemsAt(at, token.use).length > 0;
    return token?.slot !== "text" || token.options.some((option) => after(this.text, at, option) >= 0);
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
          next(end, { ...found, [token.letters[0]]: one, [token.letters[1]]: other });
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

const NOTHING: Found = { parts: [], list: [] };
const READERS = { gap: "gapsAt", inner: "innersAt", total: "totalsAt" } as const;

/** A clause under "Going by “Stake”, …" must be about that order. */
const goingBy = (category: number, part: Meaning): Meaning | undefined =>
  (isSimple(part) || part.kind === "sum") && orderOf(part) === category ? part : undefined;
