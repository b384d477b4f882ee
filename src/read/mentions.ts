// Finds a puzzle's items in a sentence, by the phrases that the puzzle carries.
import type { Lexicon } from "../puzzle/lexicon.ts";
import { CULPRIT, itemAt, type Item } from "../puzzle/model.ts";
import type { Category, Phrase } from "../puzzle/stored.ts";
import { after, type Speller } from "./spelling.ts";
import type { Inflector } from "../words/language/inflect.ts";

/** One way to speak of one item. */
export interface Mention {
  readonly item: Item;
  readonly text: string;
  readonly label: string;
}

/** Stands for "I", until the speaker is known. */
export const SPEAKER: Item = CULPRIT + 1;

export const phraseFor = (phrase: Phrase, label: string, index: number): string | undefined =>
  typeof phrase === "string" ? phrase.replace("{}", () => label) : phrase[index];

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
    const add = (item: Item, label: string, phrase?: string): void => {
      const text = phrase && forms.length > 0 ? this.inflector.form(phrase, forms.join(".")) : phrase;
      if (phrase && text !== undefined) found.push({ item, label, text: this.spell(text) });
    };
    this.categories.forEach((one, category) => {
      for (const phrase of phrasesIn(one, this.lexicon, role))
        one.items.forEach((label, i) => add(itemAt(category, i), label, phraseFor(phrase, label, i)));
    });
    if (role === "who") {
      for (const text of this.lexicon.culprit ?? []) add(CULPRIT, text, text);
      for (const text of this.pronouns.me) add(SPEAKER, text, text);
      const whole = new Set(found.map(({ text }) => text));
      for (const one of [...found])
        for (const text of this.pronouns.shortened(one.text)) if (!whole.has(text)) found.push({ ...one, text });
    }
    this.byUse.set(use, found);
    return found;
  }

  /** Each item that is spoken of at a place in the text, and where its phrase ends. */
  at(text: string, at: number, use: string): [item: Item, end: number][] {
    const start = text.charCodeAt(at) === 32 ? at + 1 : at;
    const [found, first]: [[Item, number][], number] = [[], text.charCodeAt(start)];
    for (const one of this.all(use))
      if (one.text === "" || (one.text.charCodeAt(0) === first && text.startsWith(one.text, start)))
        found.push([one.item, start + one.text.length]);
    return found;
  }

  /** Two items under one verb, as in "had either the red or the blue hat", where `frame` is what stands round them. */
  pairsAt(text: string, at: number, [opening, middle, closing]: readonly string[]): [Item, Item, end: number][] {
    const start = text.charCodeAt(at) === 32 ? at + 1 : at;
    const [found, said]: [[Item, Item, number][], Mention[]] = [[], this.all("is")];
    const sharable = ({ text: phrase, label }: Mention, length: number): boolean =>
      !phrase.slice(0, length).includes(this.spell(label)) || phrase.includes(this.spell(label), length);
    for (const b of said)
      for (let length = 0; length < b.text.length; length++) {
        if (length > 0 && b.text.charCodeAt(length - 1) !== text.charCodeAt(start + length - 1)) break;
        const from = after(text, start + length, opening);
        if (from < 0 || splitsWord(b.text, length) || !sharable(b, length)) continue;
        const [head, rest] = [b.text.slice(0, length), b.text.slice(length).trim()];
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
    return found;
  }
}

const splitsWord = (text: string, at: number): boolean => at > 0 && /^(\d\d|[a-zß-ÿ]{2})/.test(text.slice(at - 1));
