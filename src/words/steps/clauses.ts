import { CULPRIT, categoryOf, onAxis, type Item } from "../../puzzle/model.ts";
import type { Lead, Lineup, Point, Step } from "../../solve/deduce/step.ts";
import type { Phrases } from "./phrases.ts";
import type { Voice } from "./voice.ts";

/** One point; or crosses in one row, each with its own clues, and perhaps the tick that they leave. */
export type PointRun = readonly Pick<Step, "point" | "clues">[];

type Cited = Point & Pick<Step, "clues">;

const pointsIn = (run: PointRun): Cited[] => {
  const points: Cited[] = [];
  for (const { point, clues } of run)
    if (point) points.push({ subject: point.subject, others: point.others, match: point.match, clues });
  return points;
};

/** The tick that a run's crosses leave. */
export const leftBy = (run: PointRun): Cited | undefined =>
  pointsIn(run).find(({ match }, _, [first]) => match !== first.match);

/** A run's options in their own order. Neighbours that have the same clues cite them once, after the last. */
function optionsIn(run: PointRun): { other: Item; clues: readonly number[] }[] {
  return pointsIn(run)
    .filter(({ match }, _, [first]) => match === first.match)
    .flatMap(({ others, clues }) => others.map((other) => ({ other, clues })))
    .sort((x, y) => x.other - y.other)
    .map(({ other, clues }, i, all) => ({ other, clues: `${clues}` === `${all[i + 1]?.clues}` ? [] : clues }));
}

/** The two items of a run that is one cross. */
function crossIn(run: PointRun): (Cited & { pair: Item[] }) | undefined {
  const [point, ...more] = pointsIn(run);
  const isOne = more.length === 0 && !point.match && point.others.length === 1;
  return isOne ? { ...point, pair: [point.subject, point.others[0]] } : undefined;
}

/** Single points in a row that have the same clues cite them once, after the last. */
function citedOnce(clauses: readonly (readonly PointRun[])[]): PointRun[][] {
  const runs = clauses.flat();
  const cluesOf = (run?: PointRun): string | undefined => {
    const points = run ? pointsIn(run) : [];
    return points.length === 1 ? `${points[0].clues}` : undefined;
  };
  const isEchoed = (run: PointRun): boolean => !!cluesOf(run) && cluesOf(run) === cluesOf(runs[runs.indexOf(run) + 1]);
  return clauses.map((clause) =>
    clause.map((run) => (isEchoed(run) ? run.map((part) => ({ ...part, clues: [] })) : run)),
  );
}

/** Puts single points, runs of crosses and leads into words, with their clues' numbers. */
export class Clauses {
  private readonly voice: Voice;
  private readonly phrases: Phrases;
  /** Whether the reader has met a clue's number, and so knows what a bare one is. */
  numbered = false;

  constructor(voice: Voice, phrases: Phrases) {
    this.voice = voice;
    this.phrases = phrases;
  }

  cited(fact: string, clues: readonly number[]): string {
    const { phrases } = this;
    if (clues.length === 0) return fact;
    const list = this.numbered ? phrases.numbers(clues).join(phrases.say("list.numbers")) : phrases.clues(clues);
    this.numbered = true;
    return phrases.say("noted", { fact, list });
  }

  /** Whether the options are the grammatical subject, as in "Neither Ann nor Bo is in house 3". */
  private isTurned(run: PointRun): boolean {
    const { voice } = this;
    const [{ subject, others, match }, ...more] = pointsIn(run);
    if (voice.isNamed(categoryOf(subject))) return false;
    const lone = more.length + others.length === 1 && (!match || subject === CULPRIT);
    // "The 9:45 fare did not discuss golf or opera" says one label where the other way round says several.
    const count = more.length + others.length;
    if (!match && count > 1 && onAxis(subject) && voice.isBriefer(subject, others[0], count)) return false;
    return onAxis(subject) || (lone && voice.outranks(others[0], subject));
  }

  /** The subject of a run's clause, if that is one item. */
  subjectOf(run: PointRun): Item | undefined {
    if (!this.isTurned(run)) return run[0].point?.subject;
    const options = optionsIn(run);
    return options.length === 1 ? options[0].other : undefined;
  }

  /** Whether some runs only say where a thing is, as "the cat is in house 3" does. */
  isOfThing(runs: readonly PointRun[]): boolean {
    return runs.every((run) => {
      const [{ subject, others }] = pointsIn(run);
      const [item, place] = this.isTurned(run) ? [others[0], subject] : [subject, others[0]];
      return onAxis(place) && this.voice.standsAlone(item);
    });
  }

  /** The verb that a clause of one plain match could leave unsaid, and the category that it speaks of. */
  private verbOf(runs: readonly PointRun[]): { verb?: string; category?: number } {
    const [point, ...more] = runs.flatMap(pointsIn);
    if (more.length > 0 || !point.match || point.others.length > 1) return {};
    const [subject, item] = this.isTurned(runs[0])
      ? [point.others[0], point.subject]
      : [point.subject, point.others[0]];
    if (subject === CULPRIT || item === CULPRIT) return {};
    return { verb: this.voice.spareVerb(subject, item, this.isOfThing(runs)), category: categoryOf(item) };
  }

  /** Clauses that stand in one list. The first has no subject unless it is `named`. */
  texts(given: readonly (readonly PointRun[])[], named = true): string[] {
    const clauses = citedOnce(given.map((clause) => this.withCrossesListed(clause)));
    const verbs = clauses.map((clause) => this.verbOf(clause));
    // A verb can be left out only from some clause to the end of the list.
    const echoes = (i: number): boolean =>
      i > 0 &&
      verbs.slice(i).every(({ verb, category }) => verb === verbs[i - 1].verb && category === verbs[i - 1].category);
    const texts: string[] = [];
    for (let i = 0; i < clauses.length; i++) {
      const both = (named || i > 0) && i + 1 < clauses.length && this.neither(clauses[i], clauses[i + 1]);
      texts.push(both || this.text(clauses[i], named || i > 0, echoes(i) ? verbs[i].verb : undefined));
      if (both) i++;
    }
    return texts;
  }

  /** A cross as its subject and what is denied of that. */
  private denialIn(run: PointRun): (Cited & { object: Item }) | undefined {
    const [cross, subject] = [crossIn(run), this.subjectOf(run)];
    const object = cross?.pair.find((item) => item !== subject);
    if (!cross || subject === undefined || object === undefined) return undefined;
    return { subject, object, others: [object], match: false, clues: cross.clues };
  }

  /** "Did not pay £8 or £9", for "did not pay £8 and did not pay £9". */
  private withCrossesListed(runs: readonly PointRun[]): readonly PointRun[] {
    const denials = runs.flatMap((run) => this.denialIn(run) ?? []);
    const alike = denials.every(({ object }) => categoryOf(object) === categoryOf(denials[0].object));
    if (runs.length < 2 || denials.length < runs.length || !alike) return runs;
    const listed = denials.map((point) => ({ point, clues: point.clues }));
    return this.isTurned(listed) ? runs : [listed];
  }

  /** "Neither Ann nor Bo paid £8", if two clauses deny the same thing. */
  private neither(...clauses: (readonly PointRun[])[]): string | undefined {
    const { voice, phrases } = this;
    const [one, other] = clauses.map((runs) => (runs.length === 1 ? this.denialIn(runs[0]) : undefined));
    if (!one || one.object !== other?.object || one.object === CULPRIT) return undefined;
    const placed = clauses.every((runs) => this.isOfThing(runs));
    const [a, b] = [one, other].map(({ subject, clues }) => this.cited(voice.who(subject, placed), clues));
    const thing = placed ? other.subject : undefined;
    const [is, isNot] = [true, false].map((match) => voice.predicate([one.object], match, { thing }));
    return phrases.say("neither", { count: 2, a, b, is, isNot });
  }

  /** A clause of some runs that have one subject. */
  private text(runs: readonly PointRun[], named = true, unsaid = ""): string {
    const { phrases, voice } = this;
    const subject = this.subjectOf(runs[0]);
    const placed = this.isOfThing(runs);
    const b = phrases.list(
      runs.map((run) => this.said(run, placed).replace(unsaid, "")),
      "then",
    );
    const fact = subject === undefined || !named ? b : phrases.say("clause", { a: voice.who(subject, placed), b });
    const last = runs[runs.length - 1];
    const left = leftBy(last);
    if (!left) return fact;
    const option = this.isTurned(last) ? voice.who(left.others[0], placed) : voice.lastOption(left.others[0]);
    return phrases.say("whichLeaves", { fact, option: this.cited(option, left.clues) });
  }

  fact(point: Point): string {
    return this.text([[{ point, clues: [] }]]);
  }

  /** What a run says of its subject; or the whole clause, where it has several. */
  private said(run: PointRun, placed: boolean): string {
    const { voice, phrases } = this;
    const [{ subject, match }] = pointsIn(run);
    const options = optionsIn(run);
    const others = options.map(({ other }) => other);
    const each = options.slice(0, -1).some(({ clues }) => clues.length > 0);
    const noted = each ? (text: string, i: number): string => this.cited(text, options[i].clues) : undefined;
    const closed = (text: string): string => (each ? text : this.cited(text, options[options.length - 1].clues));
    if (!this.isTurned(run))
      return closed(voice.predicate(others, match, { noted, thing: placed ? subject : undefined }));

    const [is, isNot] = [true, false].map((truth) =>
      voice.predicate([subject], truth, { thing: placed ? others[0] : undefined }),
    );
    if (match && others.length === 1) return closed(is);
    const whos = others.map((other) => voice.who(other, placed)).map((who, i) => noted?.(who, i) ?? who);
    if (match) return closed(phrases.say("clause", { a: phrases.list(whos, "or"), b: is }));
    return closed(
      phrases.say("neither", {
        count: whos.length,
        a: phrases.run(whos.slice(0, -1), "and"),
        b: whos[whos.length - 1],
        is,
        isNot,
      }),
    );
  }

  private whos(items: readonly Item[], placed = false): string {
    return this.phrases.list(
      items.map((item) => this.voice.who(item, placed)),
      "and",
    );
  }

  private oneOf(item: Item, options: readonly Item[]): string {
    const { voice, phrases } = this;
    if (options.every((option) => categoryOf(option) === categoryOf(options[0])))
      return this.fact({ subject: item, others: [...options].sort((x, y) => x - y), match: true });
    const [a, b] = options.map((option) => voice.predicate([option], true));
    return phrases.say("clause", { a: voice.who(item), b: phrases.say("either", { a, b }) });
  }

  private lineup({ members, tight, clues }: Lineup): string {
    const shape = tight ? (this.voice.layout ?? "order") : "spaced";
    return this.cited(this.phrases.say(`block.${shape}`, { list: this.whos(members, true) }), clues);
  }

  /** Words a lead. `rest` has the clues that it does not cite, which the conclusion must. `subject` is its one subject. */
  ofLead(lead: Lead, clues: readonly number[]): { premise?: string; subject?: Item; rest: readonly number[] } {
    const { voice, phrases } = this;
    const whole = (premise: string): { premise: string; rest: number[] } => ({
      premise: this.cited(premise, clues),
      rest: [],
    });
    switch (lead.form) {
      case "choice": {
        const mixed = categoryOf(lead.options[0]) !== categoryOf(lead.options[1]);
        const plain = mixed || !(onAxis(lead.item) || onAxis(lead.options[0]));
        return { ...whole(this.oneOf(lead.item, lead.options)), subject: plain ? lead.item : undefined };
      }
      case "room":
        return whole(phrases.say("room", { item: voice.who(lead.item, true), list: this.whos(lead.others, true) }));
      case "locked": {
        const turned = lead.items.every(onAxis) ? !voice.isNamed(0) : voice.isNamed(categoryOf(lead.options[0]));
        const [takers, taken] = turned ? [lead.options, lead.items] : [lead.items, lead.options];
        const options = phrases.list(
          taken.map((option) => voice.thing(option)),
          "and",
        );
        return whole(phrases.say("locked", { list: this.whos(takers, taken.every(onAxis)), options }));
      }
      case "unshared": {
        const [one, other] = [lead.item, lead.other].map((item, i) => {
          const placed = onAxis(lead.options[0]) && voice.standsAlone(item);
          const is = voice.predicate(lead.options, i === 0, { thing: placed ? item : undefined });
          return { who: voice.who(item, placed), is };
        });
        const a = phrases.say("clause", { a: one.who, b: one.is });
        const b = phrases.say("clause", { a: other.who, b: voice.bareDenial(one.is, other.is) });
        return whole(phrases.say("unshared", { a, b }));
      }
      case "sum": {
        const pairs = lead.pairs.map(([one, other]) =>
          one === other
            ? phrases.say("sum.twice", { value: voice.thing(one) })
            : phrases.list([voice.thing(one), voice.thing(other)], "and"),
        );
        const options = pairs.reduce((a, b) => phrases.say("sum.or", { a, b }));
        const list = this.whos(lead.items);
        const mirrored = pairs.length === 2 && `${lead.pairs[0]}` === `${[...lead.pairs[1]].reverse()}`;
        return whole(
          phrases.say(mirrored ? "sum.shared" : "sum.fits", { list, options: mirrored ? pairs[0] : options }),
        );
      }
      case "statement":
      case "speaker":
        return whole(phrases.say(`${lead.form}.${lead.truth ? "honest" : "lying"}`, { item: voice.who(lead.speaker) }));
      case "blocks": {
        const blocks = lead.lineups.filter(({ members }) => members.length > 1);
        const shown = blocks.flatMap((block) => block.clues);
        const premise = phrases.list(
          blocks.map((block) => this.lineup(block)),
          "also",
        );
        return { premise, rest: clues.filter((clue) => !shown.includes(clue) || lead.links.includes(clue)) };
      }
      default:
        return { rest: clues };
    }
  }
}
