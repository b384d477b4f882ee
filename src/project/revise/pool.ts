import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setEnvironmentData } from "node:worker_threads";
import type { Tinypool } from "tinypool";
import type { AnyOrder } from "../../generate/maker.ts";
import { PACKAGE_ROOT } from "../disk/package.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import type { Finished, Workshop } from "./finish.ts";

const WORKER = pathToFileURL(join(PACKAGE_ROOT, "src", "project", "revise", "worker.mjs")).href;
const ORDERS = "zebrapress orders";

/** Work is measured in 5x5 puzzles. Starting a worker costs about this much, so each must have more to do. */
const WORTH_A_WORKER = 200;
const BATCH = 12;

/** Runs of orders that are of one family, and about a BATCH of work each. */
function batchesOf(orders: readonly AnyOrder[], { makerOf }: Workshop): [from: number, to: number][] {
  const batches: [number, number][] = [];
  for (let to = 0; to < orders.length;) {
    const [from, maker] = [to, makerOf(orders[to])];
    for (let load = 0; to < orders.length && load < BATCH && makerOf(orders[to]) === maker;)
      load += maker.work(orders[to++]);
    batches.push([from, to]);
  }
  return batches;
}

async function startPool(orders: readonly AnyOrder[], threads: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  // Each new worker gets one copy of the orders, with their themes; a task is then just a range of them.
  setEnvironmentData(ORDERS, orders);
  const pool = new Tinypool({ filename: WORKER, minThreads: threads, maxThreads: threads });
  return pool.on("error", () => {});
}

/**
 * Composes and proves every order on `jobs` threads, or as many as are worth starting, and gives the puzzles in the
 * orders' own sequence. Which thread made a puzzle leaves no trace in it.
 */
export async function* composeAll(
  orders: readonly AnyOrder[],
  workshop: Workshop,
  jobs?: number,
): AsyncGenerator<Finished> {
  const batches = batchesOf(orders, workshop);
  const work = orders.reduce((sum, order) => sum + workshop.makerOf(order).work(order), 0);
  const threads = Math.min(batches.length, jobs ?? Math.min(availableParallelism(), Math.ceil(work / WORTH_A_WORKER)));
  const pool = threads > 1 ? await startPool(orders, threads) : undefined;
  // An error loses its class between threads, so a batch that failed there is done again here.
  const tasks = batches.map((batch): Promise<Finished[] | undefined> | undefined => pool?.run(batch).catch(() => {}));
  try {
    for (const batch of batches)
      yield* (await tasks.shift()) ?? (await interruptibly(() => workshop.finishOrders(orders.slice(...batch))));
  } finally {
    await pool?.destroy();
    setEnvironmentData(ORDERS, []);
  }
}
