import { readFileSync } from "node:fs";
import { InputError } from "../base/errors.ts";

/** Names the file that says what to do, in the process that renders. */
export const RUN_VARIABLE = "ZEBRAPRESS_RUN";

/** What one run of a renderer is to do. */
export interface Run {
  /** Plain data for the routes. */
  job: unknown;
  /** The path that links start with, and the folder to write. */
  base: string;
  out: string;
  /** Files that need no rendering. */
  skipped: readonly string[];
}

let run: Run | undefined;

/** False when Astro runs by itself, to check or to bundle. */
export const hasJob = (): boolean => process.env[RUN_VARIABLE] !== undefined;

export function readRun(): Run {
  const file = process.env[RUN_VARIABLE];
  if (!file) throw new InputError("Astro was started without a job.", "Run `zebrapress site` or `zebrapress book`.");
  return (run ??= JSON.parse(readFileSync(file, "utf8")) as Run);
}

/** What `runAstro` was given for the routes to render. */
export const readJob = <T>(): T => readRun().job as T;
