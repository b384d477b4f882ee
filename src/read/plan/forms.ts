// What each of a language's forms of sentence means on a floor plan.
import type { OccupiedClue, Person, Place, PlanClue, PlanCompound } from "../../puzzle/plan/model.ts";
import type { TraitPhrases } from "../../puzzle/plan/phrases.ts";
import { anyOf, changed, type Matcher, type Slots } from "./parts.ts";
import { PlaceReader, type Said } from "./places.ts";

/** "Either" is read as `any`. It is marked, since a setter may mean by it "but not both". */
export type PlanMeaning = PlanClue & { readonly either?: true };

type Kind = PlanCompound["kind"];
type Counted = Pick<OccupiedClue, "trait" | "members">;

const compound = (kind: Kind, ...clues: PlanClue[]): PlanCompound => ({ kind, clues });
const not = (said: Said): Said => joined("not", said);
const joined =
  (kind: Kind, ...parts: Said[]): Said =>
  (who) =>
    compound(kind, ...parts.map((part) => part(who)));
const at =
  (where: Place): Said =>
  (who) => ({ kind: "at", who, where });
const inTheirArea =
  (count: Omit<OccupiedClue, "kind" | "where">): Said =>
  (who) => ({ kind: "occupied", where: { areaOf: who }, ...count });

/** "With someone in glasses" is about the others, whether or not its subject wears them too. */
const withSome =
  (counted: Counted): Said =>
  (who) =>
    inTheirArea({ ...counted, least: counted.members!.includes(who) ? 2 : 1 })(who);

export class FormReader extends PlaceReader {
  private trait(key: keyof TraitPhrases): Matcher<Counted> {
    const { phrases, members } = this.known;
    return this.named(() =>
      [...phrases.traits].map(([trait, one]) => [one[key], { trait, members: members.get(trait) }]),
    );
  }

  /** The forms that say who else was in someone's area. Each has a twin that also names the area. */
  private company(): Matcher<Said>[] {
    const [n, someone, nobody] = [this.number, this.trait("someone"), this.trait("nobody")];
    const twins = <Values>(key: string, slots: Slots<Values>, make: (values: Values) => Said): Matcher<Said>[] => [
      this.form(`fact.${key}`, slots, make),
      this.form<Record<string, unknown>, Said>(`fact.${key}In`, { ...slots, in: this.area }, (found) =>
        joined("all", at({ area: found.in as number }), make(found as Values)),
      ),
    ];
    return [
      ...twins("alone", {}, () => inTheirArea({ is: 1 })),
      ...twins("others", { n }, (found) => inTheirArea({ is: found.n + 1 })),
      ...twins("someone", { someone }, (found) => withSome(found.someone)),
      ...twins("nobody", { nobody }, (found) => inTheirArea({ ...found.nobody, is: 0 })),
      ...twins("aloneWith", { someone }, (found) => joined("all", inTheirArea({ is: 2 }), withSome(found.someone))),
      ...twins("including", { n, someone }, (found) =>
        joined("all", inTheirArea({ is: found.n + 1 }), withSome(found.someone)),
      ),
      this.form("fact.notAlone", {}, () => not(inTheirArea({ is: 1 }))),
    ];
  }

  private readonly fact: Matcher<Said> = anyOf<Said>(() => {
    const x = this.position;
    const two = (key: string, make: (x: Said, y: Said) => Said): Matcher<Said> =>
      this.form(`fact.${key}`, { x, y: x }, (found) => make(found.x, found.y));
    return [
      this.form("fact.is", { x }, (found) => found.x),
      this.form("fact.isNot", { x }, (found) => not(found.x)),
      ...["narrowed", "and"].map((key) => two(key, (x, y) => joined("all", x, y))),
      two("but", (x, y) => joined("all", x, not(y))),
      two("neither", (x, y) => joined("all", not(x), not(y))),
      two("notBoth", (x, y) => not(joined("all", x, y))),
      two("orBoth", (x, y) => joined("any", x, y)),
      two("orNotBoth", (x, y) => joined("one", x, y)),
      this.form("fact.either", { list: this.choices(x) }, ({ list }) => (who): PlanMeaning => ({
        ...joined("any", ...list)(who),
        either: true,
      })),
      this.form("fact.only", { x: this.place }, ({ x: where }) =>
        joined("all", at(where), () => ({ kind: "occupied", where, is: 1 })),
      ),
      ...this.company(),
    ];
  });

  private readonly facts: Matcher<Said> = anyOf(() => [
    this.fact,
    this.form("facts", { x: this.fact, y: this.facts }, ({ x, y }) => joined("all", x, y)),
  ]);

  private counts(): Matcher<PlanClue>[] {
    const [n, x, list] = [this.number, this.places, this.listed(this.person)];
    const anyone = (...keys: string[]): Matcher<Counted> => {
      const everyone: Counted = {};
      return this.named(() => keys.map((key) => [this.phrase(`anyone.${key}`), everyone]));
    };
    const kind = anyOf(() => [anyone("person", "people"), this.trait("one"), this.trait("many")]);
    const nobody = anyOf(() => [anyone("nobody"), this.trait("nobody")]);
    const someone = anyOf(() => [anyone("someone"), this.trait("someone")]);
    const each = (people: readonly Person[], where: Place): PlanClue[] => people.map((who) => at(where)(who));
    const areas = (count: Pick<OccupiedClue, "is" | "least">): PlanClue[] =>
      this.known.floor.areas.map((_, area) => ({ kind: "occupied", where: { area }, ...count }));
    const counting = (key: string, bound: "is" | "least"): Matcher<PlanClue> =>
      this.form(`count.${key}`, { n, kind, x }, (found) => ({
        kind: "occupied",
        where: found.x,
        ...found.kind,
        [bound]: found.n,
      }));
    return [
      this.form("count.nobody", { nobody, x }, (found) => ({
        kind: "occupied",
        where: found.x,
        ...found.nobody,
        is: 0,
      })),
      this.form("count.someone", { someone, x }, (found) => ({
        kind: "occupied",
        where: found.x,
        ...found.someone,
        least: 1,
      })),
      counting("exactly", "is"),
      counting("inAll", "is"),
      counting("least", "least"),
      this.form("count.another", { who: this.person, x }, (found) =>
        compound(
          "any",
          ...each(
            [...this.known.phrases.people.keys()].filter((who) => who !== found.who),
            found.x,
          ),
        ),
      ),
      this.form("count.anyOf", { list, x }, (found) => compound("any", ...each(found.list, found.x))),
      this.form("count.someOf", { n, list, x }, (found) => ({
        kind: "count",
        is: found.n,
        clues: each(found.list, found.x),
      })),
      this.form("count.noneEmpty", {}, () => compound("all", ...areas({ least: 1 }))),
      this.form("count.empty", { n }, (found) => ({ kind: "count", is: found.n, clues: areas({ is: 0 }) })),
    ];
  }

  private readonly clause: Matcher<PlanClue> = anyOf(() => [
    this.form("said", { who: this.person, fact: this.facts }, ({ who, fact }) => fact(who)),
    ...this.counts(),
  ]);

  private readonly clauses: Matcher<PlanClue> = anyOf(() => [
    this.clause,
    this.form("clauses", { x: this.clause, y: this.clauses }, ({ x, y }) => compound("all", x, y)),
  ]);

  /** The language's sentences that are made of others, which grids use too. */
  private frames(): Matcher<PlanClue>[] {
    const { words } = this;
    const { plain, devices } = this.known.language.grammar;
    const { part, between } = plain.compound;
    const a = anyOf(() => [this.clauses, words.template(part, { a: this.sentence }, (found) => found.a)]);
    const list = anyOf(() => [changed(a, (one) => [one]), words.list(a, `{x}${between}{y}`, `{x}${between}{y}`)]);
    return [
      words.template(plain.compound.not, { a }, (found) => compound("not", found.a)),
      words.template(plain.compound.if, { a, b: a }, (found) => compound("if", found.a, found.b)),
      ...(["all", "any", "one"] as const).map((kind) =>
        words.template(plain.compound[kind], { list }, (found) => compound(kind, ...found.list)),
      ),
      ...(devices ? [devices.count.other] : []).map((template) =>
        words.template(template, { n: this.number, list }, (found): PlanClue => ({
          kind: "count",
          is: found.n,
          clues: found.list,
        })),
      ),
    ];
  }

  readonly sentence: Matcher<PlanClue> = anyOf(() => [this.clauses, ...this.frames()]);
}
