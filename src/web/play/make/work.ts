import { InputError } from "../../../base/errors.ts";
import { LinkError, type LinkFault } from "./link.ts";

type Reply<Result> = { result: Result } | { done: true } | { fault: LinkFault } | { problem: string };

/** What was asked for cannot be made, or does not fit the paper. */
export class Refusal extends Error {}

/** In a worker: answers each task with its results, one message each. */
export function serve<Task, Result>(work: (task: Task) => Iterable<Result> | Promise<Result[]>): void {
  const reply = (message: Reply<Result>): void => postMessage(message);
  addEventListener("message", async ({ data }: MessageEvent<Task>) => {
    try {
      for (const result of await work(data)) reply({ result });
      reply({ done: true });
    } catch (error) {
      if (error instanceof LinkError) reply({ fault: error.fault });
      else if (error instanceof InputError) reply({ problem: error.message });
      // The page hears of it as the worker's error, and the console shows its cause.
      else reportError(error);
    }
  });
}

/** On the page: gives a new worker one task. The worker ends with the task, or at once when the signal is aborted. */
export async function employ<Task, Result>(
  worker: Worker,
  task: Task,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  return new Promise<Result[]>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => reject(new Error("The worker failed."));
    worker.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
      if ("result" in data) {
        results.push(data.result);
        onProgress?.(results.length);
      } else if ("done" in data) resolve(results);
      else if ("fault" in data) reject(new LinkError(data.fault));
      else reject(new Refusal(data.problem));
    };
    worker.postMessage(task);
  }).finally(() => worker.terminate());
}
