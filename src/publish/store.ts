import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isFolder } from "../project/disk/content.ts";
import { WORK_FOLDER } from "../project/disk/layout.ts";
import { remove, writeFileWhole } from "../project/disk/write.ts";
import { digestOf, keyOf, readIfThere } from "../project/disk/digests.ts";

const sealOf = (key: string, data: Uint8Array): string => keyOf(key, digestOf(data));
const SEAL_LENGTH = keyOf().length;

/** One stage's part of a folder's cache. Each entry is sealed with its key, so a stale or damaged one is never given out. */
export class Store {
  readonly #home: string;

  constructor(folder: string, stage: string) {
    this.#home = join(folder, WORK_FOLDER, "cache", stage);
  }

  get(name: string, key: string): Buffer | undefined {
    const file = readIfThere(join(this.#home, name));
    const data = file?.subarray(SEAL_LENGTH);
    return data && file?.toString("latin1", 0, SEAL_LENGTH) === sealOf(key, data) ? data : undefined;
  }

  put(name: string, key: string, data: Uint8Array): void {
    try {
      // A file may stand where a folder should, or a folder where a file should.
      if (!isFolder(this.#home)) remove(this.#home);
      remove(join(this.#home, name));
      writeFileWhole(join(this.#home, name), Buffer.concat([Buffer.from(sealOf(key, data)), data]));
    } catch {
      // The work is done, and only the next run is slower for this.
    }
  }

  /** The entry, made only if it is not there under this key. */
  async getOrMake(name: string, key: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const kept = this.get(name, key);
    if (kept) return kept;
    const data = await make();
    this.put(name, key, data);
    return data;
  }

  getData<T>(name: string, key: string): T | undefined {
    const text = this.get(name, key)?.toString();
    return text === undefined ? undefined : (JSON.parse(text) as T);
  }

  putData(name: string, key: string, data: unknown): void {
    this.put(name, key, Buffer.from(JSON.stringify(data)));
  }

  /** Forgets all other entries. */
  keepOnly(isWanted: (name: string) => boolean): void {
    for (const name of isFolder(this.#home) ? readdirSync(this.#home) : [])
      if (!isWanted(name)) remove(join(this.#home, name));
  }
}
