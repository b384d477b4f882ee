import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { indices } from "../../base/arrays.ts";
import { CheckError } from "../../base/errors.ts";
import { copy } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { Rendering } from "../../web/render/entry.ts";
import { rendererFor, type RendererKind } from "./renderer.ts";

/** A thread must start and warm up, which pays only for so many pages. Each holds its own copy of the job. */
const [WORTH_A_THREAD, MOST_THREADS] = [400, 3];

interface AstroRun extends Partial<Pick<Rendering, "job" | "base" | "out">> {
  source: RendererKind;
  /** About how many there are. */
  pages?: number;
}

/** Renders the pages and returns the folder that holds them, with their scripts and styles: a scratch one by default. */
export async function runAstro(
  workspace: Workspace,
  { source, job, base = "/", out = workspace.scratch(source), pages = 0 }: AstroRun,
): Promise<string> {
  const renderer = await rendererFor(source);
  const threads = Math.min(availableParallelism(), MOST_THREADS, 1 + Math.floor(pages / WORTH_A_THREAD));
  const ended = indices(threads).map((thread) => {
    const worker = new Worker(join(renderer, "server/entry.mjs"), {
      workerData: { job, base, out, thread, threads } satisfies Rendering,
      execArgv: [],
      // Rendering makes much short-lived garbage, and a larger young generation collects it less often.
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
    workspace.onExit(() => void worker.terminate());
    return once(worker, "exit");
  });
  // All end before a failure is reported, so that nothing is left writing.
  const settled = Promise.allSettled(ended);
  copy(join(renderer, "client"), out);
  await settled;
  await Promise.all(ended).catch((error: CheckError) => {
    // An error loses its class on its way from the thread.
    throw error.remedy ? new CheckError(error.problem, error.remedy) : error;
  });
  return out;
}
