import type { Category } from "../puzzle/stored.ts";
import { readMixedUnits } from "./scale/mixed-units.ts";
import { readNumbers } from "./scale/numbers.ts";

const numberIn = (item: string): number => Number(/-?\d*\.?\d+/.exec(item.replace(/,(?=\d{3})/g, ""))?.[0]);

/** Whether the items are their values, as "£1,200" is 1200. */
const showsValues = (items: readonly string[], values: readonly number[]): boolean =>
  values.every((value, i) => numberIn(items[i]) === value) ||
  readNumbers(items).some((read) => values.every((value, i) => read.values[i] / 10 ** read.decimals === value));

export const hidesValues = ({ items, values }: Category): boolean =>
  values !== undefined && !showsValues(items, values);

/** An item's value, where the names do not give those. Among months, "1 year" has "12 months", and the months nothing. */
export function unsaidValue(category: Category, index: number): string | undefined {
  const { items, values = [] } = category;
  if (!hidesValues(category)) return undefined;
  const mixed = readMixedUnits(items);
  if (!mixed?.values.every((value, i) => value === values[i])) return String(values[index]);
  return numberIn(items[index]) === values[index] ? undefined : mixed.write(values[index], true);
}

export const traitsOf = ({ items, traits = {} }: Category, index: number): string[] =>
  Object.keys(traits).filter((trait) => traits[trait].includes(items[index]));

/** What a solver must be told of an item, beyond its name. */
export const itemFacts = (category: Category, index: number): string[] => [
  ...[unsaidValue(category, index) ?? []].flat(),
  ...traitsOf(category, index),
];
