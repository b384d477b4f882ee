import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setEnvironmentData } from "node:worker_threads";
import type { Tinypool } from "tinypool";
import type { Order } from "../../generate/compose.ts";
import { PACKAGE_ROOT } from "../disk/package.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { finishOrders, type Finished } from "./finish.ts";

const WORKER = pathToFileURL(join(PACKAGE_ROOT, "src", "project", "revise", "worker.mjs")).href;
const ORDERS = "zebrapress orders";

/** Work is measured in 5x5 puzzles. Starting a worker costs about this much, so each must have more to do. */
const WORTH_A_WORKER = 200;
const BATCH = 12;

function workIn({ size, grade }: Order): number {
  const cells = size.positions * size.categories;
  return Math.max(0.25, (cells / 25) ** 3 * (grade === "hard" || grade === "expert" ? 2 : 0.5));
}

function batchesOf(orders: readonly Order[]): [from: number, to: number][] {
  const batches: [number, number][] = [];
  for (let to = 0; to < orders.length;) {
    const from = to;
    for (let load = 0; to < orders.length && load < BATCH;) load += workIn(orders[to++]);
    batches.push([from, to]);
  }
  return batches;
}

async function startPool(orders: readonly Order[], threads: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  // Each new worker gets one copy of the orders, with their themes; a task is then just a range of them.
  setEnvironmentData(ORDERS, orders);
  const pool = new Tinypool({ filename: WORKER, minThreads: threads, maxThreads: threads });
  return pool.on("error", () => {});
}

/**
 * Composes and proves every order on `jobs` threads, or as many as are worth starting, and gives the puzzles in the orders' own sequence. Which
 * thread made a puzzle leaves no trace in it.
 */
export async function* composeAll(orders: readonly Order[], jobs?: number): AsyncGenerator<Finished> {
  const batches = batchesOf(orders);
  const work = orders.reduce((sum, order) => sum + workIn(order), 0);
  const threads = Math.min(batches.length, jobs ?? Math.min(availableParallelism(), Math.ceil(work / WORTH_A_WORKER)));
  const pool = threads > 1 ? await startPool(orders, threads) : undefined;
  // An error loses its class between threads, so a batch that failed there is done again here.
  const tasks = batches.map((batch): Promise<Finished[] | undefined> | undefined => pool?.run(batch).catch(() => {}));
  try {
    for (const batch of batches)
      yield* (await tasks.shift()) ?? (await interruptibly(() => finishOrders(orders.slice(...batch))));
  } finally {
    await pool?.destroy();
    setEnvironmentData(ORDERS, []);
  }
}
