// What every cache is keyed on: bytes, never dates.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { PACKAGE_ROOT } from "./package.ts";

export const digestOf = (data: string | Uint8Array): string =>
  createHash("sha256").update(data).digest("hex").slice(0, 24);

/** Of plain data. */
export const keyOf = (...parts: unknown[]): string => digestOf(JSON.stringify(parts));

/** Nothing, where no file can be read. */
export function readIfThere(path: string): Buffer | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

export const fileDigest = (path: string): string => digestOf(readIfThere(path) ?? "no file");

/** The digest of each file, under its path from a folder. */
export type Digests = Record<string, string>;

export const areUnchanged = (root: string, digests: Digests): boolean =>
  Object.entries(digests).every(([path, digest]) => fileDigest(resolve(root, path)) === digest);

/** The files at or under a path, in order, through links too. */
export function filesUnder(root: string, path: string): string[] {
  try {
    if (!statSync(join(root, path)).isDirectory()) return [path];
    return readdirSync(join(root, path))
      .sort()
      .flatMap((name) => filesUnder(root, posix.join(path, name)));
  } catch {
    return [];
  }
}

export const treeDigest = (root: string, paths: readonly string[]): string =>
  keyOf(paths.flatMap((path) => filesUnder(root, path)).map((file) => [file, fileDigest(join(root, file))]));

const NAMED_FILE = /(?<!^import type .*)["(](\.\.?\/[^"()\n]+\.\w+)[")]/gm;

/** Of our own files at these paths, of all that they import, and of the packages that we ask for. */
export function codeDigest(paths: readonly string[]): string {
  const shipped = (file: string): boolean => !posix.basename(file).startsWith(".");
  const files = new Set(paths.flatMap((path) => filesUnder(PACKAGE_ROOT, path)).filter(shipped));
  const digests: string[][] = [];
  for (const file of files) {
    const text = readFileSync(join(PACKAGE_ROOT, file), "latin1");
    digests.push([file, digestOf(text)]);
    for (const [, named] of text.matchAll(NAMED_FILE))
      for (const found of filesUnder(PACKAGE_ROOT, posix.join(posix.dirname(file), named))) files.add(found);
  }
  const { dependencies } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")) as Record<
    string,
    unknown
  >;
  return keyOf(digests, dependencies);
}
