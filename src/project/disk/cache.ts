// The one cache. An entry holds while its key, our own code and all that its stage read through a `Disk` are the same.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { filesIn, isFolder } from "./content.ts";
import { digestOf, keyOf, readIfThere } from "./digests.ts";
import type { Disk, Read } from "./disk.ts";
import { isInside } from "./inside.ts";
import { WORK_FOLDER } from "./layout.ts";
import { PACKAGE_ROOT, packageFile } from "./package.ts";
import { remove, writeFileWhole } from "./write.ts";

let program: string | undefined;

/** A digest of all our source and of the packages that we ask for, since the version would miss a change in a clone. */
export function programDigest(): string {
  if (program !== undefined) return program;
  const paths = readdirSync(join(PACKAGE_ROOT, "src"), { recursive: true, encoding: "utf8" });
  const files = paths
    .filter((path) => /(^|[\\/])[^.\\/][^\\/]*\.\w+$/.test(path))
    .map((path) => path.replaceAll("\\", "/"));
  const digests = files.sort().map((path) => [path, digestOf(readIfThere(join(PACKAGE_ROOT, "src", path)) ?? "")]);
  return (program = keyOf(digests, packageFile().dependencies));
}

const pathOf = (folder: string, name: string): string => join(folder, WORK_FOLDER, "cache", name);

/** An entry starts with this, so that a stale or a damaged one is never given out. */
const sealOf = (key: unknown, body: Uint8Array): string => keyOf(programDigest(), PACKAGE_ROOT, key, digestOf(body));
const SEAL_LENGTH = keyOf().length;

/** Whether anything is kept under this name, for a key that is slow to find. */
export const hasEntry = ({ folder }: Disk, name: string): boolean => existsSync(pathOf(folder, name));

/** What was kept under this name, if it still holds. The key is plain data: all that the stage was given. */
export function recall(disk: Disk, name: string, key: unknown): Buffer | undefined {
  const entry = readIfThere(pathOf(disk.folder, name));
  const body = entry?.subarray(SEAL_LENGTH);
  if (!body || entry!.toString("latin1", 0, SEAL_LENGTH) !== sealOf(key, body)) return undefined;
  const end = body.indexOf("\n");
  const reads = JSON.parse(body.toString("utf8", 0, end)) as Read[];
  const here = reads.map(([question, path, answer]): Read => [question, resolve(disk.folder, path), answer]);
  return disk.stillGives(here) ? body.subarray(end + 1) : undefined;
}

/** Keeps data with all that has been read through `disk`. A stage that writes files reads them back first. */
export function keep({ folder, reads }: Disk, name: string, key: unknown, data: Uint8Array | string = ""): void {
  // Paths are from the folder, so that it can be moved.
  const near = reads.map(([question, path, answer]) => [
    question,
    isInside(folder, path) ? relative(folder, path) : path,
    answer,
  ]);
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(near)}\n`), Buffer.from(data)]);
  try {
    // A file may stand where a folder should, or a folder where a file should.
    if (!isFolder(dirname(pathOf(folder, name)))) remove(dirname(pathOf(folder, name)));
    remove(pathOf(folder, name));
    writeFileWhole(pathOf(folder, name), Buffer.concat([Buffer.from(sealOf(key, body)), body]));
  } catch {
    // The work is done, and only the next run is slower for this.
  }
}

/** What `make` gives, which is run only if no entry holds. It must read through the disk that it is handed. */
export async function cached<Look extends Disk>(
  outer: Look,
  name: string,
  key: unknown,
  make: (disk: Look) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const kept = recall(outer, name, key);
  if (kept) return kept;
  const disk = outer.afresh();
  const data = await make(disk);
  keep(disk, name, key, data);
  outer.include(disk);
  return data;
}

/** Forgets whatever is kept under `stage/`, but for these names in it. */
export function forgetAllBut(folder: string, stage: string, names: readonly string[]): void {
  const wanted = names.map((name) => pathOf(folder, join(stage, name)));
  for (const path of filesIn(pathOf(folder, stage), /./)) if (!wanted.includes(path)) remove(path);
}
