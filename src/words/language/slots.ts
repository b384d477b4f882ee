const SLOT = /\{([\w. ]+)\}/g;

export type Values = Readonly<Record<string, string | number>>;

const cuts = new Map<string, { pieces: string[]; slots: string[] }>();
const MOST_KEPT = 5000;

/** The same few templates are filled again and again. */
function cutOf(template: string): { pieces: string[]; slots: string[] } {
  let cut = cuts.get(template);
  if (cut) return cut;
  if (cuts.size >= MOST_KEPT) cuts.clear();
  const pieces = template.split(SLOT);
  cuts.set(template, (cut = { pieces, slots: pieces.filter((_, i) => i % 2 === 1) }));
  return cut;
}

/** A template cut at its slots: text at the even indices, slot names at the odd ones. */
export const splitAtSlots = (template: string): readonly string[] => cutOf(template).pieces;

export const slotsOf = (template: string): readonly string[] => cutOf(template).slots;

/** Fills the slots that have a value, and leaves the others. It takes one pass, so braces in a value stay text. */
export function fillSlots(template: string, values: Values | ((slot: string) => string | undefined)): string {
  return template.replace(SLOT, (whole, slot: string) => {
    if (typeof values === "function") return values(slot) ?? whole;
    return Object.hasOwn(values, slot) ? String(values[slot]) : whole;
  });
}

/** A slot without the forms that it asks for: "item" of "item.dat". */
export const bareSlot = (slot: string): string => slot.split(".")[0];

/** A phrase without the brackets that mark the part which "either … or" can take. */
export const unbracketed = (template: string): string => template.replace(/[[\]]/g, "");
