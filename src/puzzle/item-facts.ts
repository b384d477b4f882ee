import type { Category } from "./stored.ts";

const numberIn = (item: string): number => Number(/-?\d*\.?\d+/.exec(item.replace(/,(?=\d{3})/g, ""))?.[0]);

/** "£1,200" needs no "1200" beside it. */
export const hidesValues = ({ items, values }: Category): boolean =>
  values?.some((value, index) => numberIn(items[index]) !== value) ?? false;

/** What a solver must be told of an item: its value, where the names do not give those, and its traits. */
export function itemFacts(category: Category, index: number): string[] {
  const { items, traits = {}, values = [] } = category;
  const held = Object.keys(traits).filter((trait) => traits[trait].includes(items[index]));
  return hidesValues(category) ? [String(values[index]), ...held] : held;
}
