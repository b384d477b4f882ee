// A puzzle's page loads this only when someone prints.
import type { Printout, TypesetTask } from "../../paper/job.ts";
import { loadFonts } from "../../paper/pages.ts";
import { printPages } from "../../paper/tray.ts";
import { employ } from "../make/work.ts";

/** A job's pages, with their fonts loaded. */
export async function typesetInWorker(task: TypesetTask, signal: AbortSignal): Promise<Printout> {
  const worker = new Worker(new URL("./typeset.worker.ts", import.meta.url), { type: "module" });
  const [printout] = await employ<TypesetTask, Printout>(worker, task, signal);
  await loadFonts(printout, signal);
  return printout;
}

export const printHandout = async (task: TypesetTask): Promise<void> =>
  printPages(await typesetInWorker(task, new AbortController().signal));
