import { parseData, type Schema } from "../../base/text/data.ts";
import { digestOf, readIfThere } from "./digests.ts";
import type { Disk } from "./disk.ts";
import { compiledFile } from "./package.ts";

/** Parsing our own themes and languages takes a second, so compiling leaves each here as JSON. */
export const compiledContent = (kind: string, text: string): URL =>
  compiledFile(`parsed/${kind}-${digestOf(text)}.json`);

/** As `readData`, for a kind of file of which we ship some. */
export function readContent<T>(disk: Disk, path: string, kind: "theme" | "language", schema: Schema<T>): T {
  const text = disk.text(path);
  return disk.remember(`${kind} in ${path}`, text, () => {
    const json = readIfThere(compiledContent(kind, text));
    return json ? (JSON.parse(json.toString()) as T) : parseData(text, path, schema);
  });
}
