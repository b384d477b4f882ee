// What a floor plan's sentences call its people, areas, things and traits.
import { STEPS, cellNamed, columnOf, rowOf } from "../../puzzle/plan/model.ts";
import type { AreaPhrases, PlanPhrases, ThingPhrases, TraitPhrases } from "../../puzzle/plan/phrases.ts";
import { areasOf, type NamedThing, type PlanFile } from "../../puzzle/plan/stored.ts";
import { formFor } from "../language/choice.ts";
import { templateOf, type PhraseIn, type PhraseKey, type Phrasebook, type Values } from "../language/say.ts";
import { inflectorOf } from "../language/inflect.ts";
import { filledPieces } from "../steps/phrases.ts";

/** The parts of a plan's file that its words come from. */
export type PlanNames = Pick<PlanFile, "plan" | "people" | "culprit" | "speech">;

/** As `say`, with forms, and joined as its language joins words. Where a phrase has several forms, `about` chooses. */
export function phrased(phrasebook: Phrasebook, key: PhraseKey, values: Values = {}, about = ""): string {
  const inflector = inflectorOf(phrasebook.grammar);
  return inflector.joined(filledPieces(formFor(templateOf(phrasebook, key, values.count), about), values, inflector));
}

const own = <T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

/** A door in an inner wall may be listed from each side, and is still one door. */
function whereaboutsOf({ cells, side }: NamedThing): string {
  const [down, across] = side ? STEPS[side] : [0, 0];
  const middles = cells.map(cellNamed).map((cell) => `${2 * rowOf(cell) + down}/${2 * columnOf(cell) + across}`);
  return middles.sort().join();
}

/** Whether what the culprit was alone with is an object. A file need not say so of "trophy" among "Ann" and "Ben". */
export const hasPrize = ({ culprit, people }: Pick<PlanFile, "people" | "culprit">): boolean =>
  culprit !== undefined && (culprit.prize ?? isCommonNoun(culprit.aloneWith, people.items));

const isCommonNoun = (name: string, names: readonly string[]): boolean =>
  /^\p{Ll}\P{Lu}*$/u.test(name) && names.some((other) => /^\p{Lu}/u.test(other));

/** A plan's own `speech`, with all that it lacks made from the bare names. */
export function planPhrases(names: PlanNames, phrasebook: Phrasebook): PlanPhrases {
  const { plan, people, culprit, speech = {} } = names;
  const inflector = inflectorOf(phrasebook.grammar);
  const made = (key: PhraseIn<"planNames">, name: string, values: Values = {}): string =>
    phrased(phrasebook, `planNames.${key}`, { name, ...values }, name);

  const person = (name: string): string =>
    own(speech.people, name) ?? (name === culprit?.aloneWith && hasPrize(names) ? made("the", name) : name);

  function area(name: string): AreaPhrases {
    const said = own(speech.areas, name);
    const the = said?.the ?? made("the", name);
    return { name, the, in: said?.in ?? made("in", name, { it: the }) };
  }

  function thing(name: string): ThingPhrases {
    const said = own(speech.things, name) ?? {};
    const several = new Set(plan.things.filter((one) => one.name === name).map(whereaboutsOf)).size > 1;
    const { the = made("the", name), a = made("a", name, { the }) } = said;
    const [it, any] = several ? [a, phrased(phrasebook, "planNames.any", { a, the }, a)] : [the, the];
    const by = (key: "on" | "beside", it: string): string =>
      said[key]
        ? inflector.joined(filledPieces(said[key].replaceAll("{}", "{it}"), { it }, inflector))
        : made(key, name, { it });
    const [on, beside] = (["on", "beside"] as const).map((key) => ({ some: by(key, it), any: by(key, any) }));
    return { name, several, a, the, it, on, beside };
  }

  function trait(name: string): TraitPhrases {
    const said = own(speech.traits, name) ?? {};
    const it = made("trait", name, { a: made("a", name, { the: name }) });
    const { someone = made("someone", name, { it }), nobody = made("nobody", name, { it }) } = said;
    const { one = made("person", name, { it }), many = made("people", name, { it }) } = said;
    return { name, someone, nobody, one, many };
  }

  const byName = <T>(all: readonly string[], make: (name: string) => T): Map<string, T> =>
    new Map([...new Set(all)].map((name) => [name, make(name)]));
  return {
    people: people.items.map(person),
    areas: areasOf(plan).map(area),
    things: byName(
      plan.things.map(({ name }) => name),
      thing,
    ),
    traits: byName(Object.keys(people.traits ?? {}), trait),
  };
}
