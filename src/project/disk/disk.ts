// Reading that leaves a record, so that whatever was made from it can be reused for as long as the disk would give
// the same answers. A file that was missing and a folder that was listed are in the record too.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { isFolder, matching } from "./content.ts";
import { decodeText, type Decoding } from "./decode.ts";
import { digestOf, keyOf, readIfThere } from "./digests.ts";
import { readBytes } from "./read.ts";

/** All that can be asked of the disk about a path. */
const QUESTIONS = {
  bytes: (path: string) => digestOf(readIfThere(path) ?? (isFolder(path) ? "a folder" : "no file")),
  names: (path: string) => (isFolder(path) ? readdirSync(path).sort() : undefined),
  target: (path: string) => (existsSync(path) ? relative(path, realpathSync(path)) : undefined),
};
type Question = keyof typeof QUESTIONS;

/** A question, the absolute path that it was about, and the digest of its answer. */
export type Read = readonly [question: Question, path: string, answer: string];

const remembered = new Map<string, { key: string; reads: readonly Read[]; value: unknown }>();

/** One look at a user's folder. Paths are as Node takes them. */
export class Disk {
  readonly folder: string;
  readonly #reads = new Map<string, Read>();

  constructor(folder: string) {
    this.folder = folder;
  }

  get reads(): Read[] {
    return [...this.#reads.values()];
  }

  bytes(path: string, limit?: number): Uint8Array {
    try {
      const bytes = readBytes(path, limit);
      this.#note(["bytes", resolve(path), keyOf(digestOf(bytes))]);
      return bytes;
    } catch (error) {
      this.#ask("bytes", path);
      throw error;
    }
  }

  text(path: string, limit?: number, decoding?: Decoding): string {
    return decodeText(this.bytes(path, limit), path, decoding);
  }

  /** Counts a file as read, or all that is under a folder, where something else reads it or has just written it. */
  watch(path: string): void {
    if (isFolder(path)) for (const name of this.#ask("names", path)!) this.watch(join(path, name));
    else this.#ask("bytes", path);
  }

  /** The paths in a folder whose names match, in order, without what editors and Office leave behind. */
  list(folder: string, pattern = /./): string[] {
    return matching(this.#ask("names", folder) ?? [], pattern).map((name) => join(folder, name));
  }

  /** The files at or under a path, through links too. */
  filesUnder(path: string): string[] {
    const inside = this.list(path).flatMap((each) => this.filesUnder(each));
    return isFolder(path) || !this.target(path) ? inside : [path];
  }

  /** Where a path leads once its links are followed, if anything is there. */
  target(path: string): string | undefined {
    const way = this.#ask("target", path);
    return way === undefined ? undefined : resolve(path, way);
  }

  /** Whether the disk still gives these answers. They count as read here, since what was made from them is used here. */
  stillGives(reads: readonly Read[]): boolean {
    return reads.every(([question, path, answer]) => {
      if (!this.#reads.has(question + path)) this.#ask(question, path);
      return this.#reads.get(question + path)![2] === answer;
    });
  }

  /** A new look at the same folder, which has read nothing yet. */
  afresh(): this {
    return new (this.constructor as new (folder: string) => this)(this.folder);
  }

  /** Takes over what another look has read. */
  include({ reads }: Disk): void {
    for (const read of reads) this.#note(read);
  }

  /** What `make` gave earlier in this process under this name and key, unless something that it read has changed. */
  remember<T>(name: string, key: string, make: (disk: Disk) => T): T {
    const known = remembered.get(name);
    if (known?.key === key && this.stillGives(known.reads)) return known.value as T;
    const disk = new Disk(this.folder);
    try {
      const value = make(disk);
      remembered.set(name, { key, reads: disk.reads, value });
      return value;
    } finally {
      this.include(disk);
    }
  }

  #ask<Q extends Question>(question: Q, path: string): ReturnType<(typeof QUESTIONS)[Q]> {
    const answer = QUESTIONS[question](resolve(path));
    this.#note([question, resolve(path), keyOf(answer)]);
    return answer as ReturnType<(typeof QUESTIONS)[Q]>;
  }

  #note([question, path, answer]: Read): void {
    // What was made while a file changed may hold some of each version, so it must never be reused.
    const earlier = this.#reads.get(question + path)?.[2] ?? answer;
    this.#reads.set(question + path, [question, path, earlier === answer ? answer : keyOf(earlier, answer)]);
  }
}

/** A folder's path stands for a new look at it. */
export const diskOf = (from: Disk | string): Disk => (typeof from === "string" ? new Disk(from) : from);
