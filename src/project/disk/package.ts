import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The installed package or the checkout. It is only ever read. */
export const PACKAGE_ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A file that compiling leaves in lib/. Where the source is run, there is none. */
export const compiledFile = (path: string): URL => new URL(`../../${path}`, import.meta.url);

export const packageFile = (): { version: string; dependencies: Record<string, string> } =>
  JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));

export const packageVersion = (): string => packageFile().version;
