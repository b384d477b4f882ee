import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { slotsOf } from "../words/language/slots.ts";
import { PACKAGE_ROOT } from "./disk/package.ts";
import { readText } from "./disk/read.ts";

type Phrase = [key: string, text: string];
type Slots = ReadonlyMap<string, readonly string[]>;

/** A phrase's key without its plural form. */
export const stemOf = (key: string): string => key.replace(/\.(one|other)$/, "");

/** Each phrase's slots, which are all that the product fills in. */
export function slotsByPhrase(phrases: Iterable<Phrase>): Slots {
  const slots = new Map<string, string[]>();
  for (const [key, text] of phrases) slots.set(stemOf(key), [...(slots.get(stemOf(key)) ?? []), ...slotsOf(text)]);
  return slots;
}

let released: Slots | undefined;

/** The phrases that users' files were first written for. The list is frozen, whatever becomes of the English. */
function releasedSlots(): Slots {
  const path = join(PACKAGE_ROOT, "content", "languages", "released.json");
  return (released ??= new Map(Object.entries(z.record(z.array(z.string())).parse(JSON.parse(readText(path))))));
}

/** Whether a phrase was right as released, and has since been retired, lost a slot that it uses, or gained one. */
function isOutdated(used: readonly string[], then?: readonly string[], now?: readonly string[]): boolean {
  if (!then || used.some((slot) => !then.includes(slot))) return false;
  return !now || used.some((slot) => !now.includes(slot)) || now.some((slot) => !then.includes(slot));
}

/** A file's phrases without the outdated ones, for which English serves. A mistyped key or slot is refused. */
export function usablePhrases(path: string, phrases: readonly Phrase[], known: Slots): Phrase[] {
  const used = slotsByPhrase(phrases);
  return phrases.filter(([key, text]) => {
    const stem = stemOf(key);
    const slots = known.get(stem);
    if (isOutdated(used.get(stem) ?? [], releasedSlots().get(stem), slots)) return false;
    if (!slots) throw new InputError(`${path}: there is no phrase "${key}".`, suggest(key, [...known.keys()]));
    const stray = slotsOf(text).find((slot) => !slots.includes(slot));
    if (stray !== undefined) throw new InputError(`${path}: "${key}" has no slot {${stray}}.`, suggest(stray, slots));
    return true;
  });
}
