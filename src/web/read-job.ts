import { readFileSync } from "node:fs";
import { InputError } from "../base/errors.ts";

/** Names the file that holds the order, in the process that renders. */
export const ORDER_VARIABLE = "ZEBRAPRESS_ORDER";

/** What one run of a renderer is to do. */
export interface Order<Job = unknown> {
  /** Plain data for the routes. */
  job: Job;
  /** The path that links start with, and the folder to write. */
  base: string;
  out: string;
  /** Files that need no rendering. */
  skipped: readonly string[];
}

let order: Order | undefined;

/** False when Astro runs by itself, to check or to bundle. */
export const hasJob = (): boolean => process.env[ORDER_VARIABLE] !== undefined;

export function readOrder(): Order {
  const file = process.env[ORDER_VARIABLE];
  if (!file) throw new InputError("Astro was started without a job.", "Run `zebrapress site` or `zebrapress book`.");
  return (order ??= JSON.parse(readFileSync(file, "utf8")) as Order);
}

/** What `runAstro` was given for the routes to render. */
export const readJob = <T>(): T => readOrder().job as T;
