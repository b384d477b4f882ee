import seedrandom from "seedrandom";

/** A stream of numbers from 0 up to 1. */
export type Random = () => number;

/** The stream for a seed and whatever sets one use of it apart, such as a collection and a slot. */
export function randomFrom(...key: readonly (string | number)[]): Random {
  return seedrandom.alea(JSON.stringify(key));
}

export const below = (random: Random, limit: number): number => Math.floor(random() * limit);

export const pick = <T>(random: Random, list: readonly T[]): T => list[below(random, list.length)];

export function shuffled<T>(random: Random, list: readonly T[]): T[] {
  const result = list.slice();
  for (let i = result.length - 1; i > 0; i--) {
    const j = below(random, i + 1);
    const held = result[i];
    result[i] = result[j];
    result[j] = held;
  }
  return result;
}
