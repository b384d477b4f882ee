// The one spelling in which sentences, templates and phrases are compared.
import { inflectorOf } from "../words/language/inflect.ts";
import type { Grammar } from "../words/language/language.ts";
import { literal } from "../base/text/literal.ts";

export type Speller = (text: string) => string;

/** Quotes, full stops and marks of direction carry no logic, and writers place them differently. */
const IDLE = /["“”„«»「」\u200e\u200f\u2066-\u2069]|[.。](?!\d)/g;
/** A space counts only between letters or digits, and never in Chinese or Thai. */
const IDLE_SPACE = / (?:(?![0-9a-z\u00c0-\u0dff])|(?<![0-9a-z\u00c0-\u0dff] ))/g;
const ODD_SPACE = /\s{2,}|[^\S ]/g;

export const spelled: Speller = (text) =>
  text.toLowerCase().replace(IDLE, "").replaceAll("’", "'").replace(ODD_SPACE, " ").replace(IDLE_SPACE, "");

/** Two spelled texts as one. */
export const runTogether = (first: string, second: string): string =>
  `${first} ${second.trim()}`.replace(IDLE_SPACE, "");

const MOST_KEPT = 20_000;
/** Phrases come again, and whole sentences do not. */
const LONGEST_KEPT = 40;

/** Keeps what `make` gives for each key, and forgets it all when that grows large. */
export function remembered<T>(known: Map<string, T>, key: string, make: (key: string) => T, most = MOST_KEPT): T {
  let value = known.get(key);
  if (value === undefined) {
    if (known.size >= most) known.clear();
    known.set(key, (value = make(key)));
  }
  return value;
}

const phrases = new Map<string, string>();

/** The same, for texts that come again and again. */
export const spelledPhrase: Speller = (text) => remembered(phrases, text, spelled);

/** A spelling that also puts words for others, as "did not" for "didn't". */
export function spellerWith(alike: Readonly<Record<string, string>>): Speller {
  const words = new Map(Object.entries(alike).map(([from, to]) => [spelled(from), to]));
  const escaped = [...words.keys()].filter(Boolean).map(literal);
  if (escaped.length === 0) return spelledPhrase;
  const pattern = new RegExp(`(?:(?<![a-zß-ÿ])|(?![a-zß-ÿ]))(?:${escaped.join("|")})(?![a-zß-ÿ])`, "g");
  const known = new Map<string, string>();
  const spell: Speller = (text) => {
    const plain = spelled(text);
    const changed = plain.replace(pattern, (word) => words.get(word)!);
    return changed === plain ? plain : spelled(changed);
  };
  return (text) => (text.length > LONGEST_KEPT ? spell(text) : remembered(known, text, spell));
}

/** A spelling that first takes apart what the language has joined, as "de el" from "del". */
export function withJoinsUndone(spell: Speller, grammar: Grammar): Speller {
  if (!grammar.forms?.unjoined) return spell;
  const inflector = inflectorOf(grammar);
  return (text) => spell(inflector.changed(text.toLowerCase(), "unjoined"));
}

/** Where a piece ends if it stands at a place in the text, or else -1. */
export function after(text: string, at: number, piece: string): number {
  if (at < 0) return -1;
  const start = piece !== "" && text.charCodeAt(at) === 32 ? at + 1 : at;
  return text.startsWith(piece, start) ? start + piece.length : -1;
}
