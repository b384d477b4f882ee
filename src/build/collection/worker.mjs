// A worker thread's way into the TypeScript source.
import "../../../bin/load.mjs";
import { workerData } from "tinypool";

const { finishOrders } = await import("./finish.ts");

/** @param {[number, number]} range */
export default ([from, to]) => finishOrders(workerData.slice(from, to));
