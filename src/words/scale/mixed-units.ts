// Reads lists that change unit on the way up, as "50p, £1, £1.50" and "6 months, 1 year" do.
import { readNumbers } from "./numbers.ts";
import { sizesOf, unitFor } from "./units.ts";

/** Amounts in the least of a list's units. */
export interface MixedAmounts {
  readonly values: number[];
  /** In the largest of the list's units that suits it, or with `least` in the least of them. */
  write(amount: number, least?: boolean): string;
}

/** Binary fractions would show in a sentence. */
export const exact = (value: number): number => Math.round(value * 1e4) / 1e4;

export function readMixedUnits(labels: readonly string[]): MixedAmounts | undefined {
  const readings = labels.map((label) => readNumbers([label]));
  if (readings.some(({ length }) => length !== 1)) return undefined;
  const read = readings.flat();
  const sizes = sizesOf(read.map(({ currency, unit }) => currency + unit));
  if (!sizes || new Set(sizes).size < 2) return undefined;
  const units = read.map((one, i) => ({ ...one, size: sizes[i] / Math.min(...sizes) }));
  const values = units.map(({ values: [digits], decimals, size }) => exact((digits / 10 ** decimals) * size));
  const largestFirst = units.toSorted((a, b) => b.size - a.size || b.decimals - a.decimals);
  const smallest = largestFirst.find(({ size }) => size === 1)!;
  function write(amount: number, least = false): string {
    const suits = ({ size, decimals, currency }: (typeof units)[number]): boolean =>
      amount >= size && Number.isInteger(exact((amount / size) * 10 ** (currency ? 2 : decimals)));
    const { size, currency, unit, point } = (!least && largestFirst.find(suits)) || smallest;
    const count = exact(amount / size);
    const digits = currency && !Number.isInteger(count) ? count.toFixed(2) : String(count);
    return currency + digits.replace(".", point) + unitFor(count, unit);
  }
  return { values, write };
}
