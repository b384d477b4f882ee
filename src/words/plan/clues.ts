// Words any clue of a floor plan as one sentence.
import type { AtClue, OccupiedClue, PlanClue, PlanCompound } from "../../puzzle/plan/model.ts";
import { floorOf } from "../../puzzle/plan/stored.ts";
import { deviceGrammar, listOf, type Language } from "../language/language.ts";
import { asPrinted, lowered } from "../language/splice.ts";
import { factsAmong, factsSaid } from "./facts.ts";
import { planPhrases, type PlanNames } from "./phrases.ts";
import { countedPhrase, form, type PlanVoice } from "./places.ts";
import { isSamePlace, placeKeysOf, simplified, statementsIn } from "./simplify.ts";
import { MARK } from "../language/form-rules.ts";
import { inflectorOf } from "../language/inflect.ts";

interface Clause {
  readonly text: string;
  /** Whether it is made of several, and so needs brackets inside another. */
  readonly joined?: boolean;
  /** Whether it opens with words such as "if", which would take in a clause that followed. */
  readonly framed?: boolean;
}

function headCount(voice: PlanVoice, { where, is, least = 0, trait, members }: OccupiedClue): string {
  const { traits, things } = voice.phrases;
  const x = countedPhrase(voice, where, members?.includes(where.areaOf!) ?? true);
  const anyone = (key: "someone" | "nobody" | "person" | "people"): string => form(voice, `anyone.${key}`);
  const { someone, nobody, one, many } =
    trait === undefined
      ? { someone: anyone("someone"), nobody: anyone("nobody"), one: anyone("person"), many: anyone("people") }
      : traits.get(trait)!;
  if (least === 1) return form(voice, "count.someone", { someone, x });
  if (is === 0) return form(voice, "count.nobody", { nobody, x });
  const count = is ?? least;
  const values = { count, kind: count === 1 ? one : many, x };
  if (is === undefined) return form(voice, "count.least", values);
  const several = [where.on, where.beside].some((name) => name !== undefined && things.get(name)!.several);
  return form(
    voice,
    is > 1 && (several || where.corner || where.wall || where.cells) ? "count.inAll" : "count.exactly",
    values,
  );
}

/** Whether there is one clue for each area, which says that it is empty, or that it is not. */
function coversAreas({ floor }: PlanVoice, clues: readonly PlanClue[], empty: boolean): boolean {
  const isAbout = (area: number, clue: PlanClue): boolean =>
    clue.kind === "occupied" &&
    !clue.members &&
    isSamePlace(clue.where, { area }) &&
    (empty ? clue.is === 0 : clue.least === 1);
  return clues.length === floor.areas.length && floor.areas.every((_, area) => clues.some((one) => isAbout(area, one)));
}

/** "At least one of Ann, Ben and Cal was on a chair", where each part puts another person in the same place. */
function someOfThem(voice: PlanVoice, { clues, is }: PlanCompound): string | undefined {
  const parts = clues.filter((clue): clue is AtClue => clue.kind === "at");
  const [them, { people }] = [[...new Set(parts.map(({ who }) => who))], voice.phrases];
  if (them.length < clues.length || !parts.every(({ where }) => isSamePlace(where, parts[0].where))) return undefined;
  const x = countedPhrase(voice, parts[0].where, false);
  const others = people.filter((_, person) => !them.includes(person));
  if (is === undefined && others.length === 1) return form(voice, "count.another", { who: others[0], x });
  const list = listOf(
    voice.language.grammar,
    them.map((person) => people[person]),
  );
  return is === undefined
    ? form(voice, "count.anyOf", { list, x })
    : form(voice, "count.someOf", { list, x, count: is });
}

/** One of the language's sentences for a compound, which grids use too. */
function framed({ language: { grammar } }: PlanVoice, template: string, values: Record<string, string>): Clause {
  const bare = grammar.stop && template.endsWith(grammar.stop) ? template.slice(0, -grammar.stop.length) : template;
  const pieces = inflectorOf(grammar).pieces(lowered(bare), (slot) => values[slot]);
  return { text: inflectorOf(grammar).joined(pieces), joined: true, framed: true };
}

const asPart = (voice: PlanVoice, { text, joined }: Clause): string =>
  joined ? framed(voice, voice.language.grammar.plain.compound.part, { a: text }).text : text;

const partsListed = (voice: PlanVoice, clauses: readonly Clause[]): string =>
  clauses
    .map((clause) => (clause.framed ? asPart(voice, clause) : clause.text))
    .join(voice.language.grammar.plain.compound.between);

function compoundClause(voice: PlanVoice, clue: PlanCompound): Clause {
  const { grammar } = voice.language;
  const { kind, clues, is = 0 } = clue;
  if (kind === "count" && coversAreas(voice, clues, true)) return { text: form(voice, "count.empty", { count: is }) };
  const text = kind === "any" || kind === "count" ? someOfThem(voice, clue) : undefined;
  if (text) return { text };
  const parts = clues.map((part) => clauseOf(voice, part));
  if (kind === "not" || kind === "if") {
    const [a, b] = parts.map((part) => asPart(voice, part));
    return framed(voice, grammar.plain.compound[kind], { a, b });
  }
  const { any, one } = grammar.plain.compound;
  const template = kind === "any" ? any : is === 1 ? one : deviceGrammar(grammar).count.other;
  return framed(voice, template, { list: partsListed(voice, parts), n: grammar.numbers[is - 1] ?? String(is) });
}

function clauseOf(voice: PlanVoice, clue: PlanClue): Clause {
  const statements = statementsIn(clue);
  if (coversAreas(voice, statements, false)) return { text: form(voice, "count.noneEmpty") };
  const { facts, rest } = factsAmong(voice, statements);
  const clauses = [
    ...[...new Set(facts.map(({ who }) => who))].map((person): Clause => {
      const own = facts.filter(({ who }) => who === person);
      const text = form(voice, "said", { who: voice.phrases.people[person], fact: factsSaid(voice, own) });
      return { text, joined: own.length > 1 || "positions" in own[0] };
    }),
    ...rest.map((one): Clause =>
      one.kind === "occupied"
        ? { text: headCount(voice, one), joined: placeKeysOf(one.where).length > 1 }
        : compoundClause(voice, one as PlanCompound),
    ),
  ];
  if (clauses.length === 1) return clauses[0];
  if (clauses.length === 2 && !clauses.some((clause) => clause.framed))
    return { text: form(voice, "clauses", { x: clauses[0].text, y: clauses[1].text }), joined: true };
  return framed(voice, voice.language.grammar.plain.compound.all, { list: partsListed(voice, clauses) });
}

export const planVoiceOf = (names: PlanNames, language: Language): PlanVoice => ({
  floor: floorOf(names.plan),
  phrases: planPhrases(names, language),
  language,
});

export const planSentence = (voice: PlanVoice, clue: PlanClue): string =>
  asPrinted(clauseOf(voice, simplified(clue)).text.replaceAll(MARK, "") + voice.language.grammar.stop);
