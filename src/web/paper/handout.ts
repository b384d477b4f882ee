// What a puzzle's Print button loads.
import type { SheetsJob } from "./job.ts";
import { typesetInWorker } from "./pages.ts";
import type { PaperSize } from "./size.ts";
import { printPages } from "./tray.ts";

export async function printHandout(job: SheetsJob, size: PaperSize, packs: string, signal: AbortSignal): Promise<void> {
  await printPages(await typesetInWorker({ job, size, packs }, signal), signal);
}
