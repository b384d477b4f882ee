import type { Form } from "../language/sentence-schema.ts";
import { wordIn } from "./naming.ts";
import { type Words } from "../language/template.ts";
import { splitAtSlots } from "../language/slots.ts";
import type { Inflector } from "../language/inflect.ts";

const LETTERS = "abcd";
const OF_CLUE = [
  "list",
  "n",
  "count",
  "trait",
  "total",
  "times",
  "gap",
  "inner",
  "inner.are",
  "first",
  "last",
  "b.either",
  "b.neither",
  "c.each",
  "a.to",
  "a.notTo",
];

export const SENTENCE_SLOTS = [
  ...[...LETTERS].flatMap((letter) => [letter, `${letter}.name`, `${letter}.is`, `${letter}.isNot`]),
  ...OF_CLUE,
];

/** `item` is the index among the clue's items. */
export interface Blank {
  item: number;
  role: string;
  /** The form that it asks for, such as "dat". */
  form?: string;
}

/** A template with the theme's words filled in. The masks have a bit for each of the clue's items. */
export interface Sentence {
  /** As the language or the theme has it. */
  template: string;
  /** One more than the slots: they alternate. */
  texts: string[];
  slots: Blank[];
  subjects: number;
  predicates: number;
  /** It can be used only where these items are names. */
  names: number;
  /** It can be used only where its last two items can share a verb, as in "keeps either the cat or the dog". */
  merges?: "either" | "neither" | "each";
  /** It can be used only where its first item has this phrase, as in "the cat belongs to Ann". */
  turns?: "to" | "notTo";
  /** It gives its gap twice, as in "either £2 more or £2 less". */
  doubles?: boolean;
  /** The item that opens it, where all the rest is said of that item alone. */
  lead?: number;
  /** The puzzle's story brought it. */
  ofStory?: boolean;
}

export type SentenceBook = Partial<Record<Form, Sentence[]>>;

/** A clue's slot that a slot starts with, and the form that the rest of it asks for. */
export function clueSlotIn(slot: string): { slot: string; form?: string } | undefined {
  const own = SENTENCE_SLOTS.findLast((one) => slot === one || slot.startsWith(`${one}.`));
  return own === undefined ? undefined : { slot: own, form: slot.slice(own.length + 1) || undefined };
}

export function compileSentence(
  template: string,
  words: Words,
  inflector: Inflector,
  shared: readonly string[] = [],
): Sentence {
  const sentence: Sentence = { template, texts: [""], slots: [], subjects: 0, predicates: 0, names: 0 };
  splitAtSlots(template).forEach((piece, i) => {
    const { slot, form } = (i % 2 === 1 && clueSlotIn(piece)) || {};
    if (slot === undefined) {
      const text = i % 2 === 0 ? piece : (inflector.slot(piece, (word) => wordIn(words, word)) ?? "");
      sentence.texts[sentence.slots.length] = inflector
        .contracted([sentence.texts[sentence.slots.length], text])
        .join("");
      return;
    }
    const [letter, role = "who"] = slot.split(".");
    const item = letter.length === 1 ? LETTERS.indexOf(letter) : -1;
    if (slot === "gap" && sentence.slots.some((one) => one.role === slot)) sentence.doubles = true;
    sentence.slots.push({ item, role: item < 0 ? slot : role, form });
    sentence.texts.push("");
    if (item < 0) return;
    if (role === "either" || role === "neither" || role === "each") {
      sentence.merges = role;
      sentence.predicates |= 0b11 << item;
    } else if (role === "is" || role === "isNot") sentence.predicates |= 1 << item;
    else if (role === "to" || role === "notTo") sentence.turns = role;
    else sentence.subjects |= 1 << item;
    if (role === "name") sentence.names |= 1 << item;
  });
  const [opening, ...rest] = sentence.slots;
  const alone =
    !rest.some(({ item }) => item === opening.item) && !shared.some((word) => sentence.texts[1].startsWith(word));
  return sentence.texts[0] === "" && opening.role === "who" && !opening.form && alone
    ? { ...sentence, lead: opening.item }
    : sentence;
}
