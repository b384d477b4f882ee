// Imports a module of src/. Starting the TypeScript loader takes half a second in every process and thread, so the
// compiled copy in lib/ is used where it was made from this very source.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

export const HASH_FILE = join(root, "lib", "source-hash");

/** A hash of the files under one of our folders whose paths match. */
export function hashOf(folder, pattern, recursive = true) {
  const hash = createHash("sha256");
  const paths = readdirSync(join(root, folder), { recursive }).map((path) => path.replaceAll("\\", "/"));
  for (const path of paths.filter((path) => pattern.test(path)).sort())
    hash.update(path).update(readFileSync(join(root, folder, path)));
  return hash.digest("hex");
}

export const sourceHash = () => hashOf("src", /\.ts$/);

export const isCompiled = () => existsSync(HASH_FILE) && readFileSync(HASH_FILE, "utf8") === sourceHash();

/** Where lib/ has the command and its worker as bundles. */
export const BUNDLED = { "cli/main": "command/chunks/main", "project/revise/finish": "command/chunks/finish" };

/** @param {string} path under src/, without its extension */
export async function importSource(path) {
  if (isCompiled()) return import(`../lib/${BUNDLED[path] ?? path}.js`);
  await import("./load.mjs").catch(() => {
    console.error(`error: Zebrapress in ${root} is not compiled from its source, and tsx is not there to run it.`);
    console.error("In a clone, run `npm ci --include=dev`. From a git URL, install without --ignore-scripts.");
    process.exit(1);
  });
  return import(`../src/${path}.ts`);
}
