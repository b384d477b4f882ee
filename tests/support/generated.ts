import { gradesAt } from "../../src/generate/feasible.ts";
import { generateClues } from "../../src/generate/generate.ts";
import { randomFrom } from "../../src/base/random.ts";
import { SHAPES } from "../../src/puzzle/shape.ts";
import { parseSize } from "../../src/puzzle/size.ts";

/** So many seeded puzzles for each of the sizes, in each style and at each grade that the size allows. */
export const batch = (sizes: readonly string[], each: number) =>
  sizes.map(parseSize).flatMap((size) =>
    (["row", "grid"] as const).flatMap((style) =>
      gradesAt(size).flatMap((grade) =>
        Array.from({ length: each }, (_, seed) => ({
          grade,
          style,
          ...generateClues({ size, grade, style, shapes: SHAPES, joinable: SHAPES }, randomFrom(seed, style, grade)),
        })),
      ),
    ),
  );
