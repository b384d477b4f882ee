import { templateOf, type PhraseIn, type Phrasebook, type Values } from "../language/say.ts";
import { capitalise } from "../language/splice.ts";
import type { Category } from "../../puzzle/stored.ts";
import { MARK, SEAM } from "../language/form-rules.ts";
import { inflectorFor, type Inflector } from "../language/inflect.ts";
import { bareSlot, splitAtSlots } from "../language/slots.ts";

/** The slots that hold a list, each of whose entries takes the form that is asked for. */
const LISTS = /^(list|options|who)\./;

/** A phrase's pieces, with each slot filled that has a value. A form that cannot be made leaves its value as it is. */
export function filledPieces(template: string, values: Values, inflector: Inflector, edge = ""): string[] {
  return splitAtSlots(template).map((piece, i) => {
    if (i % 2 === 0) return piece;
    if (piece === "mark") return MARK;
    const slot = bareSlot(piece);
    if (!Object.hasOwn(values, slot)) return `{${piece}}`;
    const [value, form] = [String(values[slot]), piece.slice(slot.length + 1)];
    const formed = (text: string): string => (text && inflector.form(text, form)) ?? text;
    return edge + (!form ? value : LISTS.test(piece) ? value.split(SEAM).map(formed).join(SEAM) : formed(value)) + edge;
  });
}

/** How each kind of list runs. `also` lists whole clauses, and `then` the things said of one subject. */
const BETWEEN = { and: "comma", or: "orComma", also: "pause", then: "pause" } as const;
type Joint = keyof typeof BETWEEN;

/** The phrases of worked steps, and the ways to put them together. */
export class Phrases {
  private readonly phrasebook: Phrasebook;

  readonly inflector: Inflector;

  constructor(phrasebook: Phrasebook, lists: readonly Pick<Category, "terms">[] = []) {
    this.inflector = inflectorFor(phrasebook.grammar, lists);
    this.phrasebook = phrasebook;
  }

  say(key: PhraseIn<"steps">, values: Values = {}): string {
    return filledPieces(templateOf(this.phrasebook, `steps.${key}`, values.count), values, this.inflector, SEAM).join(
      "",
    );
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

  /** A text with its slots run together. */
  whole(text: string): string {
    return this.inflector.joined(text.replaceAll(MARK, "").split(SEAM));
  }

  /** Whole sentences as the reader gets them. */
  finish(sentences: readonly string[]): string {
    return sentences.map((sentence) => capitalise(this.whole(sentence))).join(this.say("space"));
  }
}
