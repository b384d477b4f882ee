import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { copy } from "../../project/disk/write.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { RUN_VARIABLE, type Run } from "../../web/read-job.ts";
import { runProcess } from "./process.ts";
import { rendererFor, type Source } from "./renderer.ts";

export interface AstroRun extends Partial<Pick<Run, "base" | "out" | "skipped">> {
  /** The archive's routes in src/web/pages, or the books' in src/web/print/pages. */
  source: Source;
  /** Plain data, which routes get from `readJob`. */
  job: unknown;
}

/** Renders the pages and returns the folder that holds them, with their scripts and styles: a scratch one by default. */
export async function runAstro(workspace: Workspace, { source, ...given }: AstroRun): Promise<string> {
  const renderer = await rendererFor(workspace, source);
  const scratch = workspace.scratch(source);
  const run: Run = { base: "/", out: join(scratch, "out"), skipped: [], ...given };
  const file = join(scratch, "run.json");
  writeFileSync(file, JSON.stringify(run));
  copy(join(renderer, "client"), run.out);
  await runProcess(workspace, [join(renderer, "server", "entry.mjs")], scratch, { [RUN_VARIABLE]: file });
  return run.out;
}
