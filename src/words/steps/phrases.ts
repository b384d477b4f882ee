import { say, type PhraseIn, type Phrasebook, type Values } from "../language/say.ts";
import { capitalise, spliced } from "../language/splice.ts";

/** Stands at each edge of a filled slot until the text is finished. It is a noncharacter, so no item has one. */
export const SEAM = "\uFDD0";

/** How each kind of list runs. `also` lists whole clauses, and `then` the things said of one subject. */
const BETWEEN = { and: "comma", or: "orComma", also: "pause", then: "pause" } as const;
type Joint = keyof typeof BETWEEN;

/** The phrases of worked steps, and the ways to put them together. */
export class Phrases {
  private readonly phrasebook: Phrasebook;

  constructor(phrasebook: Phrasebook) {
    this.phrasebook = phrasebook;
  }

  say(key: PhraseIn<"steps">, values: Values = {}): string {
    const seamed: Record<string, string | number> = {};
    for (const slot in values) seamed[slot] = slot === "count" ? values[slot] : SEAM + values[slot] + SEAM;
    return say(this.phrasebook, `steps.${key}`, seamed);
  }

  /** All but the last of a list. */
  run(entries: readonly string[], last: Joint): string {
    return entries.join(SEAM + this.say(`list.${BETWEEN[last]}`) + SEAM);
  }

  list(entries: readonly string[], last: Joint): string {
    if (entries.length < 2) return entries.join("");
    return this.say(`list.${last}`, { a: this.run(entries.slice(0, -1), last), b: entries[entries.length - 1] });
  }

  numbers(clues: readonly number[]): string[] {
    return [...new Set(clues)].sort((a, b) => a - b).map((clue) => `${clue + 1}`);
  }

  /** "Clue 4", or "clues 4 and 7". */
  clues(clues: readonly number[]): string {
    const numbers = this.numbers(clues);
    const [a, b] = [numbers.slice(0, -1).join(this.say("list.numbers")), numbers[numbers.length - 1]];
    return this.say("clues", { count: numbers.length, list: a ? this.say("list.and", { a, b }) : b });
  }

  /** Whole sentences as the reader gets them. */
  finish(sentences: readonly string[]): string {
    return sentences.map((sentence) => capitalise(spliced(sentence.split(SEAM)))).join(this.say("space"));
  }
}
