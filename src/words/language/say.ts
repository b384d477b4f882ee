import { fillSlots, type Values } from "./slots.ts";

/** A language's own text under dotted keys, such as `book.contents`. Small enough to send to a browser. */
export interface Phrasebook {
  readonly code: string;
  readonly phrases: Readonly<Record<string, string>>;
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

/** A whole phrase, as plain text. Where a key has `one` and `other` below it, `values.count` chooses. */
export function say({ code, phrases }: Phrasebook, key: PhraseKey, values: Values = {}): string {
  const template = phrases[key] ?? (values.count === 1 ? phrases[`${key}.one`] : undefined) ?? phrases[`${key}.other`];
  if (template === undefined) throw new Error(`The language "${code}" has no phrase "${key}".`);
  return fillSlots(template, values);
}

/** Only the named sections, such as `play` and `steps`. */
export function sectionsOf({ code, phrases }: Phrasebook, ...sections: readonly string[]): Phrasebook {
  const wanted = Object.entries(phrases).filter(([key]) =>
    sections.some((section) => `${key}.`.startsWith(`${section}.`)),
  );
  return { code, phrases: Object.fromEntries(wanted) };
}
