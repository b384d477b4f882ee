// Holds a folder's lock. It has a thread of its own, since a lock that is not renewed during a long proof would be
// taken for a killed run's.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData as path } from "node:worker_threads";
import { lock } from "proper-lockfile";

const options = {
  lockfilePath: path,
  realpath: false,
  stale: 5000,
  update: 1000,
  onCompromised: () => parentPort.postMessage("lost"),
};

for (let tries = 1; ; tries++) {
  mkdirSync(dirname(path), { recursive: true });
  try {
    await lock(path, options);
    break;
  } catch (error) {
    // A refused run removes the work folder that it made, perhaps under our feet.
    if (error.code !== "ELOCKED" && error.code !== "ENOENT") throw error;
  }
  if (tries === 3) parentPort.postMessage("waiting");
  await sleep(50 + Math.random() * 150);
}
// Listening keeps the thread alive.
parentPort.on("message", () => {}).postMessage("held");
