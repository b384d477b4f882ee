import { itemAt, type SimpleClue, type Size } from "../../src/puzzle/model.ts";
import { below, pick, shuffled, type Random } from "../../src/base/random.ts";
import type { Shape } from "../../src/puzzle/shape.ts";

const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);

/** A clue of a shape, as the generator would draw it but true of no answer in particular. */
export function drawClue(shape: Shape, { positions, categories }: Size, random: Random): SimpleClue {
  const [first, second, third = 0] = shuffled(random, upTo(categories)).map((category) => category + 1);
  const places = shuffled(random, upTo(positions));
  const of = (category: number, nth: number): number => itemAt(category, places[nth % positions]);
  const any = (nth: number): number => of(1 + below(random, categories), nth);
  const other = (): number => pick(random, [second, second, third, 0]);
  const [a, b] = [of(first, 0), of(second, 1)];
  const shared = other();
  const clues: Record<Shape, SimpleClue> = {
    same: { kind: "same", items: [a, b] },
    at: { kind: "same", items: [a, of(0, 1)] },
    different: { kind: "different", items: [a, b] },
    notAt: { kind: "different", items: [a, of(0, 1)] },
    neither: { kind: "different", items: [a, of(shared, 1), of(shared, 2)] },
    allDifferent: { kind: "different", items: [a, b, of(pick(random, [third, 0]), 2)] },
    before: { kind: "before", items: [a, any(1)] },
    between: { kind: "before", items: [a, any(1), any(2)] },
    directly: { kind: "offset", items: [a, any(1)], by: 1 },
    offset: { kind: "offset", items: [a, any(1)], by: 2 + below(random, positions - 2) },
    nextTo: { kind: "apart", items: [a, any(1)], by: 1 },
    apart: { kind: "apart", items: [a, any(1)], by: 2 + below(random, Math.min(2, positions - 2)) },
    end: { kind: "end", items: [a] },
    parity: { kind: pick(random, ["odd", "even"] as const), items: [a] },
    either: { kind: "either", items: [a, of(other(), 1), of(other(), 2)] },
    pairs: { kind: "pairs", items: [a, of(pick(random, [first, third]), 1), of(second, 1), of(other(), 2)] },
  };
  return clues[shape];
}
