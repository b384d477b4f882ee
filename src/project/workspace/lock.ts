import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../disk/system-error.ts";

const HEARTBEAT_MS = 2000;
/** A run on another machine, or in another container, is known to live only by its heartbeat. */
const SILENCE_MS = 60_000;

const HOST = encodeURIComponent(hostname()).slice(0, 100);

/** What tells a process from a later one with its number. Only Linux says; a zombie counts as gone. */
function startOf(pid: number): string | undefined {
  try {
    if (process.platform !== "linux") return process.kill(pid, 0) && "0";
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch (error) {
    return pid === process.pid || codeOf(error) === "EPERM" ? "0" : undefined;
  }
}

export const isRunning = (pid: number): boolean => startOf(pid) !== undefined;

function isLive(locks: string, claim: string): boolean {
  const [, pid, start, host] = /^(\d+)-(\d+)-[0-9a-f]+@(.*)$/.exec(claim) ?? [];
  const touched = statSync(join(locks, claim), { throwIfNoEntry: false })?.mtimeMs;
  if (pid === undefined || touched === undefined) return false;
  const age = Date.now() - touched;
  if (host !== HOST) return age < SILENCE_MS;
  return startOf(Number(pid)) === start && age < uptime() * 1000 + SILENCE_MS;
}

/** Files a claim, and keeps it only if no live run has another. Returns that other claim. */
function rivalOf(locks: string, mine: string): string | undefined {
  mkdirSync(locks, { recursive: true });
  writeFileSync(join(locks, mine), "");
  for (const claim of readdirSync(locks)) {
    if (claim === mine) continue;
    if (isLive(locks, claim)) {
      rmSync(join(locks, mine));
      return claim;
    }
    rmSync(join(locks, claim), { force: true, recursive: true });
  }
  return undefined;
}

/**
 * Waits until no other run works in the folder, and returns the release. Each run claims under its own name, so two
 * runs that both find a dead one's claim cannot take the lock from each other.
 */
export async function takeLock(locks: string, waiting: (pid: number) => void): Promise<() => void> {
  const mine = `${process.pid}-${startOf(process.pid)}-${randomBytes(4).toString("hex")}@${HOST}`;
  for (let refusals = 0, vanished = 0; ;) {
    try {
      const rival = rivalOf(locks, mine);
      if (rival === undefined) break;
      if (++refusals === 3) waiting(parseInt(rival));
    } catch (error) {
      // A refused run removes the folder that it made, perhaps under our feet.
      if (codeOf(error) !== "ENOENT" || ++vanished > 3) throw error;
    }
    await sleep(50 + Math.random() * 150);
  }
  const heartbeat = setInterval(() => {
    try {
      utimesSync(join(locks, mine), new Date(), new Date());
    } catch {
      // The user has removed the work folder: the work itself will say so.
    }
  }, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    rmSync(join(locks, mine), { force: true });
  };
}
