import { execFile, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";

export interface Cost {
  seconds: number;
  /** Of the command's own process, with its threads. */
  cpuSeconds: number;
  /** Of the command and all that it starts, the browser included. */
  megabytes: number;
  output: string;
}

const SAMPLE_MS = 250;
const REPORT_CPU = `data:text/javascript,import{isMainThread as m}from"node:worker_threads";m&&process.on("exit",()=>console.log("\\n"+JSON.stringify(process.cpuUsage())))`;

/** A browser's processes share most of their pages. Where the system says by how much, each page counts once. */
function kilobytesOf(pid: number, resident: number): number {
  try {
    const rollup = `/proc/${pid}/smaps_rollup`;
    return existsSync(rollup) ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(rollup, "utf8"))?.[1] ?? 0) : resident;
  } catch {
    return 0;
  }
}

async function megabytesUnder(root: number): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const under = (pid: number): number =>
    rows.reduce((sum, [own, parent, resident]) => {
      if (own === pid) return sum + kilobytesOf(own, resident);
      return parent === pid ? sum + under(own) : sum;
    }, 0);
  return under(root) / 1024;
}

/**
 * Runs a command as a user would, from start-up to exit. To read its memory takes a core and stalls its threads, so a
 * benchmark of time alone leaves that out.
 */
export async function measure(
  folder: string,
  command: string,
  root = PACKAGE_ROOT,
  { memory = true } = {},
): Promise<Cost> {
  const bin = join(root, "bin", "zebrapress.mjs");
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_CPU, bin, ...command.split(" ")], { cwd: folder });
  const [out, errors] = [text(child.stdout), text(child.stderr)];
  let [seconds, megabytes] = [0, 0];
  child.on("exit", () => (seconds = (performance.now() - start) / 1000));
  while (seconds === 0) {
    if (memory) megabytes = Math.max(megabytes, await megabytesUnder(child.pid ?? -1));
    await sleep(SAMPLE_MS);
  }
  if (child.exitCode !== 0) throw new Error(`zebrapress ${command} failed:\n${await errors}`);
  const lines = (await out).trimEnd().split("\n");
  const { user, system } = JSON.parse(lines.pop() ?? "") as NodeJS.CpuUsage;
  return { seconds, cpuSeconds: (user + system) / 1e6, megabytes, output: lines.join("\n") + (await errors) };
}

export function cpuMsOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export async function inEmptyFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "zebrapress-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const report = (what: string, figures: string): void => console.log(`${what.padEnd(44)} ${figures}`);

export const reportCost = (what: string, { seconds, megabytes }: Cost): void =>
  report(what, `${seconds.toFixed(1).padStart(6)} s ${megabytes.toFixed(0).padStart(6)} MB`);

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
