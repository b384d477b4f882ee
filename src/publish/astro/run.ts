import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { copy } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { ORDER_VARIABLE, type Order } from "../../web/read-job.ts";
import { runProcess } from "./process.ts";
import { rendererFor, type Source } from "./renderer.ts";

export interface AstroRun extends Partial<Pick<Order, "base" | "skipped">> {
  /** The archive's routes in src/web/pages, or the books' in src/web/print/pages. */
  source: Source;
  /** Plain data, which routes get from `readJob`. */
  job: unknown;
}

/** Renders the pages and returns the scratch folder that holds them, with their scripts and styles. */
export async function runAstro(
  workspace: Workspace,
  { source, job, base = "/", skipped = [] }: AstroRun,
): Promise<string> {
  const renderer = await rendererFor(workspace, source);
  const scratch = workspace.scratch(source);
  const [file, out] = [join(scratch, "order.json"), join(scratch, "out")];
  writeFileSync(file, JSON.stringify({ job, base, out, skipped } satisfies Order));
  copy(join(renderer, "client"), out);
  await runProcess(workspace, [join(renderer, "server", "entry.mjs")], scratch, { [ORDER_VARIABLE]: file });
  return out;
}
