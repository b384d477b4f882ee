import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { setEnvironmentData } from "node:worker_threads";
import type { Tinypool } from "tinypool";
import type { Order } from "../../generate/compose.ts";
import { PACKAGE_ROOT } from "../disk/package.ts";
import type { Reporter } from "../../base/report.ts";
import { finishOrders, type Finished } from "./finish.ts";

const WORKER = pathToFileURL(join(PACKAGE_ROOT, "src", "project", "collection", "worker.mjs")).href;
const ORDERS = "zebrapress orders";

/** Work is measured in 5x5 puzzles. Starting a worker costs about this much, so each must have more to do. */
const WORTH_A_WORKER = 200;
const BATCH = 12;
/** A worker holds batches in reserve, since the main thread is composing too and answers late. */
const RESERVE = 3;

function workIn({ size, grade }: Order): number {
  const cells = size.positions * size.categories;
  return Math.max(0.25, (cells / 25) ** 3 * (grade === "hard" || grade === "expert" ? 2 : 0.5));
}

async function startPool(orders: readonly Order[], threads: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  // Each new worker gets one copy of the orders, with their themes; a task is then just a range of them.
  setEnvironmentData(ORDERS, orders);
  try {
    return new Tinypool({
      filename: WORKER,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: RESERVE,
    });
  } finally {
    setEnvironmentData(ORDERS, []);
  }
}

/**
 * Composes and proves every order on up to `jobs` threads, the main one among them, and hands the puzzles to `take`
 * in the orders' own sequence. Which thread made a puzzle leaves no trace in it.
 */
export async function composeAll(
  orders: readonly Order[],
  jobs: number,
  reporter: Reporter,
  take: (finished: Finished, index: number) => Promise<void> | void,
): Promise<void> {
  const work = orders.reduce((sum, order) => sum + workIn(order), 0);
  const threads = Math.min(jobs - 1, orders.length - 1, Math.floor(work / WORTH_A_WORKER));
  const pool = threads > 0 ? await startPool(orders, threads) : undefined;

  const ready = new Map<number, Finished[]>();
  /** Batches that a worker failed at. Done again here, they fail with their own error, or succeed. */
  const returned: [number, number][] = [];
  let [dealt, taken, lent] = [0, 0, 0];
  let state: "starting" | "working" | "over" = "starting";
  let failure: Error | undefined;
  let wake = (): void => {};

  const nextBatch = (): [number, number] => {
    const from = dealt;
    for (let load = 0; dealt < orders.length && load < BATCH;) load += workIn(orders[dealt++]);
    return [from, dealt];
  };
  const fail = (error: Error): void => {
    if (state !== "over") failure = error;
    state = "over";
  };
  const lend = (): void => {
    // Near the end a reserve would only keep the last batches from whoever is free.
    while (pool && state === "working" && lent < threads * RESERVE && orders.length - dealt > lent) {
      const batch = nextBatch();
      lent++;
      void pool
        .run(batch)
        .then(
          (finished: Finished[]) => ready.set(batch[0], finished),
          (error: Error) => (returned.push(batch), fail(error)),
        )
        .then(() => (lent--, lend(), wake()));
    }
  };
  pool?.on("error", fail);
  pool?.run([0, 0]).then(() => {
    if (state === "starting") state = "working";
    lend();
  }, fail);

  try {
    while (taken < orders.length) {
      const finished = ready.get(taken);
      if (finished) {
        ready.delete(taken);
        for (const puzzle of finished) await take(puzzle, taken++);
      } else if (returned.length > 0 || dealt < orders.length) {
        const [from, to] = returned.pop() ?? nextBatch();
        ready.set(from, finishOrders(orders.slice(from, to)));
        await breathe();
      } else await new Promise<void>((resolve) => (wake = resolve));
    }
    if (failure) reporter.note(`A worker thread failed (${failure.message}), so the main thread did its share.`);
  } finally {
    state = "over";
    await pool?.destroy();
  }
}
