// What one run has worked out for a book, kept for the next, so that an edit costs little more than its own pages.
import { kept } from "../../base/maps.ts";
import type { Recalling } from "../../base/recall.ts";
import { keep, recall } from "./cache.ts";
import { keyOf } from "./digests.ts";
import type { Disk } from "./disk.ts";

export class LastingRecall implements Recalling {
  readonly #disk: Disk;
  readonly #entry: readonly [name: string, key: unknown];
  readonly #before: Map<string, unknown>;
  readonly #now = new Map<string, unknown>();
  readonly #digests = new WeakMap<object, string>();

  /** All of it is forgotten when `key` changes, or anything that was read through `disk`. */
  constructor(disk: Disk, name: string, key: unknown) {
    [this.#disk, this.#entry] = [disk, [name, key]];
    this.#before = new Map(JSON.parse(recall(disk, name, key)?.toString() ?? "[]") as [string, unknown][]);
  }

  recalled<T>(grounds: readonly unknown[], make: () => T, lasts: boolean): T {
    if (!lasts) return make();
    const short = (ground: unknown): unknown =>
      typeof ground === "object" && ground !== null ? kept(this.#digests, ground, () => keyOf(ground)) : ground;
    const key = keyOf(grounds.map(short));
    return kept(this.#now, key, () => this.#before.get(key) ?? make()) as T;
  }

  /** Keeps what this run has asked for, and no more. */
  save(): void {
    keep(this.#disk, ...this.#entry, JSON.stringify([...this.#now]));
  }
}
