// What every cache is keyed on: bytes, never dates.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";

export const digestOf = (data: string | Uint8Array): string =>
  createHash("sha256").update(data).digest("hex").slice(0, 24);

/** The digest of some values as JSON. */
export const keyOf = (...parts: unknown[]): string => digestOf(JSON.stringify(parts));

/** Nothing, where no file can be read. */
export function readIfThere(path: string | URL): Buffer | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
