import { once } from "node:events";
import { rmdirSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { CheckError } from "../../base/errors.ts";
import { PACKAGE_ROOT } from "../disk/package.ts";

const KEEPER = join(PACKAGE_ROOT, "src", "project", "workspace", "lock-keeper.mjs");

export interface Lock {
  readonly path: string;
  /** Fails if the lock is removed, or taken over while this run is suspended. */
  readonly lost: Promise<never>;
  isLost(): boolean;
  /** Synchronous, so that it can be called as the process ends. */
  release(): void;
}

/** Waits until no other run uses the work folder. */
export async function takeLock(root: string): Promise<Lock> {
  const path = join(root, "run.lock");
  const keeper = new Worker(KEEPER, { workerData: path, execArgv: [] });
  const news = (word: string): Promise<void> =>
    new Promise((resolve) => keeper.on("message", (message) => message === word && resolve()));
  void news("waiting").then(() => console.error("Waiting for another run of zebrapress in this folder…"));
  await Promise.race([news("held"), once(keeper, "exit")]);

  let isLost = false;
  const lost = news("lost").then(() => {
    isLost = true;
    void keeper.terminate();
    throw new CheckError(`Another run took over ${root}, or it was removed.`, "Run the command again.");
  });
  lost.catch(() => {});
  keeper.unref();
  return {
    path,
    lost,
    isLost: () => isLost,
    release() {
      void keeper.terminate();
      rmdirSync(path);
    },
  };
}
