import type { AnyPuzzle } from "../puzzle/family.ts";
import type { Outline } from "../puzzle/outline.ts";
import type { AnyOrder, MakerPart } from "./maker.ts";

/** So many repeats in a row mean that a size has next to nothing new to give at a grade. */
const REPEATS = 100;
/** After so many tries that all look like an earlier puzzle, a smaller difference will do. */
const TRIES_FOR_A_LOOK = 12;

/** What tells a puzzle from others: a key for its logic, and those for its looks, from the roughest to the finest. */
export interface Likeness {
  readonly key: string;
  readonly looks?: readonly string[];
}

/** The puzzles that a new one must differ from. */
export class Seen {
  readonly #keys = new Set<string>();

  add({ key, looks = [] }: Likeness): void {
    for (const one of [key, ...looks]) this.#keys.add(one);
  }

  hasAnyOf = ({ key, looks = [] }: Likeness): boolean => [key, ...looks].some((one) => this.#keys.has(one));

  /** Whether even its finest look is an earlier puzzle's. */
  hasLookOf = ({ looks = [] }: Likeness): boolean => looks.length > 0 && this.#keys.has(looks.at(-1)!);

  /** The first of a slot's tries that is new. Undefined if it gives none. `make` gives the try of that number, from 0. */
  firstNew<T extends Likeness>(make: (attempt: number) => T, looksVary: boolean): T | undefined {
    for (let attempt = 0; attempt <= REPEATS; attempt++) {
      const made = make(attempt);
      const look = looksVary ? made.looks?.[Math.floor(attempt / TRIES_FOR_A_LOOK)] : undefined;
      if (!this.#keys.has(made.key) && (look === undefined || !this.#keys.has(look))) return made;
    }
    return undefined;
  }
}

/** A puzzle for each order, and no two alike. It ends early if a slot has nothing new to give. */
export function* composeDistinct<Puzzle extends AnyPuzzle, Its extends AnyOrder>(
  orders: readonly Its[],
  maker: Pick<MakerPart<Puzzle, Its>, "compose" | "looksVary">,
  outline: Outline<Puzzle>,
): Generator<Puzzle> {
  const seen = new Seen();
  for (const order of orders) {
    const made = seen.firstNew((attempt) => {
      const [puzzle] = maker.compose([{ ...order, attempt }]);
      return { puzzle, key: outline.logicText(puzzle), looks: outline.looks(puzzle) };
    }, maker.looksVary(order));
    if (!made) return;
    seen.add(made);
    yield made.puzzle;
  }
}
