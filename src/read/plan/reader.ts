// Takes a floor plan's printed sentence back to logic. It knows the plan and its phrases, and never its clues.
import { kept } from "../../base/maps.ts";
import type { PlanPhrases } from "../../puzzle/plan/phrases.ts";
import { floorOf, type PlanFile } from "../../puzzle/plan/stored.ts";
import type { Language } from "../../words/language/language.ts";
import type { ClueReader } from "../misgiving.ts";
import { spelledPhrase, spellerWith, withJoinsUndone } from "../spelling.ts";
import { FormReader, type PlanMeaning } from "./forms.ts";
import { Wordings, wholeMatches } from "./parts.ts";
import type { KnownPlan } from "./places.ts";

/** The pairs in a phrase such as "sat = was, sitting =". */
export const pairsIn = (language: Language, key: "alike" | "opposites"): string[][] =>
  language.phrases[`planReading.${key}`]
    .split(",")
    .map((pair) => pair.split("=").map((word) => word.trim()))
    .filter((pair) => pair.length === 2);

type Strictness = "strict" | "lenient";
const wordings = new WeakMap<Language, Record<Strictness, Wordings>>();

function wordingsFor(language: Language): Record<Strictness, Wordings> {
  const spell = withJoinsUndone(spellerWith(Object.fromEntries(pairsIn(language, "alike"))), language.grammar);
  // Writers place commas differently.
  return {
    strict: new Wordings(withJoinsUndone(spelledPhrase, language.grammar)),
    lenient: new Wordings((text) => spell(text.replace(/[,，]/g, " "))),
  };
}

export class PlanReader implements ClueReader<PlanMeaning> {
  private readonly known: KnownPlan;
  private readonly forms: Partial<Record<Strictness, FormReader>> = {};

  constructor({ plan, people }: Pick<PlanFile, "plan" | "people">, phrases: PlanPhrases, language: Language) {
    const traits = Object.entries(people.traits ?? {});
    const members = new Map(traits.map(([trait, names]) => [trait, names.map((name) => people.items.indexOf(name))]));
    this.known = { floor: floorOf(plan), phrases, members, language };
  }

  private meaningsOf(sentence: string, strictness: Strictness): PlanMeaning[] {
    const { language } = this.known;
    const words = kept(wordings, language, () => wordingsFor(language))[strictness];
    const forms = (this.forms[strictness] ??= new FormReader(this.known, words));
    return wholeMatches(forms.sentence, words.spell(sentence));
  }

  read(sentence: string): PlanMeaning[] {
    return this.meaningsOf(sentence, "strict");
  }

  guess(sentence: string): PlanMeaning[] {
    return this.meaningsOf(sentence.replace(/[!！]\s*$/, ""), "lenient");
  }
}
