import { fillSlots, type Values } from "./slots.ts";
import { pluralFor } from "../../base/text/locale.ts";
import type { Forms } from "./inflect.ts";

/** A language's own text under dotted keys, such as `book.contents`. Small enough to send to a browser. */
export interface Phrasebook {
  readonly code: string;
  readonly phrases: Readonly<Record<string, string>>;
  /** Worked steps need the rules for forms, and nothing else of the grammar. */
  readonly grammar?: { readonly forms?: Forms };
}

/** `npm run typecheck` fills this in from the English file. Until then, as for the library's users, any key will do. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface KnownPhrases {}

export type PhraseKey = [keyof KnownPhrases] extends [never] ? string : keyof KnownPhrases;

/** The keys below a section, such as `title` for `book.hints`. */
export type PhraseIn<Section extends string, Key = PhraseKey> = string extends Key
  ? string
  : Key extends `${Section}.${infer Rest}`
    ? Rest
    : never;

export type { Values };

/** A phrase with its slots still open. Where its key has plural forms below it, `count` chooses. */
export function templateOf({ code, phrases }: Phrasebook, key: PhraseKey, count?: string | number): string {
  const template =
    phrases[key] ??
    (typeof count === "number" ? pluralFor(code, count, (form) => phrases[`${key}.${form}`]) : phrases[`${key}.other`]);
  if (template === undefined) throw new Error(`The language "${code}" has no phrase "${key}".`);
  return template;
}

/** A whole phrase, as plain text. */
export const say = (phrasebook: Phrasebook, key: PhraseKey, values: Values = {}): string =>
  fillSlots(templateOf(phrasebook, key, values.count), values);

/** Only the named sections, such as `play` and `steps`. The rules for forms go with the steps. */
export function sectionsOf({ code, phrases, grammar }: Phrasebook, ...sections: readonly string[]): Phrasebook {
  const wanted = Object.entries(phrases).filter(([key]) =>
    sections.some((section) => `${key}.`.startsWith(`${section}.`)),
  );
  const forms = sections.includes("steps") && grammar?.forms;
  return { code, phrases: Object.fromEntries(wanted), ...(forms && { grammar: { forms } }) };
}
