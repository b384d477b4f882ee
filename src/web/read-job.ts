import { readFileSync } from "node:fs";
import { InputError } from "../base/errors.ts";

/** Names the file that holds the job, in the process that runs Astro. */
export const JOB_VARIABLE = "ZEBRAPRESS_JOB";

let job: unknown;

/** False when Astro runs by itself, as `astro check` does. */
export const hasJob = (): boolean => process.env[JOB_VARIABLE] !== undefined;

/** What `runAstro` was given for the routes to render. */
export function readJob<T>(): T {
  const file = process.env[JOB_VARIABLE];
  if (!file) throw new InputError("Astro was started without a job.", "Run `zebrapress site` or `zebrapress book`.");
  return (job ??= JSON.parse(readFileSync(file, "utf8"))) as T;
}
