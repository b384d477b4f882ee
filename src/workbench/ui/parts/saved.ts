// A value that the user edits and the folder holds. It is saved when they pause, and never over someone else's change.
import { useEffect, useReducer, useRef } from "preact/hooks";
import type { Trouble } from "../../protocol.ts";
import { troubleIn } from "./ask.ts";
import { tell, unsaved } from "./work.ts";

const PAUSE_MS = 450;

/** Returns the value as it was stored. */
export type Save<T> = (seen: T, value: T) => Promise<T>;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export class Saved<T> {
  value: T;
  trouble?: Trouble;
  save!: Save<T>;
  #seen: T;
  #isChanged = false;
  #timer?: ReturnType<typeof setTimeout>;
  #saving: Promise<unknown> = Promise.resolve();
  readonly #redraw: () => void;

  constructor(stored: T, redraw: () => void) {
    [this.value, this.#seen, this.#redraw] = [stored, stored, redraw];
  }

  get isChanged(): boolean {
    return this.#isChanged;
  }

  #mark(isChanged: boolean): void {
    unsaved.value = [...unsaved.value.filter((field) => field !== this), ...(isChanged ? [this] : [])];
    this.#isChanged = isChanged;
    this.#redraw();
  }

  /** With `wait` at Infinity, it is saved only when asked. */
  set(value: T, wait = PAUSE_MS): void {
    this.value = value;
    this.#mark(true);
    clearTimeout(this.#timer);
    if (wait < Infinity) this.#timer = setTimeout(() => this.flush(), wait);
  }

  /** Tells whether all is saved. */
  async flush(): Promise<boolean> {
    clearTimeout(this.#timer);
    await (this.#saving = this.#saving.then(async () => {
      const { value } = this;
      if (!this.#isChanged) return;
      try {
        [this.#seen, this.trouble] = [await this.save(this.#seen, value), undefined];
      } catch (error) {
        this.trouble = troubleIn(error);
      }
      this.#mark(this.trouble !== undefined || value !== this.value);
    }));
    return !this.#isChanged;
  }

  /** Takes up what the folder has now, unless the user is in the middle of a change. */
  follow(stored: T): void {
    if (!this.#isChanged && !isSame(stored, this.#seen)) this.revert(stored);
  }

  revert(to: T = this.#seen): void {
    clearTimeout(this.#timer);
    [this.value, this.#seen, this.trouble] = [to, to, undefined];
    this.#mark(false);
  }

  /** After a clash. The other version can be had back with Undo. */
  keepMine(): void {
    this.#seen = this.trouble!.clash!.theirs as T;
    void this.flush();
  }

  async leave(): Promise<void> {
    if (await this.flush()) return;
    const { problem, remedy } = this.trouble!;
    tell({
      problem: `${problem}\n${remedy}`,
      remedy: typeof this.value === "string" ? `You had typed: ${this.value}` : "",
    });
    this.revert();
  }
}

export function useSaved<T>(stored: T, save: Save<T>): Saved<T> {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const saved = (useRef<Saved<T> | undefined>(undefined).current ??= new Saved(stored, redraw));
  saved.save = save;
  useEffect(() => saved.follow(stored), [JSON.stringify(stored)]);
  useEffect(() => () => void saved.leave(), []);
  return saved;
}
