// Renews a folder's lock. It has a thread of its own, since a lock that is not renewed during a long proof would be
// taken for a killed run's.
import { readFileSync, utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";

const { path, holder } = workerData;

// A lock that is gone ends this thread with an error, which also tells the run.
while (readFileSync(path, "utf8") === holder) {
  utimesSync(path, new Date(), new Date());
  await sleep(1000);
}
parentPort.postMessage("lost");
