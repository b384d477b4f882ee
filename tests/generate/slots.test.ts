import fc from "fast-check";
import { expect, test } from "vitest";
import { dealSlots, type Part } from "../../src/generate/slots.ts";
import { GRADES } from "../../src/puzzle/grade.ts";

const upTo = (most: number): fc.Arbitrary<number> => fc.integer({ min: 1, max: most });

const parts = fc.tuple(upTo(4), upTo(5), upTo(6), upTo(40)).map(([sizes, grades, themes, count]): Part<string> => ({
  count,
  sizes: Array.from({ length: sizes }, (_, i) => ({
    size: { positions: 4 + i, categories: 3 },
    grades: GRADES.slice(0, grades),
    themes: [..."abcdef"].slice(0, themes),
  })),
}));

function spread(values: readonly unknown[], kinds: number): number {
  const counts = [...new Set(values)].map((kind) => values.filter((value) => value === kind).length);
  return Math.max(...counts) - (counts.length < kinds ? 0 : Math.min(...counts));
}

test("any count is spread evenly over sizes, grades, their pairs and themes", () => {
  fc.assert(
    fc.property(parts, upTo(90), (part, total) => {
      const slots = dealSlots([part], total);
      const [sizes, { grades, themes }] = [part.sizes.length, part.sizes[0]];
      const of = (key: (slot: (typeof slots)[number]) => unknown, kinds: number): number =>
        spread(slots.map(key), kinds);
      expect(of((slot) => slot.size, sizes)).toBeLessThanOrEqual(1);
      expect(of((slot) => slot.grade, grades.length)).toBeLessThanOrEqual(1);
      expect(of((slot) => slot.size.positions + slot.grade, sizes * grades.length)).toBeLessThanOrEqual(1);
      expect(of((slot) => slot.theme, themes.length)).toBeLessThanOrEqual(1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a theme is not tied to a grade when there are as many of each", () => {
  const part = { count: 1, sizes: [{ size: { positions: 5, categories: 5 }, grades: GRADES, themes: [..."abcde"] }] };
  const grades = dealSlots([part], 50).flatMap((slot) => (slot.theme === "a" ? [slot.grade] : []));
  expect(new Set(grades).size).toBe(5);
});

test("each part gets its count, and a larger total or part only adds slots", () => {
  fc.assert(
    fc.property(fc.array(parts, { minLength: 1, maxLength: 4 }), upTo(20), ([first, ...rest], more) => {
      const all = [first, ...rest];
      const total = all.reduce((sum, part) => sum + part.count, 0);
      const slots = dealSlots(all, total);
      for (const part of all)
        expect(slots.filter((slot) => part.sizes.some(({ size }) => size === slot.size))).toHaveLength(part.count);
      expect(new Set(slots.map((slot) => slot.theme + slot.turn)).size).toBe(total);
      expect(dealSlots(all, total + more).slice(0, total)).toEqual(slots);
      const grown = dealSlots([{ ...first, count: first.count + more }, ...rest], total + more);
      const plain = (list: typeof slots): string[] => list.map((slot) => JSON.stringify({ ...slot, turn: 0 }));
      expect(plain(grown)).toEqual(expect.arrayContaining(plain(slots)));
    }),
    { seed: 2 },
  );
});

test("slots are dealt as they always were; a change needs a new generator version", () => {
  const at = (positions: number, grades: number, themes: string): Part<string>["sizes"][number] => ({
    size: { positions, categories: 3 },
    grades: GRADES.slice(0, grades),
    themes: [...themes],
  });
  const slots = dealSlots(
    [
      { count: 3, sizes: [at(4, 2, "ab"), at(5, 2, "abc")] },
      { count: 1, sizes: [at(6, 5, "a")] },
    ],
    8,
  );
  expect(slots.map(({ slot, size, grade, theme, turn }) => [slot, size.positions, grade, theme, turn].join(" ")))
    .toMatchInlineSnapshot(`
    [
      "0 4 beginner a 0",
      "1 5 easy b 0",
      "100000 6 beginner a 1",
      "2 4 easy a 2",
      "3 5 beginner c 0",
      "4 4 beginner b 1",
      "100001 6 easy a 3",
      "5 5 easy c 1",
    ]
  `);
});
