// A cache must know every file that its stage read, wherever a recipe, a theme or a page may have named it.
import { relative, resolve } from "node:path";
import { digestOf, type Digests } from "./digests.ts";

/** Caches know these by what was loaded from them, or by their whole folder. */
const DATA = /[\\/]content[\\/].*\.(ya?ml|json|[ct]sv|xlsx)$/i;

const read = new Map<string, string>();

export function noteRead(path: string, bytes: Uint8Array): void {
  if (!DATA.test(resolve(path))) read.set(resolve(path), digestOf(bytes));
}

export const forgetReads = (): void => read.clear();

/** The files that have been read, as they were then. */
export const filesRead = (folder: string): Digests =>
  Object.fromEntries([...read].map(([path, digest]) => [relative(folder, path), digest]));
