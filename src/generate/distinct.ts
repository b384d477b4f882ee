import type { AnyPuzzle } from "../puzzle/family.ts";
import type { Looks, Outline } from "../puzzle/outline.ts";
import type { AnyOrder, MakerPart } from "./maker.ts";
import { countOneMore } from "./slots.ts";

/** So many repeats in a row mean that a size has next to nothing new to give at a grade. */
const REPEATS = 100;
/** The tries that are spent on a new rough look, and then on a new fine one. */
const TRIES_FOR_A_LOOK = 12;
/** Once so many of a size have had to repeat a rough look, the size has no more, and no tries are spent on it. */
const ROUGH_REPEATS = 3;

/** What tells a puzzle from others: a key for its logic, and any for its looks. */
export interface Likeness {
  readonly key: string;
  readonly looks?: Looks;
}

/** The puzzles that a new one must differ from. What it answers does not depend on the order in which they came. */
export class Seen {
  readonly #keys = new Set<string>();
  readonly #roughRepeats = new Map<string, number>();

  add({ key, looks }: Likeness): void {
    if (looks && this.#keys.has(looks.rough) && !this.#keys.has(key)) countOneMore(this.#roughRepeats, looks.size);
    for (const one of looks ? [key, looks.rough, looks.fine] : [key]) this.#keys.add(one);
  }

  hasLookOf = ({ looks }: Likeness): boolean => looks !== undefined && this.#keys.has(looks.fine);

  /** Whether a slot's try of that number, from 0, will do. */
  accepts({ key, looks }: Likeness, attempt: number, looksVary: boolean): boolean {
    if (this.#keys.has(key)) return false;
    if (!looks || !looksVary || attempt >= 2 * TRIES_FOR_A_LOOK) return true;
    const isChoosy = attempt < TRIES_FOR_A_LOOK && (this.#roughRepeats.get(looks.size) ?? 0) < ROUGH_REPEATS;
    return !this.#keys.has(isChoosy ? looks.rough : looks.fine);
  }

  /** The first of a slot's tries that will do. Undefined if it gives none. */
  firstNew<T extends Likeness>(make: (attempt: number) => T, looksVary: boolean): T | undefined {
    for (let attempt = 0; attempt <= REPEATS; attempt++) {
      const made = make(attempt);
      if (this.accepts(made, attempt, looksVary)) return made;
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
      return { puzzle, key: outline.logicText(puzzle), looks: outline.looks?.(puzzle) };
    }, maker.looksVary(order));
    if (!made) return;
    seen.add(made);
    yield made.puzzle;
  }
}
