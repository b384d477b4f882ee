const SLOT = /\{([\w. ]+)\}/g;

export type Values = Readonly<Record<string, string | number>>;

/** A template cut at its slots: text at the even indices, slot names at the odd ones. */
export const splitAtSlots = (template: string): string[] => template.split(SLOT);

export const slotsOf = (template: string): string[] => splitAtSlots(template).filter((_, i) => i % 2 === 1);

/** Fills the slots that have a value, and leaves the others. It takes one pass, so braces in a value stay text. */
export function fillSlots(template: string, values: Values | ((slot: string) => string | undefined)): string {
  return template.replace(SLOT, (whole, slot: string) => {
    if (typeof values === "function") return values(slot) ?? whole;
    return Object.hasOwn(values, slot) ? String(values[slot]) : whole;
  });
}

/** A slot without the forms that it asks for: "item" of "item.dat". */
export const bareSlot = (slot: string): string => slot.split(".")[0];
