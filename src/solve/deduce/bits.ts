// Sets of up to twelve positions, lines or people, as the bits of a number.

export const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const BIT_COUNT = new Uint8Array(1 << 12);
for (let mask = 1; mask < BIT_COUNT.length; mask++) BIT_COUNT[mask] = BIT_COUNT[mask >> 1] + (mask & 1);

export function bitsIn(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) bits.push(lowest(rest));
  return bits;
}
