import { lowest } from "./bits.ts";

/** Given the places that one item leaves another from each single place, makes a table for every mask of places. */
export function reachTableOf(singles: readonly number[]): Uint8Array {
  const table = new Uint8Array(1 << singles.length);
  for (let mask = 1; mask < table.length; mask++) table[mask] = table[mask & (mask - 1)] | singles[lowest(mask)];
  return table;
}

/** A set of gaps has bit 7 + g set where one item may stand g places after the other. */
export const gap = (by: number): number => (Math.abs(by) > 7 ? 0 : 1 << (7 + by));

const tables = new Map<number, Uint8Array>();

export function gapTable(gaps: number): Uint8Array {
  let table = tables.get(gaps);
  if (!table) tables.set(gaps, (table = reachTableOf(Array.from({ length: 8 }, (_, from) => (gaps << from) >> 7))));
  return table;
}

export const [LATER, EARLIER] = [gapTable(0x7f00), gapTable(0x7f)];
