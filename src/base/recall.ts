// For work that is done again and again with little changed, as a book is set after each edit.

/** What was not asked for in so many rounds is forgotten. A few are kept, so that undoing is quick too. */
const ROUNDS = 3;

export class Recall {
  #rounds = [new Map<string, unknown>()];
  #numbered = 0;
  readonly #numbers = new WeakMap<object, number>();

  nextRound(): void {
    this.#rounds = [new Map(), ...this.#rounds.slice(0, ROUNDS - 1)];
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
export const recalled = <T>(recall: Recall | undefined, grounds: readonly unknown[], make: () => T): T =>
  recall ? recall.get(grounds.map((ground) => recall.keyOf(ground)).join(), make) : make();
