// For work that is done again and again with little changed, as a book is set after each edit.

/** What was not asked for in so many rounds is forgotten. A few are kept, so that undoing is quick too. */
const ROUNDS = 3;

export interface Recalling {
  /** `lasts` says that the result is plain data, and slow enough to make that it is worth keeping between runs. */
  recalled<T>(grounds: readonly unknown[], make: () => T, lasts: boolean): T;
}

export class Recall implements Recalling {
  #rounds = [new Map<string, unknown>()];
  #numbered = 0;
  readonly #numbers = new WeakMap<object, number>();

  nextRound(): void {
    this.#rounds = [new Map(), ...this.#rounds.slice(0, ROUNDS - 1)];
  }

  recalled<T>(grounds: readonly unknown[], make: () => T): T {
    return this.get(grounds.map((ground) => this.keyOf(ground)).join(), make);
  }

  get<T>(key: string, make: () => T): T {
    const [now] = this.#rounds;
    if (!now.has(key)) {
      const earlier = this.#rounds.find((round) => round.has(key));
      now.set(key, earlier ? earlier.get(key) : make());
    }
    return now.get(key) as T;
  }

  /** A short key, which is the same for equal data. The data must never change. */
  keyOf(data: unknown): string | number {
    if (typeof data !== "object" || data === null) return JSON.stringify(data);
    if (!this.#numbers.has(data))
      this.#numbers.set(
        data,
        this.get(`=${JSON.stringify(data)}`, () => ++this.#numbered),
      );
    return `#${this.#numbers.get(data)}`;
  }
}

/** What `make` gives, or gave earlier for the same `grounds`. Those are plain data: all that the result depends on. */
export const recalled = <T>(
  recall: Recalling | undefined,
  grounds: readonly unknown[],
  make: () => T,
  lasts = false,
): T => (recall ? recall.recalled(grounds, make, lasts) : make());

/** For `recalled`. */
export const LASTS = true;
