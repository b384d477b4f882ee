// Turns what is said of someone into its denial, and back, by the verbs that the language lists.
import { commaListOf } from "./columns-schema.ts";
import type { Grammar } from "./language.ts";
import { inflectorOf } from "./inflect.ts";

/** Only a whole word counts. Where words run together, it must be all that comes before the item. */
export const startsWithWords = (phrase: string, start: string): boolean =>
  phrase.startsWith(start) && /^(?:$|[ {[“"‘'「])/.test(phrase.slice(start.length));

/** "Didn’t" for "did not", and so on. */
export function contracted(text: string, contractions: Readonly<Record<string, string>>): string {
  let said = text;
  for (const whole in contractions)
    if (said.includes(whole)) said = ` ${said}`.replaceAll(` ${whole} `, ` ${contractions[whole]} `).slice(1);
  return said;
}

/** Undefined unless the language knows the verb, or has a rule for any. */
export function negativeOf(is: string, grammar: Grammar): string | undefined {
  const { columns, plain } = grammar;
  const inflector = inflectorOf(grammar);
  const joining = plain.connectives.filter((word) => inflector.chosen(word, "staysInDenial") === undefined);
  const unsafe = [...commaListOf(columns?.denials), ...joining];
  if (is.split(" ").some((word) => unsafe.includes(word))) return undefined;
  const [best] = Object.entries(columns?.negatives ?? {})
    .flatMap(([negative, starts]) => commaListOf(starts).map((start) => ({ negative, start })))
    .filter(({ start }) => startsWithWords(is, start))
    .sort((a, b) => b.start.length - a.start.length);
  return best ? best.negative + is.slice(best.start.length) : inflector.chosen(is, "negative");
}

export function affirmativeOf(isNot: string, { columns }: Grammar): string | undefined {
  const [negative] = Object.keys(columns?.negatives ?? {})
    .filter((start) => startsWithWords(isNot, start))
    .sort((a, b) => b.length - a.length);
  return negative && commaListOf(columns?.negatives[negative])[0] + isNot.slice(negative.length);
}
