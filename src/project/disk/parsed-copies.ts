// Parsing the built-in themes and languages takes a second, so the compiled package has their data ready, under a hash
// of each file's text. Run from source, or given any other text, there is no such copy.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseData, type Schema } from "../../base/text/data.ts";
import { digestOf } from "./digests.ts";
import type { Disk } from "./disk.ts";

const HOME = new URL("../../parsed/", import.meta.url);

let keeping = false;

/** For compiling: from now on, a copy is kept of whatever is parsed. */
export function keepParsedCopies(): void {
  mkdirSync(HOME, { recursive: true });
  keeping = true;
}

/** As `readData`, for a kind of file of which we ship some. */
export function readContent<T>(disk: Disk, path: string, kind: "theme" | "language", schema: Schema<T>): T {
  const text = disk.text(path);
  const key = digestOf(text);
  return disk.remember(`${kind} in ${path}`, key, () => {
    const copy = new URL(`${kind}-${key}.json`, HOME);
    if (existsSync(copy)) return JSON.parse(readFileSync(copy, "utf8")) as T;
    const data = parseData(text, path, schema);
    if (keeping) writeFileSync(copy, JSON.stringify(data));
    return data;
  });
}
