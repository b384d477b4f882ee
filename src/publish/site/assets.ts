import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { digestOf } from "../../project/disk/digests.ts";

/** A file that is made outside Astro, which writes the pages that name it. */
export interface Asset {
  path: string;
  make(): string | Uint8Array | Promise<Uint8Array>;
}

/** Goes in a file's name, so that no browser or cache keeps an old one. */
export const digest = (data: string | Uint8Array): string => digestOf(data).slice(0, 12);

/** A file that is there already is the user's, from public/, and takes the place of ours. */
export async function writeAssets(assets: readonly Asset[], out: string): Promise<void> {
  for (const { path, make } of assets) {
    if (existsSync(join(out, path))) continue;
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), await make());
  }
}
