// Class sets and books stay in this browser until their maker deletes them. They are too large for localStorage.
import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import type { PaperJob } from "../../paper/job.ts";

/** What the list shows. It is also the key in the database, so that listing reads no puzzles. */
export type KeptLabel = [madeAt: number, kind: "set" | "book", title: string, count: number];

interface KeptRecord {
  version: 1;
  job: PaperJob;
}

export class KeptJobs {
  readonly #store: UseStore;
  /** What the browser would not store. It lasts as long as the page. */
  readonly #unsaved = new Map<KeptLabel, PaperJob>();

  /** Sites on one host share its storage, so each has a database under its own path. */
  constructor(sitePath: string) {
    this.#store = createStore(`zebrapress:made:${sitePath}`, "jobs");
  }

  /** The newest first. */
  async labels(): Promise<KeptLabel[]> {
    const stored = await this.#tried(() => keys<KeptLabel>(this.#store));
    return [...(stored ?? []), ...this.#unsaved.keys()].sort(([a], [b]) => b - a);
  }

  isUnsaved(label: KeptLabel): boolean {
    return this.#unsaved.has(label);
  }

  async keep(label: KeptLabel, job: PaperJob): Promise<void> {
    const record: KeptRecord = { version: 1, job };
    const saved = await this.#tried(() => set(label, record, this.#store).then(() => true));
    if (!saved) this.#unsaved.set(label, job);
  }

  async open(label: KeptLabel): Promise<PaperJob | undefined> {
    return this.#unsaved.get(label) ?? (await this.#tried(() => get<KeptRecord>(label, this.#store)))?.job;
  }

  async delete(label: KeptLabel): Promise<void> {
    if (!this.#unsaved.delete(label)) await this.#tried(() => del(label, this.#store));
  }

  /** A browser may block storage or run out of it. */
  async #tried<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch {
      return undefined;
    }
  }
}
