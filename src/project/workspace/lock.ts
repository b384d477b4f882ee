// The lock is a file that names its holder. proper-lockfile knows its holder by the file's time, which FAT32 rounds.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { CheckError } from "../../base/errors.ts";
import { PACKAGE_ROOT } from "../disk/package.ts";
import { codeOf } from "../disk/system-error.ts";
import { remove } from "../disk/write.ts";

const KEEPER = join(PACKAGE_ROOT, "src", "project", "workspace", "lock-keeper.mjs");

/** A lock that has not been renewed for this long is a dead or suspended run's. */
const STALE_MS = 5000;

export interface Lock {
  readonly path: string;
  /** Fails if the lock is removed, or taken over while this run is suspended. */
  readonly lost: Promise<never>;
  isHeld(): boolean;
  /** Throws unless the lock is still held. */
  check(): void;
  /** Synchronous, so that it can be called as the process ends. */
  release(): void;
}

function tryToTake(root: string, path: string, holder: string): boolean {
  mkdirSync(root, { recursive: true });
  if (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) > STALE_MS) remove(path);
  try {
    writeFileSync(path, holder, { flag: "wx" });
    return true;
  } catch (error) {
    // A refused run removes the work folder that it made, perhaps at this moment.
    if (codeOf(error) === "EEXIST" || codeOf(error) === "ENOENT") return false;
    throw error;
  }
}

/** Waits until no other run uses the work folder. */
export async function takeLock(root: string): Promise<Lock> {
  const [path, holder] = [join(root, "run.lock"), randomUUID()];
  for (let tries = 1; !tryToTake(root, path, holder); tries++) {
    if (tries === 3) console.error("Waiting for another run of zebrapress in this folder…");
    await sleep(50 + Math.random() * 150);
  }
  const isHeld = (): boolean => {
    try {
      return readFileSync(path, "utf8") === holder;
    } catch {
      return false;
    }
  };
  const refuse = (): never => {
    throw new CheckError(`Another run took over ${root}, or it was removed.`, "Run the command again.");
  };
  const keeper = new Worker(KEEPER, { workerData: { path, holder }, execArgv: [] });
  const lost = once(keeper, "message").then(refuse, refuse);
  lost.catch(() => {});
  keeper.unref();
  return {
    path,
    lost,
    isHeld,
    check: () => void (isHeld() || refuse()),
    release() {
      void keeper.terminate();
      remove(path);
    },
  };
}
