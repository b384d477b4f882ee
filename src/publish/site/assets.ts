import { createHash } from "node:crypto";

/** A file that is made outside Astro, while Astro writes the pages that name it. */
export interface Asset {
  path: string;
  make(): string | Uint8Array | Promise<Uint8Array>;
}

/** Goes in a file's name, so that no browser or cache keeps an old one. */
export const digest = (data: string | Uint8Array): string =>
  createHash("sha256").update(data).digest("hex").slice(0, 12);
