import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { CheckError } from "../../base/errors.ts";
import { copy } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { Rendering } from "../../web/render/entry.ts";
import { rendererFor, type RendererKind } from "./renderer.ts";

/** Renders the pages and returns the folder that holds them, with their scripts and styles: a scratch one by default. */
export async function runAstro(
  workspace: Workspace,
  { source, job, base = "/", out = workspace.scratch(source) }: Partial<Rendering> & { source: RendererKind },
): Promise<string> {
  const renderer = await rendererFor(source);
  const worker = new Worker(join(renderer, "server/entry.mjs"), {
    workerData: { job, base, out } satisfies Rendering,
    execArgv: [],
    // Rendering makes much short-lived garbage, and a larger young generation collects it less often.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  workspace.onExit(() => void worker.terminate());
  copy(join(renderer, "client"), out);
  await once(worker, "exit").catch((error: CheckError) => {
    // An error loses its class on its way from the thread.
    throw error.remedy ? new CheckError(error.problem, error.remedy) : error;
  });
  return out;
}
