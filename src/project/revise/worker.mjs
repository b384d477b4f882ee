// A worker thread's way into the source.
import { getEnvironmentData } from "node:worker_threads";
import { importSource } from "../../../bin/source.mjs";

const { workshopFor } = await importSource("project/revise/finish");
const orders = getEnvironmentData("zebrapress orders");
const { finishOrders } = await workshopFor(orders);

/** @param {[number, number]} range */
export default ([from, to]) => finishOrders(orders.slice(from, to));
