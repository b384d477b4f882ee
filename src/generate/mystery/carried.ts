// The clues of a closing case that are about the culprits of earlier cases.
import { below, pick, type Random } from "../../base/random.ts";
import { itemAt, type Answer, type Clue, type Item } from "../../puzzle/model.ts";
import { weakest, type Shape } from "../../puzzle/shape.ts";
import { isPlain } from "../../solve/deduce/grade.ts";
import { standingIn } from "../dealer.ts";
import type { ClueRequest } from "../request.ts";

/** Suspects are given by their positions. */
export interface Carrying {
  /** A case's first clues are about these, one each. */
  readonly carried: readonly number[];
  /** Whether "either … or" can take two items under one verb, so that a sentence can open on its suspect. */
  pairs(a: Item, b: Item): boolean;
}

/** A denial tells so little that it is seldom needed, and so it is drawn seldom. */
const CARRIED_SHAPES: readonly Shape[] = ["at", "at", "at", "either", "either", "either", "has", "has", "notAt"];

/**
 * A clue about each of some suspects, which names no other suspect. No two are about one suspect and one category,
 * until a suspect has more clues than there are categories.
 */
export function drawCarried(
  request: ClueRequest,
  answer: Answer,
  { carried: suspects, pairs }: Carrying,
  random: Random,
): Clue[] {
  const { size, grade, shapes, kit } = request;
  const [standing, first] = [standingIn(size, answer), below(random, size.categories)];
  const offered = CARRIED_SHAPES.filter((shape) => shapes.includes(shape));
  return suspects.map((suspect, index) => {
    const earlier = suspects.slice(0, index).filter((other) => other === suspect).length;
    const category = 1 + ((first + suspects.indexOf(suspect) + earlier) % size.categories);
    const own = standing[itemAt(category, suspect)];
    const other = standing[itemAt(category, (suspect + 1 + below(random, size.positions - 1)) % size.positions)];
    const traits = kit?.traits.filter(({ members }) => members.length > 1 && members.includes(own)) ?? [];
    const drawn: Partial<Record<Shape, Clue>> = {
      notAt: { kind: "different", items: [suspect, other] },
      either: pairs(own, other)
        ? weakest({ kind: "either", items: [suspect, Math.min(own, other), Math.max(own, other)] })
        : undefined,
      has: traits.length > 0 ? { ...pick(random, traits), items: [suspect] } : undefined,
    };
    const clue = drawn[pick(random, offered)];
    return clue && (grade !== "beginner" || isPlain(clue)) ? clue : { kind: "same", items: [suspect, own] };
  });
}
