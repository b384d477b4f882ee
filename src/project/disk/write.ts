import { AsyncLocalStorage } from "node:async_hooks";
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
  type CopySyncOptions,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { codeOf } from "./system-error.ts";

const guards = new AsyncLocalStorage<() => void>();

/** Does work that may change the user's files only while `check` does not throw, such as while a lock is held. */
export const guardingWrites = <T>(check: () => void, work: () => T): T => guards.run(check, work);

export const checkMayWrite = (): void => guards.getStore()?.();

const PAUSES_MS = [10, 30, 60, 100, 200, 400, 800, 1600];

/**
 * On Windows a virus scanner holds a new file for a moment. graceful-fs would wait for it only in a rename that is
 * asynchronous and replaces nothing.
 */
function patiently(change: () => void): void {
  for (const pause of process.platform === "win32" ? PAUSES_MS : [])
    try {
      return change();
    } catch (error) {
      if (!["EPERM", "EACCES", "EBUSY", "ENOTEMPTY"].includes(codeOf(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  change();
}

export const rename = (from: string, to: string): void => patiently(() => renameSync(from, to));

/**
 * Removes a file or folder if it is there, or as much of it as it can `until` a time. On Windows, Node's `rmSync` may
 * pass over a path with an accent.
 */
export function remove(path: string, until = Infinity): void {
  try {
    if (!lstatSync(path).isDirectory()) return patiently(() => unlinkSync(path));
    for (const name of readdirSync(path)) if (Date.now() < until) remove(join(path, name), until);
    if (Date.now() < until) patiently(() => rmdirSync(path));
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
}

/** Copies a file or folder. On Windows, Node's `cpSync` needs a filter to copy under a path with an accent. */
export const copy = (from: string, to: string, options: CopySyncOptions = {}): void =>
  cpSync(from, to, { recursive: true, filter: () => true, ...options });

/** A path with its links followed, as far as it exists, so that we replace what a link points at and the link stays. */
export function followed(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync(whole);
  return dirname(whole) === whole ? whole : join(followed(dirname(whole)), basename(whole));
}

/** A path as Windows and macOS compare it, where `Book.pdf` is `book.pdf`. */
export const foldedPath = (path: string): string => followed(path).normalize("NFC").toLowerCase();

export const samePath = (one: string, other: string): boolean => foldedPath(one) === foldedPath(other);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

const swept = new Set<string>();

/** Removes the half-written files that killed runs left in a folder. */
function sweep(parent: string): void {
  if (swept.has(parent)) return;
  swept.add(parent);
  for (const name of readdirSync(parent)) {
    const pid = /^\.zebrapress-(\d+)\.part$/.exec(name)?.[1];
    if (pid !== undefined && !isRunning(Number(pid))) remove(join(parent, name));
  }
}

/**
 * Writes a file, and the folders above it, so that it is the old one or the new one whatever happens.
 * write-file-atomic does not keep that promise: when the disk fills midway, it puts the cut file in place.
 */
export function writeFileWhole(path: string, data: string | Uint8Array): void {
  checkMayWrite();
  const existing = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device, such as /dev/stdout, must not be replaced; a folder fails here by name.
  if (existing && !existing.isFile()) return writeFileSync(path, data);
  const target = followed(path);
  mkdirSync(dirname(target), { recursive: true });
  sweep(dirname(target));
  const part = join(dirname(target), `.zebrapress-${process.pid}.part`);
  try {
    writeFileSync(part, data, { mode: existing?.mode });
    rename(part, target);
  } catch (error) {
    if (existsSync(part)) remove(part);
    throw Object.assign(error as Error, { path, dest: undefined });
  }
}
