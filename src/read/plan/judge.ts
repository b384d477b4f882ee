// Holds each printed sentence of a floor plan to its clue.
import { keepsRules } from "../../puzzle/plan/holds.ts";
import type { PlanClue } from "../../puzzle/plan/model.ts";
import type { PlanPhrases } from "../../puzzle/plan/phrases.ts";
import {
  namedPlanClue,
  placementOf,
  planLogicOf,
  type NamedPlanClue,
  type PlanFile,
} from "../../puzzle/plan/stored.ts";
import type { Language } from "../../words/language/language.ts";
import { hasWord, heard, misgivingAbout, type Misgiving } from "../misgiving.ts";
import { spelled, spelledPhrase } from "../spelling.ts";
import { strangerIn } from "../stranger.ts";
import { swapped, type Turning } from "../turned.ts";
import { PlanReader, pairsIn } from "./reader.ts";
import { meansOnPlan } from "./same-meaning.ts";

/** The people, areas and things that a clue names. */
function namesIn({ who, of, where = {}, clues = [] }: NamedPlanClue): string[] {
  const own = [who, of, where.areaOf, where.area, where.on, where.beside];
  return [...new Set([...own.filter((name) => name !== undefined), ...clues.flatMap(namesIn)])];
}

/** The people, the areas and the things, each by its name and with what a sentence may call it. */
function listsOf({ people }: PlanFile, phrases: PlanPhrases): Map<string, string[]>[] {
  return [
    new Map(people.items.map((name, person) => [name, [phrases.people[person]]])),
    new Map(phrases.areas.map((area) => [area.name, [area.the, area.in]])),
    new Map([...phrases.things].map(([name, { a, the }]) => [name, [a, the]])),
  ];
}

const turningsIn = (sentence: string, language: Language): Turning[] =>
  pairsIn(language, "opposites")
    .map((pair) => pair.map(spelledPhrase))
    .flatMap(([one, other]) => [
      ...swapped(spelled(sentence), one, other, false),
      ...swapped(spelled(sentence), other, one, false),
    ]);

/** The sentences of a floor plan that are not proved. A clue with no text has none. */
export function planMisgivingsIn(
  file: PlanFile,
  phrases: PlanPhrases,
  language: Language,
): Misgiving<PlanClue, string>[] {
  const [puzzle, reader, lists] = [planLogicOf(file), new PlanReader(file, phrases, language), listsOf(file, phrases)];
  const listWith = (name: string): Map<string, string[]> => lists.find((list) => list.has(name))!;
  const names = lists.flatMap((list) => [...list.keys()]);
  const stated = file.solution && placementOf({ people: file.people, solution: file.solution });
  const answer = stated && keepsRules(puzzle, stated) ? stated : undefined;
  return puzzle.clues.flatMap((clue, index) => {
    const { text } = file.clues[index];
    if (!text) return [];
    const isNamed = (name: string): boolean =>
      [name, ...listWith(name).get(name)!].some((word) => hasWord(spelled(text), spelledPhrase(word)));
    const named = namesIn(file.clues[index]);
    // "No area was empty" speaks of them all, and need name none.
    const isOneOfAll = (name: string): boolean =>
      listWith(name).size > 2 && [...listWith(name).keys()].every((other) => named.includes(other));
    return misgivingAbout<PlanClue, string>(index, text, reader, {
      isMeant: (meaning) => meansOnPlan(meaning, clue, puzzle, answer),
      lacks: () => named.filter((name) => !isNamed(name) && !isOneOfAll(name)),
      turnings: () => turningsIn(text, language),
      reversed: () => undefined,
      strangerFor: (item) =>
        strangerIn(text, { item, items: [...listWith(item).keys()], names }, language.grammar, (mended) =>
          heard(reader, mended).find((one) => namesIn(namedPlanClue(file, one)).includes(item)),
        ),
    });
  });
}
