import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { bareSlot, slotsOf } from "../words/language/slots.ts";
import { PACKAGE_ROOT } from "./disk/package.ts";
import { readText } from "./disk/read.ts";
import { PLURAL_FORMS } from "../base/text/locale.ts";

type Phrase = [key: string, text: string];
type Slots = ReadonlyMap<string, readonly string[]>;

const PLURAL = new RegExp(`\\.(${PLURAL_FORMS.join("|")})$`);

/** Each phrase's key without its plural form. A key such as "faults.few" is a plural only beside an "other". */
export function stemsOf(phrases: readonly Phrase[]): string[] {
  const keys = new Set(phrases.map(([key]) => key));
  return phrases.map(([key]) => {
    const stem = key.replace(PLURAL, "");
    return key.endsWith(".one") || keys.has(`${stem}.other`) ? stem : key;
  });
}

/** A phrase's slots without their forms. `{mark}` is the language's own, and needs no filling. */
const slotsIn = (text: string): string[] => slotsOf(text).flatMap((slot) => (slot === "mark" ? [] : bareSlot(slot)));

/** Slots that the product fills in, and that English has no use for. */
const SPARE_SLOTS: Readonly<Record<string, string[]>> = { "planNames.a": ["the"] };

/** Each phrase's slots, which are all that the product fills in. */
export function slotsByPhrase(phrases: readonly Phrase[]): Slots {
  const slots = new Map<string, string[]>();
  stemsOf(phrases).forEach((stem, i) => slots.set(stem, [...(slots.get(stem) ?? []), ...slotsIn(phrases[i][1])]));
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
  const stems = stemsOf(phrases);
  return phrases.filter(([key, text], i) => {
    const stem = stems[i];
    const slots = known.get(stem);
    if (isOutdated(used.get(stem) ?? [], releasedSlots().get(stem), slots)) return false;
    if (!slots) throw new InputError(`${path}: there is no phrase "${key}".`, suggest(key, [...known.keys()]));
    const stray = slotsIn(text).find((slot) => !slots.includes(slot) && !SPARE_SLOTS[stem]?.includes(slot));
    if (stray !== undefined) throw new InputError(`${path}: "${key}" has no slot {${stray}}.`, suggest(stray, slots));
    return true;
  });
}
