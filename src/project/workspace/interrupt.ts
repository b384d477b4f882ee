import { constants } from "node:os";
import { setImmediate as breathe } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import { onExit } from "signal-exit";
import { codeOf } from "../disk/system-error.ts";

const stop = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);

/** Runs a synchronous cleanup when the process ends, by a signal too. Returns what calls it off. */
export function atExit(cleanup: () => void): () => void {
  // Node ignores this signal, so that writing too large a file is an error. signal-exit would end the process.
  if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => {});
  const forgets = [onExit(cleanup), onExit((_, signal) => void (signal && stop(signal)), { alwaysLast: true })];
  return () => forgets.forEach((forget) => forget());
}

/**
 * A Ctrl-C that is still waiting as the work starts would be dropped. Signals are read between two of these turns, and
 * a slow turn may have let in another.
 */
async function hearSignals(): Promise<void> {
  await breathe();
  for (let turns = 0, slow = true; slow && turns < 10; turns++) {
    const start = performance.now();
    await breathe();
    slow = performance.now() - start > 5;
  }
}

const call = new Script("work()");
const context = createContext();

/**
 * Does synchronous work that may be long. While a cleanup waits for Ctrl-C, Node would hear it only after the work.
 * The work must leave nothing half done on the disk, since it can be stopped anywhere.
 */
export async function interruptibly<T>(work: () => T): Promise<T> {
  await hearSignals();
  try {
    return call.runInContext(Object.assign(context, { work }), { breakOnSigint: true, displayErrors: false }) as T;
  } catch (error) {
    if (codeOf(error) === "ERR_SCRIPT_EXECUTION_INTERRUPTED") stop("SIGINT");
    throw error;
  } finally {
    context.work = undefined;
  }
}
