// Finds a puzzle's items in a sentence, by the phrases that the puzzle carries.
import type { Lexicon } from "../puzzle/lexicon.ts";
import { CULPRIT, itemAt, type Item } from "../puzzle/model.ts";
import type { Category, Phrase } from "../puzzle/stored.ts";
import { after, remembered, type Speller } from "./spelling.ts";
import type { Inflector } from "../words/language/inflect.ts";
import { kept } from "../base/maps.ts";

/** One way to speak of one item. */
export interface Mention {
  readonly item: Item;
  readonly text: string;
  readonly label: string;
  /** The text's length and last letter rule most mentions out without a look at the text. */
  readonly length: number;
  readonly last: number;
}

const mentionOf = (item: Item, label: string, text: string): Mention => ({
  item,
  label,
  text,
  length: text.length,
  last: text.charCodeAt(text.length - 1),
});

/** Stands for "I", until the speaker is known. */
export const SPEAKER: Item = CULPRIT + 1;

export const phraseFor = (phrase: Phrase, label: string, index: number): string | undefined =>
  typeof phrase === "string" ? phrase.replace("{}", () => label) : phrase[index];

const spellings = new WeakMap<Speller, Map<string, Map<string, string>>>();
const MOST_PATTERNS = 5000;

/** Spells a pattern with any label in it. The same two meet in many puzzles. */
function spellerFor(pattern: string, spell: Speller): Speller {
  const known = remembered(
    kept(spellings, spell, () => new Map()),
    pattern,
    () => new Map<string, string>(),
    MOST_PATTERNS,
  );
  const make = (label: string): string => spell(phraseFor(pattern, label, 0)!);
  return (label) => remembered(known, label, make);
}

/** All of a category's phrases for one use, such as `who` or `is`. */
export function phrasesIn({ name, speech }: Category, lexicon: Lexicon, use: string): Phrase[] {
  const first = use === "who" || use === "is" || use === "isNot" ? speech?.[use] : undefined;
  const more = lexicon.categories[name]?.phrases?.[use];
  return [...(first === undefined ? [] : [first]), ...(Array.isArray(more) ? more : [])];
}

/** What may stand for a label: "I" for the speaker's, and shorter forms that leave out a noun. */
export interface Pronouns {
  readonly me: readonly string[];
  shortened(label: string): string[];
}

export class Mentions {
  private readonly categories: readonly Category[];
  private readonly lexicon: Lexicon;
  readonly spell: Speller;
  private readonly pronouns: Pronouns;
  private readonly inflector: Inflector;
  private readonly byUse = new Map<string, Mention[]>();

  constructor(
    categories: readonly Category[],
    lexicon: Lexicon,
    spell: Speller,
    pronouns: Pronouns,
    inflector: Inflector,
  ) {
    this.inflector = inflector;
    this.categories = categories;
    this.lexicon = lexicon;
    this.spell = spell;
    this.pronouns = pronouns;
  }

  /** `use` may ask for a form, as "who.dat" does. */
  all(use: string): Mention[] {
    const known = this.byUse.get(use);
    if (known) return known;
    const found: Mention[] = [];
    const [role, ...forms] = use.split(".");
    const spellWhole = spellerFor("{}", this.spell);
    const add = (item: Item, label: string, phrase?: string): void => {
      const text = phrase && forms.length > 0 ? this.inflector.form(phrase, forms.join(".")) : phrase;
      if (phrase && text !== undefined) found.push(mentionOf(item, label, spellWhole(text)));
    };
    this.categories.forEach((one, category) => {
      for (const phrase of phrasesIn(one, this.lexicon, role)) {
        const spell = phrase && typeof phrase === "string" && forms.length === 0 && spellerFor(phrase, this.spell);
        one.items.forEach((label, i) => {
          if (spell) found.push(mentionOf(itemAt(category, i), label, spell(label)));
          else add(itemAt(category, i), label, phraseFor(phrase, label, i));
        });
      }
    });
    if (role === "who") {
      for (const text of this.lexicon.culprit ?? []) add(CULPRIT, text, text);
      for (const text of this.pronouns.me) add(SPEAKER, text, text);
      const whole = found.slice();
      for (const { item, label, text: long } of whole)
        for (const text of this.pronouns.shortened(long))
          if (!whole.some((one) => one.length === text.length && one.text === text))
            found.push(mentionOf(item, label, text));
    }
    this.byUse.set(use, found);
    return found;
  }

  /** Each item that is spoken of at a place in the text, and where its phrase ends. */
  at(text: string, at: number, use: string): [item: Item, end: number][] {
    const start = text.charCodeAt(at) === 32 ? at + 1 : at;
    const found: [Item, number][] = [];
    for (const one of this.all(use)) {
      const end = start + one.length;
      if (end > text.length) continue;
      if (one.length === 0 || (one.last === text.charCodeAt(end - 1) && text.startsWith(one.text, start)))
        found.push([one.item, end]);
    }
    return found;
  }

  /** Two items under one verb, as in "had either the red or the blue hat", where `frame` is what stands round them. */
  pairsAt(text: string, at: number, [opening, middle, closing]: readonly string[]): [Item, Item, end: number][] {
    const start = text.charCodeAt(at) === 32 ? at + 1 : at;
    const [found, said]: [[Item, Item, number][], Mention[]] = [[], this.all("is")];
    const sharable = ({ text: phrase, label }: Mention, length: number): boolean =>
      !phrase.slice(0, length).includes(this.spell(label)) || phrase.includes(this.spell(label), length);
    const lastMiddle = text.lastIndexOf(middle);
    for (let length = 0; start + length < lastMiddle; length++) {
      const from = after(text, start + length, opening);
      if (from < 0) continue;
      const head = text.slice(start, start + length);
      for (const b of said) {
        if (length >= b.length || !b.text.startsWith(head) || splitsWord(b.text, length) || !sharable(b, length))
          continue;
        const rest = b.text.slice(length).trim();
        for (let to = text.indexOf(middle, from + 1); to > 0; to = text.indexOf(middle, to + 1)) {
          const part = text.slice(from, to).trim();
          if (!rest.startsWith(part)) break;
          if (part === "" || splitsWord(rest, part.length)) continue;
          const tail = rest.slice(part.length).trim();
          for (const c of said) {
            if (!c.text.startsWith(head) || !c.text.endsWith(tail) || splitsWord(c.text, length)) continue;
            const own = c.text.slice(length, c.text.length - tail.length).trim();
            const end = after(text, after(text, after(text, to + middle.length, own), closing), tail);
            if (own !== "" && end >= 0 && !splitsWord(c.text, c.text.length - tail.length))
              found.push([b.item, c.item, end]);
          }
        }
      }
    }
    return found;
  }
}

const splitsWord = (text: string, at: number): boolean => at > 0 && /^(\d\d|[a-zß-ÿ]{2})/.test(text.slice(at - 1));
