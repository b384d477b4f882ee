import { InputError } from "../../../base/errors.ts";
import type { StoredPuzzle } from "../../../puzzle/stored.ts";
import { LinkError, type LinkFault } from "./link.ts";

type Reply = { puzzle: StoredPuzzle } | { done: true } | { fault: LinkFault } | { problem: string };

/** The generator cannot make what was asked for. */
export class Refusal extends Error {}

/** In a worker: answers each task with its puzzles, one message each. */
export function serve<Task>(work: (task: Task) => Iterable<StoredPuzzle> | Promise<StoredPuzzle[]>): void {
  const reply = (message: Reply): void => postMessage(message);
  addEventListener("message", async ({ data }: MessageEvent<Task>) => {
    try {
      for (const puzzle of await work(data)) reply({ puzzle });
      reply({ done: true });
    } catch (error) {
      if (error instanceof LinkError) reply({ fault: error.fault });
      else reply({ problem: error instanceof InputError ? error.message : "" });
    }
  });
}

/** On the page: gives a new worker one task. The worker ends with the task, or at once when the signal is aborted. */
export async function employ<Task>(
  worker: Worker,
  task: Task,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<StoredPuzzle[]> {
  const puzzles: StoredPuzzle[] = [];
  return new Promise<StoredPuzzle[]>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => reject(new Error(""));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("puzzle" in data) {
        puzzles.push(data.puzzle);
        onProgress?.(puzzles.length);
      } else if ("done" in data) resolve(puzzles);
      else if ("fault" in data) reject(new LinkError(data.fault));
      else reject(data.problem ? new Refusal(data.problem) : new Error("The worker failed."));
    };
    worker.postMessage(task);
  }).finally(() => worker.terminate());
}
