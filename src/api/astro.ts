// The archive as an Astro integration. What it exports is kept for ever.
import type { AstroIntegration } from "astro";
import { archive, type ArchiveOptions } from "../publish/integration/integration.ts";

export { publishToDist } from "../publish/integration/dist.ts";
export type { ArchiveOptions };

/** Adds the archive of a folder's puzzles to an Astro site. */
export default function zebrapress(options: ArchiveOptions = {}): AstroIntegration {
  return archive(options);
}
