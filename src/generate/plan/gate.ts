// No sentence of a floor plan is stored until it reads back to its clue, and to nothing else.
import { InputError } from "../../base/errors.ts";
import type { PlanClue } from "../../puzzle/plan/model.ts";
import type { PlanPhrases } from "../../puzzle/plan/phrases.ts";
import { namedPlanClue, type StoredPlan } from "../../puzzle/plan/stored.ts";
import { PlanReader } from "../../read/plan/reader.ts";
import { meansOnPlan } from "../../read/plan/same-meaning.ts";
import { spelled } from "../../read/spelling.ts";
import type { Language } from "../../words/language/language.ts";
import { planSentence, planVoiceOf } from "../../words/plan/clues.ts";
import type { PlanNames } from "../../words/plan/phrases.ts";

/** Two names that have one of a sentence's phrases in common, and that phrase. */
function sharersIn(text: string, { people }: PlanNames, phrases: PlanPhrases): [string, string, string] | undefined {
  const owners = [
    ...people.items.map((name, person) => [name, phrases.people[person]]),
    ...phrases.areas.map((area) => [area.name, area.in]),
    ...[...phrases.things].map(([name, { on, beside }]) => [name, ...Object.values(on), ...Object.values(beside)]),
    ...[...phrases.traits].map(([name, { someone, nobody, one, many }]) => [name, someone, nobody, one, many]),
  ];
  for (const [i, [name, ...own]] of owners.entries())
    for (const phrase of own.filter((one) => spelled(text).includes(spelled(one)))) {
      const other = owners.slice(i + 1).find(([, ...theirs]) => theirs.map(spelled).includes(spelled(phrase)));
      if (other) return [name, other[0], phrase];
    }
  return undefined;
}

function refusal(text: string, names: PlanNames, phrases: PlanPhrases): InputError {
  const [one, other, phrase] = sharersIn(text, names, phrases) ?? [];
  return phrase === undefined
    ? new InputError(
        `The clue "${text}" does not say one thing only.`,
        'In the setting, give each area and thing a phrase of its own. None may be one that clues already use, such as "in a corner".',
      )
    : new InputError(
        `"${one}" and "${other}" share the phrase "${phrase}", so the clue "${text}" could mean either.`,
        "In the setting, give one of them another name or another phrase.",
      );
}

/** A plan's clues as its file has them, each with a sentence that is proved. */
export function provedPlanSentences(
  names: PlanNames,
  clues: readonly PlanClue[],
  language: Language,
): StoredPlan["clues"] {
  const voice = planVoiceOf(names, language);
  const reader = new PlanReader(names, voice.phrases, language);
  const { items } = names.people;
  const scene = { floor: voice.floor, people: items.length };
  return clues.map((clue) => {
    const text = planSentence(voice, clue);
    const meanings = reader.read(text);
    if (meanings.length === 0 || !meanings.every((meaning) => meansOnPlan(meaning, clue, scene)))
      throw refusal(text, names, voice.phrases);
    return { ...namedPlanClue(names, clue), text };
  });
}
