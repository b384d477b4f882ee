import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { SHIPPED_FONTS } from "../prepare/world.ts";
import { compiledFile } from "./disk/package.ts";

/** The compiled package has the faces that we use. A clone has the whole packages. */
export function shippedFont(path: string): Uint8Array {
  const copied = compiledFile(`fonts/${path.slice(SHIPPED_FONTS.length)}`);
  return readFileSync(existsSync(copied) ? copied : createRequire(import.meta.url).resolve(path));
}
