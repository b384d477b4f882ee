// What a puzzle's Print button loads.
import type { TypesetTask } from "./job.ts";
import { typesetInWorker } from "./pages.ts";
import { printPages } from "./tray.ts";

export const printHandout = async (task: TypesetTask): Promise<void> =>
  printPages(await typesetInWorker(task, new AbortController().signal));
