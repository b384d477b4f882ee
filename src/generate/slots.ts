import type { Grade } from "../puzzle/grade.ts";
import { LIMITS } from "../base/limits.ts";
import type { Size } from "../puzzle/model.ts";
import type { Theme } from "../words/theme/theme.ts";

/** A share of a collection: its sizes, each with the grades and themes to use at that size. */
export interface Part<T = Theme> {
  count: number;
  sizes: { size: Size; grades: readonly Grade[]; themes: readonly T[] }[];
}

export interface Slot<T = Theme> {
  slot: number;
  size: Size;
  grade: Grade;
  theme: T;
  turn: number;
}

/** The part of the recipe that a slot belongs to, from 0. */
export const partOf = (slot: number): number => Math.floor(slot / LIMITS.count);

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The first entry with the lowest cost. */
function least<T>(list: readonly T[], cost: (entry: T) => number): T {
  let [best, lowest] = [list[0], Infinity];
  for (const entry of list) if (cost(entry) < lowest) [best, lowest] = [entry, cost(entry)];
  return best;
}

/** Adds one to a count, and returns what it was before. */
export function countOneMore<K>(counts: Map<K, number>, key: K): number {
  const before = counts.get(key) ?? 0;
  counts.set(key, before + 1);
  return before;
}

/** Deals a part's slots one after another. No slot depends on how many follow it. */
function dealer<T>({ sizes }: Part<T>, first: number): { dealt: number; deal(): Omit<Slot<T>, "turn"> } {
  const uses = new Map<T, number>();
  const usesByCell = new Map<string, Map<T, number>>();
  return {
    dealt: 0,
    deal() {
      const n = this.dealt++;
      const { size, grades, themes } = sizes[n % sizes.length];
      // Sizes and grades both go round; each time they come back together, the grades slip by one.
      const round = (sizes.length * grades.length) / gcd(sizes.length, grades.length);
      const grade = grades[(n + Math.floor(n / round)) % grades.length];
      const cell = `${n % sizes.length} ${grade}`;
      const here = usesByCell.get(cell) ?? new Map<T, number>();
      usesByCell.set(cell, here);
      // The theme used least; of equals, the one seen least at this size and grade.
      const theme = least(themes, (theme) => (uses.get(theme) ?? 0) * LIMITS.count + (here.get(theme) ?? 0));
      countOneMore(uses, theme);
      countOneMore(here, theme);
      return { slot: first + n, size, grade, theme };
    },
  };
}

/**
 * The first `total` slots of a collection. The parts take turns in proportion to their counts, and each numbers its
 * own slots, so that raising the total or one part's count only adds puzzles.
 */
export function dealSlots<T>(parts: readonly Part<T>[], total: number): Slot<T>[] {
  const hands = parts.map((part, index) => ({ share: part.count, dealer: dealer(part, index * LIMITS.count) }));
  const turns = new Map<T, number>();
  return Array.from({ length: total }, () => {
    const slot = least(hands, ({ share, dealer }) => (dealer.dealt + 0.5) / share).dealer.deal();
    return { ...slot, turn: countOneMore(turns, slot.theme) };
  });
}
