// Gives a phrase the form that a slot such as `{b.dat}` asks for, and runs filled slots together.
import { kept } from "../../base/maps.ts";
import type { Terms } from "../../puzzle/lexicon.ts";
import { applied, MARK, rulesIn, SEAM } from "./form-rules.ts";
import { splitAtSlots } from "./slots.ts";
import { capitalise, spliced } from "./splice.ts";

/** A language's rules for each form, by the form's name. */
export type Forms = Readonly<Record<string, string>>;

/** Gives a slot's value. `formed` says that a form is to be made of it, which starts from a noun with its article. */
export type ValueOf = (slot: string, formed: boolean) => string | undefined;

/** Every language has these. */
const BUILT_IN: Readonly<Record<string, (phrase: string) => string>> = {
  the: (phrase) => phrase,
  capital: capitalise,
  lower: (phrase) => phrase.toLowerCase(),
};

const MOST_KEPT = 20_000;

/** One language's rules, and what they have made so far. */
class Rulebook {
  readonly forms: ReadonlyMap<string, ReturnType<typeof rulesIn>>;
  readonly made = new Map<string, string | null>();

  constructor(forms: Forms) {
    this.forms = new Map(Object.entries(forms).map(([name, lines]) => [name, rulesIn(lines)]));
  }
}

const rulebooks = new WeakMap<Forms, Rulebook>();
const NO_FORMS: Forms = {};

export class Inflector {
  private readonly book: Rulebook;
  /** The forms that a theme gives outright, which come before any rule. */
  private readonly terms: ReadonlyMap<string, Terms[string]>;

  constructor({ forms = NO_FORMS }: { readonly forms?: Forms } = {}, terms: readonly (Terms | undefined)[] = []) {
    this.book = kept(rulebooks, forms, () => new Rulebook(forms));
    this.terms = new Map(terms.flatMap((some) => Object.entries(some ?? {})));
  }

  get names(): string[] {
    const given = [...this.terms.values()].flatMap((forms) => Object.keys(forms));
    return [...new Set([...this.book.forms.keys(), ...Object.keys(BUILT_IN), ...given])];
  }

  has(form: string): boolean {
    return this.book.forms.has(form) || this.names.includes(form);
  }

  genderOf(phrase: string): string | undefined {
    return this.book.forms.has("gender") ? this.form(phrase.replaceAll(SEAM, ""), "gender") : undefined;
  }

  /** `forms` is a form's name, or several with dots between, which are made in turn. Nothing, if one cannot be made. */
  form(phrase: string, forms: string): string | undefined {
    const given = this.terms.get(phrase);
    if (given) return Object.hasOwn(given, forms) ? given[forms] : this.byRule(phrase, forms, given);
    const { made } = this.book;
    if (made.size > MOST_KEPT) made.clear();
    return kept(made, `${forms} ${phrase}`, () => this.byRule(phrase, forms, {}) ?? null) ?? undefined;
  }

  private byRule(phrase: string, forms: string, given: Terms[string]): string | undefined {
    const gender = (): string | undefined => (forms === "gender" ? undefined : this.genderOf(phrase));
    return forms.split(".").reduce<string | undefined>((text, form, i) => {
      if (text === undefined) return undefined;
      if (i === 0 && Object.hasOwn(given, form)) return given[form];
      const rules = this.book.forms.get(form);
      if (rules) return applied(rules, text, gender);
      return Object.hasOwn(BUILT_IN, form) ? BUILT_IN[form](text) : undefined;
    }, phrase);
  }

  /** The form, or the phrase as it is in a language that has no such form. */
  changed(phrase: string, form: string): string {
    return (this.book.forms.has(form) ? this.form(phrase, form) : undefined) ?? phrase;
  }

  /** The text that a choosing form gives. Nothing, in a language that has no such form. */
  chosen(phrase: string, form: string): string | undefined {
    return this.book.forms.has(form) ? this.form(phrase, form) : undefined;
  }

  /** A cell as the noun with its article, if it is typed with one: "der Hund" for "Der Hund". */
  articled(typed: string): string | undefined {
    const noun = this.changed(typed, "typed");
    return this.genderOf(noun) === undefined ? undefined : noun;
  }

  /** The value of a slot such as "b.is.sub". The longest start of its name that has a value is the slot proper. */
  slot(slot: string, valueOf: ValueOf): string | undefined {
    if (slot === "mark") return MARK;
    for (let end = slot.length; end > 0; end = slot.lastIndexOf(".", end - 1)) {
      const value = valueOf(slot.slice(0, end), end < slot.length);
      if (value !== undefined) return end < slot.length ? this.form(value, slot.slice(end + 1)) : value;
    }
    return undefined;
  }

  /** A template's pieces, with each slot that has a value filled. */
  pieces(template: string, valueOf: ValueOf): string[] {
    return splitAtSlots(template).map((piece, i) =>
      i % 2 === 0 ? piece : (this.slot(piece, valueOf) ?? `{${piece}}`),
    );
  }

  /** Pieces after what the language does where two meet, as "de" and "el" make "del". */
  contracted(pieces: readonly string[]): readonly string[] {
    const rules = this.book.forms.get("joined");
    if (!rules) return pieces;
    const seamed = pieces.filter(Boolean).join(SEAM);
    return (applied(rules, seamed, () => undefined) ?? seamed).split(SEAM);
  }

  joined(pieces: readonly string[]): string {
    return spliced(this.contracted(pieces));
  }

  /** A template with the slots that have a value filled, and no spaces added. */
  filled(template: string, values: Readonly<Record<string, string>>): string {
    return this.contracted(
      this.pieces(template, (slot) => (Object.hasOwn(values, slot) ? values[slot] : undefined)),
    ).join("");
  }
}

const plain = new WeakMap<Forms, Inflector>();

/** A language's rules, with no theme's terms. */
export const inflectorOf = (grammar: { readonly forms?: Forms } = {}): Inflector =>
  kept(plain, grammar.forms ?? NO_FORMS, () => new Inflector(grammar));

/** The same with a puzzle's own terms, if it has any. */
export function inflectorFor(
  grammar: { readonly forms?: Forms } | undefined,
  lists: readonly { readonly terms?: Terms }[],
): Inflector {
  const terms = lists.map((list) => list.terms);
  return terms.some(Boolean) ? new Inflector(grammar, terms) : inflectorOf(grammar);
}
