import { resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { choosePort, serveFolder, type Served } from "../serve.ts";
import { DEFAULT_OUT, readInventory } from "./output.ts";

/** Serves a built site under the base that it was built for. */
export async function previewSite(
  folder: string,
  { out = DEFAULT_OUT, port }: { out?: string; port?: number },
): Promise<Served> {
  const path = resolve(folder, out);
  const base = readInventory(path)?.base;
  if (base === undefined)
    throw new InputError(`There is no built site in "${out}".`, "Run `zebrapress build` or `zebrapress site` first.");
  return serveFolder(path, { base, port: await choosePort(port) });
}
